import { count } from "./count.js";

export const yours = {
  streakOf: (/** @type {string} */ game) => `Daily deals of ${game}`,

  // Recent games
  recent: "Recent games",
  noRecent: "Games that you leave or finish will be listed here.",
  unreadable: (/** @type {number} */ n) =>
    `${count(n, "saved game")} could not be read. Nothing was deleted.`,
  states: {
    won: "Won",
    "given-up": "Given up",
    left: "Unfinished",
    open: "In progress",
  },
  lastPlayed: (/** @type {string} */ when) => `Last played ${when}`,
  showMore: (/** @type {number} */ n) => `Show more (${n})`,
  oldestGames: (/** @type {number} */ n) => `The ${n} oldest games`,
  delete: "Delete",
  keep: "Keep",
  deleteTitle: "Delete for good?",
  deleteWhy: "The moves will be gone. Your statistics stay as they are.",
  room: {
    exportFirst: "This browser has little room left for the game. First save a copy of all your games.",
    haveFile: "I have the copy",
    clearWhy:
      "Games that you won or gave up can now go. Your statistics stay, and an import brings the moves back.",
    clear: (/** @type {number} */ n) => `Clear the moves of ${count(n, "finished game")}`,
    cleared: "Cleared. Your statistics are as they were.",
    noneFinished: "No finished game has moves to clear.",
    chooseGames: "Choose games to delete",
  },

  // Statistics
  statistics: "Statistics",
  played: "Played",
  won: "Won",
  perfectGames: "Perfect games",
  winRate: "Win rate",
  streak: "Wins in a row",
  bestStreak: "Most in a row",
  bestTime: "Best time",
  averageTime: "Average time",
  fewestMoves: "Fewest moves",
  averageMoves: "Average moves",
  /** @type {(games: number, wins: number) => string} */
  chartLabel: (games, wins) => `Scores of the last ${count(games, "game")}: ${wins} won`,
  chartKey: { good: "Won (taller is a higher score)", detour: "Helped", bad: "Lost" },
  unreadableResults: (/** @type {number} */ n) =>
    `${count(n, "result")} could not be read: damaged, or from a newer version. Nothing was deleted, but these figures leave ${n === 1 ? "it" : "them"} out.`,

  // Data
  yourData: "Your data",
  dataIsHere:
    "Your games are kept only in this browser. Export saves a copy, and Import adds the games from a copy.",
  dataAtRisk: "This browser may delete your games and scores if you stay away for long.",
  installing: {
    export: "First save a copy, since the installed game may start empty.",
    add: "In the browser's Share menu or main menu, choose “Add to Home Screen” or “Add to Dock”.",
    import:
      "Open the installed game. Under Menu, “Your games and statistics”, choose Import and pick the copy.",
    otherwise: "If this browser cannot install it, just keep the copy.",
  },
  copyData: "Export as text",
  copyDataHow:
    "Where a download does not work, copy this and paste it into a note, or into the game elsewhere.",
  dataCopied: "Your data is copied.",
  copyDataByHand: "The text is selected. Copy it by hand.",
  pasteData: "Import text",
  pasteDataHow: "Paste what you copied from the game elsewhere.",
  takeText: "Import",
  exporting: "Exporting…",
  importing: "Importing…",
  exportData: "Export",
  importData: "Import",
};
