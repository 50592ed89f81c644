// Solve my game: the editor for a board from elsewhere, and its solution.

import { game, send } from "../bridge/game.js";
import { editor } from "../modes/editor/editor.js";
import { setUp } from "../modes/editor/set-up.js";
import { solution } from "../modes/solution/solution.js";
import { closeScreen, openScreen } from "../screens/dialog.js";

/** @type {Pick<import("../modes/list.js").Modes, "editor" | "solution">} */
export const modes = { editor, solution };

/** Where the player left off. With no board yet, it asks how one is to come. */
export function open() {
  closeScreen();
  send("editor");
  const view = game.state.mode;
  if (view.name !== "editor") return;
  if (view.wasSolved) send("solve");
  else if (view.isEmpty) openScreen(setUp);
}

/** @param {Record<string, string>} query */
export const openLink = ({ solve }) => send(solve === "steps" ? "solution" : "editor");
