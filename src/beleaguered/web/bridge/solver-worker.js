// Runs an engine in slices, so that a new question can take the place of the one in hand.

import { nextTask } from "./next-task.js";

// As in kernel/common/job.h. A job's line follows the bytes that Python makes.
const SEARCHING = 1;
const OUTPUTS = ["status", "positions", "line_length", "at_least", "careless_wins"];

const SLICE = 4000;
const SIGN_OF_LIFE_MS = 500;
const FETCH_PATIENCE_MS = 20_000;
const LARGE_BYTES = 64 << 20;

/** @typedef {{ memory: WebAssembly.Memory, job_address(): number, run(slice: number): number }} Kernel */

/** @type {Record<string, Promise<WebAssembly.Module>>} */
const modules = {};
/** @type {Record<string, Kernel>} */
const kernels = {};
/** @type {SolverQuestion | null} */
let current = null;

/** @param {string} wasm */
function compiled(wasm) {
  modules[wasm] ??= fetch(wasm, { signal: AbortSignal.timeout(FETCH_PATIENCE_MS) }).then(async (response) =>
    WebAssembly.compile(await response.arrayBuffer()),
  );
  return modules[wasm];
}

// Most games need this one, so it is there before their first question.
compiled("open.wasm").catch(() => postMessage({ failed: true }));

/** @param {SolverQuestion} question */
async function answer(question) {
  /** @param {"loading" | "working"} state */
  const tell = (state) => {
    postMessage({ question: question.id, state });
    return performance.now();
  };
  tell("loading");
  const module = await compiled(question.wasm);
  if (current !== question) return;
  let toldAt = tell("working");
  // One at a time, since each may take all the memory that the page allows.
  for (const wasm in kernels) if (wasm !== question.wasm) delete kernels[wasm];
  kernels[question.wasm] ??= /** @type {Kernel} */ (new WebAssembly.Instance(module).exports);
  const { memory, run, job_address } = kernels[question.wasm];
  const job = job_address();
  new Uint8Array(memory.buffer).set(question.job, job);
  while (run(SLICE) === SEARCHING) {
    await nextTask();
    if (current !== question) return;
    if (performance.now() - toldAt > SIGN_OF_LIFE_MS) toldAt = tell("working");
  }
  const words = new Uint32Array(memory.buffer, job, OUTPUTS.length);
  const { line_length, ...figures } = Object.fromEntries(OUTPUTS.map((name, i) => [name, words[i]]));
  const text = new Uint8Array(memory.buffer, job + question.job.length, line_length).slice();
  postMessage({ question: question.id, ...figures, line: new TextDecoder().decode(text) });
  if (memory.buffer.byteLength > LARGE_BYTES) delete kernels[question.wasm]; // the only way to give memory back
}

addEventListener("message", (event) => {
  current = event.data;
  if (current) answer(current).catch(() => postMessage({ failed: true }));
});
