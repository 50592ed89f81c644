// The ways into Solve my game: from the menu, and by a link.

import { game, send } from "../../bridge/game.js";
import { cardSign } from "../../text/words.js";
import { closeScreen, openScreen } from "../../widgets/dialog.js";
import { notify } from "../../widgets/notices.js";
import { faultText } from "./faults.js";
import { setUp } from "./set-up.js";

/** Where the player left off. With no board yet, it asks how one is to come. */
export function openEditor() {
  closeScreen();
  send("editor");
  const view = game.state.mode;
  if (view.name !== "editor") return;
  if (view.wasSolved) send("solve");
  else if (view.isEmpty) openScreen(setUp);
}

/** @param {Record<string, string>} query The address of the steps names their board, so a friend gets them too. */
export function openLinkedBoard(query) {
  send("editor");
  const text = `?${new URLSearchParams(query)}`;
  const fault = "board" in query && send("read_board", { text, layout: null });
  const view = game.state.mode;
  if (fault) notify(faultText(fault, cardSign));
  else if (query.solve === "steps" && view.name === "editor" && !view.isEmpty) send("solve");
}
