// How long things take to move, by the speed setting and the player's system.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Record<string, number>} */
const DURATIONS = { slow: 2, fast: 0.5, off: 0 };
/** What the speed setting makes of an animation's milliseconds. @param {number} usual */
export const lasting = (usual) =>
  stillness.matches ? 0 : usual * (DURATIONS[document.documentElement.dataset.speed ?? ""] ?? 1);
export const prefersStillness = () => !lasting(1);
