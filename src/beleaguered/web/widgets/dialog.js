// The one dialog that shows the menu and every screen behind it.

import { say } from "../text/language.js";
import { iconButton } from "./controls.js";
import { find, focusOn, html, mayTakeFocus } from "./dom.js";
import { dismissNotices, showNoticesIn } from "./notices.js";
import { redraw } from "./redraw.js";

/** @import { Child } from "./dom.js" */
/**
 * @typedef {(() => { title: string, body: Child[], opaque?: boolean }) & { followsSolver?: boolean }} Screen
 *   One that `followsSolver` is drawn again when the solver has finished its work.
 */

const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
const [heading, body] = [html("div", { class: "heading" }), html("div", { class: "contents", tabindex: 0 })];
dialog.append(heading, body);

/** @type {Screen[]} */
const trail = [];
/** @type {() => void} */
let onToggle;

export const currentScreen = () => trail.at(-1);

/** Draws the open screen afresh, if there is one. */
export function refreshScreen() {
  const screen = currentScreen()?.();
  if (!screen) return;
  dialog.classList.toggle("opaque", Boolean(screen.opaque));
  redraw(
    heading,
    trail.length > 1 && iconButton("previous", say.back, turnBack),
    html("h2", { id: "dialog-title" }, screen.title),
    iconButton("close", say.close, closeScreen),
  );
  redraw(body, ...screen.body);
}

export function turnBack() {
  trail.pop();
  turnTo();
}

function turnTo() {
  dismissNotices();
  onToggle();
  refreshScreen();
  body.scrollTop = 0;
  focusOn(body.querySelector(".go") ?? body);
}

/** @param {Screen} screen */
export function openScreen(screen) {
  if (trail.push(screen) === 1) {
    dialog.inert = !mayTakeFocus(); // or opening it would take the focus
    dialog.showModal();
    dialog.inert = false;
    showNoticesIn(dialog);
  }
  turnTo();
}

export function closeScreen() {
  if (!trail.length) return;
  trail.length = 0;
  dialog.close();
  body.replaceChildren();
  dismissNotices();
  showNoticesIn(find("main"));
  onToggle();
}

/** @param {() => unknown} action */
export const closeAnd = (action) => () => {
  closeScreen();
  action();
};

/** @param {() => void} listener Called when the dialog opens, closes or turns to another screen. */
export function onScreenToggle(listener) {
  onToggle = listener;
}

dialog.addEventListener("close", () => dialog.open || closeScreen());
dialog.addEventListener("cancel", (event) => {
  if (event.target !== dialog) return; // a file picker's own cancel passes through here
  event.preventDefault();
  closeScreen();
});
dialog.addEventListener("click", (event) => event.target === dialog && closeScreen());
