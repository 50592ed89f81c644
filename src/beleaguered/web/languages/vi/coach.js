/** @import { Point } from "../../text/coach.js" */

/** @param {Point} cards */
const served = ({ serves, covers }) => (covers ? `${serves} (đang đè lên ${covers})` : serves);

/** @param {Point} cards */
const forCard = (cards) => (cards.serves ? ` cho ${served(cards)}` : "");

/** @type {typeof import("../en/coach.js").coach} */
export const coach = {
  // Hints
  emptying: (bottom) => `Dọn trống cột có ${bottom}`,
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
    draws: () => "đường thắng cần lá trong nọc",
    waste: () => "bớt một lá ở chồng bài bỏ",
    "frees-cell": (cards) => `dọn một ô trống tạm${forCard(cards)}`,
    empties: (cards) => `dọn trống một cột${forCard(cards)}`,
    clears: (cards) =>
      `dọn dần ${cards.serves ? `một cột${forCard(cards)}` : `cột, ${cards.inTheWay} nữa là trống`}`,
    frees: ({ about }) => `mở đường cho ${about} về đích`,
    room: (cards) => `mở ra ${cards.about}, lấy chỗ đặt ${served(cards)}`,
    digs: (cards) =>
      `gỡ dần tới ${cards.about}, ${cards.serves ? `lấy chỗ đặt ${served(cards)}` : `${cards.inTheWay} đè lên nó`}`,
    base: (cards) => `làm chỗ đặt ${served(cards)}${cards.about && ` mà không vùi ${cards.about}`}`,
    uncovers: ({ about }) => `mở ra ${about}`,
  },
  only: (cards) => `chỉ còn ${cards}`,
  cards: (n) => `còn ${n} lá`,
  columnBack: (n) =>
    n
      ? `${n > 1 ? `Thêm ${n} nước nữa` : "Ngay nước sau"} sẽ lấy lại được một cột trống.`
      : "Bạn sẽ không cần lấy lại cột này.",
  perhaps: "Nên thử.",
  fromHindsight: "Theo “Nhìn lại”: đã biết trước nọc.",

  // A losing move
  avoid: (place, why) => `${place} thì thua${why ? `: ${why}` : ""}.`,
  avoidCard: (card) => `Đặt lên ${card}`,
  avoidPlaces: { column: "Dùng cột trống", cell: "Dùng ô trống tạm", foundation: "Cho về đích ngay" },
  loses: (move, why) => `${move} là thua${why ? `: ${why}` : ""}.`,
  faults: {
    buries: (card) => `${card} sẽ bị vùi`,
    stacks: (n) => `sẽ thành dây ${n} lá, không đủ chỗ để dời`,
    itself: (card) => `đường thắng còn đặt ${card} lên lá này`,
    taken: (card) => `đường thắng dành chỗ đó cho ${card}`,
    moves: (card) => `đường thắng dời ${card} đi trước`,
    never: (card) => `${card} sẽ không bao giờ ra được`,
    noEmptyColumn: "sẽ không dọn trống được cột nào",
  },
  noWinLeft: "Sau nước này, đi thế nào cũng không thắng.",

  // A loss
  buried: (card, blocker) => `${card} không bao giờ ra được: ${blocker} đè lên nó và không thể dời đi.`,
  buriedForWantOfRoom: (card, blocker) =>
    `${card} không bao giờ ra được: nó bị ${blocker} đè chặt, mà không thể dọn trống cột nào.`,
  noEmptyColumn: "Không thể dọn trống cột nào.",
  whereWrong: "Sai ở đâu?",

  // Every move
  everyMove: "Đi đâu thì thắng?",
  whyLoses: (move) => `Vì sao ${move} lại thua?`,
  places: { column: "trống", cell: "ô tạm", foundation: "đích" },
  keepTheWin: (winning, all, unsure) =>
    `${winning} trong ${all} nước vẫn thắng được${unsure ? `; chưa chắc ${unsure} nước` : ""}.`,
  signs: {
    "★": () => "nhanh nhất",
    "+": (cost) => `thắng chậm ${cost} nước`,
    "~": (cost) => `thắng chậm chừng ${cost} nước`,
    "✓": () => "thắng",
    "✕": () => "thua (chạm xem lý do)",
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
