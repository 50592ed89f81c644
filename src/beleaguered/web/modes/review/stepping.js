// Stepping through the line on show, by hand or by itself.

import { game, send } from "../../bridge/game.js";
import { sayLater } from "../../text/language.js";
import { button } from "../../widgets/controls.js";

const STEP_MS = 750;

/** @type {number | undefined} */
let timer;

function onShow() {
  const { mode } = game.state;
  return mode.name === "review" ? mode : undefined;
}

export function stopPlaying() {
  clearInterval(timer);
  timer = undefined;
}

/** It steps only while a line is being watched. */
function startPlaying() {
  stopPlaying();
  timer = setInterval(() => {
    const review = onShow();
    if (review?.activity !== "watch") return;
    if (review.at + 1 >= review.length) stopPlaying();
    send("step_to", { index: review.at + 1 });
  }, STEP_MS);
}

/** @param {number} index */
export function stepTo(index) {
  stopPlaying();
  send("step_to", { index });
}

/** @param {number} moves */
export const stepBy = (moves) => stepTo((onShow()?.at ?? 0) + moves);

/** @param {KeyboardEvent} event */
export function stepByKey({ key }) {
  const steps = !game.table.playable && (key === "ArrowLeft" || key === "ArrowRight");
  if (steps) stepBy(key === "ArrowLeft" ? -1 : 1);
  return steps;
}

/** @param {"watch_win" | "watch_loss"} command */
export const playOut = (command) => () => {
  startPlaying();
  send(command);
};

/** @param {BareCommand} command */
export const stopAnd = (command) => () => {
  stopPlaying();
  send(command);
};

/** @param {ReviewView} view While a line is being watched. */
export function watchingActions({ at, length }) {
  const words = sayLater.review;
  const resume = () => {
    startPlaying();
    send("step_to", { index: at < length ? at : 0 });
  };
  return [
    timer === undefined
      ? button("watch", words.play, resume, { icon: "play" })
      : button("watch", sayLater.review.pause, () => stepBy(0), { icon: "pause" }),
    button("browse", words.myGame, stopAnd("browse")),
  ];
}
