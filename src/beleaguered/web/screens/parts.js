// Pieces that the screens share.

import { send } from "../bridge/game.js";
import { html, icon } from "../shell/dom.js";
import { currentScreen, refreshScreen } from "./dialog.js";

/**
 * A screen that needs every saved record. Soon after a start with thousands, it waits for them.
 * @param {() => string} title
 * @param {() => import("../shell/dom.js").Child[]} body
 * @param {{ games: boolean }} needs Whether it needs the games too, or only their results.
 */
export function onceRead(title, body, needs) {
  /** @type {import("./dialog.js").Screen} */
  const screen = () => {
    if (send("read_ahead", { most: 400, ...needs })) return { title: title(), body: body() };
    setTimeout(() => currentScreen() === screen && refreshScreen());
    return { title: title(), body: [html("progress", { "aria-label": title() })] };
  };
  return screen;
}

/**
 * A row of a menu.
 * @param {string} name
 * @param {string} symbol
 * @param {string} label
 * @param {() => unknown} action
 * @param {string | false} [detail]
 */
export const item = (name, symbol, label, action, detail) =>
  html(
    "button",
    { type: "button", class: "item", name, onclick: () => action() },
    icon(symbol),
    html("span", {}, label, detail && html("small", {}, detail)),
  );

/**
 * A row of radio buttons.
 * @param {string} name
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function choice(name, label, options, chosen, onChange) {
  const option = (/** @type {[string, string]} */ [value, text]) => {
    const input = html("input", {
      type: "radio",
      name,
      value,
      checked: value === chosen,
      onchange: () => onChange(value),
    });
    return html("label", {}, input, html("span", {}, text));
  };
  return html("fieldset", { class: "choice" }, html("legend", {}, label), ...options.map(option));
}
