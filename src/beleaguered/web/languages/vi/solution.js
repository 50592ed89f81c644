/** @type {typeof import("../en/solution.js").solution} */
export const solution = {
  verdicts: {
    thinking: "Đang tính…",
    winnable: "Thắng được",
    unwinnable: "Không thể thắng",
    unknown: "Chưa chắc",
  },
  reasons: {
    thinking: "",
    winnable: "",
    unwinnable: "Đi theo thứ tự nào cũng vào ngõ cụt.",
    unknown: "Thế bài này quá khó để máy này tính hết.",
  },
  seeking: "Đang tìm cách thắng ngắn nhất…",
  winIn: (moves, isProved) => `Cách thắng ngắn nhất${isProved ? "" : " đã tìm thấy"} cần ${moves} nước.`,
  stepOf: (step, steps) => `Bước ${step}/${steps}`,
  from: (card, pile) => `${card} từ ${pile}`,
  onto: (moved, card, pile) => `${moved} lên ${card} ở ${pile}`,
  empty: (column) => `${column} đang trống`,
  last: "là bạn thắng.",
  showSteps: "Xem từng bước",
  next: "Tiếp",
  allSteps: "Tất cả các bước",
  playHere: "Chơi ở đây",
  newBoard: "Nhập ván khác",
  edit: "Sửa thế bài",
};
