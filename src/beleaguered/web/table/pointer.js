// Mouse, touch and pen: drag, tap and double tap. Piles are found from the layout and not from the
// page, so a card in flight never gets in the way.

import { game, send } from "../game.js";
import { cardBox, carry, layout, root } from "./draw.js";
import {
  choose,
  gripOn,
  held,
  hold,
  movesOf,
  pileNamed,
  putBack,
  putOn,
  refuseToTake,
  sendOff,
} from "./hand.js";
import { kindOf } from "./layout.js";

/** @import { Grip } from "./hand.js" */

const DOUBLE_TAP_MS = 320; // from lifting the finger to touching again
const SECOND_THOUGHTS_MS = 500; // a card held for longer may have been forgotten
const DRAG_FROM_PX = 7;
const SHAKY_TAP_PX = 2 * DRAG_FROM_PX;
const SLIP_PX = 2.5 * DRAG_FROM_PX;

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {number} time
 * @property {DOMRect} frame
 * @property {{ x: number, y: number }} start
 * @property {{ pile: PileView, index: number } | null} on `index` is -1 beside the cards.
 * @property {Grip | null} dragged
 * @property {Grip | null} heldBefore
 * @property {number} furthest How far it has been from its start.
 */

/** @type {Press | null} */
let press = null;
/** `instead` is set if the tap moved another card onto this one: where this one would have gone.
 * @type {{ card: string, time: number, spot: { x: number, y: number }, instead?: string } | null} */
let lastTap = null;
let lastRelease = Number.NEGATIVE_INFINITY;
/** @type {() => void} */
let redraw;

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  const across = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** @param {{ x: number, y: number }} point */
function pileAt(point) {
  const dot = { ...point, w: 0.01, h: 0.01 };
  for (const [name, place] of layout.places) {
    if (!overlap(dot, place)) continue;
    const pile = pileNamed(name);
    let index = pile.cards.length - 1;
    const reach = (/** @type {Box} */ box) => ({ x: box.x - 3, y: box.y, w: box.w + 6, h: box.h + 6 });
    while (index >= 0 && !overlap(dot, place.dx ? cardBox(name, index) : reach(cardBox(name, index))))
      index--;
    return { pile, index };
  }
  return null;
}

/**
 * @param {PointerEvent} event
 * @param {DOMRect} frame
 */
const pointOf = (event, frame) => ({ x: event.clientX - frame.left, y: event.clientY - frame.top });

/**
 * @param {Press} from
 * @param {PointerEvent} event
 */
function travel(from, event) {
  const point = pointOf(event, from.frame);
  return { x: point.x - from.start.x, y: point.y - from.start.y };
}

/**
 * @param {Grip} grip
 * @param {number} index
 * @param {{ x: number, y: number }} by
 */
function shifted(grip, index, by) {
  const box = cardBox(grip.pile.name, index);
  return { ...box, x: box.x + by.x, y: box.y + by.y };
}

/** @param {PointerEvent} event */
function down(event) {
  if (!game.table || event.button !== 0 || (press && !event.isPrimary)) return; // one finger at a time
  if (press) cancel();
  const frame = root.getBoundingClientRect();
  const start = pointOf(event, frame);
  press = {
    pointer: event.pointerId,
    time: event.timeStamp,
    frame,
    start,
    on: pileAt(start),
    dragged: null,
    heldBefore: held,
    furthest: 0,
  };
}

/** @param {PointerEvent} event */
function move(event) {
  if (press?.pointer !== event.pointerId) return;
  const by = travel(press, event);
  press.furthest = Math.max(press.furthest, Math.hypot(by.x, by.y));
  if (!press.dragged && press.on && press.furthest >= DRAG_FROM_PX) {
    const grip = gripOn(press.on.pile, press.on.index);
    // A finger that slips a little on its way to a marked pile is still tapping.
    const slipped = held && press.on.pile.name in movesOf(held) && press.furthest < SLIP_PX;
    if (grip?.index !== press.on.index || slipped) return;
    press.dragged = grip;
    hold(grip);
    root.setAttribute("data-dragging", "");
  }
  const grip = press.dragged;
  if (!grip) return;
  for (let i = grip.index; i < grip.pile.size; i++)
    carry(grip.pile.cards[i], grip.pile.name, shifted(grip, i, by));
}

/** @param {PointerEvent} event */
function up(event) {
  lastRelease = event.timeStamp;
  if (press?.pointer !== event.pointerId) return;
  const ended = press;
  const by = travel(ended, event);
  const distance = Math.max(ended.furthest, Math.hypot(by.x, by.y));
  const { dragged, on } = ended;
  letGo();
  if (dragged && distance >= SHAKY_TAP_PX) {
    lastTap = null;
    drop(dragged, shifted(dragged, dragged.index, by));
  } else if (on && distance >= SLIP_PX && cannotBeTaken(on) && !(held && on.pile.name in movesOf(held))) {
    refuseToTake(on);
  } else if (distance < layout.cw) {
    if (dragged) {
      hold(ended.heldBefore);
      redraw();
    }
    tap(ended, event.timeStamp);
  }
}

/** @param {Grip} touched */
const cannotBeTaken = ({ pile, index }) =>
  game.table.playable && index >= 0 && gripOn(pile, index)?.index !== index;

/**
 * Of the legal piles that the card overlaps, the one it overlaps most takes it.
 * @param {Grip} grip
 * @param {Box} box
 */
function drop(grip, box) {
  const touched = [...layout.places]
    .filter(([name]) => name !== grip.pile.name)
    .map(([name, place]) => ({ name, area: overlap(box, place) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area);
  const target = touched.find(({ name }) => name in movesOf(grip)) ?? touched[0];
  const table = game.table;
  if (target) putOn(pileNamed(target.name));
  if (game.table !== table) return;
  hold(null);
  redraw();
}

/**
 * A tap that completes a move starts no double tap, with one exception. If the player lifted a card,
 * thought again and double-tapped another, the first tap's move was never meant.
 * @param {Press} ended
 * @param {number} time
 */
function tap({ on, time: began, start: spot }, time) {
  const first = lastTap;
  const pause = began - (first?.time ?? Number.NEGATIVE_INFINITY);
  lastTap = null;
  if (!on) return putBack();
  const card = on.pile.cards[on.index];
  if (first && pause < DOUBLE_TAP_MS && game.table.playable) {
    const sameSpot = Math.hypot(spot.x - first.spot.x, spot.y - first.spot.y) < SHAKY_TAP_PX;
    if (first.instead && (sameSpot || card === first.card))
      return void send("instead", { move: first.instead });
    if (card === first.card) return cannotBeTaken(on) ? refuseToTake(on) : sendOff(on);
  }
  const elsewhere = pause > SECOND_THOUGHTS_MS && !game.state.review ? game.table.doubleTap[card] : undefined;
  const moved = choose(on.pile, { index: on.index, switches: true });
  if (card && (!moved || elsewhere)) lastTap = { card, time, spot, instead: moved ? elsewhere : undefined };
}

function letGo() {
  press = null;
  root.removeAttribute("data-dragging");
}

/** Ends a drag without a move. */
export function cancel() {
  const dragged = press?.dragged;
  letGo();
  if (!dragged) return;
  hold(null);
  redraw();
}

/** The cards have changed under the pointer, so what it held or tapped is gone. */
export function forget() {
  letGo();
  lastTap = null;
}

/** @param {() => void} drawAgain Returns every card to its place. */
export function listenToPointer(drawAgain) {
  redraw = drawAgain;
  root.addEventListener("pointerdown", down);
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", (event) => press?.pointer === event.pointerId && cancel());
  addEventListener("blur", cancel);
  // Else Chromium takes a flick for a fling, and spends the next tap on stopping it. The mouse events
  // that a browser makes up after a touch would only hold up the next frame.
  for (const type of ["touchmove", "touchend"])
    root.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  root.addEventListener("contextmenu", (event) => press && event.preventDefault());
  // A screen reader's "activate" is a click with no press before it.
  root.addEventListener("click", (event) => {
    const name = /** @type {Element} */ (event.target).closest("[data-pile]")?.getAttribute("data-pile");
    if (!name || event.timeStamp - lastRelease < 400) return;
    choose(pileNamed(name), { switches: kindOf(name) === "column" });
  });
}
