// The questions for the coach, and under them the aids that are no help: the checkpoint and the waste.

import { game, rulesInHand, send } from "../bridge/game.js";
import { openLater } from "../shell/later.js";
import { say } from "../text/language.js";
import { item } from "../widgets/controls.js";
import { closeAnd } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";
import { openWaste } from "./waste.js";

/** @param {BareCommand} name */
const sends = (name) => closeAnd(() => send(name));

function questions() {
  const { attempt, unaided } = game.state;
  const { coach } = rulesInHand();
  const isAsked = coach === "exact" && !attempt.won;
  const review = closeAnd(() => openLater("review"));
  return html(
    "div",
    { class: "items" },
    isAsked && item("status", "shield", say.canIWin, sends("status")),
    isAsked && item("weigh", "chart", say.coach.everyMove, sends("weigh")),
    isAsked && attempt.canUndo && item("back", "undo", say.backToWinnable, sends("back")),
    coach === "exact" && (attempt.won || attempt.givenUp) && item("review", "eye", say.review, review),
    coach === "hindsight" && item("review", "eye", say.hindsight, review, say.hindsightWhy),
    html("p", {}, say.askingIsHelp[attempt.won ? "won" : unaided ? "unaided" : "helped"]),
  );
}

/** @param {PlayView} view */
const aids = ({ toMark }) =>
  html(
    "div",
    { class: "items" },
    toMark === 0
      ? item("mark-here", "mark", say.unmark, sends("mark"))
      : item("mark-here", "mark", say.markHere, sends("mark"), say.markWhy),
    Boolean(toMark) && item("back-to-mark", "back", say.backToMark, sends("to_mark")),
    rulesInHand().hasStock && item("waste", "search", say.turnedCards, openWaste),
  );

/** @type {import("../widgets/dialog.js").Screen} */
export function coach() {
  const { attempt, mode } = game.state;
  return {
    title: say.askCoach,
    body: [rulesInHand().coach && questions(), mode.name === "play" && !attempt.won && aids(mode)],
  };
}
