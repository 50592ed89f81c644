import { game, send } from "../bridge/game.js";
import { openLater } from "../shell/later.js";
import { say } from "../text/language.js";
import { item } from "../widgets/controls.js";
import { closeAnd, openScreen } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";
import { chooseDeal } from "./choose-deal.js";
import { coach } from "./coach.js";
import { settings } from "./settings.js";
import { openShare } from "./share.js";

/** @import { Screen } from "../widgets/dialog.js" */

/** The lessons and puzzles are of Beleaguered Castle, so a site needs a game that builds as it does. */
export const hasLessons = () => game.all.some(({ build }) => build === "any-suit");

/** @type {Screen} */
export function menu() {
  const { attempt, mode } = game.state;
  const leadsTo = (/** @type {Screen} */ screen) => () => openScreen(screen);
  const sends = (/** @type {BareCommand} */ name) => closeAnd(() => send(name));
  return {
    title: say.menu,
    body: [
      mode.name === "play" &&
        html(
          "div",
          { class: "items" },
          item("coach", "coach", say.askCoach, leadsTo(coach)),
          item("replay", "replay", say.replay, sends("replay")),
          !attempt.won && !attempt.givenUp && item("give-up", "flag", say.giveUp, sends("give_up")),
          attempt.link && item("share", "share", say.share, openShare),
        ),
      html(
        "div",
        { class: "items" },
        item(
          "choose",
          "deal",
          game.all.length > 1 ? say.chooseDealOrGame : say.chooseDeal,
          leadsTo(chooseDeal),
        ),
        hasLessons() && item("learn", "learn", say.learn, () => openLater("learning")),
        game.all.some((rules) => rules.coach === "exact") &&
          item("solve-my-game", "search", say.solveMine, () => openLater("solving"), say.solveMineWhy),
      ),
      html(
        "div",
        { class: "items" },
        item("yours", "chart", say.yours, () => openLater("yours")),
        item("settings", "settings", say.settings, leadsTo(settings)),
        item("help", "help", say.help, () => openLater("help")),
      ),
    ],
  };
}
