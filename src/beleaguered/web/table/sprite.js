// One card's element, and its glide from place to place.

import { html } from "../widgets/dom.js";
import { lasting } from "../widgets/motion.js";

/** @typedef {{ x: number, y: number }} Point */

export const GLIDE_MS = 190;
const FRAME_MS = 16;

/** In our own font (art/signs.svg): text is far quicker to restyle and repaint than pictures.
 * @type {Record<string, string>} */
export const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠", J: "♞", Q: "♛", K: "♚" };

/** Where the classic deck's arranged pips begin, in a font of their own (art/fonts.py). */
const FIRST_PIPS = 0xe000;

/** @param {number} pixels */
export const px = (pixels) => `${Math.round(pixels * 10) / 10}px`;

/**
 * @param {Point} point
 * @param {Box} parent
 */
export const offset = (point, parent) => `${px(point.x - parent.x)} ${px(point.y - parent.y)}`;

export class Sprite {
  x = Number.NaN;
  y = Number.NaN;
  /** @type {Animation | undefined} */
  #glide;
  /** Where it set out from, while its glide is only foreseen. @type {Point | undefined} */
  #origin;
  #name;

  /** @param {string} card */
  constructor(card) {
    const [rank, suit, copy = "1"] = card;
    this.#name = rank + suit;
    const face = html("i", {
      class: rank in SIGNS ? "face court" : "face",
      "data-sign": SIGNS[suit],
      "data-body": SIGNS[rank] ?? SIGNS[suit],
      "data-pips": String.fromCharCode(
        FIRST_PIPS + 13 * "CDHS".indexOf(suit) + "A23456789TJQK".indexOf(rank),
      ),
    });
    if (rank in SIGNS)
      face.style.setProperty("--figure", `url("${new URL(`courts/${this.#name}.svg`, import.meta.url)}")`);
    const attributes = {
      class: `card ${suit}`,
      "data-card": this.#name,
      "data-copy": copy,
      "data-rank": rank === "T" ? "10" : rank,
      role: "img",
    };
    this.element = html("div", attributes, face);
  }

  /**
   * @param {Point} from
   * @param {Box} to
   * @param {Box} parent
   * @param {number} turn Its place in a procession of cards, or -1.
   * @param {number} pace
   */
  move(from, to, parent, turn = -1, pace = 0) {
    const [start, end] = [offset(from, parent), offset(to, parent)];
    const origin = this.#origin;
    this.#origin = undefined;
    if (origin && this.#glide?.effect instanceof KeyframeEffect) {
      if (end !== this.element.style.translate)
        this.#glide.effect.setKeyframes({ translate: [offset(origin, parent), end] });
      return this.#rest(to, end);
    }
    const leaving = to.y < from.y;
    const far = Math.hypot(from.x - to.x, from.y - to.y) > to.w * 0.9;
    const arrived = this.x === to.x && this.y === to.y;
    if (!arrived || start !== end) this.#land();
    this.#rest(to, end);
    if (start === end || start.includes("NaN")) return;
    const timing = {
      duration: lasting(GLIDE_MS) || 1, // else a poised card would be there already
      delay: lasting(Math.max(0, turn) * pace),
      easing: "cubic-bezier(.2,.7,.3,1)",
    };
    this.#glide = this.element.animate({ translate: [start, end] }, { ...timing, fill: "backwards" });
    this.#glide.onfinish = () => this.#land();
    // Above all else in flight. In a procession, a card waits above those that leave after it.
    if (far) this.element.style.zIndex = String(leaving ? 300 - turn : 300 + turn);
  }

  /**
   * Makes a glide that waits for `setOut`, and whose end may yet shift. The next `move` steers it.
   * @param {Point} from
   * @param {Box} to
   * @param {Box} parent
   */
  poise({ x, y }, to, parent) {
    this.move({ x, y }, to, parent);
    this.#origin = { x, y };
    this.#glide?.pause();
  }

  /** A poised card that is still face down must not show before it sets out. */
  conceal() {
    const effect = /** @type {KeyframeEffect} */ (this.#glide?.effect);
    const [start, end] = effect.getKeyframes();
    effect.setKeyframes([{ ...start, opacity: 0 }, { offset: 0.001, opacity: 1 }, end]);
    delete this.element.dataset.card;
  }

  setOut() {
    this.element.dataset.card = this.#name;
    this.#glide?.play();
    if (this.#glide) this.#glide.currentTime = FRAME_MS; // so that its first frame shows it under way
  }

  /** Forgets the glide that it was poised for. */
  stay() {
    this.element.dataset.card = this.#name;
    Object.assign(this, this.#origin);
    this.#origin = undefined;
    this.#land();
  }

  /**
   * @param {Point} point
   * @param {string} translation
   */
  #rest({ x, y }, translation) {
    Object.assign(this, { x, y });
    this.element.style.translate = translation;
  }

  #land() {
    if (!this.#glide) return;
    this.#glide.cancel();
    this.#glide = undefined;
    this.element.style.zIndex = "";
  }
}
