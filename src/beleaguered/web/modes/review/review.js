// The review: the truth about the game, and ways to learn from it.

import { game, send } from "../../bridge/game.js";
import { drawStage } from "../../shell/stage.js";
import { worthsAloud, worthsKey } from "../../text/coach.js";
import { say, sayLater } from "../../text/language.js";
import { cardName, cardSign } from "../../text/words.js";
import { button, iconButton } from "../../widgets/controls.js";
import { html } from "../../widgets/dom.js";
import { redraw } from "../../widgets/redraw.js";
import { findingOf } from "./finding.js";
import { hindsightActions, hindsightWords } from "./hindsight.js";
import { playOut, stepByKey, stepTo, stopAnd, stopPlaying, watchingActions } from "./stepping.js";
import { drawTimeline, legend, timeline } from "./timeline.js";

const [head, foot] = [html("div", { class: "finding" }), html("div", { class: "actions" })];
const key = html("p", { class: "legend", "aria-hidden": "true" });
/** The worths come and change too often to be announced, so here a screen reader can ask for them. */
const worths = html("p", { class: "unseen" });

/** @param {ReviewView} review Whether it sets the losing move against a winning one. */
const compares = ({ better, activity }) => Boolean(better) && activity === "browse";

/** @param {ReviewView} review */
function actions(review) {
  const words = sayLater.review;
  const { finding, activity, at, trial } = review;
  const go = { class: "button go" };
  if (finding === "thinking") return [];
  if (review.lastWon < 0) return [button("new", say.newGame, () => send("new"), go)];
  const watch = !compares(review) && button("watch", words.watchWin, playOut("watch_win"));
  if (review.waste) {
    const { moves } = review.waste;
    const later = moves.find((wasted) => wasted.at > at) ?? moves[0];
    return [later && button("detour", words.nextWasted, () => stepTo(later.at)), watch];
  }
  const isOpen = finding === "open" || finding === "unsure";
  const isFound = activity === "show" || trial === "winnable";
  const mayTry = !isOpen && !isFound && (activity !== "try" || trial);
  return [
    mayTry && button("try", trial ? words.tryAgain : words.tryAMove, stopAnd("begin_try")),
    activity !== "show" && button("show", words.showMe, stopAnd("show_move")),
    watch,
    (activity !== "try" || isFound) &&
      button("play-on", finding === "open" ? words.playOn : words.playFromHere, () => send("back"), go),
  ];
}

/** @param {string[]} lines Of the losing move and the winning one, each with its way to play it out, and the habit. */
function comparison([mistake, better, habit]) {
  const words = sayLater.review;
  /** @type {(kind: string, text: string, play: HTMLElement) => HTMLElement} */
  const row = (kind, text, play) => html("div", { class: `move ${kind}` }, html("p", {}, text), play);
  return [
    row("losing", mistake, iconButton("watch-loss", words.playOutLoss, playOut("watch_loss"), "play")),
    row("winning", better, iconButton("watch", words.playOutWin, playOut("watch_win"), "play")),
    habit && html("p", { class: "habit" }, habit),
  ];
}

/**
 * @param {HTMLElement} sheet
 * @param {ReviewView} review
 */
function drawSheet(sheet, review) {
  if (!sheet.firstChild) sheet.append(head, timeline, legend, key, worths, foot);
  const isHindsight = game.table.game.coach === "hindsight";
  const [wordsOf, actionsOf] = isHindsight ? [hindsightWords, hindsightActions] : [findingOf, actions];
  const [title, ...lines] = wordsOf(review, cardSign);
  const close = iconButton("close", say.close, () => send("play"));
  const body = compares(review) ? comparison(lines) : lines.map((line) => html("p", {}, line));
  redraw(head, html("h2", { id: "sheet-title" }, title), close, ...body);
  drawTimeline(review);
  key.textContent = review.worths ? worthsKey(review.worths) : "";
  worths.textContent = review.worths ? worthsAloud(review.worths) : "";
  key.hidden = isHindsight;
  redraw(
    foot,
    ...(review.activity === "watch" ? watchingActions : actionsOf)(review).map((action) => action || null),
  );
  const [spokenTitle, ...spoken] = wordsOf(review, cardName);
  return `${spokenTitle}. ${spoken.join(" ")}`;
}

/**
 * @param {ReviewView} review
 * @returns {import("../../table/drawing.js").Arrow | undefined}
 */
function arrowOf({ hint, next, culprit, activity, at, lastWon, wins }) {
  if (hint && activity === "show") return { move: hint.move, kind: "hint" };
  const loses = activity === "watch" ? !wins && at === 0 : culprit && at === lastWon;
  return next ? { move: next, kind: loses ? "mistake" : "played" } : undefined;
}

/** @type {Mode<ReviewView>} */
export const review = {
  coversGame: true,
  draw: (view) =>
    drawStage({
      name: "review",
      drawSheet: (sheet) => drawSheet(sheet, view),
      arrow: arrowOf(view),
      marks: { ...view, aim: view.hint?.aim },
    }),
  onKey: stepByKey,
  leave: stopPlaying,
};
