// The exported file as text. The browser's own JSON does the long work, and Python gets it in batches.

import { unwrapper } from "../bridge/python.js";

const MAX_CHARACTERS = 8_000_000;
const BATCH_CHARACTERS = 40_000;

/** A file that cannot be imported. Its message is the code of the cause. */
export class Refusal extends Error {}

/**
 * One item to a line, so that a mail program has little to wrap.
 * @param {{ format: string, version: number }} heading
 * @param {Map<string, string[]>} lists Each item as JSON.
 */
export function fileText({ format, version }, lists) {
  const parts = [...lists].map(([name, items]) => `"${name}": [\n${items.join(",\n")}\n]`);
  return `{"format": "${format}", "version": ${version},\n${parts.join(",\n")}}\n`;
}

/**
 * @param {Blob} file
 * @returns {Promise<string>} In the encoding that its byte-order mark names, or else UTF-8.
 */
export const readText = (file) =>
  new Promise((resolve, reject) => {
    if (file.size > 4 * MAX_CHARACTERS) throw new Refusal("import-too-large");
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** @param {string} text For a file that could not be used: whether its encoding is the cause. */
export const isGarbled = (text) => text.includes("\0") || text.includes("\ufffd");

/** @param {string} text Python undoes what a mail program did, some lines at a time: all at once would fill its heap. */
async function mended(text) {
  const [unwrapped, pieces] = [await unwrapper(), text.match(/.{1,40000}[^\r\n]*/gs) ?? []];
  const plain = pieces.map((piece) => unwrapped(piece)).join(" ");
  return plain.slice(Math.max(0, plain.search(/\{ *"/)), plain.lastIndexOf("}") + 1);
}

/**
 * @param {string} text
 * @returns {Promise<Record<string, unknown>>}
 */
export async function parseFile(text) {
  if (text.length > MAX_CHARACTERS) throw new Refusal("import-too-large");
  // As it is, first: mending would spoil a curly quote that belongs to the data.
  for (const mend of [String, mended]) {
    try {
      return Object(JSON.parse(await mend(text)));
    } catch {}
  }
  const isOurs = text.includes("beleaguered-castle-player");
  throw new Refusal(isGarbled(text) ? "not-text" : isOurs ? "import-damaged" : "import-not-ours");
}

/** @param {unknown} value */
function asJson(value) {
  try {
    return JSON.stringify(value);
  } catch {
    throw new Refusal("import-too-deep");
  }
}

/** @param {Record<string, unknown>} file The file with its lists emptied. */
export function outlineOf(file) {
  if (typeof file.format !== "string") throw new Refusal("import-not-ours");
  const entries = Object.entries(file).map(([name, value]) => [name, Array.isArray(value) ? [] : value]);
  return asJson(Object.fromEntries(entries));
}

/**
 * A pair's text goes in pieces, since MicroPython is very slow on a long string. It would also stop
 * at a NUL, so one in a damaged save travels as its sign.
 * @param {unknown} item
 */
function inPieces(item) {
  if (!Array.isArray(item) || typeof item[1] !== "string") return item;
  return [item[0], ...(item[1].replaceAll("\0", "␀").match(/.{1,2000}/gsu) ?? [])];
}

/**
 * @param {unknown} list
 * @returns {string[]} Each batch has an item to a line.
 */
export function batchesOf(list) {
  /** @type {string[]} */
  const batches = [];
  for (const item of Array.isArray(list) ? list : []) {
    const line = asJson(inPieces(item));
    const last = batches.at(-1);
    if (last && last.length + line.length < BATCH_CHARACTERS) batches[batches.length - 1] += `\n${line}`;
    else batches.push(line);
  }
  return batches;
}
