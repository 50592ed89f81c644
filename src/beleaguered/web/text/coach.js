// The coach's facts, put into sentences. Each takes the way to `name` a card: printed, or spoken.

import { say } from "./language.js";
import { cardName, cardSign, lookUp, moveText } from "./words.js";

/** @typedef {(card: string) => string} Name */
/**
 * A hint's cards, in words.
 * @typedef {{ about: string, serves: string, covers: string, inTheWay: string }} Point
 */

export const MOST_CARDS_LISTED = 4;
const MOST_IN_THE_WAY = 2;

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);

/**
 * @param {Aim} aim
 * @param {Name} name
 */
export const aimName = ({ card, bottom }, name) =>
  card ? say.coach.bringing(name(card)) : bottom ? say.coach.emptying(name(bottom)) : say.coach.rearranging;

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
 * What a move is for, unless it goes home.
 * @param {Hint} hint
 * @param {Name} name
 */
export function pointOf(hint, name) {
  const [about, serves, covers] = [hint.about, hint.serves, hint.covers].map((card) =>
    card ? name(card) : "",
  );
  const left = hint.inTheWay.map(name);
  const inTheWay =
    left.length > MOST_IN_THE_WAY ? say.coach.cards(left.length) : say.coach.only(listOf(left));
  const point = { about, serves, covers, inTheWay };
  return lookUp(say.coach.reasons, hint.why)?.(point) ?? "";
}

/**
 * What a win shows to be wrong with a losing move.
 * @param {Fault} fault
 * @param {Name} name
 */
function causeOf({ move, spared, buried, run }, name) {
  const words = say.coach.faults;
  if (buried) return words.buries(name(buried));
  if (run) return words.stacks(run);
  if (spared?.takes) return words[spared.place === "itself" ? "itself" : "taken"](name(spared.takes));
  return spared && move.onto ? words.moves(name(move.onto)) : "";
}

/**
 * @param {Fault} fault
 * @param {Name} name
 */
function warningOf(fault, name) {
  const { move, loss } = fault;
  const { avoid, avoidCard, avoidPlaces, faults } = say.coach;
  const place = move.onto ? avoidCard(name(move.onto)) : (lookUp(avoidPlaces, move.targetKind) ?? "");
  const proved = loss && (loss.buried ? faults.never(name(loss.buried)) : faults.noEmptyColumn);
  return avoid(place, causeOf(fault, name) || proved || "");
}

/**
 * Why to make a move, and no other with its card.
 * @param {Hint} hint
 * @param {Name} name
 */
export function reasonOf(hint, name) {
  const [point, { columnBack, avoid = [] }] = [pointOf(hint, name), hint];
  const back = columnBack === null ? [] : [say.coach.columnBack(columnBack)];
  return point && [`${point}.`, ...back, ...avoid.map((fault) => warningOf(fault, name))].join(" ");
}

/**
 * @param {Hint} hint
 * @param {Name} name
 * @returns {[move: string, reason: string]}
 */
export function hintParts(hint, name) {
  const { move, homeward } = hint;
  if (homeward.length > MOST_CARDS_LISTED)
    return [say.coach.sendMany(homeward.length, name(homeward[0])), ""];
  if (homeward.length) return [say.coach.send(listOf(homeward.map(name))), ""];
  const reason = reasonOf(hint, name);
  return [moveText(move, name) + (reason ? ": " : "."), reason];
}

/** @type {(...facts: Parameters<typeof hintParts>) => string} */
export const hintText = (...facts) => hintParts(...facts).join("");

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

/**
 * Why the move that the player asked about loses.
 * @param {Fault} fault
 * @param {Name} name
 * @returns {[cause: string, outcome: string]}
 */
export const whyItLoses = (fault, name) => [
  say.coach.loses(moveText(fault.move, name), causeOf(fault, name)),
  lossText(fault.loss, name) || say.coach.noWinLeft,
];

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

/** @param {Worths} worths What the signs on the table mean, or why the one that was tapped loses. */
export function worthsKey({ moves, asked }) {
  if (asked) return whyItLoses(asked, cardSign).join(" ");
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
  if (worths.asked) return whyItLoses(worths.asked, cardName).join(" ");
  if (worths.awaiting === "verdicts") return "";
  const spoken = worths.moves.map(({ move, verdict, cost, exact }) => {
    const words = say.coach.worths;
    const isCosted = cost !== null && !worths.awaiting;
    return `${moveText(move, cardName)}: ${isCosted ? say.coach.costs(cost, exact) : words[verdict]}.`;
  });
  return [worthsSummary(worths), ...spoken].join(" ");
}
