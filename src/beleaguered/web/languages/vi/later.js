// The words that are fetched with the rest of the game.

export { editor } from "./editor.js";
export { habits } from "./habits.js";
export { lessons } from "./lessons.js";
export { practice } from "./practice.js";
export { puzzles } from "./puzzles.js";
export { review } from "./review.js";
export { solution } from "./solution.js";
export { yours } from "./yours.js";
