// The 52 cards as keys. They are built once, so that no quick tap lands on one that is being replaced.

import { send } from "../../bridge/game.js";
import { cardName, cardSign } from "../../text/words.js";
import { html } from "../../widgets/dom.js";

export const [RANKS, SUITS] = ["A23456789TJQK", "SHCD"];

/** @param {string} card By keyboard a card is typed, so the keys are no tab stops. */
const key = (card) =>
  html(
    "button",
    {
      type: "button",
      name: `pad-${card}`,
      class: card[1],
      tabindex: -1,
      onclick: () => send("put", { card }),
    },
    html(
      "span",
      { role: "img" },
      html("b", {}, card[0] === "T" ? "10" : card[0]),
      html("i", {}, cardSign(card).slice(-2)),
    ),
  );

/** @param {string} card One that a doubtful card may be. */
export const choiceKey = (card) =>
  html(
    "button",
    {
      type: "button",
      name: `choice-${card}`,
      class: `button likely ${card[1]}`,
      "aria-label": cardName(card),
      onclick: () => send("put", { card }),
    },
    cardSign(card),
  );

const keys = new Map([...SUITS].flatMap((suit) => [...RANKS].map((rank) => [rank + suit, key(rank + suit)])));

export const pad = html("div", { class: "pad", role: "group" }, ...keys.values());

/**
 * @param {EditorView} view A card that is in use may still take the place of a chosen one.
 * @param {string} label
 */
export function drawPad({ used, chosen }, label) {
  pad.setAttribute("aria-label", label);
  for (const [card, button] of keys) {
    button.firstElementChild?.setAttribute("aria-label", cardName(card));
    button.classList.toggle("used", used.includes(card));
    button.setAttribute("aria-disabled", String(used.includes(card) && !chosen));
  }
}
