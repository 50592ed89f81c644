// Export and import, in short steps with their progress on show.

import { send } from "../bridge/game.js";
import { storage } from "../bridge/storage.js";
import { applySettings } from "../shell/settings.js";
import { sayLater } from "../text/language.js";
import { problemText } from "../text/words.js";
import { dismissNotices, notify, showProgress } from "../widgets/notices.js";
import { batchesOf, fileText, outlineOf, parseFile, Refusal } from "./file.js";

const WORK_MS = 60; // between chances for the browser to draw and to take input

/** Whether an export or import is under way. */
let busy = false;

/**
 * Runs one piece of work at a time. It yields the share that it has done.
 * @template T
 * @param {string} label
 * @param {AsyncGenerator<number, T>} work
 */
async function run(label, work) {
  if (busy) return undefined;
  busy = true;
  dismissNotices();
  try {
    for (let rested = performance.now(); ; ) {
      const step = await work.next();
      if (step.done) return step.value;
      if (performance.now() - rested < WORK_MS) continue;
      showProgress({ label, share: step.value });
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
  } finally {
    busy = false;
    showProgress(null);
  }
}

async function* exporting() {
  const outline = send("export_begin");
  const lists = new Map(outline.lists.map((name) => [name, /** @type {string[]} */ ([])]));
  for (let share = 0; share < 1; yield share) {
    const { entries, done } = send("export_more");
    for (const [list, item, key] of entries)
      lists.get(list)?.push(JSON.stringify(key ? [item, storage.get(key) ?? ""] : item));
    share = done;
  }
  return fileText(outline, lists);
}

/** All of the player's data as text, unless another export or import is under way. */
export const exportText = () => run(sayLater.yours.exporting, exporting());

/**
 * If Python refuses a step, it has said why.
 * @param {string | Promise<string>} text
 */
async function* importing(text) {
  const file = await parseFile(await text);
  const lists = send("import_begin", { text: outlineOf(file) });
  if (!lists) return false;
  const batches = lists.flatMap((into) => batchesOf(file[into]).map((batch) => ({ into, batch })));
  for (const [i, { into, batch }] of batches.entries()) {
    if (!send("import_check", { into, text: batch })) return false;
    yield (0.7 * i) / batches.length;
  }
  for (const [i, { into, batch }] of batches.entries()) {
    send("import_store", { into, text: batch });
    yield 0.7 + (0.3 * i) / batches.length;
  }
  send("import_finish");
  return true;
}

/**
 * @param {string | Promise<string>} text
 * @returns {Promise<boolean>} Whether it was taken.
 */
export async function importText(text) {
  try {
    const taken = await run(sayLater.yours.importing, importing(text));
    if (taken) await applySettings(); // which also draws the open screen again
    return Boolean(taken);
  } catch (error) {
    const other = error instanceof DOMException ? "import-unreadable" : "import-failed";
    notify(problemText({ code: error instanceof Refusal ? error.message : other }));
    return false;
  }
}
