// Playing the open attempt, and its win.

import { game } from "../../bridge/game.js";
import { perform } from "../../shell/actions.js";
import { playSound } from "../../shell/sound.js";
import { drawStage, table } from "../../shell/stage.js";
import { signOf } from "../../table/keyboard.js";
import { drawDock, forgetDock } from "./dock.js";
import { drawIntro } from "./intro.js";
import { drawMargin } from "./margin.js";
import { drawWin } from "./win.js";

/** @type {Record<string, import("../../shell/actions.js").Action>} */
const SHORTCUTS = {
  z: "undo",
  y: "redo",
  h: "hint",
  e: "weigh",
  a: "finish",
  s: "sendSafe",
  m: "mark",
  b: "toMark",
  w: "waste",
  n: "new",
  p: "pause",
};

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

/** @type {Mode<PlayView>["draw"]} */
function draw(view, events) {
  const { attempt, unaided } = game.state;
  const { win, advice } = view;
  const dealt = events.some(({ type }) => type === "dealt");
  const justWon = win && events.some(({ type }) => type === "moved" || type === "finished");
  if (!win || dealt) cancelCelebration();
  const showsWin = win && !justWon && !celebrationTimer;
  const order = events.flatMap(processionOf);
  drawIntro(view.newcomer && !attempt.moves && !attempt.givenUp && !attempt.canUndo, view.taught);
  const takes = drawStage({
    name: showsWin ? "win" : "play",
    buttons: {
      undo: attempt.canUndo,
      redo: attempt.canRedo,
      hint: !win,
      hintIsHelp: unaided && !win && !attempt.canFinish,
      new: true,
      menu: true,
      finish: attempt.canFinish,
    },
    drawSheet: showsWin ? (sheet) => drawWin(sheet, win, view.suggestion) : undefined,
    drawStrip: showsWin ? undefined : (strip) => drawDock(strip, view),
    arrow: advice?.hint ? { move: advice.hint.move, kind: "hint" } : undefined,
    marks: advice ?? undefined,
    motion: justWon || order.length ? { order } : dealt ? { deal: !win, still: Boolean(win) } : undefined,
    victory: Boolean(showsWin),
  });
  drawMargin(view);
  if (justWon) celebrationTimer = setTimeout(celebrate, takes);
}

/** @param {KeyboardEvent} event */
export function shortcutOf(event) {
  const isRedo = (event.ctrlKey || event.metaKey) && event.shiftKey;
  return isRedo ? "redo" : event.key === "Backspace" ? "undo" : SHORTCUTS[signOf(event)];
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const action = shortcutOf(event);
  if (action && (!event.repeat || action === "undo" || action === "redo")) perform(action);
  return Boolean(action);
}

function leave() {
  cancelCelebration();
  forgetDock();
  drawIntro(false);
}

/** @type {Mode<PlayView>} */
export const play = { coversGame: false, draw, onKey, leave };
