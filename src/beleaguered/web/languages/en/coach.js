import { count } from "./count.js";

export const coach = {
  // Hints
  emptying: (/** @type {number} */ column) => `Emptying column ${column}`,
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
  /** @type {Record<Exclude<Hint["why"], "home" | "aim">, (about: string, serves: string) => string>} */
  reasons: {
    turn: () => "no move in sight does better",
    waste: () => "takes a card off the waste",
    "frees-cell": (_, card) => (card ? `frees a cell for ${card}` : "frees a cell"),
    empties: (_, card) => (card ? `empties a column for ${card}` : "empties a column"),
    clears: (_, card) => `helps to clear a column for ${card}`,
    frees: (card) => `frees ${card} to go home`,
    digs: (deeper, card) => `digs towards ${deeper}, which ${card ? `will take ${card}` : "will go home"}`,
    room: (uncovered, card) => `uncovers ${uncovered} to make room for ${card}`,
    base: (_, card) => `gives ${card} a card to go on`,
    releases: (card) => `uncovers ${card} for a later move`,
    uncovers: (card) => `uncovers ${card}`,
  },
  perhaps: "Worth a try.",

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
    "✕": () => "loses",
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
