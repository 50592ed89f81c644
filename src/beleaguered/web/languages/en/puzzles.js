import { count } from "./count.js";

export const puzzles = {
  heading: "Puzzles",
  puzzle: "Puzzle",
  series: { order: "Put it in order", keep: "Only one move keeps the win", own: "From your own games" },
  level: (/** @type {number} */ n) => `Level ${n}`,
  /** @type {(level: number, solved: number) => string} */
  progress: (level, solved) => `Level ${level} · ${solved} solved`,
  waiting: (/** @type {number} */ n) => `${count(n, "losing move")} to put right`,
  ownComeBack: "Moves that lose your own games come back here as puzzles on a later day.",
  order: (/** @type {number} */ n) => `Put every column in order in ${count(n, "move")}`,
  orderMeans: "No card may be left over a lower one. A move home counts as a move.",
  movesLeft: (/** @type {number} */ n) => `${count(n, "move")} left.`,
  inOrder: (/** @type {number} */ n) =>
    `Every column is in order. It cannot be done in fewer than ${count(n, "move")}.`,
  keepTheWin: "Find a move that keeps the win",
  findIt: "Every other move loses. Look at what each one uncovers, and what it blocks.",
  /** @type {(day: string, move: string) => string} */
  youPlayed: (day, move) => `On ${day} you played ${move} here, and that lost the game.`,
  winIsKept: "That move keeps the win.",
  solved: "Solved",
  levelUp: (/** @type {number} */ n) => `You go up to level ${n}: harder puzzles.`,
  levelDown: (/** @type {number} */ n) => `You go down to level ${n}: easier puzzles.`,
  next: "Next puzzle",
  skip: "Skip this puzzle",
  link: "Link to this puzzle",
};
