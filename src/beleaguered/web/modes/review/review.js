// The review: the truth about the game, and ways to learn from it.

import { game, send } from "../../bridge/game.js";
import { button, html, iconButton, redraw } from "../../shell/dom.js";
import { drawStage } from "../../shell/stage.js";
import { cardSign, hintText, inLanguage, moveText, say } from "../../text/words.js";
import { isPlaying, startPlaying, stepBy, stepTo, stopPlaying } from "./stepping.js";
import * as texts from "./text.js";
import { drawTimeline, legend, timeline } from "./timeline.js";

const [head, foot] = [html("div", { class: "finding" }), html("div", { class: "actions" })];

/**
 * @param {ReviewView} review
 * @returns {[title: string, detail: string]}
 */
function headline(review) {
  const words = inLanguage(texts);
  const { finding, lastWon, firstLost, culprit, next: coming, at } = review;
  if (review.activity === "try")
    return [words.trial[review.trial ?? "ask"], review.trial ? "" : words.trialHow];
  if (review.hint) return [words.betterMove, hintText(review.hint, false)];
  if (review.activity === "watch")
    return [words.aWinIn(review.length), coming ? moveText(coming) : say.castleStands];
  if (finding === "lost" && culprit) {
    const only = culprit.lastEmpty && culprit.card && words.intoOnlyEmpty(cardSign(culprit.card));
    return [words.lostAt(firstLost), words.culprit(firstLost, only || moveText(culprit))];
  }
  if (finding === "between")
    return [words.lostBetween(lastWon + 1, firstLost, lastWon < 0), words.betweenWhy];
  if (finding === "thinking" || finding === "lost") return [words.findings.thinking, ""];
  if (finding !== "won") return [words.findings[finding], words.findingsWhy[finding]];
  const here = review.detours.find(([first, last]) => first <= at && at < last);
  const par = review.par === null ? "" : words.movesAndPar(review.length, review.par);
  return [
    words.detours(review.detours.length),
    `${par} ${here ? words.detour(here[0] + 1, here[1], here[2]) : ""}`,
  ];
}

/** @param {ReviewView} review */
function actions(review) {
  const words = inLanguage(texts);
  const { finding, activity } = review;
  const go = { class: "button go wide" };
  const then = (/** @type {BareCommand} */ command) => () => {
    stopPlaying();
    send(command);
  };
  const play = () => {
    startPlaying();
    if (activity === "watch") send("step_to", { index: review.at < review.length ? review.at : 0 });
    else send("watch_win");
  };
  const watch = button("watch", words.watchWin, play, { icon: "play" });
  const show = button("show", words.showMe, then("show_move"), { icon: "eye" });
  const playOn = button(
    "play-on",
    finding === "open" ? words.playOn : words.playFromHere,
    () => send("back"),
    go,
  );
  if (activity === "watch") {
    const [playing, pause] = [isPlaying(), () => stepBy(0)];
    return [
      button("watch", playing ? say.pause : words.play, playing ? pause : play, {
        icon: playing ? "pause" : "play",
      }),
      button("browse", words.myGame, then("browse")),
    ];
  }
  if (finding === "thinking") return [];
  if (review.lastWon < 0) return [button("new", say.newGame, () => send("new"), go)];
  if (finding === "won") {
    const later = review.detours.find(([first]) => first > review.at) ?? review.detours[0];
    return [later && button("detour", words.nextDetour, () => stepTo(later[0])), watch];
  }
  const settled =
    finding === "open" || finding === "unsure" || activity === "show" || review.trial === "winnable";
  const tryIt = button("try", review.trial ? words.tryAgain : words.findBetter, then("begin_try"), go);
  return [settled ? playOn : (activity !== "try" || review.trial) && tryIt, show, watch];
}

/**
 * @param {HTMLElement} sheet
 * @param {ReviewView} review
 */
function drawSheet(sheet, review) {
  if (!sheet.firstChild) sheet.append(head, timeline, legend, foot);
  const [title, detail] = headline(review);
  const close = iconButton("close", say.close, () => send("play"));
  redraw(head, html("h2", { id: "sheet-title" }, title), close, html("p", {}, detail));
  drawTimeline(review);
  redraw(foot, ...actions(review).map((action) => action || null));
  return `${title}. ${detail}`;
}

/**
 * @param {ReviewView} review
 * @returns {import("../../table/drawing.js").Arrow | undefined}
 */
function arrowOf({ hint, next, finding, activity, at, lastWon }) {
  if (hint) return { move: hint.move, kind: "hint" };
  const loses = finding === "lost" && activity === "browse" && at === lastWon;
  return next ? { move: next, kind: loses ? "mistake" : "played" } : undefined;
}

/** @type {Mode<ReviewView>} */
export const review = {
  coversGame: true,
  draw: (view) =>
    drawStage({ name: "review", drawSheet: (sheet) => drawSheet(sheet, view), arrow: arrowOf(view) }),
  onKey({ key }) {
    const steps = !game.table.playable && (key === "ArrowLeft" || key === "ArrowRight");
    if (steps) stepBy(key === "ArrowLeft" ? -1 : 1);
    return steps;
  },
  leave: stopPlaying,
};
