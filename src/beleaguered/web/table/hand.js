// The card that the player has picked up, whether by pointer or keyboard, and putting it down.

import { say } from "../text/language.js";
import { cardName, pileName } from "../text/words.js";
import { announce } from "../widgets/notices.js";

/** @import { Carried } from "./table.js" */
/** @typedef {{ pile: PileView, index: number }} Grip A card, with any that lie on it. */

// No hand is quicker than this. A program that is may read the whole page straight after its move.
const QUICKEST_CARRY_MS = 150;

/** @param {Grip} grip */
const cardOf = ({ pile, index }) => pile.cards[index];

export class Hand {
  /** @type {Grip | null} */
  held = null;
  #heldSince = 0;
  #drawing;
  #owner;

  /**
   * @param {import("./drawing.js").Drawing} drawing
   * @param {import("./table.js").Owner} owner
   */
  constructor(drawing, owner) {
    this.#drawing = drawing;
    this.#owner = owner;
  }

  /** @param {Grip} grip The move to each pile that would take it. */
  movesOf(grip) {
    return this.#drawing.view.moves[cardOf(grip)] ?? {};
  }

  /** @param {PileView} pile Whether it would take the held card. */
  fits(pile) {
    return Boolean(this.held && pile.name in this.movesOf(this.held));
  }

  /**
   * The card that a touch on a pile takes: the one touched if it may be picked up, else the exposed one.
   * @param {PileView} pile
   * @param {number} [index]
   * @returns {Grip | null}
   */
  gripOn(pile, index = -1) {
    const taken = [index, pile.size - 1].find((i) => pile.cards[i] in this.#drawing.view.moves);
    return taken === undefined ? null : { pile, index: taken };
  }

  /** @param {Grip} touched Whether it is a card that play does not allow to be picked up. */
  cannotTake({ pile, index }) {
    return this.#drawing.view.playable && index >= 0 && this.gripOn(pile, index)?.index !== index;
  }

  /** @param {Grip | null} grip */
  hold(grip) {
    const drawing = this.#drawing;
    for (const marked of drawing.root.querySelectorAll(".held, .uncovered, .target, [aria-pressed]")) {
      marked.classList.remove("held", "dragged", "uncovered", "target");
      marked.removeAttribute("aria-pressed");
    }
    this.held = grip;
    if (!grip) return;
    this.#heldSince = performance.now();
    const { pile, index } = grip;
    drawing.cardElement(pile.cards[index - 1])?.classList.add("uncovered");
    drawing.piles.get(pile.name)?.setAttribute("aria-pressed", "true");
    for (const card of pile.cards.slice(index)) drawing.cardElement(card)?.classList.add("held");
    const targets = Object.keys(this.movesOf(grip)).map((name) => drawing.pileNamed(name));
    for (const { name } of targets) drawing.piles.get(name)?.classList.add("target");
    announce(say.pickedUp(cardName(cardOf(grip)), pile.size - index, targets.map(pileName)));
    if (index < pile.size - 1) this.#owner.onRunHeld?.();
  }

  putBack() {
    if (this.held) announce(say.putBack(cardName(cardOf(this.held))));
    this.hold(null);
  }

  /** @param {PileView} target Asks for the held card to go there. */
  putOn(target) {
    if (!this.held) return;
    const move = this.movesOf(this.held)[target.name];
    if (move) this.#make(move, this.carried(this.held, move));
    else this.#refuse(this.held, target.name);
  }

  /**
   * Sends a card where a double tap does.
   * @param {Grip} grip
   * @param {boolean} [byHand] Whether that is plain even though no card is held.
   */
  sendOff(grip, byHand) {
    const move = this.#drawing.view.doubleTap[cardOf(grip)];
    const carried = this.carried(grip, move, byHand);
    if (!carried) this.hold(null);
    if (move) this.#make(move, carried);
    else this.#refuse(grip, null);
  }

  /** @param {Grip} touched A card that was dragged or double-tapped, but cannot be taken. */
  refuseToTake(touched) {
    this.hold(null);
    this.#refuse(touched, null);
  }

  /**
   * A tap or Enter on a pile.
   * @param {PileView} pile
   * @param {{ index?: number, switches: boolean, turn?: Carried }} how `switches`: a pile that cannot
   *   take the held card gives up its own instead. `turn` is what the stock will give, if that is known.
   * @returns {boolean} Whether it made a move.
   */
  choose(pile, { index, switches, turn }) {
    if (!this.#drawing.view.playable) return false;
    const [held, grip] = [this.held, this.gripOn(pile, index)];
    if (pile.tap) {
      if (held) this.hold(null);
      this.#make(pile.tap, turn);
      return true;
    }
    if (this.fits(pile)) {
      this.putOn(pile);
      return true;
    }
    if (pile.kind === "waste" && index !== undefined && this.cannotTake({ pile, index }))
      this.refuseToTake({ pile, index });
    else if (held?.pile.name === pile.name && (index === undefined || held.index === grip?.index))
      this.putBack();
    else if (grip && (!held || switches)) this.#pickUp(grip, index === undefined);
    else if (held) this.putOn(pile);
    else if (pile.kind === "foundation" && this.#drawing.view.sendsSafe) {
      this.#owner.onSendSafe?.();
      return true;
    } else announce(say.nothingToTake);
    return false;
  }

  /**
   * A card with nowhere to go is not picked up. If one was held, the player meant it to go there.
   * @param {Grip} grip
   * @param {boolean} mayTakeMore Whether the keys may yet widen the grip to a run.
   */
  #pickUp(grip, mayTakeMore) {
    const { held } = this;
    const grips = mayTakeMore ? [...grip.pile.cards.keys()].map((index) => ({ ...grip, index })) : [grip];
    if (grips.some((each) => Object.keys(this.movesOf(each)).length)) return this.hold(grip);
    this.hold(null);
    if (held && held.pile.name !== grip.pile.name) this.#refuse(held, grip.pile.name);
    else this.#refuse(grip, null);
  }

  /**
   * @param {string} move
   * @param {Carried} [carried]
   */
  #make(move, carried) {
    if (carried) this.held = null; // its marks go when the move is drawn
    this.#owner.onMove(move, carried);
  }

  /**
   * @param {Grip} grip
   * @param {string | undefined} move
   * @returns {Carried | undefined} The cards that can set out ahead of Python's reply.
   */
  carried(
    grip,
    move,
    byHand = Boolean(this.held) && performance.now() - this.#heldSince >= QUICKEST_CARRY_MS,
  ) {
    const moves = this.movesOf(grip);
    const target = Object.keys(moves).find((name) => moves[name] === move);
    if (!byHand || !target) return undefined;
    const cards = grip.pile.cards.slice(grip.index);
    return { source: grip.pile.name, target, cards };
  }

  /**
   * @param {Grip} grip
   * @param {string | null} pile
   */
  #refuse(grip, pile) {
    this.#drawing.shake(cardOf(grip));
    this.#owner.onRefusal(cardOf(grip), pile);
  }
}
