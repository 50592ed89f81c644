// Card faces, drawn to be read at 35 px wide with only their index showing.

import { svg } from "../dom.js";

/** Suits and court emblems, each 24 by 24. @type {Record<string, string>} */
const SHAPES = {
  S: "M12 .8C15.3 5.5 22 9 22 14c0 2.8-2.1 4.7-4.6 4.7-1.7 0-3.2-.8-4.2-2.1.2 2.7 1.1 4.7 2.8 6.4H8c1.7-1.7 2.6-3.7 2.8-6.4-1 1.3-2.5 2.1-4.2 2.1C4.1 18.7 2 16.8 2 14 2 9 8.7 5.5 12 .8Z",
  H: "M12 22.8C8 17.6 1 13.6 1 7.6 1 4.2 3.6 1.9 6.5 1.9c2.5 0 4.5 1.5 5.5 3.9 1-2.4 3-3.9 5.5-3.9C20.4 1.9 23 4.2 23 7.6c0 6-7 10-11 15.2Z",
  D: "M12 .4Q16.2 6.8 21.6 12 16.2 17.2 12 23.6 7.8 17.2 2.4 12 7.8 6.8 12 .4Z",
  C: "M6.9 6a5.1 5.1 0 1 1 0 .01ZM.6 14.2a5.1 5.1 0 1 1 0 .01ZM13.2 14.2a5.1 5.1 0 1 1 0 .01ZM10.6 9h2.8l1.6 4-2 1.5c0 3.7 1 6.5 3 8.5H8c2-2 3-4.8 3-8.5L9 13Z",
  K: "M11 0h2v2h2v2h-2v2.5l3.8 6L23 7l-2 12H3L1 7l6.2 5.5 3.8-6V4H9V2h2ZM3 20.5h18v3H3Z",
  Q: "M4.5 19 1.8 9.5l5.4 5L8.5 6l3.5 8 3.5-8 1.3 8.5 5.4-5L19.5 19ZM6 20.5h12a1.5 1.5 0 0 1 0 3H6a1.5 1.5 0 0 1 0-3ZM-.3 7.8a1.9 1.9 0 1 1 0 .01ZM6.3 4.2a2 2 0 1 1 0 .01ZM13.7 4.2a2 2 0 1 1 0 .01ZM20.5 7.8a1.9 1.9 0 1 1 0 .01Z",
  J: "M12 .5c4 2 8.5 4.5 8.5 10V20L14 23.5V14.6l4-1.2V10.5l-5 .8v5.2l-1 1-1-1v-5.2l-5-.8v2.9l4 1.2v8.9L3.5 20v-9.5C3.5 5 8 2.5 12 .5Z",
};

/**
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
const shape = (name, x, y, size) =>
  svg("path", { d: SHAPES[name], transform: `translate(${x} ${y}) scale(${size / 24})` });

const RANK_SIZE = 20;

/** The ranks, drawn once. A face only refers to them, so to a screen reader it is one picture. */
export const rankSheet = svg(
  "svg",
  { class: "ranks", "aria-hidden": "true" },
  svg(
    "defs",
    {},
    ...[..."A23456789TJQK"].map((rank) => {
      const squeeze = rank === "T" && { textLength: 21, lengthAdjust: "spacingAndGlyphs", "letter-spacing": -1 };
      const style = { "font-size": RANK_SIZE, "font-weight": 700, "text-anchor": "middle", ...squeeze };
      return svg("text", { id: `rank-${rank}`, ...style }, rank === "T" ? "10" : rank);
    }),
  ),
);

/**
 * @param {string} rank
 * @param {number} x Its middle.
 * @param {number} y Its baseline.
 * @param {number} size
 */
const rankMark = (rank, x, y, size) =>
  svg("use", { href: `#rank-${rank}`, transform: `translate(${x} ${y}) scale(${size / RANK_SIZE})` });

/** @param {(Element | false)[]} parts */
const face = (...parts) => svg("svg", { viewBox: "0 0 44 62", "aria-hidden": "true" }, ...parts);

/**
 * @param {string} card
 * @param {string} kind "column" has its index along the top; "left" and "right" wings have it down
 *   the edge nearest the tower.
 */
export function cardFace([rank, suit], kind) {
  const court = "JQK".includes(rank);
  const panel = (/** @type {number} */ y) => svg("rect", { x: 3.5, y, width: 37, height: 58.5 - y, rx: 2.5 });
  if (kind === "column") {
    const body = court ? [panel(24), shape(rank, 9.5, 28.5, 25)] : [shape(suit, 7.5, 26.5, 29)];
    const index = rankMark(rank, rank === "T" ? 12.5 : 11, 17.5, 20);
    return face(index, shape(suit, 25, 2.6, 15.5), svg("g", { class: "body" }, ...body));
  }
  const x = kind === "left" ? 36.8 : 7.2;
  const body = court
    ? [panel(31), shape(rank, 11.5, 34, 21)]
    : [shape(suit, kind === "left" ? 4.5 : 15.5, 32, 24)];
  return face(
    rankMark(rank, x, 14, rank === "T" ? 12 : 13.5),
    shape(suit, x - 5, 17, 10),
    svg("g", { class: "body" }, ...body),
  );
}

/** @param {string} suit The mark of an empty foundation. */
export const suitMark = (suit) => face(shape(suit, 10, 19, 24));
