// The menu, and the small screens that it leads to.

import { isTimeToWarn } from "../data/safekeeping.js";
import { button, html } from "../dom.js";
import { game, send } from "../game.js";
import { gameTitle, say } from "../text/words.js";
import { chooseDeal } from "./choose-deal.js";
import { closeAnd, closeScreen, openScreen } from "./dialog.js";
import { help } from "./help.js";
import { item } from "./parts.js";
import { openRecent } from "./recent.js";
import { languageChoice, settings } from "./settings.js";
import { share } from "./share.js";
import { statistics } from "./statistics.js";
import { riskWarning } from "./your-data.js";

/** @import { Screen } from "./dialog.js" */

/** @type {Screen} */
export const pause = () => ({
  title: say.paused,
  opaque: true,
  body: [button("resume", say.resume, closeScreen, { icon: "play", class: "button go" })],
});

/** @type {Screen} */
const games = () => ({
  title: say.games,
  body: game.all.map((rules) => {
    const open = closeAnd(() => send("switch", { game: rules.name }));
    return item(rules.name, "games", gameTitle(rules.name), open, say.gameBlurbs[rules.name]);
  }),
});

let warns = false;

export function openMenu() {
  warns = isTimeToWarn();
  openScreen(menu);
}

/** @type {Screen} */
function menu() {
  const { attempt, win, unaided } = game.state;
  const { solvable } = game.table.game;
  const over = Boolean(win) || attempt.givenUp;
  const note = unaided && !attempt.canFinish && (win ? say.helpsReplay : say.countsAsHelp);
  const leadsTo = (/** @type {Screen} */ screen) => () => openScreen(screen);
  const sends = (/** @type {string} */ name, details = {}) => closeAnd(() => send(name, details));
  return {
    title: say.menu,
    body: [
      html(
        "div",
        { class: "items" },
        !over && item("pause", "pause", say.pause, leadsTo(pause)),
        item("replay", "replay", say.replay, sends("replay")),
        solvable && !win && item("status", "shield", say.canIWin, sends("status"), note),
        solvable && !win && attempt.canUndo && item("back", "undo", say.backToWinnable, sends("back"), note),
        solvable && over && item("review", "eye", say.review, sends("review", { action: "open" }), note),
        !over && item("give-up", "flag", say.giveUp, sends("give_up")),
        item("share", "share", say.share, leadsTo(share)),
      ),
      html(
        "div",
        { class: "items" },
        item("choose", "deal", say.chooseDeal, leadsTo(chooseDeal)),
        item("games", "games", say.games, leadsTo(games)),
        item("recent", "clock", say.recent, openRecent),
        item("statistics", "chart", say.statistics, leadsTo(statistics)),
        item("settings", "settings", say.settings, leadsTo(settings)),
        item("help", "help", say.help, leadsTo(help)),
      ),
      languageChoice(),
      warns && riskWarning(),
    ],
  };
}
