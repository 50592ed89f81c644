// The review's timeline: a bar for each move, to step or drag along.

import { sayLater } from "../../text/language.js";
import { iconButton } from "../../widgets/controls.js";
import { html, svg } from "../../widgets/dom.js";
import { redraw } from "../../widgets/redraw.js";
import { stepBy, stepTo } from "./stepping.js";

// These outlive each redraw, so that a drag along the timeline is not cut short.
const chart = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
const slider = html("input", { type: "range", name: "timeline", min: 0 });
slider.addEventListener("input", () => stepTo(slider.valueAsNumber));

/** @param {PointerEvent} event The bar under it, which a slider's own rounding would often miss. */
function pointAtBar(event) {
  if (!slider.hasPointerCapture(event.pointerId)) return;
  const { left, width } = slider.getBoundingClientRect();
  stepTo(Math.floor(((event.clientX - left) / width) * Number(slider.max)));
}
slider.addEventListener("pointerdown", (event) => {
  slider.setPointerCapture(event.pointerId);
  slider.focus({ preventScroll: true });
  pointAtBar(event);
});
slider.addEventListener("pointermove", pointAtBar);
for (const type of ["mousedown", "touchstart"])
  slider.addEventListener(type, (event) => event.preventDefault(), { passive: false });

const marker = html("b", { "aria-hidden": "true" });
export const legend = html("p", { class: "legend" });
const [previous, next] = [
  iconButton("previous", "", () => stepBy(-1)),
  iconButton("next", "", () => stepBy(1)),
];
export const timeline = html(
  "div",
  { class: "timeline" },
  previous,
  html("div", {}, chart, marker, slider),
  next,
);

/**
 * One bar a move. Its height is the cards home after it, and its colour the verdict.
 * @param {ReviewView} review
 */
export function drawTimeline(review) {
  const words = sayLater.review;
  const { length, at, lastWon, firstLost, heights } = review;
  const { moves: wasted = [], unsure = [] } = review.waste ?? {};
  /** @param {number} move */
  const kindOf = (move) => {
    if (review.activity === "watch") return review.wins ? "good" : "bad";
    if (wasted.some(({ at }) => at + 1 === move)) return "detour";
    if (unsure.some(([first, last]) => first < move && move <= last)) return "unknown";
    return move <= lastWon ? "good" : move >= firstLost ? "bad" : "unknown";
  };
  const [low, high] = [heights[0], Math.max(heights[length], heights[0] + 4)];
  const paths = { good: "", bad: "", detour: "", unknown: "" };
  for (let move = 1; move <= length; move++) {
    const height = 3 + (7 * (heights[move] - low)) / (high - low);
    paths[kindOf(move)] += `M${move - 1} 10v${-height}h${length > 150 ? 1 : 0.78}V10Z`;
  }
  chart.setAttribute("viewBox", `0 0 ${Math.max(1, length)} 10`);
  chart.replaceChildren(...Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d })));
  slider.max = String(length);
  slider.value = String(at);
  slider.setAttribute("aria-label", words.timeline);
  slider.setAttribute("aria-valuetext", at < length ? words.beforeMove(at + 1, length) : words.finalPosition);
  previous.setAttribute("aria-label", words.previousMove);
  next.setAttribute("aria-label", words.nextMove);
  marker.textContent = at < length ? String(at + 1) : words.end;
  marker.style.left = `${(100 * Math.min(at + 0.4, length)) / Math.max(1, length)}%`;
  const key = (/** @type {keyof typeof paths} */ kind) =>
    paths[kind] && html("span", { class: kind }, words.legend[kind]);
  redraw(
    legend,
    key("good"),
    key("detour"),
    key("unknown"),
    key("bad"),
    html("span", {}, words.legend.height),
  );
}
