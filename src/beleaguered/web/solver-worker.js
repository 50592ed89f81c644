// Runs solver.wasm in slices, so that a new question can take the place of the one in hand.

const SEARCHING = 1;
const SLICE = 4000;
const LARGE_BYTES = 64 << 20;

/** @typedef {{ memory: WebAssembly.Memory, job_address(): number, run(slice: number): number }} Kernel */

const compiled = fetch("solver.wasm").then(async (response) =>
  WebAssembly.compile(await response.arrayBuffer()),
);
compiled.then(
  () => postMessage({ ready: true }),
  () => postMessage({ failed: true }),
);

/** @type {Kernel | null} */
let kernel = null;
/** @type {Question | null} */
let current = null;

/** Lets waiting messages in. A timer would add 4 ms to every slice. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** @param {Question} question */
async function answer(question) {
  const module = await compiled;
  if (current !== question) return;
  kernel ??= /** @type {Kernel} */ (new WebAssembly.Instance(module).exports);
  const { memory, run, job_address } = kernel;
  const job = job_address();
  new Uint8Array(memory.buffer).set(question.job, job);
  while (run(SLICE) === SEARCHING) {
    await breathe();
    if (current !== question) return;
  }
  const [status, positions, length] = new Uint32Array(memory.buffer, job, 3);
  const text = new Uint8Array(memory.buffer, job + question.job.length, length).slice();
  postMessage({ question: question.id, status, positions, line: new TextDecoder().decode(text) });
  if (memory.buffer.byteLength > LARGE_BYTES) kernel = null; // the only way to give memory back
}

addEventListener("message", (event) => {
  current = event.data;
  if (current) answer(current).catch(() => postMessage({ failed: true }));
});
