// Where the piles lie in a game with a stock. The stock is at the side of the player's thumb.

import { CAPTION, fanDown, INDEX, names, stack, TALL, widestCard, zonesOf } from "./places.js";

/** @import { Layout, Place, Shape } from "./layout.js" */
/** @typedef {{ columns: PileView[], homes: PileView[], stock: PileView, waste: PileView }} Piles */
/** @typedef {Pick<Layout, "cw" | "wall" | "rows">} Frame */

const CROWN = 0.52; // above the foundations, in card widths
const CLOSE = 1.07; // from one foundation to the next
const EDGE = 0.3; // what shows of a card that is covered from the side
const USUAL_PAIR = 14; // cards shrink only once two columns, one above the other, are longer than this

/**
 * @param {Map<string, Place>} places
 * @param {PileView[][]} rows Of foundations.
 * @param {number} x
 * @param {number} y
 * @param {number} cw
 */
function keep(places, rows, x, y, cw) {
  for (const [j, row] of rows.entries())
    for (const [i, { name }] of row.entries())
      places.set(
        name,
        stack(x + i * cw * CLOSE, y + j * cw * (TALL + CLOSE - 1), cw, (cw * (CLOSE - 1)) / 2),
      );
}

/** @param {PileView[]} homes Each suit's two. */
const pairsOf = (homes) => homes.slice(0, 4).map((home, i) => [home, homes[i + 4]]);

/**
 * The waste's top card never moves. Those under it peep out to the left, or above.
 * @param {Place} place The top card's.
 * @param {PileView} waste
 * @param {{ shown: number, dx: number, dy: number }} fan
 * @returns {Place}
 */
function fanned(place, waste, { shown, dx, dy }) {
  const [left, top] = [shown * dx, shown * dy];
  return {
    ...{ x: place.x - left, y: place.y - top, w: place.w + left, h: place.h + top },
    ...{ left: place.left + left, top: place.top + top, dx, dy, face: dx ? "right" : "column" },
    fan: { shown, last: Math.max(0, waste.size - 1) },
  };
}

/**
 * The stock at one end of a stretch, and the waste fanned beside it.
 * @param {Map<string, Place>} places
 * @param {Piles} piles
 * @param {{ x: number, y: number, w: number }} stretch
 * @param {number} cw
 * @param {boolean} onLeft
 */
function talonAcross(places, { stock, waste }, { x, y, w }, cw, onLeft) {
  const [gap, margin] = [cw * 0.22, cw * 0.08];
  const shown = Math.min(3, Math.floor((w - 2 * cw - gap) / (cw * EDGE)));
  const top = onLeft ? x + cw + gap + shown * cw * EDGE : x + w - 2 * cw - gap;
  places.set(stock.name, stack(onLeft ? x : x + w - cw, y, cw, margin));
  places.set(waste.name, fanned(stack(top, y, cw, margin), waste, { shown, dx: cw * EDGE, dy: 0 }));
}

/** @typedef {(places: Map<string, Place>, piles: Piles, width: number, height: number, wish: Required<Pick<Shape, "room" | "leftHanded">>) => Frame} Plan */

/** Two rows of columns, and the other piles beside them. @type {Plan} */
function upright(places, piles, width, height, { room, leftHanded }) {
  const { columns, homes, stock, waste } = piles;
  const [upper, lower] = [columns.slice(0, columns.length / 2), columns.slice(columns.length / 2)];
  const longest = Math.max(...upper.map((pile, i) => pile.size + lower[i].size));
  const pairOf = (/** @type {number} */ cards) => CROWN + 2 * TALL + 0.3 + INDEX * (cards - 2);
  const cw = Math.floor(
    Math.min(
      (width - 10) / (upper.length * 1.045 + 2.42),
      (height - 2 * CAPTION - 8) / (CROWN + 5 * TALL + 0.6 + INDEX),
      (height - 8) / pairOf(USUAL_PAIR),
      (height - 8 - room) / pairOf(longest),
      112,
    ),
  );
  const [y, strip] = [Math.round(cw * CROWN), cw * 2.42];
  const x = leftHanded ? 4 : width - 4 - strip + cw * 0.22;
  keep(places, pairsOf(homes), x + cw * 0.06, y, cw);

  const foot = height - CAPTION - 4 - cw * (TALL + 0.08);
  const spare = foot - y - CAPTION - cw * (4 * TALL + 0.5);
  const shown = Math.min(3, Math.floor(spare / (cw * INDEX)));
  const talon = leftHanded ? [stock, waste] : [waste, stock];
  for (const [i, pile] of talon.entries()) {
    const place = stack(x + i * cw * 1.2, foot, cw, cw * 0.1);
    places.set(pile.name, pile === stock ? place : fanned(place, waste, { shown, dx: 0, dy: cw * INDEX }));
  }

  const [w, end] = [(width - 7 - strip) / upper.length, height - room];
  for (const [i, pile] of upper.entries()) {
    // The lower row begins halfway, and gives way only where one of the two needs the room.
    const [above, below] = [pile, lower[i]].map(
      ({ size }) => cw * (TALL + INDEX * Math.max(0, size - 1)) + 4,
    );
    const split = Math.max(y + above + cw * 0.2, Math.min((y + height) / 2, end - below));
    const lane = { x: (leftHanded ? 4 + strip : 3) + i * w, w };
    fanDown(places, [pile], { ...lane, y, h: split - y - cw * 0.2 }, cw);
    fanDown(places, [lower[i]], { ...lane, y: split, h: Math.max(below, end - split) }, cw);
  }
  return { cw, wall: y - cw * 0.15, rows: [homes, upper, lower, talon].map(names) };
}

/** A phone on its side: one row of columns, and the other piles beside them. @type {Plan} */
function side(places, piles, width, height, { room, leftHanded }) {
  const { columns, homes, stock, waste } = piles;
  const [wall, crown] = [15, 24];
  const cw = Math.floor(
    Math.min(
      (width - 16) / (columns.length * 1.04 + 2.85),
      widestCard(columns, height - wall - 7, 0, { room, tags: {} }),
      (height - crown - 12) / (5 * TALL + 0.5),
    ),
  );
  const w = cw * 2.85;
  const x = leftHanded ? 6 : width - 6 - w;
  keep(places, pairsOf(homes), x + (w - cw * (1 + CLOSE)) / 2, crown, cw);
  talonAcross(places, piles, { x, y: height - 8 - cw * TALL, w }, cw, leftHanded);
  const area = { x: leftHanded ? w + 13 : 3, y: wall + 3, w: width - w - 16 };
  fanDown(places, columns, { ...area, h: height - area.y - room }, cw);
  return { cw, wall, rows: [homes, columns, [stock, waste]].map(names) };
}

/** A wide screen: the other piles above one row of columns. @type {Plan} */
function top(places, piles, width, height, { room, leftHanded }) {
  const { columns, homes, stock, waste } = piles;
  const cw = Math.floor(
    Math.min(
      (width - 16) / 12,
      widestCard(columns, height - 8 - CAPTION, CROWN + TALL + 0.28, { room, tags: {} }),
      112,
    ),
  );
  const [w, homesWidth] = [Math.min(width - 16, cw * 12.7), cw * (7 * CLOSE + 1)];
  const [x, y] = [(width - w) / 2, Math.round(cw * CROWN)];
  keep(places, [homes], leftHanded ? x + w - homesWidth : x, y, cw);
  const stretch = { x: leftHanded ? x : x + homesWidth + cw * 0.4, y, w: w - homesWidth - cw * 0.4 };
  talonAcross(places, piles, stretch, cw, leftHanded);
  const [below, overhang] = [Math.round(y + cw * (TALL + 0.28) + CAPTION), (w - columns.length * cw) / 18];
  fanDown(places, columns, { x: x - overhang, y: below, w: w + 2 * overhang, h: height - below - room }, cw);
  const row = leftHanded ? [stock, waste, ...homes] : [...homes, waste, stock];
  return { cw, wall: y - cw * 0.15, rows: [row, columns].map(names) };
}

/**
 * @param {Piles} piles
 * @param {number} width
 * @param {number} height
 * @param {Shape} wish
 * @returns {Layout}
 */
export function withStock(piles, width, height, { room = 0, leftHanded = false, ...wish }) {
  const shape = wish.side ? "side" : wish.upright ? "upright" : "top";
  const places = new Map();
  const { cw, wall, rows } = { upright, side, top }[shape](places, piles, width, height, {
    room,
    leftHanded,
  });
  const look = { margin: cw * 0.08, isNamed: !wish.side };
  const zones = zonesOf([piles.stock, piles.waste, ...piles.homes], places, cw, look);
  return { shape, cw, ch: cw * TALL, wall, towers: false, places, zones, rows };
}
