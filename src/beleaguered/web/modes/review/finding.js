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
function gainOf({ card, column, steps }, name) {
  const words = sayLater.review;
  if (card) return steps > 1 ? words.bringsHome(name(card), steps) : "";
  return words.emptiesColumn(column, steps);
}

/**
 * What the losing move made impossible, and what a winning one achieves.
 * @param {ReviewView} review
 * @param {MoveFacts} culprit
 * @param {Name} name
 */
function twoMoves({ firstLost, loss, contrast }, culprit, name) {
  const words = sayLater.review;
  const only = culprit.lastEmpty && culprit.card && words.intoOnlyEmpty(name(culprit.card));
  const mistake = `${words.culprit(firstLost, only || moveText(culprit, name))} ${lossText(loss, name)}`;
  if (!contrast) return [mistake];
  const { better, spared } = contrast;
  const gains = [!spared && pointOf(better, name), better.aim && gainOf(better.aim, name)];
  const wins = words.winsInstead(moveText(better.move, name), gains.filter(Boolean).join(words.and));
  if (!spared) return [mistake, wins];
  if (spared.place === "itself")
    return [mistake, `${wins} ${words.keepsInPlay(name(culprit.card ?? ""), name(spared.takes ?? ""))}`];
  const place = spared.place === "card" ? name(culprit.onto ?? "") : words.places[spared.place];
  const keeps = spared.takes ? words.keepsFor(place, name(spared.takes)) : words.keepsFree(place);
  return [mistake, `${wins} ${keeps}`];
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
