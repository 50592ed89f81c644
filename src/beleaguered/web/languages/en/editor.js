import { count } from "./count.js";

export const editor = {
  // Setting up
  fromPicture: "Read it from a screenshot",
  staysHere: "The picture stays on this device.",
  whichGame: "Which game is it?",
  underWay: "The game is under way",
  byRows: "Tap it in row by row",
  byColumns: "Tap it in column by column",
  paste: "Paste it, or open a file",
  useNumber: "Deal it",
  whoseNumbers: "FreeCell's numbers are Microsoft's.",
  copyGame: "Start from the game I am playing here",
  clear: "Clear the board",
  options: "Screenshot, game, order and paste",
  pasteHow: "Cards such as QD, 10h or 4♠, a column or a row to a line. One of our links works too.",
  boardText: "The board as text",
  linesAre: "The lines are",
  layouts: { "": "As they look", rows: "Rows", columns: "Columns" },
  openFile: "Open a file",
  readIt: "Read it",

  // Entering
  padHow: "The cards. You can also type them, as in QD 4D. Arrow keys choose a place.",
  /** @type {(pile: string, height: number) => string} */
  place: (pile, height) => `${pile}, card ${height}`,
  next: (/** @type {string} */ place) => `Next: ${place}.`,
  toGo: (/** @type {number} */ n) => `${count(n, "card")} to go.`,
  restAreHome: "Game under way: cards left over are home.",
  /** @type {(refused: string, next: string) => string} */
  slipped: (refused, next) => `“${refused}” was refused, and ${next} took its place.`,
  isUnderWay: "It is under way",
  takeAsHome: "They are on the foundations",
  full: "Check the board. Tap any card to mend it.",
  /** @type {(game: string, how: string) => string} */
  check: (game, how) => `Read as ${game}, ${how}. Check it against yours.`,
  readAs: {
    rows: "in rows",
    screen: "in rows under the cells and foundations",
    columns: "a column a line",
    deck: "a deck in dealing order",
    link: "from a link",
    number: "by its number",
  },
  /** @type {Record<EditorView["mending"], (card: string) => string>} */
  mendings: {
    replace: (card) => `Tap the card that belongs in place of ${card}.`,
    insert: (card) => `Tap the card that comes before ${card}.`,
    swap: (card) => `Tap the card to swap with ${card}.`,
  },
  skipColumn: "Column ends",
  nextColumn: "Next column",
  solve: "Solve",
  remove: "Remove",
  insert: "Insert",
  swap: "Swap",
  cancel: "Cancel",

  // A picture
  yourPicture: "Your screenshot. Arrow keys move it.",
  removePicture: "Remove the picture",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  reading: "Reading the picture…",
  readFromPicture: (/** @type {string} */ game) => `Read as ${game}.`,
  checkPicture: "Check it against the picture.",
  inDoubt: (/** @type {number} */ n) => `${count(n, "card")} in doubt: tap a marked one.`,
  nextDoubt: "Next doubt",
  whichCard: "Which card is this one?",
  more: "More",

  // What is wrong with a text or a picture
  places: {
    line: "line",
    "tableau pile": "column",
    cells: "the cells",
    foundations: "the foundations",
    stock: "the stock",
    waste: "the waste",
  },
  /** @type {(card: string, places: string) => string} */
  twice: (card, places) => `${card} appears more than once (${places}).`,
  missing: (/** @type {string} */ cards) => `Missing: ${cards}.`,
  titleSkipped: (/** @type {string} */ place) => `A title was passed over on ${place}.`,
  faults: {
    "deal-lacks": "Missing from this fresh deal: {cards}",
    "short-line": "That line is too short or too long for a fresh deal.",
    "not-card": "{place}: “{text}” is not a card.",
    "not-foundation": "{place}: “{text}” is not a foundation, such as H-5.",
    "given-twice": "{place} gives again what an earlier line has given.",
    "too-many-cells": "{place}: this game has {n} free cells. Is it another game?",
    "too-many-columns": "{place} would be a ninth column. If the lines are rows, choose Rows.",
    "no-row": "{place} does not line up as a row of eight. Write a gap as --, or choose Columns.",
    floats: "{place}: {card} has no card above it. If the lines are not rows, choose Columns.",
    "rows-or-columns": "These lines could be rows or columns. Choose which they are.",
    "rows-or-screen":
      "The first line could be a row, or the cells and foundations. Choose Rows, or write Freecells: and Foundations: lines.",
    "unclear-gaps": "The spaces leave a card's column in doubt. Write each gap as --.",
    "blank-lines": "It is unclear which blank lines are empty columns. Write each empty column as a colon.",
    "home-too-soon": "{card} is on a foundation without the card below it.",
    "bad-json": "{place}: the JSON cannot be read.",
    "json-shape": "A JSON board needs lists of cards under “tableau piles”, and one card at most in a cell.",
    "empty-link": "That link names neither a deal nor a board.",
    "not-picture": "That picture cannot be opened. Use a screenshot in PNG, JPEG or WebP.",
    "large-picture": "That picture has over 50 million pixels. Crop it and try again.",
    "no-reader": "The picture reader could not start. Check the connection and reload, or tap the cards in.",
    "no-table":
      "No table of Beleaguered Castle, Streets and Alleys or FreeCell could be read there. You can tap the cards in.",
    "cut-off":
      "Some cards were not found. Try a screenshot with the whole table in sight, or tap the cards in.",
  },
};
