// The page's end of the picture reader. Each picture has a worker of its own, which takes its memory with it.

/** @type {Worker | undefined} */
let worker;

export const stopLooking = () => worker?.terminate();

/**
 * It never answers if it is stopped, or another picture comes first.
 * @param {{ file: Blob, width: number, height: number }} picture With the size at which to look at it.
 * @returns {Promise<{ seen?: string, code?: string }>}
 */
export function lookAt({ file, width, height }) {
  stopLooking();
  const own = new Worker(new URL("reader-worker.js", import.meta.url));
  worker = own;
  own.postMessage({ file, width, height });
  return new Promise((resolve) => {
    own.onmessage = ({ data }) => resolve(data);
    own.onerror = () => resolve({ code: "no-reader" });
  }).finally(() => own.terminate());
}
