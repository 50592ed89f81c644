// A table of cards. It is given its view and reports what the player does, so anything may own one.

import { throwConfetti } from "./confetti.js";
import { Drawing } from "./drawing.js";
import { Hand } from "./hand.js";
import { Keyboard } from "./keyboard.js";
import { Look } from "./look.js";
import { Pointer } from "./pointer.js";

/** @import { Arrow, Motion } from "./drawing.js" */

/** @typedef {{ source: string, target: string, cards: string[] }} Carried */

/**
 * @typedef {object} Owner
 * @property {(view: TableView) => import("./layout.js").Shape} shape Asked at each drawing.
 * @property {(move: string, carried?: Carried) => void} onMove One of the view's moves, and what
 *   a human hand did, if it was that.
 * @property {(move: string) => void} onInstead A move in place of the last, if the view takes one.
 * @property {(card: string, pile: string | null) => void} onRefusal The view has no move for a card
 *   to that pile, or to anywhere.
 * @property {() => void} [onSendSafe] If the view sends safe cards.
 * @property {(move: string) => void} [onWhyLoses] The tag of a losing move was tapped.
 * @property {() => void} [onRunHeld] Several cards have been picked up together.
 * @property {(card: string) => Relatives | null} [relativesOf]
 * @property {() => Carried | null} [nextTurn] What a turn of the stock would move.
 * @property {() => boolean} [playsAtOneTap]
 * @property {boolean} [letsPageScroll] Under a swipe that does not begin on a card that can be lifted.
 */

/** @param {TableView | undefined} view */
const cardsOf = (view) => JSON.stringify([view?.playable, view?.piles.map(({ cards }) => cards)]);

export class Table {
  #drawing;
  #hand;
  #look;
  #pointer;
  #keyboard;
  #foresees = false;
  #isOutdated = false;

  /**
   * @param {HTMLElement} root
   * @param {Owner} owner
   */
  constructor(root, owner) {
    this.#drawing = new Drawing(root, owner.shape);
    this.#hand = new Hand(this.#drawing, owner);
    this.#look = new Look(this.#drawing, owner);
    this.#pointer = new Pointer(this.#drawing, this.#hand, this.#look, owner);
    this.#keyboard = new Keyboard(this.#drawing, this.#hand, this.#look, this.#pointer);
    let width = 0;
    new ResizeObserver(() => {
      if (!this.measure()) return;
      if (root.clientWidth !== width) {
        this.cancelDrag();
        this.#pointer.forget();
      }
      width = root.clientWidth;
      this.layOutAfresh({ still: true });
    }).observe(root);
    for (const release of ["pointerup", "pointercancel"])
      addEventListener(release, () => this.#isOutdated && this.layOutAfresh());
  }

  /** @param {Motion} [motion] Not under a finger, nor while a move is on its way: either would be undone. */
  layOutAfresh(motion) {
    this.#isOutdated = this.#pointer.isDown || this.#foresees;
    if (this.view && !this.#isOutdated) this.#drawing.draw(motion);
  }

  /** @returns {TableView | undefined} */
  get view() {
    return this.#drawing.view;
  }

  get fitsClassicDeck() {
    return this.#drawing.fitsClassicDeck;
  }

  /** Room for words over a won table. */
  get banner() {
    return this.#drawing.banner;
  }

  /**
   * A card stays in the player's hand only if the cards lie as they did, and there is no motion.
   * @param {TableView} view
   * @param {Motion} [motion]
   * @returns {number} How many milliseconds the cards will take to arrive.
   */
  show(view, motion) {
    const wasForeseen = this.#foresees;
    this.#foresees = false;
    if (wasForeseen || motion || cardsOf(view) !== cardsOf(this.view)) {
      if (!wasForeseen) this.#pointer.forget();
      this.#hand.hold(null);
      this.pointAt(undefined);
      this.#drawing.mark(undefined);
    }
    this.#drawing.view = view;
    return this.#drawing.draw(motion);
  }

  /** @param {Carried} carried Sets the cards on their way, ahead of the view that will `show` it. */
  foresee(carried) {
    this.#foresees = true;
    this.#pointer.forget();
    this.#drawing.view = { ...this.#drawing.view, moves: {}, doubleTap: {} };
    this.#drawing.foresee(carried);
  }

  /** Reads its size, and says whether that has changed. */
  measure() {
    return this.#drawing.measure();
  }

  /** @param {Arrow | undefined} arrow */
  pointAt(arrow) {
    this.#drawing.pointAt(arrow);
  }

  /** @param {import("./marks.js").Marks | undefined} marks */
  mark(marks) {
    const isToBeDrawn = this.#drawing.mark(marks);
    if (isToBeDrawn) this.layOutAfresh();
  }

  cancelDrag() {
    this.#pointer.cancel();
  }

  focus() {
    this.#keyboard.focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one of the table's.
   */
  onKey(event) {
    return Boolean(this.view?.playable) && this.#keyboard.press(event);
  }

  throwConfetti() {
    throwConfetti(this.#drawing);
  }
}
