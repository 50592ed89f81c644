// Solve my game: the editor for a board from elsewhere, and its solution.

import { game, send } from "../bridge/game.js";
import { editor } from "../modes/editor/editor.js";
import { faultText } from "../modes/editor/faults.js";
import { setUp } from "../modes/editor/set-up.js";
import { solution } from "../modes/solution/solution.js";
import { closeScreen, openScreen } from "../screens/dialog.js";
import { notify } from "../shell/notices.js";
import { cardSign } from "../text/words.js";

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

/** @param {Record<string, string>} query The address of the steps names their board, so a friend gets them too. */
export function openLink(query) {
  send("editor");
  const text = `?${new URLSearchParams(query)}`;
  const fault = "board" in query && send("read_board", { text, layout: null });
  const view = game.state.mode;
  if (fault) notify(faultText(fault, cardSign));
  else if (query.solve === "steps" && view.name === "editor" && !view.isEmpty) send("solve");
}
