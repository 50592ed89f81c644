// All that is fetched after the start. See shell/later.js.

import { send } from "./bridge/game.js";
import { editor } from "./modes/editor/editor.js";
import { openEditor, openLinkedBoard } from "./modes/editor/opening.js";
import { lesson } from "./modes/practice/lesson.js";
import { lessonsAndPuzzles } from "./modes/practice/list.js";
import { puzzle } from "./modes/practice/puzzle.js";
import { review } from "./modes/review/review.js";
import { solution } from "./modes/solution/solution.js";
import { help } from "./screens/help.js";
import { openMakeRoom } from "./screens/make-room.js";
import { installSteps } from "./screens/your-data.js";
import { yours } from "./screens/yours.js";
import { openScreen } from "./widgets/dialog.js";

/** @type {Omit<Modes, "play">} */
export const modes = { review, lesson, puzzle, editor, solution };

export const openers = {
  help: () => openScreen(help),
  learning: () => openScreen(lessonsAndPuzzles),
  review: () => send("review"),
  solving: openEditor,
  yours: () => openScreen(yours),
  installSteps: () => openScreen(installSteps),
  makeRoom: openMakeRoom,
};

/** @param {Record<string, string>} query It names a puzzle, a lesson or a board to solve. */
export function openLink(query) {
  if ("puzzle" in query) send("puzzle", { link: query });
  else if ("lesson" in query) send("lesson", { name: query.lesson, resume: true });
  else openLinkedBoard(query);
}
