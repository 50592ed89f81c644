/** @type {typeof import("../en/coach.js").coach} */
export const coach = {
  // Hints
  emptying: (column) => `Dọn trống cột ${column}`,
  rearranging: "Xếp lại bài",
  bringing: (card) => `Đưa ${card} về đích`,
  step: (step, steps) => (steps > 1 ? `bước ${step}/${steps}` : "chỉ một nước"),
  toGo: (n) => `cần thêm ${n} nước`,
  send: (cards) => `Cho ${cards} vào ô đích.`,
  sendMany: (cards, first) => `Cho ${cards} lá vào ô đích, bắt đầu từ ${first}.`,
  sendAll: (first) => `Mọi lá đều về đích được, từ ${first} trở lên.`,
  sendThem: "Đi luôn",
  sentHome: (n) => `Đã cho ${n} lá vào ô đích.`,
  reasons: {
    turn: () => "chưa thấy nước nào tốt hơn",
    waste: () => "bớt một lá ở chồng bài bỏ",
    "frees-cell": (_, card) => (card ? `nhường ô trống tạm cho ${card}` : "dọn một ô trống tạm"),
    empties: (_, card) => (card ? `dọn trống một cột cho ${card}` : "dọn trống một cột"),
    clears: (_, card) => `dọn dần một cột cho ${card}`,
    frees: (card) => `mở đường cho ${card} về đích`,
    digs: (deeper, card) => `gỡ dần tới ${deeper} để ${card ? `đặt ${card} lên` : "đưa nó về đích"}`,
    room: (uncovered, card) => `mở ra ${uncovered}, lấy chỗ đặt ${card}`,
    base: (_, card) => `làm chỗ đặt cho ${card}`,
    releases: (card) => `mở ra ${card} cho một nước sau`,
    uncovers: (card) => `mở ra ${card}`,
  },
  perhaps: "Nên thử.",

  // A loss
  buried: (card, blocker) => `${card} không bao giờ ra được: ${blocker} đè lên nó và không thể dời đi.`,
  buriedForWantOfRoom: (card, blocker) =>
    `${card} không bao giờ ra được: nó bị ${blocker} đè chặt, mà không thể dọn trống cột nào.`,
  noEmptyColumn: "Không thể dọn trống cột nào.",
  whereWrong: "Sai ở đâu?",

  // Every move
  everyMove: "Đi đâu thì thắng?",
  places: { column: "trống", cell: "ô tạm", foundation: "đích" },
  keepTheWin: (winning, all, unsure) =>
    `${winning} trong ${all} nước vẫn thắng được${unsure ? `; chưa chắc ${unsure} nước` : ""}.`,
  signs: {
    "★": () => "nhanh nhất",
    "+": (cost) => `thắng chậm ${cost} nước`,
    "~": (cost) => `thắng chậm chừng ${cost} nước`,
    "✓": () => "thắng",
    "✕": () => "thua",
    "?": () => "chưa chắc",
  },
  worths: { thinking: "đang tính", winnable: "giữ được thế thắng", unwinnable: "thua", unknown: "chưa chắc" },
  costs: (cost, exact) =>
    cost
      ? `thắng, dài hơn ${exact ? "" : "khoảng "}${cost} nước`
      : exact
        ? "tốt nhất"
        : "tốt nhất đã tìm thấy",
};
