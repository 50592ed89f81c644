// The chosen language, and cards, piles and moves put into its words.

import { kindOf } from "../table/layout.js";
import { en } from "./en.js";
import { vi } from "./vi.js";

export let say = en;
let numbers = new Intl.NumberFormat("en");
/** @type {Map<string, string>} */
const titles = new Map();

/** @param {string} language */
export function setLanguage(language) {
  say = language === "vi" ? vi : en;
  numbers = new Intl.NumberFormat(language);
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = String(say[/** @type {keyof typeof en} */ (element.getAttribute("data-text"))]);
  }
}

/** @param {GameView} rules Its own title stands in wherever a language has none for it. */
export function learnTitle(rules) {
  titles.set(rules.name, rules.title);
}

/** @param {string} name */
export const gameTitle = (name) => say.gameTitles[name] ?? titles.get(name) ?? name;

/** @param {number} value */
export const number = (value) => numbers.format(value);

/** @param {number} seconds */
export const clockText = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {string} date As Python writes it: 2027-01-31. */
export const dayName = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "short",
  });

/** @param {string} card As it is spoken. */
export const cardName = ([rank, suit]) => say.card(say.ranks[rank] ?? rank, say.suits[suit]);

/** @param {string} card As it is printed. The last character keeps the suit from becoming an emoji. */
export const cardSign = ([rank, suit]) =>
  `${rank === "T" ? "10" : rank}${"♣♦♥♠"["CDHS".indexOf(suit)]}\uFE0E`;

/** @param {string} name */
export function pileName(name) {
  const kind = kindOf(name);
  if (kind === "foundation") return say.foundation(say.suits[name[1]], name.length > 2);
  if (kind === "cell") return say.cell("abcd".indexOf(name) + 1);
  return kind === "column" ? say.column(name) : name === "stock" ? say.stock : say.waste;
}

/** @param {PileView} pile The exposed card first, since that is the one that matters most. */
export function pileLabel({ name, size, cards }) {
  const [exposed, ...under] = (kindOf(name) === "column" ? [...cards].reverse() : cards.slice(-1)).map(
    cardName,
  );
  return `${pileName(name)}: ${size ? (exposed ? say.exposedOver(exposed, under) : say.faceDown(size)) : say.empty}`;
}

/**
 * @param {MoveView} move
 * @param {(card: string) => string} [name]
 */
export function moveText({ card, count, to, onto }, name = cardSign) {
  if (!card) return say.turnCard;
  const moved = count > 1 ? say.runFrom(name(card), count) : name(card);
  if (onto) return say.moveOnto(moved, name(onto));
  return say.moveTo(moved, say.targets[kindOf(to)]);
}

/**
 * @param {MoveView} hint
 * @param {boolean} isGuess
 * @param {(card: string) => string} [name]
 */
export function hintText(hint, isGuess, name = cardSign) {
  const why = say.reasons[hint.why ?? ""]?.(hint.about ? name(hint.about) : "");
  return `${isGuess ? say.perhaps : ""}${moveText(hint, name)}${why ? `: ${why}` : ""}.`;
}

/** @param {Facts} facts */
export function problemText(facts) {
  const words = say.problems[facts.code] ?? say.problems.other;
  const suits = [...(facts.suits ?? "")].map((suit) => say.suits[suit]).join(say.or);
  const values = { ...facts, suits, card: facts.card && cardName(facts.card) };
  const text = words.replace(/{(\w+)}/g, (_, key) => String(values[/** @type {keyof Facts} */ (key)]));
  return text[0].toUpperCase() + text.slice(1);
}
