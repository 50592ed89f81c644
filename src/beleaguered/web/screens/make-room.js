// When the store is nearly full: first an export, and only then the offer to clear finished games.

import { send } from "../bridge/game.js";
import { say, sayLater } from "../text/language.js";
import { button } from "../widgets/controls.js";
import { openScreen, refreshScreen } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";
import { dismissNotices, notify } from "../widgets/notices.js";
import { onceRead } from "./once-read.js";
import { openRecent } from "./recent.js";
import { download, openCopy } from "./your-data.js";

let [hasExported, hasFile] = [false, false];

/** @param {() => Promise<unknown>} save */
const exportBy = (save) => async () => {
  await save();
  hasExported = true;
  refreshScreen();
};

function confirmFile() {
  hasFile = true;
  refreshScreen();
}

function clearFinished() {
  send("delete", { finished: true });
  dismissNotices({ lasting: true });
  refreshScreen();
  notify(sayLater.yours.room.cleared);
}

function steps() {
  const { finished } = send("recent", { most: 0 });
  return [
    html("p", {}, sayLater.yours.room.exportFirst),
    html(
      "div",
      { class: "actions pairs" },
      button("export", sayLater.yours.exportData, exportBy(download), {
        class: hasExported ? "button" : "button go",
      }),
      button("copy-text", sayLater.yours.copyData, exportBy(openCopy)),
    ),
    hasExported &&
      !hasFile &&
      button("have-file", sayLater.yours.room.haveFile, confirmFile, { class: "button go" }),
    hasFile && html("p", {}, finished ? sayLater.yours.room.clearWhy : sayLater.yours.room.noneFinished),
    hasFile && finished > 0 && button("clear-finished", sayLater.yours.room.clear(finished), clearFinished),
    button("recent", sayLater.yours.room.chooseGames, openRecent),
  ];
}

const makeRoom = onceRead(() => say.makeRoom, steps, { games: true });

export function openMakeRoom() {
  hasExported = hasFile = false;
  openScreen(makeRoom);
}
