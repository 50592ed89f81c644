// The pieces that every layout is made of.

/** @import { Place, Zone } from "./layout.js" */

export const TALL = 62 / 44; // a card's height, in widths
export const INDEX = 0.45; // how much of a covered card must show for its rank and suit to be read
const LOOSE = 0.75;
export const USUAL_LENGTH = 11; // cards shrink only once a column is longer than this
export const CAPTION = 15;
export const ABOVE_TAGS = 0.4; // of a card's height

/** @typedef {Record<string, number>} Tags The height of each pile's tags, if it has any. */

/** @param {PileView[]} piles */
export const names = (piles) => piles.map((pile) => pile.name);

/**
 * @param {PileView[]} piles
 * @param {Map<string, Place>} places
 * @param {number} cw
 * @param {{ margin: number, isNamed: boolean }} look
 * @returns {Zone[]} One for each kind among the piles.
 */
export function zonesOf(piles, places, cw, { margin, isNamed }) {
  return [...new Set(piles.map(({ kind }) => kind))].map((kind) => {
    const corners = piles
      .filter((pile) => pile.kind === kind)
      .map(({ name }) => /** @type {Place} */ (places.get(name)));
    const [xs, ys] = [corners.map(({ x, left }) => x + left), corners.map(({ y, top }) => y + top)];
    const { fan, dx, dy } = corners[0];
    const peeping = fan?.shown ?? 0;
    const [x, y] = [Math.min(...xs) - margin - peeping * dx, Math.min(...ys) - margin - peeping * dy];
    const [w, h] = [Math.max(...xs) + cw + margin - x, Math.max(...ys) + cw * TALL + margin - y];
    const zone = { kind: /** @type {Zone["kind"]} */ (kind), x, y, w, h: h + (isNamed ? CAPTION : 0) };
    return { ...zone, isNamed: isNamed && (kind !== "stock" || cw >= 34) }; // the waste's name comes first
  });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} cw
 * @param {number} margin
 * @returns {Place}
 */
export function stack(x, y, cw, margin) {
  const box = { x: x - margin, y: y - margin, w: cw + 2 * margin, h: cw * TALL + 2 * margin };
  return { ...box, left: margin, top: margin, dx: 0, dy: 0, face: "column" };
}

/**
 * @param {Map<string, Place>} places
 * @param {PileView[]} columns
 * @param {Box} area
 * @param {number} cw
 * @param {Tags} [tags]
 */
export function fanDown(places, columns, area, cw, tags = {}) {
  const w = area.w / columns.length;
  for (const [i, pile] of columns.entries()) {
    const dy = Math.min(cw * LOOSE, (area.h - depthOf(pile, cw, tags) - 4) / Math.max(1, pile.size - 1));
    places.set(pile.name, {
      ...area,
      x: area.x + i * w,
      w,
      left: (w - cw) / 2,
      top: 0,
      dx: 0,
      dy,
      face: "column",
    });
  }
}

/**
 * How far a pile's exposed card reaches down, with its tags.
 * @param {PileView} pile
 * @param {number} cw
 * @param {Tags} tags
 */
export const depthOf = ({ name }, cw, tags) =>
  Math.max(cw * TALL, cw * TALL * ABOVE_TAGS + (tags[name] ?? 0));

/**
 * The widest card at which every column shows all its indices, and its tags, above the `room`.
 * @param {PileView[]} columns
 * @param {number} height
 * @param {number} above What stands over the columns, in card widths.
 * @param {{ room: number, tags: Tags }} wish
 */
export const widestCard = (columns, height, above, { room, tags }) =>
  Math.min(
    height / (above + TALL + INDEX * (USUAL_LENGTH - 1)),
    ...columns.flatMap(({ name, size }) => [
      (height - room) / (above + INDEX * Math.max(0, size - 1) + TALL),
      (height - room - (tags[name] ?? 0)) / (above + INDEX * Math.max(0, size - 1) + TALL * ABOVE_TAGS),
    ]),
  );
