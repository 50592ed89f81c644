// What the coach marks on the table: the aim, the cards that lose the game, and the worth of each move.

import { worthSign } from "../text/coach.js";
import { say } from "../text/language.js";
import { cardName, cardSign, lookUp, moveText } from "../text/words.js";
import { html } from "../widgets/dom.js";
import { ABOVE_TAGS } from "./places.js";
import { px } from "./sprite.js";

/** @import { Drawing } from "./drawing.js" */
/** @typedef {{ aim?: Aim | null, loss?: Loss | null, worths?: Worths | null }} Marks */

/**
 * Says where the move goes. It is the exposed card's, unless it names a run's first.
 * @param {Worth} worth One that loses is a button, which asks why.
 */
function tag(worth) {
  const { move, card, onto, targetKind, count } = worth.move;
  const why = worth.verdict === "unwinnable" && say.coach.whyLoses(moveText(worth.move, cardName));
  return html(
    why ? "button" : "span",
    { class: worth.verdict, "data-worth": move, title: why, "aria-hidden": !why && "true" },
    count > 1 && card && html("i", {}, `${cardSign(card)}→`),
    html("span", {}, onto ? cardSign(onto) : lookUp(say.coach.places, targetKind)),
    html("b", {}, worthSign(worth)),
  );
}

/**
 * @param {Drawing} drawing
 * @param {Marks} marks
 */
export function markCards(drawing, { aim, loss }) {
  for (const mark of ["data-why", "data-aim"])
    for (const marked of drawing.root.querySelectorAll(`[${mark}]`)) marked.removeAttribute(mark);
  for (const why of /** @type {const} */ (["buried", "blocker"]))
    drawing.cardElement(loss?.[why] ?? "")?.setAttribute("data-why", why);
  if (aim?.card) drawing.cardElement(aim.card)?.setAttribute("data-aim", "home");
  else if (aim?.column) drawing.piles.get(String(aim.column))?.setAttribute("data-aim", "empty");
}

/** @param {Event} event The move of the losing tag that it is on, if any. */
export const askedBy = ({ target }) =>
  /** @type {Element} */ (target).closest("button[data-worth]")?.getAttribute("data-worth");

/** A stack of tags for each pile. The layout leaves room for them, so that they hide no card's index. */
export class Tags {
  element = html("div", { class: "tags" });
  #drawn = "";
  /** @type {Map<string, HTMLElement>} */
  #stacks = new Map();

  get isEmpty() {
    return !this.#stacks.size;
  }

  /** @param {Marks["worths"]} worths */
  set(worths) {
    const facts = JSON.stringify([worths?.moves, say.table]);
    if (facts === this.#drawn) return; // so that a tag keeps the focus
    this.#drawn = facts;
    this.#stacks.clear();
    for (const worth of worths?.moves ?? []) {
      const stack = this.#stacks.get(worth.move.source) ?? html("div");
      stack.append(tag(worth));
      this.#stacks.set(worth.move.source, stack);
    }
    this.element.replaceChildren(...this.#stacks.values());
  }

  /** @param {number} cw A card's width. */
  heights(cw) {
    this.element.style.setProperty("--cw", px(cw));
    return Object.fromEntries([...this.#stacks].map(([pile, stack]) => [pile, stack.offsetHeight]));
  }

  /** @param {Drawing} drawing In a wing they stand side by side, along the lower half of the row. */
  place(drawing) {
    const { places, shape, cw } = drawing.layout;
    this.element.style.setProperty("--cw", px(cw));
    for (const [name, stack] of this.#stacks) {
      const { x, y, h } = drawing.cardBox(name, drawing.pileNamed(name).size - 1);
      const row = shape === "wings" && places.get(name);
      const width = row ? Math.min(row.w, stack.childElementCount * cw) : cw;
      const left = row ? Math.max(row.x, Math.min(x, row.x + row.w - width)) : x;
      const top = y + h * (row ? 0.5 : ABOVE_TAGS);
      Object.assign(stack.style, { left: px(left), top: px(top), width: row ? px(width) : "" });
    }
  }
}
