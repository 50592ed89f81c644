// Typing cards, and choosing a place on the table by touch or by the arrow keys.

import { game, send } from "../../bridge/game.js";
import { signOf } from "../../table/keyboard.js";
import { ARROWS, find } from "../../widgets/dom.js";
import { nextDoubt } from "./doubts.js";
import { RANKS, SUITS } from "./pad.js";

/** The rank that waits for its suit. */
let typed = "";
/** Whether cards are being typed, so that Space and Enter are theirs and no button's. */
let isTyping = false;

const places = () => game.table.piles.filter(({ kind }) => kind !== "foundation");

/** @param {EditorView} view The chosen card, or else the place after the last of a pile. */
export function placeOf({ chosen, pile: name }) {
  const pile =
    places().find((each) => (chosen ? each.cards.includes(chosen) : each.name === name)) ?? places()[0];
  return { pile, index: chosen ? pile.cards.indexOf(chosen) : pile.size };
}

/**
 * @param {EditorView} view
 * @param {number} across
 * @param {number} down
 */
function moveBy(view, across, down) {
  const { pile, index } = placeOf(view);
  const next = places().at((places().indexOf(pile) + across) % places().length) ?? pile;
  const card = (view.chosen || down) && next.cards[Math.max(0, index + down)];
  if (view.mending !== "replace") send("mend", { mending: "replace" });
  if (!card) send("choose_pile", { pile: next.name });
  else if (card !== view.chosen) send("choose_card", { card });
}

/** @param {string} sign Whether it is part of a card's name. */
function type(sign) {
  if (typed && SUITS.includes(sign)) {
    send("put", { card: typed + sign, typed: true });
    typed = "";
  } else if (`01${RANKS}`.includes(sign)) typed += sign;
  else return false;
  return true;
}

/** @type {Mode<EditorView>["onKey"]} */
export function onKey(event, view) {
  const { key } = event;
  const sign = signOf(event).toUpperCase();
  const isFree = isTyping || !document.activeElement?.matches("button");
  const arrow = ARROWS[key];
  if (key === "Tab") isTyping = false;
  if (sign && type(sign)) isTyping = true;
  else if (arrow) moveBy(view, arrow[0], arrow[1]);
  else if (key === "Backspace" && typed) typed = "";
  else if (view.chosen && (key === "Backspace" || key === "Delete")) send("remove");
  else if (view.chosen && (key === "Insert" || sign === "I")) send("mend", { mending: "insert" });
  else if (view.chosen && key === "Escape") send("choose_card", { card: view.chosen });
  else if (key === "Backspace" || sign === "Z") send("undo");
  else if (key === "-") send("end_column");
  else if (key === "Enter" && isFree && view.sighting?.doubtful.length) nextDoubt();
  else if (key === "Enter" && isFree) send(view.left && !view.sighting ? "end_line" : "solve");
  else return (key === " " || key === ",") && isFree;
  return true;
}

export function forgetTyping() {
  typed = "";
  isTyping = false;
}

/** @param {MouseEvent} event A screen reader can only activate a pile, so doing so again goes up it. */
function onTable(event) {
  const view = game.state?.mode;
  const target = /** @type {Element} */ (event.target);
  const pile = target.closest(".pile:not(.foundation)")?.getAttribute("data-pile");
  const isActivation = event.type === "click" && !event.detail;
  if (view?.name !== "editor" || !pile || !(isActivation || event.type === "pointerdown")) return;
  const card = !isActivation && target.closest("[data-card]")?.getAttribute("data-card");
  if (card) send("choose_card", { card });
  else if (isActivation && placeOf(view).pile.name === pile) moveBy(view, 0, -1);
  else send("choose_pile", { pile });
}

find("#table").addEventListener("pointerdown", onTable);
find("#table").addEventListener("click", onTable);
addEventListener("pointerdown", forgetTyping);
