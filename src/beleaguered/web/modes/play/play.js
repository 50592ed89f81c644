// Playing the open attempt, and its win.

import { game } from "../../bridge/game.js";
import { openWaste } from "../../screens/waste.js";
import { playSound } from "../../shell/sound.js";
import { drawStage, table } from "../../shell/stage.js";
import { perform, shortcutOf } from "./actions.js";
import { drawIntro } from "./intro.js";
import { drawMargin } from "./margin.js";
import { drawStrip, forgetStrip } from "./strip.js";
import { drawWin } from "./win.js";

/** While the winning cards fly, the win screen waits for this. @type {number | undefined} */
let celebrationTimer;

function cancelCelebration() {
  clearTimeout(celebrationTimer);
  celebrationTimer = undefined;
}

function celebrate() {
  celebrationTimer = undefined;
  playSound("win");
  if (game.state.mode.name === "play") draw(game.state.mode, []);
  table.throwConfetti();
}

/** @param {GameEvent} event The cards that it moved one after another, if it did. */
function processionOf(event) {
  if (event.type === "finished") return event.cards;
  return event.type === "moved" && event.sent?.length ? [event.move.card ?? "", ...event.sent] : [];
}

/** @param {string} card One that lies deep in the waste cannot move, but shows the others. */
function opensWaste(card) {
  const isUnder = game.table.piles.some(
    ({ kind, cards }) => kind === "waste" && cards.slice(0, -1).includes(card),
  );
  if (isUnder) openWaste();
  return isUnder;
}

/** @type {Mode<PlayView>["draw"]} */
function draw(view, events) {
  const { attempt } = game.state;
  const { win, advice } = view;
  const dealt = events.some(({ type }) => type === "dealt");
  const justWon = win && events.some(({ type }) => type === "moved" || type === "finished");
  if (!win || dealt) cancelCelebration();
  const showsWin = win && !justWon && !celebrationTimer;
  const order = events.flatMap(processionOf);
  drawIntro(attempt.moves || attempt.givenUp || attempt.canUndo || win ? null : view.between);
  const takes = drawStage({
    name: showsWin ? "win" : "play",
    buttons: {
      undo: attempt.canUndo,
      redo: attempt.canRedo,
      hint: !win,
      new: true,
      menu: true,
      finish: attempt.canFinish,
    },
    drawSheet: showsWin ? (sheet) => drawWin(sheet, win, view.between) : undefined,
    drawStrip: showsWin ? undefined : (strip) => drawStrip(strip, view),
    arrow: advice?.hint ? { move: advice.hint.move, kind: "hint" } : undefined,
    marks: { ...advice, aim: view.aim },
    motion: justWon || order.length ? { order } : dealt ? { deal: !win, still: Boolean(win) } : undefined,
    victory: Boolean(showsWin),
    takesOneTap: true,
    onRefusal: opensWaste,
  });
  drawMargin(view);
  if (justWon) celebrationTimer = setTimeout(celebrate, takes);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const action = shortcutOf(event);
  if (action && (!event.repeat || action === "undo" || action === "redo")) perform(action);
  return Boolean(action);
}

function leave() {
  cancelCelebration();
  forgetStrip();
  drawIntro(null);
}

/** @type {Mode<PlayView>} */
export const play = { coversGame: false, draw, onKey, leave };
