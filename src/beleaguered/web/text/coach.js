// The coach's facts, put into sentences. Each takes the way to `name` a card: printed, or spoken.

import { say } from "./language.js";
import { cardName, cardSign, lookUp, moveText } from "./words.js";

/** @typedef {(card: string) => string} Name */

const MOST_CARDS_LISTED = 4;

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);

/**
 * @param {Aim} aim
 * @param {Name} name
 */
const aimName = ({ card, column }, name) =>
  card ? say.coach.bringing(name(card)) : column ? say.coach.emptying(column) : say.coach.rearranging;

/**
 * @param {Aim} aim
 * @param {Name} [name]
 */
export const aimText = (aim, name = cardSign) =>
  `${aimName(aim, name)}: ${say.coach.step(aim.step, aim.steps)}.`;

/**
 * @param {Aim} aim
 * @param {Name} [name]
 */
export const aimAhead = (aim, name = cardSign) =>
  `${aimName(aim, name)}: ${say.coach.toGo(aim.steps - aim.step + 1)}.`;

/**
 * What a move does for the aim, unless that is plain.
 * @param {Hint} hint
 * @param {Name} name
 */
export const pointOf = ({ why, about, serves }, name) =>
  lookUp(say.coach.reasons, why)?.(about ? name(about) : "", serves ? name(serves) : "") ?? "";

/**
 * @param {Hint} hint
 * @param {Name} [name]
 */
export function hintText(hint, name = cardSign) {
  const { move, homeward } = hint;
  if (homeward.length > MOST_CARDS_LISTED) return say.coach.sendMany(homeward.length, name(homeward[0]));
  if (homeward.length) return say.coach.send(listOf(homeward.map(name)));
  const point = pointOf(hint, name);
  return `${moveText(move, name)}${point ? `: ${point}` : ""}.`;
}

/**
 * @param {Loss | null | undefined} loss
 * @param {Name} [name]
 */
export function lossText(loss, name = cardSign) {
  if (!loss?.buried || !loss.blocker) return loss ? say.coach.noEmptyColumn : "";
  return say.coach[loss.noEmptyColumn ? "buriedForWantOfRoom" : "buried"](
    name(loss.buried),
    name(loss.blocker),
  );
}

/** @param {Worth} worth */
export function worthSign({ verdict, cost, exact }) {
  if (verdict !== "winnable") return { thinking: "…", unwinnable: "✕", unknown: "?" }[verdict];
  if (cost === null) return "✓";
  return exact ? (cost ? `+${cost}` : "★") : `~${cost}`;
}

/** @param {Worths} worths */
export function worthsSummary({ moves, awaiting }) {
  if (awaiting === "verdicts") return say.advice.thinking;
  const count = (/** @type {Worth["verdict"]} */ wanted) =>
    moves.filter(({ verdict }) => verdict === wanted).length;
  return say.coach.keepTheWin(count("winnable"), moves.length, count("unknown"));
}

/** @param {Worths} worths What the signs on the table mean. */
export function worthsKey({ moves }) {
  const signs = moves.map(worthSign);
  return Object.entries(say.coach.signs)
    .flatMap(([kind, meaning]) => {
      const sign = signs.find((each) => each[0] === kind);
      return sign ? `${sign}:\u00a0${meaning(Number(sign.slice(1)))}` : [];
    })
    .join(" · ");
}

/** @param {Worths} worths All that the table shows, for a screen reader. */
export function worthsAloud(worths) {
  if (worths.awaiting === "verdicts") return "";
  const spoken = worths.moves.map(({ move, verdict, cost, exact }) => {
    const words = say.coach.worths;
    const isCosted = cost !== null && !worths.awaiting;
    return `${moveText(move, cardName)}: ${isCosted ? say.coach.costs(cost, exact) : words[verdict]}.`;
  });
  return [worthsSummary(worths), ...spoken].join(" ");
}
