// How a board is to come: tapped in, pasted, from a file, or from the game in hand.

import { game, rulesInHand, send } from "../../bridge/game.js";
import { readText } from "../../data/file.js";
import { closeAnd, closeScreen, openScreen, refreshScreen } from "../../screens/dialog.js";
import { choice, item } from "../../screens/parts.js";
import { button, html } from "../../shell/dom.js";
import { dismissNotices, notify } from "../../shell/notices.js";
import { cardSign, gameTitle, inLanguage, problemText, say } from "../../text/words.js";
import { faultText } from "./faults.js";
import * as texts from "./text.js";

/** @import { Screen } from "../../screens/dialog.js" */
/** @import { Offer } from "../../shell/notices.js" */

const MAX_CHARACTERS = 65_536; // as in boards/reading.py

const view = () => /** @type {EditorView} */ (game.state.mode);

/** @param {Partial<Commands["set_up"]["details"]>} details */
export function change(details) {
  send("set_up", {
    game: game.table.game.name,
    by_rows: view().byRows,
    under_way: view().underWay,
    ...details,
  });
  refreshScreen();
}

const gameChoice = () =>
  choice(
    "board-game",
    inLanguage(texts).whichGame,
    game.all.filter(({ hasCoach }) => hasCoach).map(({ name }) => [name, gameTitle(name)]),
    game.table.game.name,
    (name) => change({ game: name }),
  );

const box = html("textarea", {
  name: "board",
  rows: 7,
  wrap: "off",
  spellcheck: "false",
  autocapitalize: "off",
});
const picker = html("input", { type: "file", hidden: true });
let layout = "";

/** @param {string} text Cards are plain letters, so another encoding shows only as NULs between them. */
function read(text) {
  const plain = text.replaceAll("\0", "").slice(0, MAX_CHARACTERS + 1);
  const fault = send("read_board", { text: plain, layout: layout || null });
  if (!fault) {
    box.value = layout = "";
    return closeScreen();
  }
  if (plain.length <= MAX_CHARACTERS) box.value = plain;
  if (!box.isConnected) openScreen(paste);
  dismissNotices();
  const takeAsHome = () => read(`${fault.line}\n${plain}`);
  const offer = fault.line ? ["take-as-home", inLanguage(texts).takeAsHome, takeAsHome] : undefined;
  notify(faultText(fault, cardSign), { offer: /** @type {Offer | undefined} */ (offer) });
}

picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  const text = file && (await readText(file.slice(0, 4 * MAX_CHARACTERS + 8)).catch(() => null));
  picker.value = "";
  if (game.state.mode.name !== "editor" || !file) return;
  if (text === null) notify(problemText({ code: "import-unreadable" }));
  else read(text);
});

addEventListener("paste", ({ target, clipboardData }) => {
  const isOurs =
    game.state?.mode.name === "editor" && !(/** @type {Element} */ (target).closest("input, textarea"));
  if (isOurs) read(clipboardData?.getData("text/plain") ?? "");
});

/** @type {Screen} */
function paste() {
  const words = inLanguage(texts);
  box.setAttribute("aria-label", words.boardText);
  return {
    title: words.paste,
    body: [
      gameChoice(),
      html("p", {}, words.pasteHow),
      box,
      choice(
        "layout-of-text",
        words.linesAre,
        Object.entries(words.layouts),
        layout,
        (value) => (layout = value),
      ),
      html(
        "div",
        { class: "actions pairs" },
        button("open-file", words.openFile, () => picker.click()),
        button("read-board", words.readIt, () => read(box.value), { class: "button go" }),
      ),
      picker,
    ],
  };
}

/** @type {Screen} */
export function setUp() {
  const words = inLanguage(texts);
  const { underWay, isEmpty } = view();
  const { attempt, unaided } = game.state;
  const tapIn = (/** @type {boolean} */ by_rows) => closeAnd(() => change({ by_rows }));
  const onchange = () => change({ under_way: !underWay });
  return {
    title: say.solveMine,
    body: [
      gameChoice(),
      html(
        "label",
        { class: "toggle" },
        words.underWay,
        html("input", { type: "checkbox", name: "under-way", checked: underWay, onchange }),
      ),
      item("by-rows", "rows", words.byRows, tapIn(true)),
      item("by-columns", "columns", words.byColumns, tapIn(false)),
      item("paste", "paste", words.paste, () => openScreen(paste)),
      rulesInHand().hasCoach &&
        !attempt.won &&
        item(
          "copy-game",
          "edit",
          words.copyGame,
          closeAnd(() => send("copy_game")),
          unaided && say.countsAsHelp,
        ),
      !isEmpty &&
        item(
          "clear",
          "delete",
          words.clear,
          closeAnd(() => send("clear")),
        ),
    ],
  };
}
