// Looks at one picture, and answers with the numbers that `kernel/reader/` gives, or with a problem's code.

/** @typedef {{ memory: WebAssembly.Memory, room_for(width: number, height: number): number, look(): number }} Reader */

async function fetchReader() {
  const { instance } = await WebAssembly.instantiate(await (await fetch("reader.wasm")).arrayBuffer());
  return /** @type {Reader} */ (instance.exports);
}

/** @type {(file: Blob, width: number, height: number) => Promise<Uint8ClampedArray | undefined>} */
async function pixelsOf(file, width, height) {
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) return;
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(await createImageBitmap(file), 0, 0, width, height);
  return canvas.getImageData(0, 0, width, height).data;
}

addEventListener("message", async ({ data: { file, width, height } }) => {
  const [reader, pixels] = await Promise.all([
    fetchReader().catch(() => null),
    pixelsOf(file, width, height).catch(() => null),
  ]);
  if (!reader || !pixels) return postMessage({ code: reader ? "not-picture" : "no-reader" });
  try {
    const room = reader.room_for(width, height);
    new Uint8Array(reader.memory.buffer).set(pixels, room);
    const start = reader.look();
    const [count] = new Int32Array(reader.memory.buffer, start, 1);
    postMessage({ seen: new Int32Array(reader.memory.buffer, start + 4, count).join(" ") });
  } catch {
    postMessage({ code: "no-reader" });
  }
});
