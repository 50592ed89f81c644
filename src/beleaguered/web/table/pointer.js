// Mouse, touch and pen: drag, tap, hold and right click. Piles are found from the layout
// and not from the page, so a card in flight never gets in the way.

import { askedBy } from "./marks.js";
import { SHAKY_TAP_PX, Taps } from "./taps.js";

/** @import { Grip } from "./hand.js" */
/** @import { Point } from "./sprite.js" */

const HOLD_MS = 500;
const SLOWEST_TAP_MS = 900;
const DRAG_FROM_PX = 7;
const SLIP_PX = 2.5 * DRAG_FROM_PX;

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {number} time
 * @property {DOMRect} frame
 * @property {Point} start
 * @property {{ pile: PileView, index: number } | null} on `index` is -1 beside the cards.
 * @property {string | null} [asks] The move of the losing tag that it began on.
 * @property {Grip | null} dragged
 * @property {Grip | null} heldBefore
 * @property {number} furthest How far it has been from its start.
 * @property {boolean} looks Whether it has been held long enough to look at its card.
 * @property {import("./table.js").Carried | null} [turn] On the stock: asked for while the finger is down.
 */

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  const across = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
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

/** @type {(press: Press, ended: number) => import("./taps.js").Tap} */
const tapOf = ({ on, start, time, turn }, ended) => ({ on, spot: start, began: time, ended, turn });

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  #lastRelease = Number.NEGATIVE_INFINITY;
  #isMouse = false;
  #beganOnLiftable = false;
  /** @type {number | undefined} */
  #holding;
  #drawing;
  #hand;
  #look;
  #taps;
  #owner;

  /**
   * @param {import("./drawing.js").Drawing} drawing
   * @param {import("./hand.js").Hand} hand
   * @param {import("./look.js").Look} look
   * @param {import("./table.js").Owner} owner
   */
  constructor(drawing, hand, look, owner) {
    this.#drawing = drawing;
    this.#hand = hand;
    this.#look = look;
    this.#taps = new Taps(drawing, hand, owner);
    this.#owner = owner;
    const { root } = drawing;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", (event) => this.#press?.pointer === event.pointerId && this.cancel());
    addEventListener("blur", () => this.cancel());
    // Else Chromium takes a flick for a fling, and spends the next tap on stopping it. The mouse events
    // that a browser makes up after a touch would only hold up the next frame.
    for (const type of ["touchmove", "touchend"]) {
      const keep = (/** @type {Event} */ event) => {
        const isOurs = type === "touchend" || !owner.letsPageScroll || this.#beganOnLiftable;
        if (isOurs && event.cancelable) event.preventDefault();
      };
      root.addEventListener(type, keep, { passive: false });
    }
    root.addEventListener("contextmenu", (event) => this.#rightClick(event));
    // A screen reader's "activate" is a click with no press before it.
    root.addEventListener("click", (event) => {
      const name = /** @type {Element} */ (event.target).closest("[data-pile]")?.getAttribute("data-pile");
      if (event.timeStamp - this.#lastRelease < 400) return;
      const asked = askedBy(event);
      if (asked) owner.onWhyLoses?.(asked);
      if (!name) return;
      const pile = drawing.pileNamed(name);
      hand.choose(pile, { switches: pile.kind === "column" });
    });
  }

  get isDown() {
    return Boolean(this.#press);
  }

  /** Ends a drag without a move. */
  cancel() {
    const dragged = this.#press?.dragged;
    this.#letGo();
    this.#drawing.unprepare();
    if (!dragged) return;
    this.#hand.hold(null);
    this.#drawing.draw();
  }

  /** The cards have changed under the pointer, so what it held or tapped is gone. */
  forget() {
    this.#letGo();
    this.#taps.forget();
  }

  #letGo() {
    this.#press = null;
    clearTimeout(this.#holding);
    this.#look.end();
    for (const card of this.#drawing.root.querySelectorAll(".pressed")) card.classList.remove("pressed");
  }

  /** @param {Point} point */
  #pileAt(point) {
    const dot = { ...point, w: 0.01, h: 0.01 };
    for (const [name, place] of this.#drawing.layout.places) {
      if (!overlap(dot, place)) continue;
      const pile = this.#drawing.pileNamed(name);
      const reach = (/** @type {Box} */ box) =>
        place.dx ? box : { x: box.x - 3, y: box.y, w: box.w + 6, h: box.h + 6 };
      let index = pile.cards.length - 1;
      while (index >= 0 && !overlap(dot, reach(this.#drawing.cardBox(name, index)))) index--;
      return { pile, index };
    }
    return null;
  }

  /**
   * @param {Grip} card
   * @param {Point} by
   */
  #shifted({ pile, index }, by) {
    const box = this.#drawing.cardBox(pile.name, index);
    return { ...box, x: box.x + by.x, y: box.y + by.y };
  }

  /** @param {Grip} touched */
  #isTuggingInVain(touched) {
    return this.#hand.cannotTake(touched) && !this.#hand.fits(touched.pile);
  }

  /**
   * A brief look may have been a slow tap, and so picks its card up. It never moves one.
   * @param {Press} press
   * @param {number} lasted By the events' own times, since a busy page is late to hear of a release.
   */
  #onlyLooked({ looks }, lasted) {
    return looks && lasted >= (this.#owner.playsAtOneTap?.() ? HOLD_MS : SLOWEST_TAP_MS);
  }

  /** @param {Grip} touched */
  #refuseTug(touched) {
    this.#letGo();
    this.#hand.refuseToTake(touched);
  }

  /** @param {string} move */
  #ask(move) {
    this.#taps.forget();
    this.#hand.putBack();
    this.#owner.onWhyLoses?.(move);
  }

  /** @param {MouseEvent} event A long touch brings one too, which is no right click. */
  #rightClick(event) {
    const sends = this.#isMouse && this.#drawing.view?.sendsSafe;
    if (sends || this.#press) event.preventDefault();
    if (!sends) return;
    this.cancel();
    this.#hand.putBack();
    this.#owner.onSendSafe?.();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.#isMouse = event.pointerType === "mouse";
    if (!this.#drawing.view || event.button !== 0) return;
    if (this.#press && !event.isPrimary) return; // one finger at a time
    this.cancel();
    const frame = this.#drawing.root.getBoundingClientRect();
    const start = pointOf(event, frame);
    /** @type {Press} */
    const press = {
      pointer: event.pointerId,
      time: event.timeStamp,
      frame,
      start,
      on: this.#pileAt(start),
      dragged: null,
      heldBefore: this.#hand.held,
      furthest: 0,
      looks: false,
    };
    // A tag lies on its pile, where a card in hand may be going.
    if (!(press.on && this.#hand.fits(press.on.pile))) press.asks = askedBy(event);
    this.#press = press;
    const card = press.on?.pile.cards[press.on.index];
    this.#beganOnLiftable = Boolean(card && card in this.#drawing.view.moves);
    if (press.on?.pile.tap && this.#drawing.view.playable) press.turn = this.#owner.nextTurn?.();
    const likely = this.#taps.foresee(tapOf(press, press.time));
    if (likely) this.#drawing.prepare(likely);
    // A slow tap on a pile that takes the held card is still a move.
    if (!card || !press.on || this.#hand.fits(press.on.pile)) return;
    const lit = this.#beganOnLiftable && !likely ? press.on.pile.cards.slice(press.on.index) : [];
    for (const each of lit) this.#drawing.cardElement(each)?.classList.add("pressed");
    this.#holding = setTimeout(() => {
      press.looks = press.furthest < DRAG_FROM_PX;
      this.#drawing.unprepare();
      if (press.looks) this.#look.at(card);
    }, HOLD_MS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [press, hand] = [this.#press, this.#hand];
    if (press?.pointer !== event.pointerId) return;
    const by = travel(press, event);
    press.furthest = Math.max(press.furthest, Math.hypot(by.x, by.y));
    if (!press.dragged && press.on && press.furthest >= DRAG_FROM_PX) {
      const { on } = press;
      const grip = hand.gripOn(on.pile, on.index);
      // A finger that slips a little on its way to a marked pile is still tapping, or still looking.
      if ((press.looks || hand.fits(on.pile)) && press.furthest < SLIP_PX) return;
      this.#drawing.unprepare();
      if (press.furthest >= SLIP_PX && this.#isTuggingInVain(on)) return this.#refuseTug(on);
      if (grip?.index !== on.index) return;
      this.#look.end();
      press.dragged = grip;
      hand.hold(grip);
    }
    if (!press.dragged) return;
    const { pile, index: first } = press.dragged;
    for (let index = first; index < pile.size; index++)
      this.#drawing.carry(pile.cards[index], pile.name, this.#shifted({ pile, index }, by));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [press, hand] = [this.#press, this.#hand];
    this.#lastRelease = event.timeStamp;
    if (press?.pointer !== event.pointerId) return;
    const by = travel(press, event);
    const distance = Math.max(press.furthest, Math.hypot(by.x, by.y));
    const { dragged, on } = press;
    this.#letGo();
    if (dragged && distance >= SHAKY_TAP_PX) {
      this.#taps.forget();
      this.#drop(dragged, this.#shifted(dragged, by));
    } else if (on && distance >= SLIP_PX && this.#isTuggingInVain(on)) {
      this.#refuseTug(on);
    } else if (this.#onlyLooked(press, event.timeStamp - press.time)) {
      this.#taps.forget();
    } else if (distance < this.#drawing.layout.cw) {
      if (dragged) {
        hand.hold(press.heldBefore);
        this.#drawing.draw();
      }
      if (press.asks) this.#ask(press.asks);
      else this.#taps.take(tapOf(press, event.timeStamp));
    }
    this.#drawing.unprepare();
  }

  /**
   * Of the legal piles that the card overlaps, the one it overlaps most takes it.
   * @param {Grip} grip
   * @param {Box} box
   */
  #drop(grip, box) {
    const [drawing, hand] = [this.#drawing, this.#hand];
    const touched = [...drawing.layout.places]
      .filter(([name]) => name !== grip.pile.name)
      .map(([name, place]) => ({ pile: drawing.pileNamed(name), area: overlap(box, place) }))
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.area - a.area);
    const target = touched.find(({ pile }) => hand.fits(pile)) ?? touched[0];
    if (target) hand.putOn(target.pile);
    if (!hand.held) return; // the cards have moved
    hand.hold(null);
    drawing.draw();
  }
}
