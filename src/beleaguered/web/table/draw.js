// Draws the table and glides cards to their places. The page always holds the true position at
// once; animation only trails behind it, so it can never delay or drop an input.

import { find, html, prefersStillness, svg } from "../dom.js";
import { cardName, pileLabel, say } from "../text/words.js";
import { kindOf, layOut } from "./layout.js";

/** @import { Layout } from "./layout.js" */
/** @typedef {{ element: HTMLElement, x: number, y: number, glide?: Animation }} Sprite */

const GLIDE_MS = 190;

/** In our own font (art/signs.svg): text is far quicker to restyle and repaint than pictures.
 * @type {Record<string, string>} */
const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠", J: "♞", Q: "♛", K: "♚" };

export const root = find("#table");
const scenery = html(
  "div",
  { class: "scenery" },
  html("div", { class: "keep" }, html("i", { class: "pennant" })),
);
const arrow = svg("svg", { class: "arrow", "aria-hidden": "true" });
export const banner = html("div", { class: "banner" });

/** @type {Map<string, HTMLElement>} */
export const piles = new Map();
/** @type {Map<string, Sprite>} */
const sprites = new Map();
/** What each pile was last drawn from, so that a move touches only its own. @type {Map<string, string>} */
const drawnPiles = new Map();
/** @type {Layout} */
export let layout;
let drawnGame = "";
let size = { width: 0, height: 0 };

/** @param {string} card */
export const cardElement = (card) => sprites.get(card)?.element;

/** Reads the table's size. Drawing never does, so that a move forces no layout. */
export function measure() {
  const before = size;
  size = { width: root.clientWidth, height: root.clientHeight };
  return before.width !== size.width || before.height !== size.height;
}

/**
 * Where a pile's nth card lies, or would lie.
 * @param {string} pile
 * @param {number} index
 * @returns {Box}
 */
export function cardBox(pile, index) {
  const place = layout.places.get(pile);
  const x = place ? place.x + place.left + index * place.dx : 0;
  return { x, y: place ? place.y + place.top + index * place.dy : 0, w: layout.cw, h: layout.ch };
}

/** @param {TableView} table */
function buildPiles(table) {
  piles.clear();
  sprites.clear();
  drawnPiles.clear();
  for (const { name } of table.piles) {
    const kind = kindOf(name);
    const sign = kind === "foundation" && SIGNS[name[1]];
    const slot = html("div", { class: "slot", "aria-hidden": "true", "data-sign": sign });
    const pennant = kind === "foundation" && html("i", { class: "pennant" });
    const attributes = {
      class: `pile ${kind}`,
      "data-pile": name,
      role: "button",
      tabindex: name === "1" ? 0 : -1,
    };
    piles.set(name, html("div", attributes, pennant, html("i", { class: "landing" }), slot));
  }
  root.replaceChildren(scenery, banner, ...piles.values(), arrow);
}

/** @param {number} pixels */
const px = (pixels) => `${Math.round(pixels * 10) / 10}px`;

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
function setLengths(element, lengths) {
  for (const [name, pixels] of Object.entries(lengths)) {
    const value = px(pixels);
    if (element.style.getPropertyValue(name) !== value) element.style.setProperty(name, value);
  }
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {TableView} table
 * @param {{ wings: boolean, side: boolean, victory: boolean }} wish
 * @param {{ deal?: boolean, still?: boolean, order?: string[] }} [motion] `order` staggers those cards.
 * @returns {number} How many milliseconds the cards will take to arrive.
 */
export function draw(table, wish, motion = {}) {
  if (drawnGame !== table.game.name) buildPiles(table);
  drawnGame = table.game.name;
  layout = layOut(table, size.width, size.height, wish);
  setAttribute(root, "class", `${layout.shape}${layout.towers ? " towers" : ""}`);
  setLengths(root, { "--cw": layout.cw, "--ch": layout.ch, "--wall": layout.wall });

  const inSight = new Set(table.piles.flatMap((pile) => pile.cards));
  for (const [card, sprite] of sprites) {
    if (inSight.has(card)) continue;
    sprite.element.remove();
    sprites.delete(card);
  }
  const still = motion.still || prefersStillness();
  const pace = motion.order ? Math.min(60, 1500 / motion.order.length) : 0;
  for (const [p, pile] of table.piles.entries()) {
    const parent = /** @type {HTMLElement} */ (piles.get(pile.name));
    const place = layout.places.get(pile.name);
    const needed = pile.cards.filter((card) => table.needed.includes(card.slice(0, 2)));
    const facts = JSON.stringify([pile, place, needed, layout.cw, say.table]);
    if (drawnPiles.get(pile.name) === facts && !motion.deal) continue;
    drawnPiles.set(pile.name, facts);
    const slot = /** @type {HTMLElement} */ (parent.querySelector(".slot"));
    parent.hidden = !place;
    if (place) {
      setLengths(parent, { left: place.x, top: place.y, width: place.w, height: place.h });
      setLengths(slot, { left: place.left, top: place.top });
      setAttribute(parent, "data-face", place.face);
      const landing = /** @type {HTMLElement} */ (slot.previousSibling);
      landing.style.translate = offset(cardBox(pile.name, Math.max(0, pile.cards.length - 1)), place);
      landing.classList.toggle("on-slot", !pile.cards.length);
    }
    setAttribute(parent, "aria-label", pileLabel(pile));
    if (pile.name === "stock") setAttribute(slot, "data-count", String(pile.size));
    slot.classList.toggle("exposed", !pile.cards.length);
    let previous = slot;
    for (const [i, card] of pile.cards.entries()) {
      const known = sprites.get(card);
      const sprite = known ?? newSprite(card);
      if (previous.nextSibling !== sprite.element) previous.after(sprite.element);
      previous = sprite.element;
      if (!place) continue;
      sprite.element.classList.toggle("exposed", i === pile.cards.length - 1);
      sprite.element.classList.toggle("needed", needed.includes(card));
      setAttribute(sprite.element, "aria-label", cardName(card));
      const to = cardBox(pile.name, i);
      const dealt = motion.deal && kindOf(pile.name) === "column";
      const origin = dealt ? { x: (size.width - to.w) / 2, y: -to.h } : known && !motion.deal ? sprite : null;
      const from = origin ?? (pile.name === "waste" ? cardBox("stock", 0) : to);
      const turn = dealt ? i * table.game.columns + p : (motion.order?.indexOf(card) ?? -1);
      moveSprite(sprite, still ? to : from, to, place, turn, dealt ? 5 : pace);
    }
  }
  return still ? 0 : GLIDE_MS + pace * (motion.order?.length ?? 0);
}

/** @param {string} card */
function newSprite(card) {
  const [rank, suit, copy = "1"] = card;
  const face = html("i", {
    class: rank in SIGNS ? "face court" : "face",
    "data-sign": SIGNS[suit],
    "data-body": SIGNS[rank] ?? SIGNS[suit],
  });
  const attributes = {
    class: `card ${suit}`,
    "data-card": rank + suit,
    "data-copy": copy,
    "data-rank": rank === "T" ? "10" : rank,
    role: "img",
  };
  /** @type {Sprite} */
  const sprite = { element: html("div", attributes, face), x: Number.NaN, y: Number.NaN };
  sprites.set(card, sprite);
  return sprite;
}

/**
 * @param {{ x: number, y: number }} point
 * @param {Box} parent
 */
const offset = (point, parent) => `${px(point.x - parent.x)} ${px(point.y - parent.y)}`;

/**
 * @param {Sprite} sprite
 * @param {{ x: number, y: number }} from
 * @param {{ x: number, y: number }} to
 * @param {Box} parent
 * @param {number} turn Its place in a procession of cards, or -1.
 * @param {number} pace
 */
function moveSprite(sprite, from, to, parent, turn, pace) {
  const [start, end] = [offset(from, parent), offset(to, parent)];
  const leaving = to.y < from.y;
  const far = Math.hypot(from.x - to.x, from.y - to.y) > layout.cw * 0.9;
  const arrived = sprite.x === to.x && sprite.y === to.y;
  if (!arrived || start !== end) land(sprite);
  sprite.x = to.x;
  sprite.y = to.y;
  sprite.element.style.translate = end;
  if (start === end || start.includes("NaN")) return;
  const timing = { duration: GLIDE_MS, delay: Math.max(0, turn) * pace, easing: "cubic-bezier(.2,.7,.3,1)" };
  sprite.glide = sprite.element.animate({ translate: [start, end] }, { ...timing, fill: "backwards" });
  sprite.glide.onfinish = () => land(sprite);
  // Above all else in flight. In a procession, a card waits above those that leave after it.
  if (far) sprite.element.style.zIndex = String(leaving ? 300 - turn : 300 + turn);
}

/** @param {Sprite} sprite */
function land(sprite) {
  if (!sprite.glide) return;
  sprite.glide.cancel();
  sprite.glide = undefined;
  sprite.element.style.zIndex = "";
}

/**
 * Holds a card away from its place, as in a drag. The next `draw` glides it on from there.
 * @param {string} card
 * @param {string} pile
 * @param {Box} at
 */
export function carry(card, pile, at) {
  const [sprite, place] = [sprites.get(card), layout.places.get(pile)];
  drawnPiles.delete(pile);
  if (sprite && place) moveSprite(sprite, at, at, place, -1, 0);
}

/** @param {string} card */
export function shake(card) {
  if (prefersStillness()) return;
  cardElement(card)?.animate({ rotate: ["0deg", "-4deg", "4deg", "-2deg", "0deg"] }, 240);
}

/**
 * Points at a move, or at nothing.
 * @param {TableView} table
 * @param {MoveView | null | undefined} move
 * @param {"hint" | "mistake" | "played"} kind
 */
export function pointAt(table, move, kind) {
  for (const marked of root.querySelectorAll(".pointed")) {
    marked.classList.remove("pointed", "mistake");
    marked.removeAttribute("data-hint");
  }
  if (arrow.firstChild) arrow.replaceChildren();
  if (!move) return;
  arrow.classList.toggle("mistake", kind === "mistake");
  const ends = { from: move.card ? cardElement(move.card) : piles.get(move.from), to: piles.get(move.to) };
  for (const [end, element] of Object.entries(ends)) {
    element?.classList.add("pointed");
    element?.classList.toggle("mistake", kind === "mistake");
    if (kind === "hint") element?.setAttribute("data-hint", end);
  }
  const [a, b] = [move.from, move.to].map((name, i) => {
    const count = table.piles.find((pile) => pile.name === name)?.size ?? 0;
    const box = cardBox(name, Math.max(0, count - (i ? 1 : move.count)));
    return { x: box.x + box.w / 2, y: box.y + box.h * 0.72 };
  });
  // It sags below both cards, where it is least likely to hide an index.
  const bend = {
    x: (a.x + b.x) / 2,
    y: Math.max(a.y, b.y) + Math.min(Math.abs(a.x - b.x) * 0.45, layout.ch),
  };
  const angle = (Math.atan2(b.y - bend.y, b.x - bend.x) * 180) / Math.PI;
  for (const layer of ["edge", "shaft"]) {
    arrow.append(
      svg("path", { class: layer, d: `M${a.x} ${a.y}Q${bend.x} ${bend.y} ${b.x} ${b.y}` }),
      svg("path", {
        class: layer,
        d: "m-9-7 10 7-10 7",
        transform: `translate(${b.x} ${b.y}) rotate(${angle})`,
      }),
    );
  }
}
