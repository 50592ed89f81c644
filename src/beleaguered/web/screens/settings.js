import { game, send } from "../bridge/game.js";
import { CHOICES, changeSetting, setting } from "../shell/settings.js";
import { table } from "../shell/stage.js";
import { wingsFit } from "../table/layout.js";
import { say } from "../text/language.js";
import { lookUp } from "../text/words.js";
import { checkbox, choice } from "../widgets/controls.js";
import { html } from "../widgets/dom.js";

/** @import { Setting } from "../shell/settings.js" */

/**
 * @param {Setting} name
 * @param {string[]} [values] In the order shown.
 */
const pick = (name, values = CHOICES[name]) =>
  choice(
    name,
    say.settingNames[name],
    values.map((value) => [
      value,
      lookUp(name === "language" ? LANGUAGES : say.settingValues, value) ?? value,
    ]),
    setting(name),
    (value) => changeSetting(name, value),
  );

/** @param {Setting} name */
function toggle(name) {
  const checked = setting(name) === "on";
  const flip = () => {
    changeSetting(name, checked ? "off" : "on");
    if (name === "watch" && !checked) send("status");
  };
  const note = lookUp(say.settingNotes, name);
  const label = html("span", {}, say.settingNames[name], note && html("small", {}, note));
  return checkbox(name, label, checked, flip);
}

/** @type {import("../widgets/dialog.js").Screen} */
export const settings = () => ({
  title: say.settings,
  body: [
    html("h3", {}, say.settingGroups.taps),
    toggle("oneTap"),
    toggle("autoHome"),
    html("h3", {}, say.settingGroups.looks),
    pick("language"),
    pick("theme"),
    pick("table"),
    table.fitsClassicDeck && pick("deck"),
    wingsFit(game.table.game, innerWidth, innerHeight) && pick("layout"),
    game.table.game.hasStock && pick("hand", ["left", "right"]),
    toggle("colours"),
    toggle("markNeeded"),
    toggle("hideClock"),
    html("h3", {}, say.settingGroups.motion),
    pick("speed", ["slow", "normal", "fast", "off"]),
    toggle("sound"),
    ...(game.table.game.coach === "exact" ? [html("h3", {}, say.coachTitle), toggle("watch")] : []),
  ],
});
