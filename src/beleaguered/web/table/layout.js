// Where the piles lie on a table of a given size. Plain arithmetic: nothing here touches the page.

import {
  ABOVE_TAGS,
  CAPTION,
  depthOf,
  fanDown,
  names,
  stack,
  TALL,
  USUAL_LENGTH,
  widestCard,
  zonesOf,
} from "./places.js";
import { withStock } from "./stock-layout.js";

/**
 * A pile's box is also its target for taps and drops. Its first card lies at `left`, `top` within
 * the box, and each further one `dx`, `dy` on. In a `fan` it is the `last` card that lies there, and
 * only so many before it are `shown`.
 * @typedef {{ shown: number, last: number }} Fan
 * @typedef {Box & { left: number, top: number, dx: number, dy: number, face: string, fan?: Fan }} Place
 *
 * @typedef {object} Shape What is wanted, if not the usual.
 * @property {boolean} wings
 * @property {boolean} side
 * @property {boolean} victory
 * @property {boolean} [upright] Whether the screen is taller than it is wide.
 * @property {boolean} [leftHanded]
 * @property {boolean} [classic]
 * @property {number} [room] Kept clear at the foot.
 * @property {import("./places.js").Tags} [tags]
 *
 * @typedef {Box & { kind: Exclude<PileView["kind"], "column">, isNamed: boolean }} Zone The ground that
 *   the piles of one kind stand on.
 *
 * @typedef {object} Layout
 * @property {"top" | "side" | "upright" | "wings" | "victory"} shape Where the foundations are.
 * @property {number} cw A card's width.
 * @property {number} ch A card's height.
 * @property {number} wall Where the sky ends.
 * @property {boolean} towers Whether each foundation has room for a tower.
 * @property {Map<string, Place>} places
 * @property {Zone[]} zones
 * @property {string[][]} rows The piles as they appear, for the arrow keys.
 *
 * @typedef {Required<Pick<Shape, "room" | "tags">>} Clearance
 */

const CLASSIC_FROM = 56; // the narrowest card on which its small indices still read at a glance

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
  const [columns, homes, others] = [of("column"), of("foundation"), of("cell", "stock", "waste")];
  const [stock, waste] = of("stock", "waste");
  const clearance = { room: wish.room ?? 0, tags: wish.tags ?? {} };
  return wish.victory
    ? victory(names(homes), width, height)
    : table.game.hasStock
      ? withStock({ columns, homes, stock, waste }, width, height, wish)
      : wish.wings
        ? wings(columns, names(homes), width, height - clearance.room)
        : (wish.side ? side : top)(columns, others, homes, width, height, clearance);
}

/**
 * By the size that the cards have before anything crowds them, so that the deck keeps its face.
 * @type {(...table: Parameters<typeof layOut>) => boolean}
 */
export function fitsClassicDeck(table, width, height, wish) {
  const bare = { ...table, piles: table.piles.map((pile) => ({ ...pile, size: 0 })) };
  return !wish.side && layOut(bare, width, height, { ...wish, victory: false, room: 0 }).cw >= CLASSIC_FROM;
}

/**
 * @param {PileView[]} columns
 * @param {PileView[]} others
 * @param {PileView[]} homes
 * @param {number} width
 * @param {number} height
 * @param {Clearance} clearance
 * @returns {Layout}
 */
function top(columns, others, homes, width, height, clearance) {
  const { room, tags } = clearance;
  const count = columns.length;
  const row = [...others, ...homes];
  const towers = row.length <= 4;
  const tight = width < 500 ? 2.5 : 8;
  const [crown, caption] = towers ? [0.38, 0] : [0.52, CAPTION];
  const cellTags = Math.max(0, ...others.map(({ name }) => tags[name] ?? 0));
  const cw = Math.floor(
    Math.min(
      (width - 6) / count - tight,
      widestCard(columns, height - 8 - caption, crown + TALL + 0.28, clearance),
      widestCard(columns, height - 10 - cellTags, crown + TALL * ABOVE_TAGS, clearance),
      112,
    ),
  );
  const pitch = Math.min((width - 6) / count, cw * 1.3);
  const left = (width - pitch * count) / 2;
  // The two groups keep to the ends of the row, and close up to leave a gap between them.
  const span = pitch * (Math.max(count, row.length) - 1);
  const rowPitch = towers ? cw * 1.75 : Math.min(cw * 1.14, (span - cw * 1.5) / (row.length - 2));
  const y = Math.round(cw * crown);
  const places = new Map();
  for (const [i, { name }] of row.entries()) {
    const fromAnEnd =
      i < others.length ? i * rowPitch - span / 2 : span / 2 - (row.length - 1 - i) * rowPitch;
    const x = (width - cw) / 2 + (towers ? (i - (row.length - 1) / 2) * rowPitch : fromAnEnd);
    places.set(name, stack(x, y, cw, towers ? cw * 0.17 : (rowPitch - cw) / 2));
  }
  const below = Math.round(y + Math.max(cw * (TALL + 0.28) + caption, cw * TALL * ABOVE_TAGS + cellTags + 2));
  fanDown(places, columns, { x: left, y: below, w: pitch * count, h: height - below - room }, cw, tags);
  return {
    shape: "top",
    cw,
    ch: cw * TALL,
    wall: towers ? y + cw * 0.9 : y - cw * 0.15,
    towers,
    places,
    zones: towers ? [] : zonesOf(row, places, cw, { margin: cw * 0.08, isNamed: true }),
    rows: [names(row), names(columns)],
  };
}

/**
 * A phone on its side: the other piles stand at the left, so that columns get the whole height.
 * @param {PileView[]} columns
 * @param {PileView[]} others
 * @param {PileView[]} homes
 * @param {number} width
 * @param {number} height
 * @param {Clearance} clearance
 * @returns {Layout}
 */
function side(columns, others, homes, width, height, clearance) {
  const { room, tags } = clearance;
  const [wall, crown, gap] = [15, 24, 0.3];
  const beside = others.length === 4 && homes.length === 4; // else the others stand under the keep
  const across = others.length || homes.length > 4 ? 2 : 1;
  /** @type {PileView[][]} */
  const rows = [0, 1, 2, 3].map((i) => (homes.length > 4 ? [homes[i], homes[i + 4]] : [homes[i]]));
  if (beside) for (const [i, row] of rows.entries()) row.push(others[i]);
  else for (let i = 0; i < others.length; i += 2) rows.push(others.slice(i, i + 2));
  const gaps = gap * (beside ? 2 : 1);
  const pitch = (width - 10) / (columns.length + across + gaps);
  const rowPitch = (height - crown - 6) / (rows.length + (rows.length > 4 ? gap : 0));
  const cw = Math.floor(
    Math.min(pitch - 2.5, widestCard(columns, height - wall - 7, 0, clearance), (rowPitch - 3) / TALL),
  );
  const step = Math.min(rowPitch, cw * 1.55);
  const places = new Map();
  const tops = [crown, crown]; // a cell's tags push the next cell down
  for (const [j, row] of rows.entries()) {
    for (const [i, pile] of row.entries()) {
      const x = 6 + i * pitch * (beside ? 1 + gap : 1) + (pitch - cw) / 2;
      places.set(pile.name, stack(x, tops[i] + (j > 3 ? gap * step : 0), cw, 1.25));
      tops[i] += Math.max(step, depthOf(pile, cw, tags) + 2);
    }
  }
  const [x, y] = [6 + (across + gaps) * pitch, wall + 3];
  fanDown(places, columns, { x, y, w: pitch * columns.length, h: height - y - room }, cw, tags);
  const order = rows.map(names);
  order[0].push(...names(columns));
  const zones = zonesOf([...others, ...homes], places, cw, { margin: 4, isNamed: false });
  return { shape: "side", cw, ch: cw * TALL, wall, towers: false, places, zones, rows: order };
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
  return { shape: "wings", cw, ch: cw * TALL, wall: crown * 0.6, towers: false, places, zones: [], rows };
}

/**
 * @param {string[]} homes
 * @param {number} width
 * @param {number} height
 * @returns {Layout}
 */
function victory(homes, width, height) {
  const towers = width < 360 ? 4 : homes.length; // two decks share them where there is no room
  const inCards = towers > 4 ? 1.42 : 1.75;
  const underTitle = (height - 62) / (TALL + 1);
  const cw = Math.floor(Math.min(width / (towers + 0.9) / inCards, underTitle, height * 0.28, 96));
  const y = height - cw * TALL - Math.max(12, cw * 0.2);
  const x = (/** @type {number} */ i) => (width - cw) / 2 + ((i % towers) - (towers - 1) / 2) * cw * inCards;
  const places = new Map(homes.map((name, i) => [name, stack(x(i), y, cw, cw * 0.17)]));
  return {
    shape: "victory",
    cw,
    ch: cw * TALL,
    wall: y + cw * 0.9,
    towers: true,
    places,
    zones: [],
    rows: [homes],
  };
}
