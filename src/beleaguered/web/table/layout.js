// Where the piles lie on a table of a given size. Plain arithmetic: nothing here touches the page.

/**
 * A pile's box is also its target for taps and drops. Its first card lies at `left`, `top` within
 * the box, and each further one `dx`, `dy` on.
 * @typedef {Box & { left: number, top: number, dx: number, dy: number, face: string }} Place
 *
 * @typedef {{ wings: boolean, side: boolean, victory: boolean, room?: number }} Shape What is wanted, if
 *   not the usual. `room` is kept clear at the foot.
 *
 * @typedef {object} Layout
 * @property {"top" | "side" | "wings" | "victory"} shape Where the foundations are.
 * @property {number} cw A card's width.
 * @property {number} ch A card's height.
 * @property {number} wall Where the sky ends.
 * @property {boolean} towers Whether each foundation has room for a tower.
 * @property {Map<string, Place>} places
 * @property {string[][]} rows The piles as they appear, for the arrow keys.
 */

const TALL = 62 / 44; // a card's height, in widths
const INDEX = 0.44; // how much of a covered card must show for its rank and suit to be read
const LOOSE = 0.75;
const USUAL_LENGTH = 11; // cards shrink only once a column is longer than this

/**
 * @param {GameView} game
 * @param {number} width
 * @param {number} height
 */
export const wingsFit = (game, width, height) =>
  game.columns === 8 && game.build === "any-suit" && !game.cells && width >= 700 && width >= height;

/**
 * @param {TableView} table
 * @param {number} width
 * @param {number} height
 * @param {Shape} wish
 * @returns {Layout}
 */
export function layOut(table, width, height, wish) {
  const of = (/** @type {PileView["kind"][]} */ ...kinds) =>
    table.piles.filter((pile) => kinds.includes(pile.kind));
  const names = (/** @type {PileView[]} */ piles) => piles.map((pile) => pile.name);
  const [columns, homes, others] = [
    of("column"),
    names(of("foundation")),
    names(of("cell", "stock", "waste")),
  ];
  const { room = 0 } = wish;
  if (wish.victory) return victory(homes, width, height);
  if (wish.wings) return wings(columns, homes, width, height - room);
  return (wish.side ? side : top)(columns, others, homes, width, height, room);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} cw
 * @param {number} margin
 * @returns {Place}
 */
function stack(x, y, cw, margin) {
  const box = { x: x - margin, y: y - margin, w: cw + 2 * margin, h: cw * TALL + 2 * margin };
  return { ...box, left: margin, top: margin, dx: 0, dy: 0, face: "column" };
}

/**
 * @param {Map<string, Place>} places
 * @param {PileView[]} columns
 * @param {Box} area
 * @param {number} cw
 */
function fanDown(places, columns, area, cw) {
  const w = area.w / columns.length;
  for (const [i, pile] of columns.entries()) {
    const dy = Math.min(cw * LOOSE, (area.h - cw * TALL - 4) / Math.max(1, pile.size - 1));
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

/** @param {PileView[]} columns How tall the longest must be allowed to be, in card widths. */
const tallest = (columns) => TALL + INDEX * (Math.max(USUAL_LENGTH, ...columns.map((pile) => pile.size)) - 1);

/**
 * @param {PileView[]} columns
 * @param {string[]} others
 * @param {string[]} homes
 * @param {number} width
 * @param {number} height
 * @param {number} room
 * @returns {Layout}
 */
function top(columns, others, homes, width, height, room) {
  const count = columns.length;
  const tight = width < 500 ? 2.5 : 8;
  const cw = Math.floor(
    Math.min((width - 6) / count - tight, (height - 8) / (TALL + 0.66 + tallest(columns)), 112),
  );
  const pitch = Math.min((width - 6) / count, cw * 1.3);
  const left = (width - pitch * count) / 2;
  const row = [...others, ...homes];
  const towers = row.length <= 4;
  const rowPitch = towers ? cw * 1.75 : (pitch * count) / Math.max(count, row.length);
  const y = Math.round(cw * 0.38);
  const places = new Map();
  for (const [i, name] of row.entries()) {
    const x = width / 2 + (i - (row.length - 1) / 2) * rowPitch - cw / 2;
    places.set(name, stack(x, y, cw, towers ? cw * 0.17 : (rowPitch - cw) / 2));
  }
  const below = Math.round(y + cw * (TALL + 0.28));
  fanDown(places, columns, { x: left, y: below, w: pitch * count, h: height - below - room }, cw);
  const rows = [row, columns.map((pile) => pile.name)];
  return {
    shape: "top",
    cw,
    ch: cw * TALL,
    wall: towers ? y + cw * 0.9 : y - cw * 0.14,
    towers,
    places,
    rows,
  };
}

/**
 * A phone on its side: the other piles stand at the left, so that columns get the whole height.
 * @param {PileView[]} columns
 * @param {string[]} others
 * @param {string[]} homes
 * @param {number} width
 * @param {number} height
 * @param {number} room
 * @returns {Layout}
 */
function side(columns, others, homes, width, height, room) {
  const across = others.length || homes.length > 4 ? 2 : 1;
  /** @type {string[][]} */
  const rows = [0, 1, 2, 3].map((i) => (homes.length > 4 ? [homes[i], homes[i + 4]] : [homes[i]]));
  if (others.length === 4 && homes.length === 4) for (const [i, row] of rows.entries()) row.push(others[i]);
  else for (let i = others.length; i > 0; i -= 2) rows.unshift(others.slice(Math.max(0, i - 2), i));
  const pitch = (width - 10) / (columns.length + across + 0.2);
  const rowPitch = (height - 8) / rows.length;
  const cw = Math.floor(Math.min(pitch - 2.5, (height - 8) / tallest(columns), (rowPitch - 4) / TALL));
  const places = new Map();
  for (const [j, row] of rows.entries()) {
    for (const [i, name] of row.entries()) {
      places.set(
        name,
        stack(5 + i * pitch + (pitch - cw) / 2, 4 + j * Math.min(rowPitch, cw * 1.7), cw, 1.25),
      );
    }
  }
  fanDown(
    places,
    columns,
    { x: 5 + (across + 0.2) * pitch, y: 4, w: pitch * columns.length, h: height - 4 - room },
    cw,
  );
  rows[0].push(...columns.map((pile) => pile.name));
  return { shape: "side", cw, ch: cw * TALL, wall: 0, towers: false, places, rows };
}

/**
 * The traditional layout: a tower of foundations, with four rows fanned out on either side.
 * @param {PileView[]} columns
 * @param {string[]} homes
 * @param {number} width
 * @param {number} height
 * @returns {Layout}
 */
function wings(columns, homes, width, height) {
  const longest = Math.max(USUAL_LENGTH, ...columns.map((pile) => pile.size));
  const crown = height < 420 ? 8 : height * 0.09;
  const pitch = (height - crown - 4) / 4;
  const cw = Math.floor(Math.min((pitch * 0.92) / TALL, (width / 2 - 8) / (1.9 + 0.31 * (longest - 1)), 120));
  const reach = width / 2 - cw * 0.9 - 8;
  const places = new Map();
  const rows = homes.map((home, i) => [columns[i].name, home, columns[i + 4].name]);
  for (const [i, pile] of columns.entries()) {
    const y = crown + (i % 4) * pitch;
    const step = Math.min(cw * 0.6, (reach - cw) / Math.max(1, pile.size - 1));
    const place = { y, w: reach, h: pitch, top: (pitch - cw * TALL) / 2, dy: 0 };
    if (i < 4) places.set(pile.name, { ...place, x: 8, left: reach - cw, dx: -step, face: "left" });
    else places.set(pile.name, { ...place, x: width - 8 - reach, left: 0, dx: step, face: "right" });
    places.set(homes[i % 4], { ...stack((width - cw) / 2, y + place.top, cw, cw * 0.05), face: "right" });
  }
  return { shape: "wings", cw, ch: cw * TALL, wall: crown * 0.6, towers: false, places, rows };
}

/**
 * @param {string[]} homes
 * @param {number} width
 * @param {number} height
 * @returns {Layout}
 */
function victory(homes, width, height) {
  const pitch = Math.min(width / (homes.length + 0.9), height * 0.5, 150);
  const cw = Math.floor(pitch / (homes.length > 4 ? 1.42 : 1.75));
  const y = height - cw * TALL - 16;
  const x = (/** @type {number} */ i) => width / 2 + (i - (homes.length - 1) / 2) * pitch - cw / 2;
  const places = new Map(homes.map((name, i) => [name, stack(x(i), y, cw, cw * 0.17)]));
  return { shape: "victory", cw, ch: cw * TALL, wall: y + cw * 0.9, towers: true, places, rows: [homes] };
}
