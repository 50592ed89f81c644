import { count } from "../../text/en.js";

export const en = {
  // Setting up
  whichGame: "Which game is it?",
  underWay: "The game is under way",
  byRows: "Tap it in row by row",
  byColumns: "Tap it in column by column",
  paste: "Paste it, or open a file",
  copyGame: "Start from the game I am playing here",
  clear: "Clear the board",
  options: "Game, order and paste",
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

  // What is wrong with a text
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
  },
};

/** @type {typeof en} */
export const vi = {
  // Setting up
  whichGame: "Bạn đang chơi trò nào?",
  underWay: "Ván đang chơi dở",
  byRows: "Nhập từng hàng",
  byColumns: "Nhập từng cột",
  paste: "Dán, hoặc mở tệp",
  copyGame: "Lấy ván tôi đang chơi ở đây",
  clear: "Xóa hết bài đã nhập",
  options: "Trò chơi, cách nhập và dán",
  pasteHow:
    "Viết lá bài như QD, 10h hay 4♠, mỗi dòng một cột hoặc một hàng. Dán liên kết của trò này cũng được.",
  boardText: "Thế bài dạng chữ",
  linesAre: "Mỗi dòng là",
  layouts: { "": "Tự nhận", rows: "Một hàng", columns: "Một cột" },
  openFile: "Mở tệp",
  readIt: "Đọc",

  // Entering
  padHow: "Các lá bài. Cũng có thể gõ, như QD 4D. Phím mũi tên để chọn chỗ.",
  place: (pile, height) => `${pile}, lá thứ ${height}`,
  next: (place) => `Tiếp theo: ${place}.`,
  toGo: (n) => `Còn ${n} lá.`,
  restAreHome: "Ván dở: lá không nhập coi như đã về đích.",
  slipped: (refused, next) => `Không nhận “${refused}”, nên ${next} đã vào chỗ đó.`,
  isUnderWay: "Ván đang dở",
  takeAsHome: "Chúng đã về đích",
  full: "Hãy soát lại. Lá nào sai thì chạm vào để sửa.",
  check: (game, how) => `Đã đọc là ${game}, ${how}. Hãy so với ván của bạn.`,
  readAs: {
    rows: "theo hàng",
    screen: "theo hàng, dòng đầu là ô trống tạm và ô đích",
    columns: "theo cột",
    deck: "theo thứ tự chia",
    link: "từ liên kết",
  },
  mendings: {
    replace: (card) => `Chạm lá đúng để thay cho ${card}.`,
    insert: (card) => `Chạm lá cần chèn vào trước ${card}.`,
    swap: (card) => `Chạm lá cần đổi chỗ với ${card}.`,
  },
  skipColumn: "Hết cột này",
  nextColumn: "Sang cột sau",
  solve: "Giải",
  remove: "Bỏ",
  insert: "Chèn",
  swap: "Đổi chỗ",
  cancel: "Thôi",

  // What is wrong with a text
  places: {
    line: "dòng",
    "tableau pile": "cột",
    cells: "ô trống tạm",
    foundations: "ô đích",
    stock: "nọc",
    waste: "chồng bài bỏ",
  },
  twice: (card, places) => `${card} bị lặp (${places}).`,
  missing: (cards) => `Còn thiếu: ${cards}.`,
  titleSkipped: (place) => `Đã bỏ qua ${place} vì coi là tiêu đề.`,
  faults: {
    "deal-lacks": "Ván mới chia này còn thiếu: {cards}",
    "short-line": "Dòng này thừa hoặc thiếu lá so với một ván mới chia.",
    "not-card": "{place}: “{text}” không phải lá bài.",
    "not-foundation": "{place}: “{text}” không phải ô đích. Hãy viết như H-5.",
    "given-twice": "{place} lặp lại mục đã có ở một dòng trên.",
    "too-many-cells": "{place}: trò này có {n} ô trống tạm. Hay đây là trò khác?",
    "too-many-columns": "{place} thành ra cột thứ chín. Nếu mỗi dòng là một hàng, hãy chọn Một hàng.",
    "no-row": "{place} không thẳng với hàng tám lá. Chỗ trống hãy viết --, hoặc chọn Một cột.",
    floats: "{place}: phía trên {card} không có lá nào. Nếu đây không phải hàng, hãy chọn Một cột.",
    "rows-or-columns": "Chưa rõ mỗi dòng là một hàng hay một cột. Hãy chọn giúp.",
    "rows-or-screen":
      "Dòng đầu có thể là một hàng bài, cũng có thể là các ô trống tạm và ô đích. Hãy chọn Một hàng, hoặc viết dòng Freecells: và Foundations:.",
    "unclear-gaps": "Nhìn khoảng cách thì chưa rõ lá nào thuộc cột nào. Chỗ trống hãy viết --.",
    "blank-lines": "Chưa rõ dòng trắng nào là cột trống. Mỗi cột trống hãy viết một dấu hai chấm.",
    "home-too-soon": "{card} nằm ở ô đích mà thiếu lá liền dưới nó.",
    "bad-json": "{place}: không đọc được JSON.",
    "json-shape":
      "Thế bài JSON cần các danh sách lá trong “tableau piles”, và mỗi ô trống tạm tối đa một lá.",
    "empty-link": "Liên kết này không có số ván hay thế bài nào.",
  },
};
