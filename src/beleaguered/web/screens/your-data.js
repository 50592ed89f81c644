// Keeping and moving the player's data: as a file, or as text where downloads do not work.

import { readText } from "../data/file.js";
import { canInstall, install, isKept } from "../data/safekeeping.js";
import { exportText, importText } from "../data/transfer.js";
import { say } from "../text/language.js";
import { button } from "../widgets/controls.js";
import { currentScreen, openScreen, refreshScreen } from "../widgets/dialog.js";
import { html, isFramed } from "../widgets/dom.js";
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
  const box = html("textarea", { name: "data", readonly: true, rows: 4, "aria-label": say.yourData });
  box.value = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  box.addEventListener("focus", () => box.select());
  // Whichever way it is copied, the clipboard gets all of it.
  box.addEventListener("copy", (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    notify(say.dataCopied);
  });
  const copy = () => {
    box.focus();
    // Over plain HTTP and in some apps' own browsers, this old way is the only one.
    if (!document.execCommand("copy")) notify(say.copyDataByHand);
  };
  /** @type {Screen} */
  const screen = () => ({
    title: say.copyData,
    body: [html("p", {}, say.copyDataHow), box, button("copy-data", say.copy, copy, { class: "button go" })],
  });
  return screen;
}

export async function openCopy() {
  const from = currentScreen();
  const text = await exportText();
  if (text && currentScreen() === from) openScreen(copyScreen(text));
}

function openPaste() {
  const box = html("textarea", { name: "data", rows: 4, spellcheck: "false", "aria-label": say.pasteData });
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
    title: say.pasteData,
    body: [html("p", {}, say.pasteDataHow), box, button("import-text", say.importData, take)],
  }));
}

export function dataSection() {
  const mayInstall = !isKept() && isSecureContext && !isFramed; // no browser would install it otherwise
  const installNow = () => {
    install();
    refreshScreen();
  };
  return [
    html("p", {}, say.dataIsHere),
    html(
      "div",
      { class: "actions pairs" },
      button("export", say.exportData, download),
      button("import", say.importData, () => picker.click()),
      button("copy-text", say.copyData, openCopy),
      button("paste-text", say.pasteData, openPaste),
    ),
    picker,
    !isKept() && html("p", {}, `${say.dataAtRisk} ${mayInstall ? say.installHelps : say.exportHelps}`),
    mayInstall && (canInstall() ? button("install", say.install, installNow) : html("p", {}, say.installHow)),
  ];
}

/** @type {Screen} */
export const yourData = () => ({ title: say.yourData, body: dataSection() });
