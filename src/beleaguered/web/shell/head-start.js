// Sets moved cards gliding a frame before Python hears of the move, which on a slow phone is the larger
// part of the wait. Nothing else changes in that frame: all else follows with Python's reply.

import { beforeEachCommand, send } from "../bridge/game.js";

/** @import { Carried, Table } from "../table/table.js" */

const LONGEST_FRAME_MS = 100; // a browser draws a covered window once a second, or not at all
const TO_SCREEN_MS = 25; // until then, Python would compete with the frame for the processor

/** @type {string | null} */
let unsent = null;

/**
 * @param {Table} table
 * @param {string} move
 * @param {Carried} [carried]
 */
export function makeMove(table, move, carried) {
  if (!carried) return void send("move", { move });
  table.foresee(carried);
  unsent = move;
  const overdue = setTimeout(catchUp, LONGEST_FRAME_MS);
  requestAnimationFrame(() => {
    clearTimeout(overdue);
    setTimeout(catchUp, TO_SCREEN_MS);
  });
}

/** Python has the last word, as when another tab has moved meanwhile. */
function catchUp() {
  if (!unsent) return;
  const move = unsent;
  unsent = null;
  send("move", { move });
}

beforeEachCommand(catchUp);
for (const input of ["pointerdown", "keydown", "click"]) addEventListener(input, catchUp, true);
