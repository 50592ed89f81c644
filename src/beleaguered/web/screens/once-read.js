import { send } from "../bridge/game.js";
import { currentScreen, refreshScreen } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";

/**
 * A screen that needs every saved record. Soon after a start with thousands, it waits for them.
 * @param {() => string} title
 * @param {() => import("../widgets/dom.js").Child[]} body
 * @param {{ games: boolean }} needs Whether it needs the games too, or only their results.
 */
export function onceRead(title, body, needs) {
  /** @type {import("../widgets/dialog.js").Screen} */
  const screen = () => {
    if (send("read_ahead", { most: 400, ...needs })) return { title: title(), body: body() };
    setTimeout(() => currentScreen() === screen && refreshScreen());
    return { title: title(), body: [html("progress", { "aria-label": title() })] };
  };
  return screen;
}
