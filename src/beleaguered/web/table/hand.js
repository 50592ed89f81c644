// The card that the player has picked up, whether by pointer or keyboard, and putting it down.

import { foresee, game, play } from "../game.js";
import { announce } from "../notices.js";
import { cardName, pileName, say } from "../text/words.js";
import { cardElement, piles, root, shake } from "./draw.js";
import { kindOf } from "./layout.js";

/** @typedef {{ pile: PileView, index: number }} Grip A card, with any that lie on it. */

/** @type {Grip | null} */
export let held = null;

/** @param {string} name */
export const pileNamed = (name) =>
  /** @type {PileView} */ (game.table.piles.find((pile) => pile.name === name));

/** @param {Grip} grip The move to each pile that would take it. */
export const movesOf = (grip) => game.table.moves[grip.pile.cards[grip.index]] ?? {};

/**
 * The card that a touch on a pile takes: the one touched if it begins a run, else the exposed one.
 * @param {PileView} pile
 * @param {number} [index]
 * @returns {Grip | null}
 */
export function gripOn(pile, index = -1) {
  if (!game.table.playable || !pile.cards.length || kindOf(pile.name) === "foundation") return null;
  const card = pile.cards[index];
  return { pile, index: card in game.table.moves || card in game.table.stuckRuns ? index : pile.size - 1 };
}

/** @param {Grip | null} grip */
export function hold(grip) {
  for (const marked of root.querySelectorAll(".held, .uncovered, .target, [aria-pressed]")) {
    marked.classList.remove("held", "uncovered", "target");
    marked.removeAttribute("aria-pressed");
  }
  held = grip;
  foresee(grip ? Object.values(movesOf(grip)) : []);
  if (!grip) return;
  cardElement(grip.pile.cards[grip.index - 1])?.classList.add("uncovered");
  piles.get(grip.pile.name)?.setAttribute("aria-pressed", "true");
  for (const card of grip.pile.cards.slice(grip.index)) cardElement(card)?.classList.add("held");
  const targets = Object.keys(movesOf(grip));
  for (const name of targets) piles.get(name)?.classList.add("target");
  announce(
    say.pickedUp(cardName(grip.pile.cards[grip.index]), grip.pile.size - grip.index, targets.map(pileName)),
  );
}

export function putBack() {
  if (held) announce(say.putBack(cardName(held.pile.cards[held.index])));
  hold(null);
}

/**
 * Asks for the held card to go to a pile. If it may not, the rules say why.
 * @param {PileView} target
 */
export function putOn(target) {
  if (!held) return;
  const count = held.pile.size - held.index;
  const move = movesOf(held)[target.name];
  const card = held.pile.cards[held.index];
  if (!move && kindOf(target.name) === "foundation") refuse({ code: "not-next", card });
  else play(move ?? held.pile.letter + target.letter + (count > 1 ? `v${count.toString(16)}` : ""));
}

/** @type {(facts: Facts) => void} */
let refuse;

/** @param {(facts: Facts) => void} listener */
export function onRefusal(listener) {
  refuse = (facts) => {
    if (facts.card) shake(facts.card);
    listener(facts);
  };
}

/** @param {Grip} grip Says why it can go nowhere. */
function refuseToMove({ pile, index }) {
  const card = pile.cards[index];
  refuse({ code: game.table.stuckRuns[card] ?? "nowhere", card });
}

/** @param {Grip} touched Says why a card that was dragged or double-tapped cannot be taken. */
export function refuseToTake({ pile, index }) {
  hold(null);
  const covered = game.table.game.runs ? "not-a-run" : "covered";
  refuse({ code: kindOf(pile.name) === "foundation" ? "at-home" : covered, card: pile.cards[index] });
}

/** @param {Grip} grip Sends it where a double tap does. */
export function sendOff(grip) {
  const card = grip.pile.cards[grip.index];
  hold(null);
  if (card in game.table.doubleTap) play(game.table.doubleTap[card]);
  else refuseToMove(grip);
}

/**
 * A tap or Enter on a pile.
 * @param {PileView} pile
 * @param {{ index?: number, switches: boolean }} how `switches`: a pile that cannot take the held
 *   card gives up its own instead.
 * @returns {boolean} Whether it made a move.
 */
export function choose(pile, { index, switches }) {
  if (!game.table.playable) return false;
  const grip = gripOn(pile, index);
  if (pile.name === "stock") {
    hold(null);
    play("sw");
    return true;
  }
  if (held && pile.name in movesOf(held)) {
    putOn(pile);
    return true;
  }
  if (held?.pile.name === pile.name && (index === undefined || held.index === grip?.index)) putBack();
  else if (grip && (!held || switches)) {
    hold(grip);
    if (!Object.keys(movesOf(grip)).length) refuseToMove(grip);
  } else if (held) putOn(pile);
  else announce(say.nothingToTake);
  return false;
}
