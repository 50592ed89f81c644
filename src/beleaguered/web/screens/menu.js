// The menu, and the small screens that it leads to.

import { game, rulesInHand, send, today } from "../bridge/game.js";
import { isTimeToWarn } from "../data/safekeeping.js";
import { openLater } from "../shell/later.js";
import { say } from "../text/language.js";
import { dayName, gameTitle, lookUp } from "../text/words.js";
import { button, item } from "../widgets/controls.js";
import { closeAnd, closeScreen, openScreen } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";
import { openCalendar } from "./calendar.js";
import { chooseDeal } from "./choose-deal.js";
import { riskWarning } from "./risk-warning.js";
import { languageChoice, settings } from "./settings.js";
import { share } from "./share.js";
import { waste } from "./waste.js";

/** @import { Screen } from "../widgets/dialog.js" */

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
    return item(rules.name, "games", gameTitle(rules.name), open, lookUp(say.gameBlurbs, rules.name));
  }),
});

/** The lessons and puzzles are of Beleaguered Castle, so a site needs a game that builds as it does. */
export const hasLessons = () => game.all.some(({ build }) => build === "any-suit");

let warns = false;

export function openMenu() {
  warns = isTimeToWarn();
  openScreen(menu);
}

/** @type {Screen} */
function menu() {
  const { attempt, unaided, mode } = game.state;
  const { won } = attempt;
  const toMark = mode.name === "play" ? mode.toMark : null;
  const { coach, hasStock } = rulesInHand();
  const isExact = coach === "exact";
  const over = won || attempt.givenUp;
  const note = unaided && !attempt.canFinish && (won ? say.helpsReplay : say.countsAsHelp);
  const leadsTo = (/** @type {Screen} */ screen) => () => openScreen(screen);
  const playDaily = closeAnd(() => send("new", { kind: "daily" }));
  const review = closeAnd(() => openLater("review"));
  const sends = (/** @type {BareCommand} */ name) => closeAnd(() => send(name));
  return {
    title: say.menu,
    body: [
      mode.name === "play" &&
        html(
          "div",
          { class: "items" },
          !over && item("pause", "pause", say.pause, leadsTo(pause)),
          item("replay", "replay", say.replay, sends("replay")),
          !won && item("mark-here", "mark", toMark === 0 ? say.unmark : say.markHere, sends("mark")),
          !won && Boolean(toMark) && item("back-to-mark", "back", say.backToMark, sends("to_mark")),
          isExact && !won && item("status", "shield", say.canIWin, sends("status"), note),
          isExact && !won && item("weigh", "chart", say.coach.everyMove, sends("weigh"), note),
          isExact && !won && attempt.canUndo && item("back", "undo", say.backToWinnable, sends("back"), note),
          isExact && over && item("review", "eye", say.review, review, note),
          hasStock && !won && item("waste", "search", say.turnedCards, leadsTo(waste)),
          coach === "hindsight" &&
            item("review", "eye", say.hindsight, review, !won && (attempt.givenUp ? note : say.looksAtStock)),
          !over && item("give-up", "flag", say.giveUp, sends("give_up")),
          attempt.link && item("share", "share", say.share, leadsTo(share)),
        ),
      html(
        "div",
        { class: "items" },
        item("choose", "deal", say.chooseDeal, leadsTo(chooseDeal)),
        game.all.length > 1 && item("games", "games", say.games, leadsTo(games)),
        coach && item("daily", "sun", say.kinds.daily, playDaily, dayName(today())),
        coach && item("calendar", "calendar", say.calendar, openCalendar),
        hasLessons() && item("learn", "learn", say.learn, () => openLater("learning")),
        game.all.some((rules) => rules.coach === "exact") &&
          item("solve-my-game", "search", say.solveMine, () => openLater("solving")),
      ),
      html(
        "div",
        { class: "items" },
        item("recent", "clock", say.recent, () => openLater("recent")),
        item("statistics", "chart", say.statistics, () => openLater("statistics")),
        item("settings", "settings", say.settings, leadsTo(settings)),
        item("help", "help", say.help, () => openLater("help")),
      ),
      languageChoice(),
      warns && riskWarning(),
    ],
  };
}
