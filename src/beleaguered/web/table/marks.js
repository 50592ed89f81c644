// What the coach marks on the table: the cards that lose the game, and the worth of each move.

import { html } from "../shell/dom.js";
import { worthSign } from "../text/coach.js";
import { cardSign, lookUp, say } from "../text/words.js";
import { px } from "./sprite.js";

/** @typedef {{ loss?: Loss | null, worths?: Worths | null }} Marks */

/** @param {Worth} worth Says where the move goes. Its pile says the rest. */
function tag(worth) {
  const { move, onto, targetKind, count } = worth.move;
  const place = onto ? cardSign(onto) : lookUp(say.coach.places, targetKind);
  const cards = !onto && count > 1 ? `${count}×` : "";
  const attributes = { class: worth.verdict, "data-worth": move };
  return html("span", attributes, html("span", {}, cards, place), html("b", {}, worthSign(worth)));
}

/**
 * @param {import("./drawing.js").Drawing} drawing
 * @param {Marks} marks
 */
export function drawMarks(drawing, { loss, worths }) {
  for (const marked of drawing.root.querySelectorAll("[data-why]")) marked.removeAttribute("data-why");
  for (const why of /** @type {const} */ (["buried", "blocker"]))
    drawing.cardElement(loss?.[why] ?? "")?.setAttribute("data-why", why);

  const underIndex = drawing.layout.shape === "wings" ? 0.5 : 0.4; // of a card's height
  const stacks = drawing.view.piles.flatMap(({ name, size }) => {
    const tags = worths?.moves.filter(({ move }) => move.source === name).map(tag);
    if (!tags?.length) return [];
    const { x, y, w, h } = drawing.cardBox(name, size - 1);
    const stack = html("div", {}, ...tags);
    Object.assign(stack.style, { left: px(x), top: px(y + h * underIndex), width: px(w) });
    return [stack];
  });
  drawing.tags.replaceChildren(...stacks);
}
