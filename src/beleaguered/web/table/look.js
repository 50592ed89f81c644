// Looking at a card: the others of its rank and those it could go on stand out, and the rest dim.

import { say } from "../text/language.js";
import { cardName, pileName } from "../text/words.js";
import { announce } from "../widgets/notices.js";

export class Look {
  #drawing;
  #owner;

  /**
   * @param {import("./drawing.js").Drawing} drawing
   * @param {import("./table.js").Owner} owner
   */
  constructor(drawing, owner) {
    this.#drawing = drawing;
    this.#owner = owner;
    for (const input of ["pointerdown", "keydown"])
      addEventListener(input, (event) => /** @type {KeyboardEvent} */ (event).repeat || this.end(), true);
  }

  /** @param {string} card */
  at(card) {
    const drawing = this.#drawing;
    const relatives = this.#owner.relativesOf?.(card);
    if (!relatives) return; // another tab has moved on
    const { sameRank, takers } = relatives;
    for (const [kin, cards] of Object.entries({ self: [card], rank: sameRank, taker: takers }))
      for (const each of cards) drawing.cardElement(each)?.setAttribute("data-kin", kin);
    drawing.root.setAttribute("data-looking", "");
    const where = (/** @type {string[]} */ wanted) =>
      drawing.view.piles.flatMap((pile) =>
        pile.cards
          .filter((each) => wanted.includes(each))
          .map((each) => `${cardName(each)}, ${pileName(pile)}`),
      );
    announce(say.relatives(cardName(card), where(sameRank), where(takers)));
  }

  end() {
    const { root } = this.#drawing;
    if (!root.hasAttribute("data-looking")) return;
    root.removeAttribute("data-looking");
    for (const marked of root.querySelectorAll("[data-kin]")) marked.removeAttribute("data-kin");
  }
}
