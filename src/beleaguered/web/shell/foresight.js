// Puts moved cards on screen a frame before Python hears of the move, which on a slow phone is the
// larger part of the wait. It predicts the table only: all else follows with Python's reply.

import { beforeEachCommand, game, send } from "../bridge/game.js";

/** @import { Carried, Table } from "../table/table.js" */

const LONGEST_FRAME_MS = 100; // a browser draws a covered window once a second, or not at all

/** @type {string | null} */
let unsent = null;

/**
 * @param {TableView} view
 * @param {Carried} carried
 * @returns {TableView}
 */
function predicted(view, { source, target, cards }) {
  const piles = view.piles.map((pile) => {
    if (pile.name !== source && pile.name !== target) return pile;
    const after = pile.name === target ? [...pile.cards, ...cards] : pile.cards.slice(0, -cards.length);
    return { ...pile, cards: after, size: after.length };
  });
  return { ...view, piles, moves: {}, doubleTap: {} };
}

/**
 * @param {Table} table
 * @param {string} move
 * @param {Carried} [carried]
 */
export function makeMove(table, move, carried) {
  if (!carried) return void send("move", { move });
  table.show(predicted(game.table, carried));
  unsent = move;
  const overdue = setTimeout(catchUp, LONGEST_FRAME_MS);
  requestAnimationFrame(() => {
    clearTimeout(overdue);
    setTimeout(catchUp);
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
