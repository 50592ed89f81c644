// What the bars' buttons and their shortcuts do.

import { send } from "../../bridge/game.js";
import { chooseDeal } from "../../screens/choose-deal.js";
import { menu } from "../../screens/menu.js";
import { pause } from "../../screens/pause.js";
import { openWaste } from "../../screens/waste.js";
import { table } from "../../shell/stage.js";
import { signOf } from "../../table/keyboard.js";
import { openScreen } from "../../widgets/dialog.js";
import { find } from "../../widgets/dom.js";

const ACTIONS = {
  undo: () => send("undo"),
  redo: () => send("redo"),
  hint: () => send("hint"),
  weigh: () => send("weigh"),
  finish: () => send("finish"),
  sendSafe: () => send("send_safe"),
  mark: () => send("mark"),
  toMark: () => send("to_mark"),
  waste: openWaste,
  new: () => send("new"),
  menu: () => openScreen(menu),
  choose: () => openScreen(chooseDeal),
  pause: () => openScreen(pause),
};

/** @typedef {keyof typeof ACTIONS} Action */

/** @type {Record<string, Action>} */
const SHORTCUTS = {
  z: "undo",
  y: "redo",
  h: "hint",
  e: "weigh",
  a: "finish",
  s: "sendSafe",
  m: "mark",
  b: "toMark",
  w: "waste",
  n: "new",
  p: "pause",
};

/** @param {KeyboardEvent} event */
export function shortcutOf(event) {
  const isRedo = (event.ctrlKey || event.metaKey) && event.shiftKey;
  return isRedo ? "redo" : event.key === "Backspace" ? "undo" : SHORTCUTS[signOf(event)];
}

/** @param {Action} action */
export function perform(action) {
  table.cancelDrag();
  ACTIONS[action]();
}

export function listenToButtons() {
  for (const action of /** @type {Action[]} */ (Object.keys(ACTIONS)))
    document.querySelector(`[data-action="${action}"]`)?.addEventListener("click", () => perform(action));
  find("h1 button").addEventListener("click", () => perform("choose"));
  // A button that was clicked does not keep the keyboard, or Space would press it again.
  addEventListener(
    "click",
    ({ detail, target }) => {
      const pressed = detail && target instanceof Element && target.closest("nav button, header button");
      if (pressed instanceof HTMLElement) pressed.blur();
    },
    true,
  );
}
