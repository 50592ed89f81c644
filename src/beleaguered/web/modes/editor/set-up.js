// How a board is to come: tapped in, pasted, from a picture or another file, or from the game in hand.

import { game, rulesInHand, send } from "../../bridge/game.js";
import { isGarbled, readText } from "../../data/file.js";
import { numberField } from "../../screens/choose-deal.js";
import { say, sayLater } from "../../text/language.js";
import { cardSign, gameTitle, problemText } from "../../text/words.js";
import { button, checkbox, choice, item } from "../../widgets/controls.js";
import { closeAnd, closeScreen, openScreen, refreshScreen } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { dismissNotices, notify } from "../../widgets/notices.js";
import { faultText } from "./faults.js";
import { isEditing, takePicture } from "./picture.js";

/** @import { Screen } from "../../widgets/dialog.js" */
/** @import { Offer } from "../../widgets/notices.js" */

const MAX_CHARACTERS = 65_536; // as in boards/reading.py

export const editorView = () => /** @type {EditorView} */ (game.state.mode);

/** @param {Partial<Commands["set_up"]["details"]>} details */
export function change(details) {
  send("set_up", {
    game: game.table.game.name,
    by_rows: editorView().byRows,
    under_way: editorView().underWay,
    ...details,
  });
  refreshScreen();
}

const gameChoice = () =>
  choice(
    "board-game",
    sayLater.editor.whichGame,
    game.all.filter(({ coach }) => coach === "exact").map(({ name }) => [name, gameTitle(name)]),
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
const picturePicker = html("input", { type: "file", accept: "image/*", hidden: true });
let layout = "";

/** @param {string} text */
function read(text) {
  const plain = text.slice(0, MAX_CHARACTERS + 1);
  const fault = send("read_board", { text: plain, layout: layout || null });
  if (!fault) {
    box.value = layout = "";
    return closeScreen();
  }
  if (isGarbled(plain)) return notify(problemText({ code: "not-text" }));
  if (plain.length <= MAX_CHARACTERS) box.value = plain;
  if (!box.isConnected) openScreen(paste);
  dismissNotices();
  const takeAsHome = () => read(`${fault.line}\n${plain}`);
  const offer = fault.line ? ["take-as-home", sayLater.editor.takeAsHome, takeAsHome] : undefined;
  notify(faultText(fault, cardSign), { offer: /** @type {Offer | undefined} */ (offer) });
}

/** @param {File} file A picture, or else a board's text. */
async function open(file) {
  if (await takePicture(file)) return;
  const text = await readText(file.slice(0, 4 * MAX_CHARACTERS + 8)).catch(() => null);
  if (!isEditing()) return;
  if (text === null) notify(problemText({ code: "import-unreadable" }));
  else read(text);
}

for (const input of [picker, picturePicker])
  input.addEventListener("change", () => {
    if (input.files?.[0]) open(input.files[0]);
    input.value = "";
  });

// A spreadsheet puts a picture of its cells on the clipboard too, so lines of text come first.
addEventListener("paste", ({ target, clipboardData }) => {
  const [file, text] = [clipboardData?.files[0], clipboardData?.getData("text/plain") ?? ""];
  if (!isEditing()) return;
  if (file && !/[\t\n]/.test(text)) open(file);
  else if (!(/** @type {Element} */ (target).closest("input, textarea"))) read(text);
});

for (const kind of /** @type {const} */ (["dragover", "drop"]))
  addEventListener(kind, (event) => {
    if (!isEditing() || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (kind === "drop" && event.dataTransfer.files[0]) open(event.dataTransfer.files[0]);
  });

/** @type {Screen} */
function paste() {
  const words = sayLater.editor;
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

function byNumber() {
  const words = sayLater.editor;
  const onNumber = (/** @type {string} */ text) => {
    const fault = send("deal_number", { text });
    if (fault) notify(faultText(fault, cardSign));
    return !fault;
  };
  return html(
    "div",
    { class: "part" },
    numberField(words.useNumber, onNumber),
    html("small", {}, words.whoseNumbers),
  );
}

/** @type {Screen} */
export function setUp() {
  const words = sayLater.editor;
  const { underWay, isEmpty } = editorView();
  const { attempt } = game.state;
  const tapIn = (/** @type {boolean} */ by_rows) => closeAnd(() => change({ by_rows }));
  const onchange = () => change({ under_way: !underWay });
  return {
    title: say.solveMine,
    body: [
      item("picture", "picture", words.fromPicture, () => picturePicker.click(), words.staysHere),
      picturePicker,
      gameChoice(),
      checkbox("under-way", words.underWay, underWay, onchange),
      item("by-rows", "rows", words.byRows, tapIn(true)),
      item("by-columns", "columns", words.byColumns, tapIn(false)),
      item("paste", "paste", words.paste, () => openScreen(paste)),
      byNumber(),
      rulesInHand().coach === "exact" &&
        !attempt.won &&
        item(
          "copy-game",
          "edit",
          words.copyGame,
          closeAnd(() => send("copy_game")),
        ),
      !isEmpty &&
        item(
          "clear",
          "delete",
          words.clear,
          closeAnd(() => send("show_picture", { picture_id: editorView().pictureId })),
        ),
    ],
  };
}
