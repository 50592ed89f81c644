// The cards that have been turned and not played, to look through.

import { game } from "../bridge/game.js";
import { html } from "../shell/dom.js";
import { Sprite } from "../table/sprite.js";
import { cardName, say } from "../text/words.js";
import { openScreen } from "./dialog.js";

/** @param {string} card */
function picture(card) {
  const { element } = new Sprite(card);
  element.setAttribute("aria-label", cardName(card));
  return html("li", {}, element);
}

/** @type {import("./dialog.js").Screen} */
export function waste() {
  const cards = [...(game.table.piles.find(({ kind }) => kind === "waste")?.cards ?? [])].reverse();
  return {
    title: say.turnedCards,
    body: [
      html("p", {}, say.inTheWaste(cards.length)),
      html("ol", { class: "turned large" }, ...cards.map(picture)),
    ],
  };
}

export const openWaste = () => game.table.piles.some(({ kind }) => kind === "waste") && openScreen(waste);
