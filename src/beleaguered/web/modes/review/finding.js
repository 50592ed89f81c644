// What the review has to say, as a title and some lines.

import { aimText, hintText, listOf, lossText, pointOf } from "../../text/coach.js";
import { say, sayLater } from "../../text/language.js";
import { moveText } from "../../text/words.js";

/** @import { Name } from "../../text/coach.js" */
/** @typedef {string[]} Finding A title, and then some lines. */

const MOST_MOVES_LISTED = 10;

/**
 * @param {Aim} aim
 * @param {Name} name
 */
function gainOf({ card, bottom, steps }, name) {
  const words = sayLater.review;
  if (steps < 2) return "";
  return card ? words.bringsHome(name(card), steps) : words.emptiesColumn(name(bottom ?? ""), steps);
}

/**
 * What the win does with the place that the losing move took.
 * @param {Fault} culprit
 * @param {Name} name
 */
function useOf({ move, spared }, name) {
  const words = sayLater.review;
  if (!spared) return "";
  if (spared.place === "itself") return words.keepsInPlay(name(move.card ?? ""), name(spared.takes ?? ""));
  const place = spared.place === "card" ? name(move.onto ?? "") : words.places[spared.place];
  return spared.takes ? words.keepsFor(place, name(spared.takes)) : words.keepsFree(place);
}

/**
 * What the losing move made impossible, what a winning one achieves, and the habit that this shows.
 * @param {ReviewView} review
 * @param {Fault} culprit
 * @param {Name} name
 */
function twoMoves({ firstLost, loss, better }, culprit, name) {
  const words = sayLater.review;
  const { move, habit, spared, buried, run } = culprit;
  const mistake = `${words.culprit(firstLost, moveText(move, name))} ${lossText(loss, name)}`;
  if (!better) return [mistake];
  const isPlain = [spared?.takes, move.onto].includes(better.move.card); // the better move shows it
  const use = isPlain ? "" : useOf(culprit, name);
  const gains = [!use && pointOf({ ...better, covers: null }, name), better.aim && gainOf(better.aim, name)];
  const wins = words.winsInstead(moveText(better.move, name), gains.filter(Boolean).join(words.and));
  const named = habit && sayLater.habits.each[habit];
  const lesson = named ? `${named.did(buried ? name(buried) : "", run)} ${named.tip}` : "";
  return [mistake, `${wins} ${use}`.trim(), lesson];
}

/**
 * @param {ReviewView} review
 * @param {Waste} waste
 * @param {Name} name
 * @returns {Finding}
 */
function ofAWin({ par, at, next }, { length, moves, unsure, done }, name) {
  const words = sayLater.review;
  const title = par ? words.wonAgainstPar(length, par.moves, par.proved) : words.won;
  if (!done) return [title, words.seekingWaste, ""];
  const numbers = moves.slice(0, MOST_MOVES_LISTED).map((wasted) => String(wasted.at + 1));
  if (moves.length > numbers.length) numbers.push(words.others(moves.length - numbers.length));
  const all = moves.length ? words.wasted(listOf(numbers), moves.length) : unsure.length ? "" : words.noWaste;
  const here = moves.find((wasted) => wasted.at === at);
  const one = here && next ? words.cost(at + 1, moveText(next, name), here.cost, here.exact) : "";
  return [title, unsure.length ? `${all} ${words.wasteUnsure}`.trim() : all, one];
}

/**
 * @param {ReviewView} review
 * @param {Name} name
 * @returns {Finding}
 */
export function findingOf(review, name) {
  const words = sayLater.review;
  const { finding, activity, lastWon, firstLost, culprit, waste, trial, hint, next } = review;
  const why = lossText(review.loss, name);
  /** @type {(title: string, ...parts: (string | null)[]) => Finding} */
  const plain = (title, ...parts) => [title, parts.filter(Boolean).join(" ")];
  if (activity === "try") return plain(words.trial[trial ?? "ask"], trial ? why : words.trialHow);
  if (activity === "watch" && !review.wins)
    return [words.whatFollows, next ? `${moveText(next, name)}.` : words.deadEnd, why];
  if (activity !== "browse") {
    const title = activity === "show" ? words.betterMove : words.aWinIn(review.length);
    if (!hint) return plain(title, say.castleStands);
    return plain(title, hint.aim && aimText(hint.aim, name), hintText(hint, name));
  }
  if (culprit) return [words.lostAt(firstLost), ...twoMoves(review, culprit, name)];
  if (waste) return ofAWin(review, waste, name);
  if (finding === "between")
    return plain(words.lostBetween(lastWon + 1, firstLost, lastWon < 0), why, words.betweenWhy);
  if (finding === "thinking" || finding === "lost" || finding === "won")
    return plain(words.findings.thinking);
  return plain(words.findings[finding], why, words.findingsWhy[finding]);
}
