import { svg } from "../widgets/dom.js";

/**
 * The shapes of an arrow from one card to another. It sags below both, where it is least likely to
 * hide an index.
 * @param {Box} from
 * @param {Box} to
 */
export function arrowBetween(from, to) {
  const [a, b] = [from, to].map((box) => ({ x: box.x + box.w / 2, y: box.y + box.h * 0.72 }));
  const bend = { x: (a.x + b.x) / 2, y: Math.max(a.y, b.y) + Math.min(Math.abs(a.x - b.x) * 0.45, from.h) };
  const angle = (Math.atan2(b.y - bend.y, b.x - bend.x) * 180) / Math.PI;
  return ["edge", "shaft"].flatMap((layer) => [
    svg("path", { class: layer, d: `M${a.x} ${a.y}Q${bend.x} ${bend.y} ${b.x} ${b.y}` }),
    svg("path", {
      class: layer,
      d: "m-9-7 10 7-10 7",
      transform: `translate(${b.x} ${b.y}) rotate(${angle})`,
    }),
  ]);
}
