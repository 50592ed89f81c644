// Runs tests on the page's own MicroPython. Standard input is JSON: the files to
// install, and the lines of Python to run, each in a call of its own so that garbage is collected.

import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { files, lines } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython({ heapsize: 16 << 20 });
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, text);
}
for (const line of lines) {
  try {
    python.runPython(line);
  } catch (error) {
    console.error(line, error.message);
    process.exitCode = 1;
  }
}
