import { count } from "../text/en.js";

export const en = {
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

/** @type {typeof en} */
export const vi = {
  faults: {
    loses: (move) => `Đưa ${move} là thua.`,
    "no-change": (move) => `Đưa ${move} chẳng thay đổi gì.`,
    unsure: (move) => `Đưa ${move}: trợ lý chưa chắc có thắng không. Hãy thử nước khác.`,
  },
  longer: (move, moves) => `Đưa ${move} thì tốn thêm ${moves} nước.`,
  tooSlow: (move, moves, exact, left) =>
    `Đưa ${move} thì còn cần ${exact ? "" : "ít nhất "}${moves} nước, mà bạn ${left ? `chỉ còn ${left}` : "đã hết nước"}.`,
  neededFor: (place, card) => `Cần giữ ${place} để đặt ${card}.`,
  columnNeededFor: (card) => `Cột đó phải dành cho ${card}.`,
  hasToMove: (card) => `Phải dời ${card} đi trước.`,
  covers: (card, lower) => `${card} sẽ đè lên ${lower} nên lại phải dời.`,
  wasInOrder: (card) => `${card} vốn không đè lá nào nhỏ hơn.`,
  askForHint: "Nút Gợi ý sẽ chỉ cách nhanh hơn.",
  takenBack: "Bạn thử nước khác nhé.",
};
