// Playing by keyboard.

import { focusOn } from "../widgets/dom.js";

/**
 * The key's digit or small letter, whatever Caps Lock, an input method or the layout has made of it.
 * @param {KeyboardEvent} event
 */
export function signOf({ key, code }) {
  const plain = key.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const [, letter, digit] = /^(?:Key([A-Z])|Digit(\d))$/.exec(code) ?? [];
  return /^\d$/.test(key) ? key : (digit ?? (/^[a-z]$/.test(plain) ? plain : (letter?.toLowerCase() ?? "")));
}

/**
 * Left and right read through the piles as they appear; up and down go to the nearest in that row.
 * @param {import("./layout.js").Layout} layout
 * @param {string} from
 * @param {string} key
 */
function neighbour(layout, from, key) {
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

export class Keyboard {
  #drawing;
  #hand;
  #look;
  #pointer;

  /**
   * @param {import("./drawing.js").Drawing} drawing
   * @param {import("./hand.js").Hand} hand
   * @param {import("./look.js").Look} look
   * @param {import("./pointer.js").Pointer} pointer
   */
  constructor(drawing, hand, look, pointer) {
    this.#drawing = drawing;
    this.#hand = hand;
    this.#look = look;
    this.#pointer = pointer;
    drawing.root.addEventListener("focusin", (event) => {
      const name = /** @type {Element} */ (event.target).getAttribute("data-pile");
      if (name) this.#makeTabStop(name);
    });
  }

  #tabStop() {
    return this.#drawing.root.querySelector('[tabindex="0"]')?.getAttribute("data-pile") ?? "";
  }

  /** @param {string} name */
  #makeTabStop(name) {
    for (const [other, element] of this.#drawing.piles) element.tabIndex = other === name ? 0 : -1;
  }

  focus(name = this.#tabStop()) {
    this.#makeTabStop(name);
    focusOn(this.#drawing.piles.get(name));
  }

  /**
   * Takes more or fewer of a run's cards.
   * @param {import("./hand.js").Grip} held
   * @param {boolean} more
   */
  #changeGrip({ pile, index: from }, more) {
    const canMove = (/** @type {number} */ index) => Object.keys(this.#hand.movesOf({ pile, index })).length;
    const starts = [...pile.cards.keys()].filter((i) => canMove(i) || i === pile.size - 1);
    const index = more ? starts.filter((i) => i < from).pop() : starts.find((i) => i > from);
    this.#hand.hold({ pile, index: index ?? from });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one of the table's.
   */
  press(event) {
    const { key, shiftKey, repeat } = event;
    const [drawing, hand] = [this.#drawing, this.#hand];
    const focused = drawing.root.contains(document.activeElement);
    const free = document.activeElement?.matches("body, [data-pile]"); // not a button's Enter or Space
    const pile = drawing.pileNamed(this.#tabStop());
    const numbered = drawing.view.piles.find((each) => each.key === signOf(event));
    if (key === "Escape" && hand.held) {
      this.#pointer.cancel();
      hand.putBack();
    } else if (shiftKey && hand.held && (key === "ArrowUp" || key === "ArrowDown")) {
      this.#changeGrip(hand.held, key === "ArrowUp");
    } else if (key.startsWith("Arrow")) {
      this.focus(focused ? neighbour(drawing.layout, pile.name, key) : pile.name);
    } else if (numbered || (free && key === "Enter")) {
      this.#pointer.cancel();
      this.focus((numbered ?? pile).name);
      if (!repeat) hand.choose(numbered ?? pile, { switches: false });
    } else if (free && key === " ") {
      this.#pointer.cancel();
      const grip = hand.held ?? hand.gripOn(pile);
      if (repeat) return true;
      if (grip) hand.sendOff(grip);
      else hand.choose(pile, { switches: false });
    } else if (signOf(event) === "l") {
      const card = hand.held ? hand.held.pile.cards[hand.held.index] : pile.cards.at(-1);
      if (card && !repeat) this.#look.at(card);
    } else {
      return false;
    }
    return true;
  }
}
