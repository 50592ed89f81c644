// What a tap means, by where it falls and what came just before it.

/** @import { Grip } from "./hand.js" */
/** @import { Point } from "./sprite.js" */

export const SHAKY_TAP_PX = 14;
const DOUBLE_TAP_MS = 320; // from lifting the finger to touching again
const SLOW_DOUBLE_TAP_MS = 600;
const SECOND_THOUGHTS_MS = 500; // a card held for longer may have been forgotten
const QUICKEST_TAP_MS = 40; // a program may be quicker, and read the whole page straight after

/**
 * @typedef {object} Tap
 * @property {Grip | null} on `index` is -1 beside the cards.
 * @property {Point} spot
 * @property {number} began
 * @property {number} ended
 * @property {import("./table.js").Carried | null} [turn] On the stock: what it will give.
 */

/**
 * @param {Tap} a
 * @param {Tap} b
 */
const distance = (a, b) => Math.hypot(a.spot.x - b.spot.x, a.spot.y - b.spot.y);

/** @param {Tap} tap */
const isByHand = ({ began, ended }) => ended - began >= QUICKEST_TAP_MS;

export class Taps {
  /** It may be the first half of a double tap. `instead` is set if it moved another card onto this
   * one: where this one would have gone. @type {(Tap & { card: string, instead?: string }) | null} */
  #first = null;
  /** The last that moved cards. @type {Tap | null} */
  #mover = null;
  #drawing;
  #hand;
  #owner;

  /**
   * @param {import("./drawing.js").Drawing} drawing
   * @param {import("./hand.js").Hand} hand
   * @param {import("./table.js").Owner} owner
   */
  constructor(drawing, hand, owner) {
    this.#drawing = drawing;
    this.#hand = hand;
    this.#owner = owner;
  }

  /** No double tap is under way. */
  forget() {
    this.#first = null;
  }

  /**
   * What a tap means. That is known as the finger lands, and this changes nothing.
   * @param {Tap} tap
   * @param {Grip} on
   * @returns {"instead" | "double-tap" | "one-tap" | "nothing" | "choose"}
   */
  #meaning(tap, on) {
    const [{ view }, first, card] = [this.#drawing, this.#first, on.pile.cards[on.index]];
    if (first && tap.began - first.ended < DOUBLE_TAP_MS && view.playable) {
      if (first.instead && (distance(tap, first) < SHAKY_TAP_PX || card === first.card)) return "instead";
      if (card === first.card) return "double-tap";
    }
    const isHome = on.pile.kind === "foundation";
    const isOneTap = !isHome && !on.pile.tap && view.playable && this.#owner.playsAtOneTap?.();
    if (this.#hand.held || !(isHome || isOneTap)) return "choose";
    if (this.#echoesAMove(tap)) return "nothing";
    return isHome ? "choose" : card ? "one-tap" : "nothing";
  }

  /** @param {Tap} tap One that has only begun. Gives what it will move, unless it becomes a drag. */
  foresee(tap) {
    const [hand, { on }] = [this.#hand, tap];
    if (!on) return undefined;
    const meaning = this.#meaning(tap, on);
    if (meaning === "one-tap")
      return hand.carried(on, this.#drawing.view.doubleTap[on.pile.cards[on.index]], true);
    if (meaning !== "choose") return undefined;
    return tap.turn ?? (hand.held && hand.carried(hand.held, hand.movesOf(hand.held)[on.pile.name]));
  }

  /**
   * A tap that completes a move starts no double tap, with one exception. If the player lifted a card,
   * thought again and double-tapped another, the first tap's move was never meant.
   * @param {Tap} tap
   */
  take(tap) {
    const [{ view }, hand, first, { on }] = [this.#drawing, this.#hand, this.#first, tap];
    const meaning = on && this.#meaning(tap, on);
    this.forget();
    if (!on) return hand.putBack();
    if (meaning === "instead") return this.#owner.onInstead(first?.instead ?? "");
    if (meaning === "double-tap") return this.#sendOff(tap, on);
    if (meaning === "one-tap") return this.#sendOff(tap, on, isByHand(tap));
    if (meaning === "nothing") return;
    const card = on.pile.cards[on.index];
    const hasThought = !first || tap.began - first.ended > SECOND_THOUGHTS_MS;
    const elsewhere = hasThought && view.takesInstead ? view.doubleTap[card] : undefined;
    const turn = (isByHand(tap) && tap.turn) || undefined;
    const moved = hand.choose(on.pile, { index: on.index, switches: true, turn });
    if (moved) this.#mover = tap;
    if (card && (!moved || elsewhere)) this.#first = { ...tap, card, instead: moved ? elsewhere : undefined };
  }

  /**
   * Where a tap moves cards by itself, the second half of a double tap must not move more.
   * @param {Tap} tap
   */
  #echoesAMove(tap) {
    const mover = this.#mover;
    const reach = Math.max(SHAKY_TAP_PX, this.#drawing.layout.cw * 0.44); // short of the next card
    return mover && tap.began - mover.ended < SLOW_DOUBLE_TAP_MS && distance(tap, mover) < reach;
  }

  /**
   * @param {Tap} tap
   * @param {Grip} on
   * @param {boolean} [byHand]
   */
  #sendOff(tap, on, byHand) {
    if (this.#hand.cannotTake(on)) return this.#hand.refuseToTake(on);
    this.#mover = tap;
    this.#hand.sendOff(on, byHand);
  }
}
