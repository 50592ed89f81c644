import { count } from "../../text/en.js";

export const en = {
  heading: "Puzzles",
  puzzle: "Puzzle",
  series: { order: "Put it in order", keep: "Only one move keeps the win", own: "From your own games" },
  level: (/** @type {number} */ n) => `Level ${n}`,
  /** @type {(level: number, solved: number) => string} */
  progress: (level, solved) => `Level ${level} · ${solved} solved`,
  waiting: (/** @type {number} */ n) => `${count(n, "losing move")} to put right`,
  ownComeBack: "Moves that lose your own games come back here as puzzles on a later day.",
  order: (/** @type {number} */ n) => `Put every column in order in ${count(n, "move")}`,
  orderMeans: "No card may be left over a lower one. A move home counts as a move.",
  movesLeft: (/** @type {number} */ n) => `${count(n, "move")} left.`,
  inOrder: (/** @type {number} */ n) =>
    `Every column is in order, and fewer than ${count(n, "move")} cannot do it.`,
  keepTheWin: "Find a move that keeps the win",
  findIt: "Every other move loses. Look at what each one uncovers, and what it blocks.",
  /** @type {(day: string, move: string) => string} */
  youPlayed: (day, move) => `On ${day} you played ${move} here, and that lost the game.`,
  winIsKept: "That move keeps the win.",
  solved: "Solved",
  levelUp: (/** @type {number} */ n) => `On to level ${n}.`,
  next: "Next puzzle",
  skip: "Skip this puzzle",
  link: "Link to this puzzle",
};

/** @type {typeof en} */
export const vi = {
  heading: "Câu đố",
  puzzle: "Câu đố",
  series: { order: "Xếp cho đúng thứ tự", keep: "Chỉ một nước giữ được thế thắng", own: "Từ ván của bạn" },
  level: (n) => `Cấp ${n}`,
  progress: (level, solved) => `Cấp ${level} · đã giải ${solved}`,
  waiting: (n) => `${n} nước đi sai chờ bạn sửa`,
  ownComeBack: "Thế bài nào bạn đi sai rồi thua, hôm sau sẽ thành câu đố ở đây.",
  order: (n) => `Xếp mọi cột đúng thứ tự trong ${n} nước`,
  orderMeans: "Không để lá nào đè lên lá nhỏ hơn. Đưa bài về đích cũng tính một nước.",
  movesLeft: (n) => `Còn ${n} nước.`,
  inOrder: (n) => `Mọi cột đã đúng thứ tự. Không có cách nào ít hơn ${n} nước.`,
  keepTheWin: "Tìm một nước giữ được thế thắng",
  findIt: "Mọi nước khác đều thua. Hãy xem mỗi nước mở ra lá nào và chặn mất lá nào.",
  youPlayed: (day, move) => `Hôm ${day} bạn đã đi ${move} ở thế này, và thua từ đó.`,
  winIsKept: "Nước này giữ được thế thắng.",
  solved: "Đúng rồi",
  levelUp: (n) => `Bạn lên cấp ${n}.`,
  next: "Câu tiếp theo",
  skip: "Bỏ qua câu này",
  link: "Liên kết tới câu đố này",
};
