import { svg } from "../widgets/dom.js";
import { distance } from "./route.js";

/** @import { Point } from "./route.js" */

const ROUNDING = 12;

/**
 * Where the curve at a turn meets one of its two lines.
 * @param {Point} turn
 * @param {Point} other
 */
function near(turn, other) {
  const share = Math.min(0.5, ROUNDING / distance(turn, other));
  return `${turn.x + (other.x - turn.x) * share} ${turn.y + (other.y - turn.y) * share}`;
}

/** @param {Point[]} way The shapes of an arrow along it. */
export function arrowAlong(way) {
  const [last, end] = way.slice(-2);
  const curves = way
    .slice(1, -1)
    .map((turn, i) => `L${near(turn, way[i])}Q${turn.x} ${turn.y} ${near(turn, way[i + 2])}`);
  const angle = (Math.atan2(end.y - last.y, end.x - last.x) * 180) / Math.PI;
  return ["edge", "shaft"].flatMap((layer) => [
    svg("path", { class: layer, d: `M${way[0].x} ${way[0].y}${curves.join("")}L${end.x} ${end.y}` }),
    svg("path", {
      class: layer,
      d: "m-9-7 10 7-10 7",
      transform: `translate(${end.x} ${end.y}) rotate(${angle})`,
    }),
  ]);
}
