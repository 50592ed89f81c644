import { html } from "../dom.js";
import { game, send } from "../game.js";
import { CHOICES, changeSetting, setting } from "../settings.js";
import { wingsFit } from "../table/layout.js";
import { say } from "../text/words.js";
import { choice } from "./parts.js";

/** @import { Setting } from "../settings.js" */

/** @param {Setting} name */
const pick = (name) =>
  choice(
    name,
    say.settingNames[name],
    CHOICES[name].map((value) => [value, say.settingValues[value]]),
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
  const input = html("input", { type: "checkbox", name, checked, onchange: flip });
  return html("label", { class: "toggle" }, say.settingNames[name], input);
}

export const languageChoice = () => pick("language");

/** @type {import("./dialog.js").Screen} */
export const settings = () => ({
  title: say.settings,
  body: [
    languageChoice(),
    pick("theme"),
    wingsFit(game.table.game, innerWidth, innerHeight) && pick("layout"),
    toggle("colours"),
    toggle("sound"),
    toggle("hideClock"),
    toggle("markNeeded"),
    game.table.game.solvable && toggle("watch"),
  ],
});
