// Starts MicroPython with the game's own modules.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { nextTask } from "./next-task.js";

/** @typedef {(command: string, text: string | null) => string} Handle `Page.handle` */

const runtime = nextTask().then(() => loadMicroPython({ heapsize: 4 << 20 }));

/**
 * @param {string} name A file of modules, which may then be imported.
 * @returns {Promise<string[]>} Their paths.
 */
export async function addPython(name) {
  const [python, modules] = await Promise.all([
    runtime,
    fetch(new URL(name, import.meta.url)).then((response) => response.json()),
  ]);
  await nextTask();
  const [paths, encoder] = [Object.keys(modules), new TextEncoder()]; // far quicker than the loader's own
  for (const folder of new Set(paths.map((path) => `/lib/${path}`.replace(/\/[^/]*$/, ""))))
    python.FS.mkdirTree(folder);
  for (const path of paths) python.FS.writeFile(`/lib/${path}`, encoder.encode(modules[path]));
  return paths;
}

/**
 * @param {object} storage
 * @param {string[]} games
 * @returns {Promise<Handle>}
 */
export async function startPython(storage, games) {
  const [paths, python] = await Promise.all([addPython("python.json"), runtime]);
  // Each comes after those that it imports, so one at a time they never hold up the page.
  for (const path of paths.filter((each) => each.endsWith(".py"))) {
    await nextTask();
    python.runPython(`import ${path.replace(/(\/__init__)?\.py$/, "").replaceAll("/", ".")}`);
  }
  python.globals.set("storage", storage);
  const seed = crypto.getRandomValues(new Uint32Array(1))[0];
  python.runPython(
    `from beleaguered.page.dispatch import Page\nhandle = Page(storage, ${seed}, "${games.join(" ")}").handle`,
  );
  return python.globals.get("handle");
}

/**
 * `unwrapped` in jsontext.py. It is no command, since a reply is too slow for a long text.
 * @returns {Promise<(text: string) => string>}
 */
export const unwrapper = async () => (await runtime).pyimport("beleaguered.jsontext").unwrapped;
