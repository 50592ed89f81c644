// Cards, piles, moves and problems, put into the player's words.

import { say } from "./language.js";

const MOST_CARDS_NAMED = 12;

/**
 * For a key that the types cannot vouch for.
 * @template Text
 * @param {Record<string, Text>} texts
 * @param {string} key
 * @returns {Text | undefined}
 */
export const lookUp = (texts, key) => texts[key];

/** @param {string} name */
export const gameTitle = (name) => lookUp(say.gameTitles, name) ?? name;

/** @param {number} seconds */
export const clockText = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Date} day Its date as Python writes it: 2027-01-31. */
export const dateText = (day) =>
  [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((n) => String(n).padStart(2, "0")).join("-");

/** @param {string} date */
export const dayName = (date, withYear = !date.startsWith(String(new Date().getFullYear()))) =>
  new Date(`${date}T12:00`).toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "short",
    year: withYear ? "numeric" : undefined,
  });

const suitName = (suit = "") => lookUp(say.suits, suit) ?? suit;

/** @param {string} card As it is spoken. */
export const cardName = ([rank, suit]) => say.card(lookUp(say.ranks, rank) ?? rank, suitName(suit));

/** @param {string} card As it is printed. The last character keeps the suit from becoming an emoji. */
export const cardSign = ([rank, suit]) =>
  `${rank === "T" ? "10" : rank}${"♣♦♥♠"["CDHS".indexOf(suit)]}\uFE0E`;

/** @param {PileView} pile */
export function pileName({ kind, number, suit }) {
  if (kind === "foundation") return say.foundation(suitName(suit), number > 1);
  return kind === "column" || kind === "cell" ? say[kind](number) : say[kind];
}

/** @param {PileView} pile The exposed card first, since that is the one that matters most. */
export function pileLabel(pile) {
  const { kind, size, cards } = pile;
  const [exposed, ...under] = (kind === "column" ? [...cards].reverse() : cards.slice(-1)).map(cardName);
  return `${pileName(pile)}: ${size ? (exposed ? say.exposedOver(exposed, under) : say.faceDown(size)) : say.empty}`;
}

/** @type {(first: string, count: number, name: (card: string) => string) => string} A card, or a run. */
export const movedText = (first, count, name) => (count > 1 ? say.runFrom(name(first), count) : name(first));

/**
 * @param {MoveFacts} move
 * @param {(card: string) => string} [name]
 */
export function moveText({ card, count, targetKind, onto }, name = cardSign) {
  if (!card) return say.turnCard;
  const moved = movedText(card, count, name);
  if (onto) return say.moveOnto(moved, name(onto));
  return say.moveTo(moved, lookUp(say.targets, targetKind) ?? "");
}

/** @param {TableView} view How long a run could be carried now. */
export function reachText({ reach, game, piles }) {
  const anyEmpty = piles.some(({ kind, size }) => kind === "column" && !size);
  return game.cells ? say.reachWithCells(reach, anyEmpty ? reach / 2 : 0) : say.reach(reach);
}

/**
 * @param {Problem} facts
 * @param {(card: string) => string} [name]
 * @param {string} [words] With blanks, if not those of its code.
 */
export function problemText(
  facts,
  name = cardName,
  words = lookUp(say.problems, facts.code) ?? say.problems.other,
) {
  const suits = [...(facts.suits ?? "")].map(suitName).join(say.or);
  const all = facts.cards?.split(" ") ?? [];
  const cards = all.slice(0, MOST_CARDS_NAMED).map(name).join(", ") + (all[MOST_CARDS_NAMED] ? " …" : "");
  const values = { ...facts, suits, cards, card: facts.card && name(facts.card) };
  const text = words.replace(/{(\w+)}/g, (_, key) => String(values[/** @type {keyof Problem} */ (key)]));
  return text[0].toUpperCase() + text.slice(1);
}
