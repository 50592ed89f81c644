// Stepping through the line on show, by hand or by itself.

import { game, send } from "../../bridge/game.js";

const STEP_MS = 750;

/** @type {number | undefined} */
let timer;

const onShow = () => (game.state.mode.name === "review" ? game.state.mode : undefined);

export const isPlaying = () => timer !== undefined;

export function stopPlaying() {
  clearInterval(timer);
  timer = undefined;
}

/** It steps only while a line is being watched. */
export function startPlaying() {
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
