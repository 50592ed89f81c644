// Starts MicroPython with the game's own modules.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

/** @typedef {(command: string, text: string | null) => string} Handle `Page.handle` */

const runtime = loadMicroPython({ heapsize: 4 << 20 });

/** @param {string} name A file of modules, which may then be imported. */
export async function addPython(name) {
  const [python, modules] = await Promise.all([
    runtime,
    fetch(new URL(name, import.meta.url)).then((response) => response.json()),
  ]);
  for (const [path, source] of Object.entries(modules)) {
    python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${path}`, source);
  }
  return python;
}

/**
 * @param {object} storage
 * @param {string[]} games
 * @returns {Promise<Handle>}
 */
export async function startPython(storage, games) {
  const python = await addPython("python.json");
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
