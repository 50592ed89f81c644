import { html } from "../widgets/dom.js";
import { prefersStillness } from "../widgets/motion.js";

const COLOURS = ["var(--gold)", "var(--on-sky)", "#e8695a", "#6db5f2"];

/** @param {import("./drawing.js").Drawing} drawing Gets a burst from each tower. */
export function throwConfetti({ layout, root }) {
  if (prefersStillness()) return;
  for (const place of layout.places.values()) {
    for (let i = 0; i < 64 / layout.places.size; i++) {
      const spark = html("i", { class: "spark" });
      Object.assign(spark.style, {
        left: `${place.x + place.w / 2}px`,
        top: `${place.y}px`,
        background: COLOURS[i % 4],
      });
      const [x, y] = [(Math.random() - 0.5) * layout.cw * 4, -place.y * (0.35 + Math.random() * 0.6)];
      const flight = [
        { opacity: 1, transform: "none", easing: "ease-out" },
        {
          opacity: 1,
          transform: `translate(${x * 0.7}px, ${y}px) rotate(${x * 4}deg)`,
          offset: 0.35,
          easing: "ease-in",
        },
        { opacity: 0, transform: `translate(${x}px, 0) rotate(${x * 9}deg)` },
      ];
      root.append(spark);
      spark.animate(flight, { duration: 1800, delay: 200 + Math.random() * 700 }).onfinish = () =>
        spark.remove();
    }
  }
}
