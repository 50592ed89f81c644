/** @type {typeof import("../en/habits.js").habits} */
export const habits = {
  each: {
    fills: {
      name: "Dùng phí cột trống",
      did: () => "Bạn đã dùng phí cột trống.",
      tip: "Trước khi lấp nó, hãy tính cách lấy lại một cột.",
    },
    buries: {
      name: "Vùi mất lá nhỏ",
      did: (card) => `Bạn đã vùi mất lá nhỏ ${card}.`,
      tip: "Hãy xếp lên những lá còn lâu mới về đích.",
    },
    hurries: {
      name: "Vội cho về đích lá còn cần",
      did: () => "Bạn đã cho về đích một lá còn cần.",
      tip: "Hãy xem trước có lá nào cần đặt lên nó không.",
    },
    stacks: {
      name: "Xếp dây mà không dời được",
      did: (_, run) => `Bạn đã xếp một dây ${run} lá không dời được.`,
      tip: "Trước khi nối dây, hãy xem dây đó có phải dời không.",
    },
    digs: {
      name: "Gỡ nhầm cột",
      did: () => "Bạn đã gỡ nhầm cột.",
      tip: "Hãy tính trước chỗ đặt cho từng lá đè lên lá nhỏ.",
    },
  },
  commonest: "Lỗi bạn hay mắc nhất",
  share: (count, total) => `${count} trong ${total} nước làm bạn thua`,
  lesson: "Xem bài học",
  puzzles: "Luyện bằng câu đố",
};
