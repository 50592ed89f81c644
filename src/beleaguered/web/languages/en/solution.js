import { count } from "./count.js";

export const solution = {
  verdicts: {
    thinking: "Thinking…",
    winnable: "It can be won",
    unwinnable: "It cannot be won",
    unknown: "Not sure",
  },
  reasons: {
    thinking: "",
    winnable: "",
    unwinnable: "Every order of moves ends in a dead end.",
    unknown: "This position is too hard for this device to decide.",
  },
  seeking: "Looking for the shortest win…",
  /** @type {(moves: number, isProved: boolean) => string} */
  winIn: (moves, isProved) =>
    isProved
      ? `The shortest win takes ${count(moves, "move")}.`
      : `The shortest win found takes ${count(moves, "move")}.`,
  /** @type {(step: number, steps: number) => string} */
  stepOf: (step, steps) => `Step ${step} of ${steps}`,
  /** @type {(card: string, pile: string) => string} */
  from: (card, pile) => `${card} from ${pile}`,
  /** @type {(moved: string, card: string, pile: string) => string} */
  onto: (moved, card, pile) => `${moved} onto ${card} in ${pile}`,
  empty: (/** @type {string} */ column) => `empty ${column}`,
  /** @type {(cards: number, list: string) => string} */
  goHome: (cards, list) =>
    `Then ${list || `${cards} cards`} ${cards > 1 ? "go home by themselves" : "goes home by itself"}.`,
  last: "That wins the game.",
  firstHome: "Sending cards home",
  skipHome: "My program sends cards home by itself",
  showSteps: "Show the steps",
  next: "Next",
  allSteps: "All steps",
  playHere: "Play it here",
  newBoard: "New board",
  edit: "Change the board",
};
