import { count } from "./count.js";

/** @import { Point } from "../../text/coach.js" */

/** @param {Point} cards */
const served = ({ serves, covers }) => (covers ? `${serves}, which covers ${covers}` : serves);

/** @param {Point} cards */
const forCard = (cards) => (cards.serves ? ` for ${served(cards)}` : "");

export const coach = {
  // Hints
  emptying: (/** @type {string} */ bottom) => `Emptying the ${bottom} column`,
  rearranging: "Rearranging",
  bringing: (/** @type {string} */ card) => `Bringing ${card} home`,
  /** @type {(step: number, steps: number) => string} */
  step: (step, steps) => (steps > 1 ? `move ${step} of ${steps}` : "one move"),
  toGo: (/** @type {number} */ n) => `${count(n, "move")} to go`,
  send: (/** @type {string} */ cards) => `Send ${cards} home.`,
  /** @type {(cards: number, first: string) => string} */
  sendMany: (cards, first) => `Send ${cards} cards home, starting with ${first}.`,
  sendAll: (/** @type {string} */ first) => `All can go home, from ${first} up.`,
  sendThem: "Send them",
  sentHome: (/** @type {number} */ n) => `Sent ${n} cards home.`,
  /** @type {Record<Exclude<Hint["why"], "home">, (cards: Point) => string>} */
  reasons: {
    turn: () => "no move in sight does better",
    draws: () => "the win goes on from the stock",
    waste: () => "takes a card off the waste",
    "frees-cell": (cards) => `frees a cell${forCard(cards)}`,
    empties: (cards) => `empties a column${forCard(cards)}`,
    clears: (cards) =>
      `helps to empty ${cards.serves ? `a column${forCard(cards)}` : `its column, leaving ${cards.inTheWay}`}`,
    frees: ({ about }) => `frees ${about} to go home`,
    room: (cards) => `uncovers ${cards.about} as a place for ${served(cards)}`,
    digs: (cards) =>
      `digs towards ${cards.about}${cards.serves ? ` as a place for ${served(cards)}` : `, leaving ${cards.inTheWay} on it`}`,
    base: (cards) => `makes a place for ${served(cards)}${cards.about && `, without burying ${cards.about}`}`,
    uncovers: ({ about }) => `uncovers ${about}`,
  },
  only: (/** @type {string} */ cards) => `only ${cards}`,
  cards: (/** @type {number} */ n) => count(n, "card"),
  columnBack: (/** @type {number} */ n) =>
    n
      ? `You get a column back ${n > 1 ? `${n} moves later` : "with the next move"}.`
      : "You will not need that column back.",
  perhaps: "Worth a try.",
  fromHindsight: "Hindsight's win: it knows the stock.",

  // A losing move
  /** @type {(place: string, why: string) => string} */
  avoid: (place, why) => `${place} would lose${why ? `: ${why}` : ""}.`,
  avoidCard: (/** @type {string} */ card) => `Putting it on ${card}`,
  avoidPlaces: { column: "Using an empty column", cell: "Using a free cell", foundation: "Sending it home" },
  /** @type {(move: string, why: string) => string} */
  loses: (move, why) => `${move} loses${why ? `: ${why}` : ""}.`,
  faults: {
    buries: (/** @type {string} */ card) => `that buries ${card}`,
    stacks: (/** @type {number} */ n) => `that makes a run of ${n}, with no room to move it`,
    itself: (/** @type {string} */ card) => `the win puts ${card} on it`,
    taken: (/** @type {string} */ card) => `the win puts ${card} there`,
    moves: (/** @type {string} */ card) => `the win moves ${card} first`,
    never: (/** @type {string} */ card) => `${card} could never come out`,
    noEmptyColumn: "no column could ever be emptied",
  },
  noWinLeft: "After it, no order of moves wins.",

  // A loss
  /** @type {(card: string, blocker: string) => string} */
  buried: (card, blocker) => `${card} can never come out: ${blocker} lies over it and can never move.`,
  /** @type {(card: string, blocker: string) => string} */
  buriedForWantOfRoom: (card, blocker) =>
    `${card} can never come out: ${blocker} is stuck over it, and no column can be emptied.`,
  noEmptyColumn: "No column can ever be emptied.",
  whereWrong: "Where did it go wrong?",

  // Every move
  everyMove: "Which moves win?",
  whyLoses: (/** @type {string} */ move) => `Why does ${move} lose?`,
  places: { column: "empty", cell: "cell", foundation: "home" },
  /** @type {(winning: number, all: number, unsure: number) => string} */
  keepTheWin: (winning, all, unsure) =>
    `${winning} of ${count(all, "move")} can still win${unsure ? `; not sure of ${unsure}` : ""}.`,
  /** @type {Record<string, (cost: number) => string>} */
  signs: {
    "★": () => "quickest",
    "+": (cost) => `wins ${count(cost, "move")} later`,
    "~": (cost) => `wins about ${count(cost, "move")} later`,
    "✓": () => "wins",
    "✕": () => "loses (tap for why)",
    "?": () => "not sure",
  },
  worths: { thinking: "thinking", winnable: "keeps the win", unwinnable: "loses", unknown: "not sure" },
  /** @type {(cost: number, exact: boolean) => string} */
  costs: (cost, exact) =>
    cost
      ? `wins, ${exact ? "" : "roughly "}${count(cost, "move")} longer`
      : exact
        ? "best"
        : "the best found",
};
