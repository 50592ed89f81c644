// Playing by keyboard.

import { game } from "../game.js";
import { layout, piles, root } from "./draw.js";
import { choose, gripOn, held, hold, pileNamed, putBack, sendOff } from "./hand.js";
import { cancel } from "./pointer.js";

const current = () => root.querySelector('[tabindex="0"]')?.getAttribute("data-pile") ?? "1";

/** @param {string} name Makes a pile the table's one tab stop. */
function mark(name) {
  for (const [other, element] of piles) element.tabIndex = other === name ? 0 : -1;
}

export function focusTable(name = current()) {
  mark(name);
  piles.get(name)?.focus({ preventScroll: true });
}

/**
 * Left and right read through the piles as they appear; up and down go to the nearest in that row.
 * @param {string} from
 * @param {string} key
 */
function neighbour(from, key) {
  const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  const next = (/** @type {number} */ i, /** @type {number} */ length) => (i + step + length) % length;
  const all = layout.rows.flat();
  if (key === "ArrowLeft" || key === "ArrowRight") return all[next(all.indexOf(from), all.length)];
  const middle = (/** @type {string} */ name) => {
    const place = layout.places.get(name);
    return place ? place.x + place.w / 2 : 0;
  };
  const distance = (/** @type {string} */ name) => Math.abs(middle(name) - middle(from));
  const row = layout.rows.findIndex((names) => names.includes(from));
  return [...layout.rows[next(row, layout.rows.length)]].sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * The letter of a shortcut, whatever Caps Lock or an input method has made of it.
 * @param {KeyboardEvent} event
 */
export function letterOf(event) {
  const plain = event.key.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return /^[a-z]$/.test(plain) ? plain : (/^Key([A-Z])$/.exec(event.code)?.[1].toLowerCase() ?? "");
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was one of the table's.
 */
export function pressOnTable(event) {
  const { key } = event;
  const focused = root.contains(document.activeElement);
  const free = focused || document.activeElement === document.body; // not a button's Enter or Space
  const pile = pileNamed(current());
  const numbered = game.table.piles.find(({ letter }) => /\d/.test(letter) && letter === key);
  if (key === "Escape" && held) {
    cancel();
    putBack();
  } else if (event.shiftKey && held && (key === "ArrowUp" || key === "ArrowDown")) {
    const { pile: source, index: from } = held;
    const starts = source.cards.flatMap((card, i) =>
      card in game.table.moves || i === source.size - 1 ? [i] : [],
    );
    const index = key === "ArrowUp" ? starts.filter((i) => i < from).pop() : starts.find((i) => i > from);
    hold({ pile: source, index: index ?? from });
  } else if (key.startsWith("Arrow")) {
    focusTable(focused ? neighbour(pile.name, key) : pile.name);
  } else if (numbered || (free && key === "Enter")) {
    cancel();
    focusTable((numbered ?? pile).name);
    if (!event.repeat) choose(numbered ?? pile, { switches: false });
  } else if (free && key === " ") {
    cancel();
    const grip = held ?? gripOn(pile);
    if (event.repeat) return true;
    if (grip) sendOff(grip);
    else choose(pile, { switches: false });
  } else {
    return false;
  }
  return true;
}

root.addEventListener("focusin", (event) => {
  const name = /** @type {Element} */ (event.target).getAttribute("data-pile");
  if (name) mark(name);
});
