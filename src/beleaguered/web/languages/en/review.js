import { count } from "./count.js";

export const review = {
  findings: {
    thinking: "Going over the game…",
    "lost-from-start": "This deal could not be won",
    open: "It can still be won",
    unsure: "Not sure",
  },
  findingsWhy: {
    "lost-from-start": "No order of moves wins it, so it does not count as a loss.",
    open: "None of your moves lost the game. Play on!",
    unsure: "The last positions are too hard to decide.",
  },
  lostAt: (/** @type {number} */ n) =>
    n > 1 ? `It could be won until move ${n - 1}` : "The first move lost it",
  /** @type {(n: number, move: string) => string} */
  culprit: (n, move) => `Move ${n} lost the game: ${move}.`,
  /** @type {(first: number, last: number, perhapsNever: boolean) => string} */
  lostBetween: (first, last, perhapsNever) =>
    perhapsNever ? `It was lost by move ${last}` : `It was lost between moves ${first} and ${last}`,
  betweenWhy: "The positions just before are too hard to decide.",
  /** @type {(move: string, gains: string) => string} */
  winsInstead: (move, gains) => `${move} wins instead${gains ? `: it ${gains}` : ""}.`,
  and: ", and ",
  /** @type {(bottom: string, moves: number) => string} */
  emptiesColumn: (bottom, moves) => `lets you empty the ${bottom} column in ${moves} moves`,
  /** @type {(card: string, moves: number) => string} */
  bringsHome: (card, moves) => `lets you bring ${card} home in ${moves} moves`,
  /** @type {(place: string, card: string) => string} */
  keepsFor: (place, card) => `That way keeps ${place} for ${card}.`,
  /** @type {(card: string, other: string) => string} */
  keepsInPlay: (card, other) => `That way keeps ${card} in play to take ${other}.`,
  keepsFree: (/** @type {string} */ card) => `That way keeps ${card} free to move.`,
  places: { column: "the empty column", cell: "the free cell" },
  playOutLoss: "See why it loses",
  playOutWin: "See why this wins",
  whatFollows: "What your move leads to",
  deadEnd: "No useful move is in sight.",
  won: "Won",
  /** @type {(moves: number, par: number, proved: boolean) => string} */
  wonAgainstPar: (moves, par, proved) =>
    `${count(moves, "move")} without undos; par is ${par}${proved ? "" : " or less"}`,
  seekingWaste: "Looking for wasted moves…",
  noWaste: "Not a move was wasted.",
  /** @type {(numbers: string, moves: number) => string} */
  wasted: (numbers, moves) => (moves > 1 ? `Moves ${numbers} were wasted.` : `Move ${numbers} was wasted.`),
  others: (/** @type {number} */ n) => `${n} more`,
  wasteUnsure: "Some moves were too hard to judge.",
  /** @type {(n: number, move: string, cost: number, exact: boolean) => string} */
  cost: (n, move, cost, exact) =>
    `Move ${n}, ${move}, made the win ${exact ? "" : "at least "}${count(cost, "move")} longer.`,
  nextWasted: "Next wasted move",
  tryAMove: "Try a move",
  tryAgain: "Try again",
  trial: {
    ask: "Find a move that keeps the win",
    thinking: "Thinking…",
    winnable: "Yes! That keeps the win",
    unwinnable: "That loses too",
    unknown: "Not sure about that one",
  },
  trialHow: "Make it on the table. Your game stays as it is.",
  showMe: "Show me",
  betterMove: "This keeps the win",
  watchWin: "Watch a win",
  aWinIn: (/** @type {number} */ n) => `A win in ${count(n, "move")}`,
  play: "Play",
  pause: "Pause",
  myGame: "Back to review",
  playOn: "Play on",
  playFromHere: "Go back and play on",
  hindsight: {
    asks: "This looks at every card, even those face down. If you then win this deal, the win is listed as helped.",
    look: "Look",
    winnableAfter: (/** @type {number} */ n) =>
      n ? `It could still be won after move ${n}` : "It could be won at the start",
    lostAfter: (/** @type {number} */ n) => `After move ${n}, no win was left.`,
    noLossProved: "The coach cannot tell when the win was lost, or if it was.",
    noBlame: "You could not see the hidden cards, so this may be no fault of yours.",
    mayTakeLuck: "There is a way to win from here, but finding it may take luck.",
    noWinFound: "No win was found",
    mayBeOne: "There may be one: the deal is too hard to decide.",
    noOrderWins: "No order of moves wins it.",
    stepThrough: "Step through your game below.",
  },
  timeline: "Timeline",
  previousMove: "Previous move",
  nextMove: "Next move",
  /** @type {(n: number, all: number) => string} */
  beforeMove: (n, all) => `Before move ${n} of ${all}`,
  finalPosition: "Final position",
  end: "End",
  legend: {
    good: "Winnable",
    bad: "Lost",
    detour: "Wasted move",
    unknown: "Not sure",
    height: "Taller bars: more cards home",
  },
};
