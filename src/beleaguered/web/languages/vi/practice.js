/** @type {typeof import("../en/practice.js").practice} */
export const practice = {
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
