import { count } from "../../text/en.js";

export const en = {
  findings: {
    thinking: "Going over the game…",
    "lost-from-start": "This deal could not be won",
    open: "It can still be won",
    unsure: "Not sure",
  },
  findingsWhy: {
    "lost-from-start": "No order of moves wins it, so it is no loss of yours.",
    open: "None of your moves lost the game. Play on!",
    unsure: "The last positions are too hard to decide.",
  },
  lostAt: (/** @type {number} */ n) =>
    n > 1 ? `It could be won until move ${n - 1}` : "The first move lost it",
  /** @type {(n: number, move: string) => string} */
  culprit: (n, move) => `Move ${n} lost the game: ${move}.`,
  intoOnlyEmpty: (/** @type {string} */ card) => `${card} filled your only empty column`,
  /** @type {(first: number, last: number, perhapsNever: boolean) => string} */
  lostBetween: (first, last, perhapsNever) =>
    perhapsNever ? `It was lost by move ${last}` : `It was lost between moves ${first} and ${last}`,
  betweenWhy: "The positions just before are too hard to decide.",
  detours: (/** @type {number} */ n) => (n ? `Won, with ${count(n, "detour")}` : "Won, with no detour found"),
  /** @type {(first: number, last: number, wasted: number) => string} */
  detour: (first, last, wasted) => `Moves ${first}–${last} took about ${wasted} more than needed.`,
  /** @type {(moves: number, par: number) => string} */
  movesAndPar: (moves, par) => `Your line has ${moves} moves; par is ${par}.`,
  nextDetour: "Next detour",
  findBetter: "Find a better move",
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
  myGame: "Back to review",
  playOn: "Play on",
  playFromHere: "Go back and play on",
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
    detour: "Detour",
    unknown: "Not sure",
    height: "Height: cards home",
  },
};

/** @type {typeof en} */
export const vi = {
  findings: {
    thinking: "Đang xem lại ván…",
    "lost-from-start": "Ván này vốn không thể thắng",
    open: "Ván này vẫn thắng được",
    unsure: "Chưa chắc",
  },
  findingsWhy: {
    "lost-from-start": "Đi cách nào cũng không thắng, nên ván này không tính là thua.",
    open: "Chưa nước nào của bạn làm hỏng ván. Chơi tiếp nhé!",
    unsure: "Những thế bài cuối quá khó để tính hết.",
  },
  lostAt: (n) => (n > 1 ? `Còn thắng được đến nước ${n - 1}` : "Thua ngay từ nước đầu"),
  culprit: (n, move) => `Nước ${n} làm thua ván: ${move}.`,
  intoOnlyEmpty: (card) => `${card} chiếm mất cột trống duy nhất`,
  lostBetween: (first, last, perhapsNever) =>
    perhapsNever ? `Đến nước ${last} thì đã thua` : `Thua trong khoảng nước ${first} đến ${last}`,
  betweenWhy: "Những thế bài ngay trước đó quá khó để tính hết.",
  detours: (n) => (n ? `Đã thắng, với ${n} đoạn đi vòng` : "Đã thắng, không thấy đoạn đi vòng"),
  detour: (first, last, wasted) => `Các nước ${first}–${last} tốn thêm khoảng ${wasted} nước.`,
  movesAndPar: (moves, par) => `Bạn đi ${moves} nước; mức chuẩn là ${par}.`,
  nextDetour: "Đoạn vòng kế",
  findBetter: "Tìm nước hay hơn",
  tryAgain: "Thử lại",
  trial: {
    ask: "Tìm nước giữ được thế thắng",
    thinking: "Đang tính…",
    winnable: "Đúng rồi! Vẫn thắng được",
    unwinnable: "Nước này cũng thua",
    unknown: "Chưa chắc về nước này",
  },
  trialHow: "Hãy đi thử trên bàn. Ván của bạn vẫn giữ nguyên.",
  showMe: "Chỉ cho tôi",
  betterMove: "Nước này giữ được thế thắng",
  watchWin: "Xem cách thắng",
  aWinIn: (n) => `Thắng trong ${n} nước`,
  play: "Phát",
  myGame: "Về xem lại",
  playOn: "Chơi tiếp",
  playFromHere: "Lùi lại và chơi tiếp",
  timeline: "Diễn biến ván",
  previousMove: "Nước trước",
  nextMove: "Nước sau",
  beforeMove: (n, all) => `Trước nước ${n} trên ${all}`,
  finalPosition: "Thế bài cuối",
  end: "Hết",
  legend: {
    good: "Thắng được",
    bad: "Đã thua",
    detour: "Đi vòng",
    unknown: "Chưa chắc",
    height: "Độ cao: số lá về đích",
  },
};
