// The parts that are fetched only when they are wanted. The service worker has kept them for offline play.

import { addPython } from "../bridge/python.js";
import { MODES } from "../modes/list.js";
import { currentScreen, openScreen } from "../screens/dialog.js";
import { problemText } from "../text/words.js";
import { notify } from "./notices.js";

/** @type {Promise<typeof import("../learning/learning.js")> | undefined} */
let learning;

function fetchLearning() {
  learning ??= Promise.all([import("../learning/learning.js"), addPython("python-learning.json")]).then(
    ([part]) => {
      Object.assign(MODES, part.modes);
      return part;
    },
  );
  return learning;
}

/** Lessons and puzzles, or nothing if they could not be fetched: then the player has been told. */
export const withLearning = () =>
  fetchLearning().catch(() => {
    learning = undefined;
    notify(problemText({ code: "not-fetched" }));
  });

/** Unless the player has gone elsewhere meanwhile. */
export async function openLearning() {
  const from = currentScreen();
  const part = await withLearning();
  if (part && currentScreen() === from) openScreen(part.screen);
}
