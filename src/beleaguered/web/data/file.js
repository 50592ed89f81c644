// The exported file as text. The browser's own JSON does the long work, and Python gets it in batches.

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
    if (file.size > 4 * MAX_CHARACTERS) throw new Refusal("too-large");
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/**
 * Undoes a mail's curly quotes, odd spaces, wrapped lines, `>` and greeting. An export is ASCII,
 * so another encoding shows only as NULs, or as a quote that could not be decoded.
 * @param {string} text
 */
function unmailed(text) {
  const plain = text
    .replace(/[\u201c\u201d\u201e\ufffd]/g, '"')
    .replace(/[\ufeff\u200b]/g, "")
    .replaceAll("\0", "")
    .replaceAll("\u00a0", " ")
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^[> ]+/, "").trimEnd())
    .join(" ");
  const start = plain.search(/\{ *"/);
  return plain.slice(Math.max(0, start), plain.lastIndexOf("}") + 1);
}

/**
 * @param {string} text
 * @returns {Record<string, unknown>}
 */
export function parseFile(text) {
  if (text.length > MAX_CHARACTERS) throw new Refusal("too-large");
  // As it is, first: mending would spoil a curly quote that belongs to the data.
  for (const mend of [String, unmailed]) {
    try {
      return Object(JSON.parse(mend(text)));
    } catch {}
  }
  throw new Refusal(text.includes("beleaguered-castle-player") ? "damaged" : "not-ours");
}

/** @param {unknown} value */
function asJson(value) {
  try {
    return JSON.stringify(value);
  } catch {
    throw new Refusal("too-deep");
  }
}

/** @param {Record<string, unknown>} file The file with its lists emptied. */
export function outlineOf(file) {
  if (typeof file.format !== "string") throw new Refusal("not-ours");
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
