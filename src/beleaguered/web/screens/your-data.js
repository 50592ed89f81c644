// Keeping and moving the player's data: as a file, or as text where downloads do not work.

import { readText } from "../data/file.js";
import { isAtRisk, mayInstall, promptToInstall } from "../data/safekeeping.js";
import { exportText, importText } from "../data/transfer.js";
import { say, sayLater } from "../text/language.js";
import { button } from "../widgets/controls.js";
import { currentScreen, openScreen } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";
import { notify } from "../widgets/notices.js";

/** @import { Screen } from "../widgets/dialog.js" */

const LONGEST_SHOWN = 50_000; // a text box stalls on much more

export async function download() {
  const text = await exportText();
  if (!text) return;
  const address = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href: address, download: "beleaguered-castle.json" }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

const picker = html("input", { type: "file", hidden: true });
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (file) importText(readText(file)).finally(() => (picker.value = ""));
});

/** @param {string} text */
function copyScreen(text) {
  const box = html("textarea", {
    name: "data",
    readonly: true,
    rows: 4,
    "aria-label": sayLater.yours.yourData,
  });
  box.value = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  box.addEventListener("focus", () => box.select());
  // Whichever way it is copied, the clipboard gets all of it.
  box.addEventListener("copy", (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    notify(sayLater.yours.dataCopied);
  });
  const copy = () => {
    box.focus();
    // Over plain HTTP and in some apps' own browsers, this old way is the only one.
    if (!document.execCommand("copy")) notify(sayLater.yours.copyDataByHand);
  };
  /** @type {Screen} */
  const screen = () => ({
    title: sayLater.yours.copyData,
    body: [
      html("p", {}, sayLater.yours.copyDataHow),
      box,
      button("copy-data", say.copy, copy, { class: "button go" }),
    ],
  });
  return screen;
}

export async function openCopy() {
  const from = currentScreen();
  const text = await exportText();
  if (text && currentScreen() === from) openScreen(copyScreen(text));
}

function openPaste() {
  const box = html("textarea", {
    name: "data",
    rows: 4,
    spellcheck: "false",
    "aria-label": sayLater.yours.pasteData,
  });
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    importText(text);
  });
  const take = async () => {
    if (await importText(box.value)) box.value = "";
  };
  openScreen(() => ({
    title: sayLater.yours.pasteData,
    body: [
      html("p", {}, sayLater.yours.pasteDataHow),
      box,
      button("import-text", sayLater.yours.takeText, take),
    ],
  }));
}

/** For a browser that has no prompt of its own, such as Safari. @type {Screen} */
export function installSteps() {
  const { installing: words, dataAtRisk, exportData } = sayLater.yours;
  return {
    title: say.keepSafe.install,
    body: [
      html("p", {}, dataAtRisk),
      html(
        "ol",
        { class: "steps" },
        html("li", {}, words.export, button("export", exportData, download, { class: "button go" })),
        html("li", {}, words.add),
        html("li", {}, words.import),
      ),
      html("p", {}, words.otherwise),
    ],
  };
}

export function dataSection() {
  const words = sayLater.yours;
  const installNow = () => promptToInstall() || openScreen(installSteps);
  return [
    html("p", {}, words.dataIsHere),
    html(
      "div",
      { class: "actions pairs" },
      button("export", words.exportData, download),
      button("import", words.importData, () => picker.click()),
      button("copy-text", words.copyData, openCopy),
      button("paste-text", words.pasteData, openPaste),
    ),
    picker,
    isAtRisk() && html("p", {}, words.dataAtRisk),
    isAtRisk() &&
      mayInstall &&
      button("install", say.keepSafe.install, installNow, { note: say.keepSafe.why }),
  ];
}
