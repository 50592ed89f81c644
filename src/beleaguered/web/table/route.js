// The way that an arrow takes across the table: short, and over as few cards as it can.

/** @typedef {{ x: number, y: number }} Point */

/** No turn lies so far aside that the way through it is longer than this, against the straight one. */
const LONGEST_DETOUR = 1.4;
const MOST_CLEARANCE = 7;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @param {Box[]} pile What shows of each card. */
function showing(pile) {
  const parts = pile.map((box, i) => {
    const next = pile[i + 1];
    if (!next) return box;
    if (next.y > box.y) return { ...box, h: Math.min(box.h, next.y - box.y) };
    const w = Math.min(box.w, Math.abs(next.x - box.x));
    return { ...box, w, x: next.x < box.x ? box.x + box.w - w : box.x };
  });
  return parts.filter(({ w }) => w > 0);
}

/** @param {Box[]} boxes */
function around(boxes) {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const [right, foot] = [
    Math.max(...boxes.map((box) => box.x + box.w)),
    Math.max(...boxes.map((box) => box.y + box.h)),
  ];
  return { x, y, w: right - x, h: foot - y };
}

/** @param {Box[]} piles How far from a card a line may run, across and down: half the least gap. */
function clearance(piles) {
  const gaps = piles.flatMap((a) =>
    piles.map((b) => ({
      x: Math.max(b.x - a.x - a.w, a.x - b.x - b.w),
      y: Math.max(b.y - a.y - a.h, a.y - b.y - b.h),
    })),
  );
  /** @type {(along: "x" | "y", across: "x" | "y") => number} */
  const least = (along, across) =>
    Math.min(
      MOST_CLEARANCE,
      ...gaps.filter((gap) => gap[along] > 0 && gap[across] < 0).map((gap) => gap[along] / 2),
    );
  return { x: least("x", "y"), y: least("y", "x") };
}

/** @type {(a: Point, b: Point, box: Box) => boolean} */
function crosses(a, b, { x, y, w, h }) {
  const [left, right] = [(x - a.x) / (b.x - a.x), (x + w - a.x) / (b.x - a.x)];
  const [top, foot] = [(y - a.y) / (b.y - a.y), (y + h - a.y) / (b.y - a.y)];
  return (
    Math.max(0, Math.min(left, right), Math.min(top, foot)) <
    Math.min(1, Math.max(left, right), Math.max(top, foot))
  );
}

/**
 * Dijkstra's search, from the first point to the second.
 * @param {Point[]} points
 * @param {(a: Point, b: Point) => number} costOf
 */
function cheapest([start, end, ...turns], costOf) {
  let best = { cost: 0, way: [start], point: start };
  let open = [end, ...turns].map((point) => ({ cost: Number.POSITIVE_INFINITY, way: [point], point }));
  while (best.point !== end) {
    for (const each of open) {
      const cost = best.cost + costOf(best.point, each.point);
      if (cost < each.cost) Object.assign(each, { cost, way: [...best.way, each.point] });
    }
    [best, ...open] = open.sort((a, b) => a.cost - b.cost);
  }
  return best.way;
}

/**
 * It turns only at the corners of piles and of its two cards, and begins and ends under their indexes.
 * @param {Box} from
 * @param {Box} to
 * @param {Box[][]} piles Every card, each pile from its first.
 * @returns {Point[]}
 */
export function routeBetween(from, to, piles) {
  const [start, end] = [from, to].map((box) => ({ x: box.x + box.w / 2, y: box.y + box.h * 0.72 }));
  const isUnderAnEnd = (/** @type {Box} */ box) => [from, to].some(({ x, y }) => x === box.x && y === box.y);
  const cards = piles.flatMap((pile) => showing(pile)).filter((box) => !isUnderAnEnd(box));
  const bounds = piles.filter((pile) => pile.length).map(around);
  const clear = clearance(bounds);
  const corners = [...bounds, from, to].flatMap(({ x, y, w, h }) =>
    [x - clear.x, x + w + clear.x].flatMap((side) =>
      [y - clear.y, y + h + clear.y].map((edge) => ({ x: side, y: edge })),
    ),
  );
  const longest = LONGEST_DETOUR * distance(start, end);
  const turns = corners.filter((corner) => distance(start, corner) + distance(corner, end) <= longest);
  // To spare one card is worth a detour of its width.
  const costOf = (/** @type {Point} */ a, /** @type {Point} */ b) =>
    1 + distance(a, b) + from.w * cards.filter((card) => crosses(a, b, card)).length;
  return cheapest([start, end, ...turns], costOf);
}
