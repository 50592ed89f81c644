// The menu, and the small screens that it leads to.

import { game, rulesInHand, send, today } from "../bridge/game.js";
import { isTimeToWarn } from "../data/safekeeping.js";
import { button, html } from "../shell/dom.js";
import { openPart } from "../shell/later.js";
import { dayName, gameTitle, lookUp, say } from "../text/words.js";
import { openCalendar } from "./calendar.js";
import { chooseDeal } from "./choose-deal.js";
import { closeAnd, closeScreen, openScreen } from "./dialog.js";
import { item } from "./parts.js";
import { openRecent } from "./recent.js";
import { languageChoice, settings } from "./settings.js";
import { share } from "./share.js";
import { statistics } from "./statistics.js";
import { waste } from "./waste.js";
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
    return item(rules.name, "games", gameTitle(rules.name), open, lookUp(say.gameBlurbs, rules.name));
  }),
});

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
  const { hasCoach, hasHindsight, hasWinnableDeals } = rulesInHand();
  const over = won || attempt.givenUp;
  const note = unaided && !attempt.canFinish && (won ? say.helpsReplay : say.countsAsHelp);
  const leadsTo = (/** @type {Screen} */ screen) => () => openScreen(screen);
  const playDaily = closeAnd(() => send("new", { kind: "daily" }));
  const review = closeAnd(() => openPart("review"));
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
          hasCoach && !won && item("status", "shield", say.canIWin, sends("status"), note),
          hasCoach && !won && item("weigh", "chart", say.coach.everyMove, sends("weigh"), note),
          hasCoach &&
            !won &&
            attempt.canUndo &&
            item("back", "undo", say.backToWinnable, sends("back"), note),
          hasCoach && over && item("review", "eye", say.review, review, note),
          hasHindsight && !won && item("waste", "search", say.turnedCards, leadsTo(waste)),
          hasHindsight &&
            item("review", "eye", say.hindsight, review, !won && (attempt.givenUp ? note : say.looksAtStock)),
          !over && item("give-up", "flag", say.giveUp, sends("give_up")),
          attempt.link && item("share", "share", say.share, leadsTo(share)),
        ),
      html(
        "div",
        { class: "items" },
        item("choose", "deal", say.chooseDeal, leadsTo(chooseDeal)),
        item("games", "games", say.games, leadsTo(games)),
        hasWinnableDeals && item("daily", "sun", say.kinds.daily, playDaily, dayName(today())),
        hasWinnableDeals && item("calendar", "calendar", say.calendar, openCalendar),
        item("learn", "learn", say.learn, () => openPart("learning")),
        item("solve-my-game", "search", say.solveMine, () => openPart("solving")),
      ),
      html(
        "div",
        { class: "items" },
        item("recent", "clock", say.recent, openRecent),
        item("statistics", "chart", say.statistics, leadsTo(statistics)),
        item("settings", "settings", say.settings, leadsTo(settings)),
        item("help", "help", say.help, () => openPart("help")),
      ),
      languageChoice(),
      warns && riskWarning(),
    ],
  };
}
