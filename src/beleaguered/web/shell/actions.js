// What the bars' buttons and their shortcuts do.

import { send } from "../bridge/game.js";
import { chooseDeal } from "../screens/choose-deal.js";
import { openScreen } from "../screens/dialog.js";
import { openMenu, pause } from "../screens/menu.js";
import { openWaste } from "../screens/waste.js";
import { find } from "./dom.js";
import { table } from "./stage.js";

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
  menu: openMenu,
  choose: () => openScreen(chooseDeal),
  pause: () => openScreen(pause),
};

/** @typedef {keyof typeof ACTIONS} Action */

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
      const pressed = detail && target instanceof Element && target.closest("body > nav button, h1 button");
      if (pressed instanceof HTMLElement) pressed.blur();
    },
    true,
  );
}
