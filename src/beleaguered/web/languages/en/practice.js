import { count } from "./count.js";

export const practice = {
  faults: {
    loses: (/** @type {string} */ move) => `${move} loses the game.`,
    "no-change": (/** @type {string} */ move) => `${move} changes nothing.`,
    unsure: (/** @type {string} */ move) => `${move}: the coach cannot tell if that wins. Try another.`,
  },
  /** @type {(move: string, moves: number) => string} */
  longer: (move, moves) => `${move} wastes ${count(moves, "move")}.`,
  /** @type {(move: string, moves: number, exact: boolean, left: number) => string} */
  tooSlow: (move, moves, exact, left) =>
    `After ${move} it takes ${exact ? "" : "at least "}${count(moves, "more move")}, with ${left || "none"} left.`,
  /** @type {(place: string, card: string) => string} */
  neededFor: (place, card) => `${place} is needed as a place for ${card}.`,
  columnNeededFor: (/** @type {string} */ card) => `That column is needed for ${card}.`,
  hasToMove: (/** @type {string} */ card) => `${card} has to move first.`,
  /** @type {(card: string, lower: string) => string} */
  covers: (card, lower) => `${card} would lie over ${lower}, and so have to move again.`,
  wasInOrder: (/** @type {string} */ card) => `${card} was blocking no lower card.`,
  askForHint: "Hint shows a quicker way.",
  takenBack: "The move is taken back.",
};
