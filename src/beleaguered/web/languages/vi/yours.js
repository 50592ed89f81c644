/** @type {typeof import("../en/yours.js").yours} */
export const yours = {
  streakOf: (game) => `Ván hằng ngày của ${game}`,

  // Recent games
  recent: "Ván gần đây",
  noRecent: "Những ván bạn rời đi hoặc chơi xong sẽ hiện ở đây.",
  unreadable: (n) => `Có ${n} ván đã lưu không đọc được. Không có gì bị xóa.`,
  states: { won: "Đã thắng", "given-up": "Đã bỏ cuộc", left: "Bỏ dở", open: "Đang chơi" },
  lastPlayed: (when) => `Chơi lần cuối ${when}`,
  showMore: (n) => `Xem thêm (${n})`,
  oldestGames: (n) => `${n} ván cũ nhất`,
  delete: "Xóa",
  keep: "Giữ lại",
  deleteTitle: "Xóa hẳn?",
  deleteWhy: "Các nước đi sẽ mất. Thống kê của bạn vẫn giữ nguyên.",
  room: {
    exportFirst: "Trình duyệt sắp hết chỗ cho trò chơi. Trước hết, hãy lưu một bản sao mọi ván của bạn.",
    haveFile: "Tôi đã có bản sao",
    clearWhy:
      "Giờ có thể dọn các ván đã thắng hoặc đã bỏ cuộc. Thống kê vẫn còn, và nhập bản sao là lấy lại được các nước đi.",
    clear: (n) => `Dọn nước đi của ${n} ván đã xong`,
    cleared: "Đã dọn xong. Thống kê của bạn vẫn nguyên.",
    noneFinished: "Không còn ván đã xong nào để dọn.",
    chooseGames: "Tự chọn ván để xóa",
  },

  // Statistics
  statistics: "Thống kê",
  played: "Đã chơi",
  won: "Thắng",
  perfectGames: "Ván hoàn hảo",
  winRate: "Tỉ lệ thắng",
  streak: "Ván thắng liền",
  bestStreak: "Liền nhiều nhất",
  bestTime: "Nhanh nhất",
  averageTime: "Thời gian trung bình",
  fewestMoves: "Ít nước nhất",
  averageMoves: "Số nước trung bình",
  chartLabel: (games, wins) => `Điểm của ${games} ván gần nhất: thắng ${wins}`,
  chartKey: { good: "Thắng (cột cao là điểm cao)", detour: "Có trợ giúp", bad: "Thua" },
  unreadableResults: (n) =>
    `Có ${n} kết quả không đọc được, do bị hỏng hoặc thuộc phiên bản mới hơn. Không có gì bị xóa, nhưng các số liệu này chưa tính phần đó.`,

  // Data
  yourData: "Dữ liệu của bạn",
  dataIsHere:
    "Các ván của bạn chỉ nằm trong trình duyệt này. Xuất tệp để lưu một bản sao; nhập tệp để gộp bản sao vào đây.",
  dataAtRisk: "Nếu lâu không chơi, trình duyệt có thể xóa các ván và điểm của bạn.",
  installing: {
    export: "Trước hết hãy lưu một bản sao, vì bản vừa cài có thể chưa có dữ liệu.",
    add: "Trong menu Chia sẻ hoặc menu chính của trình duyệt, chọn “Thêm vào Màn hình chính” hoặc “Thêm vào Dock”.",
    import: "Mở bản vừa cài. Vào Menu, “Ván đã chơi và thống kê”, bấm Nhập tệp rồi chọn bản sao.",
    otherwise: "Nếu trình duyệt này không cài được, bạn chỉ cần giữ bản sao.",
  },
  copyData: "Sao chép dữ liệu",
  copyDataHow:
    "Nếu không tải tệp xuống được, hãy sao chép đoạn này rồi dán vào ghi chú, hoặc vào trò chơi ở nơi khác.",
  dataCopied: "Đã sao chép dữ liệu.",
  copyDataByHand: "Dữ liệu đã được bôi đen. Hãy tự sao chép.",
  pasteData: "Dán dữ liệu",
  pasteDataHow: "Dán đoạn bạn đã sao chép từ trò chơi ở nơi khác.",
  takeText: "Nhập",
  exporting: "Đang xuất…",
  importing: "Đang nhập…",
  exportData: "Xuất tệp",
  importData: "Nhập tệp",
};
