// The parts that are fetched only when they are wanted. The service worker has kept them for offline play.

import { game } from "../bridge/game.js";
import { addPython } from "../bridge/python.js";
import { MODES } from "../modes/list.js";
import { currentScreen } from "../screens/dialog.js";
import { problemText } from "../text/words.js";
import { html } from "./dom.js";
import { notify } from "./notices.js";

/**
 * @typedef {object} Part
 * @property {Partial<import("../modes/list.js").Modes>} [modes]
 * @property {() => void} open As from the menu.
 * @property {(query: Record<string, string>) => void} [openLink]
 */

/** @param {string} path */
const addStyle = (path) =>
  new Promise((onload, onerror) => {
    const href = new URL(`../${path}`, import.meta.url).href;
    document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
  });

/** Each part's script, and then all else that it needs. @satisfies {Record<string, () => [Promise<Part>, ...unknown[]]>} */
const PARTS = {
  help: () => [import("../screens/help.js")],
  learning: () => [
    import("../learning/learning.js"),
    addPython("python-learning.json"),
    addStyle("styles/task.css"),
  ],
  review: () => [
    import("../modes/review/part.js"),
    addPython("python-review.json"),
    addStyle("styles/review.css"),
  ],
  solving: () => [
    import("../solving/solving.js"),
    addPython("python-solving.json"),
    addStyle("styles/task.css"),
    addStyle("styles/solving.css"),
  ],
};

/** @typedef {keyof typeof PARTS} PartName */

/** @type {Map<PartName, Promise<Part | undefined>>} */
const fetched = new Map();

/** @param {PartName} name */
async function fetchPart(name) {
  try {
    const part = /** @type {Part} */ ((await Promise.all(PARTS[name]()))[0]);
    Object.assign(MODES, part.modes);
    return part;
  } catch {
    fetched.delete(name);
    notify(problemText({ code: "not-fetched" }));
  }
}

/** @param {PartName} name Gives nothing if it could not be fetched, and then the player has been told. */
export function withPart(name) {
  if (!fetched.has(name)) fetched.set(name, fetchPart(name));
  return fetched.get(name);
}

/** @param {PartName} name It opens unless the player has gone elsewhere or played on meanwhile. */
export async function openPart(name) {
  const moment = () => `${game.state.attempt.id} ${game.state.attempt.moves}`;
  const [from, asked] = [currentScreen(), moment()];
  const part = await withPart(name);
  if (currentScreen() === from && moment() === asked) part?.open();
}
