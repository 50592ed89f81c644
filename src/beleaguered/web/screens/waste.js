// The cards that have been turned and not played, to look through.

import { game } from "../bridge/game.js";
import { Sprite } from "../table/sprite.js";
import { say } from "../text/language.js";
import { cardName } from "../text/words.js";
import { openScreen } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";

/** @param {string} card */
function picture(card) {
  const { element } = new Sprite(card);
  element.setAttribute("aria-label", cardName(card));
  return html("li", {}, element);
}

/** @type {import("../widgets/dialog.js").Screen} */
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

export const openWaste = () => game.table.game.hasStock && openScreen(waste);
