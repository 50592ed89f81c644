// Buttons, and the rows of menus and settings.

import { html, reveal } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {{ icon?: string, class?: string, disabled?: boolean, note?: string | false, repeats?: boolean }} [options]
 *   `note` is small print under the label. For `repeats`, see double-press.js.
 */
export const button = (name, label, action, options = {}) =>
  html(
    "button",
    {
      type: "button",
      name,
      class: options.class ?? "button",
      disabled: options.disabled,
      "data-repeats": options.repeats,
      onclick: () => action(),
    },
    options.icon && icon(options.icon),
    html("span", {}, label, options.note && html("small", {}, options.note)),
  );

/**
 * A button that shows only an icon.
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [picture] Which icon, if not that of its name.
 */
export const iconButton = (name, label, action, picture = name) =>
  html(
    "button",
    { type: "button", name, class: "bare", "aria-label": label, onclick: () => action() },
    icon(picture),
  );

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
 * A row of radio buttons, or nothing if there is no other to choose.
 * @param {string} name
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function choice(name, label, options, chosen, onChange) {
  if (options.every(([value]) => value === chosen)) return null;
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

/**
 * A button, and what it shows and hides. Drawn again, it is open if the one on show is.
 * @param {string} name
 * @param {string} label
 * @param {import("./dom.js").Child[]} contents
 */
export function fold(name, label, ...contents) {
  const folded = html("div", { class: "folded" }, ...contents);
  const show = (/** @type {boolean} */ isOpen) => {
    control.setAttribute("aria-expanded", String(isOpen));
    folded.hidden = !isOpen;
  };
  const flip = () => {
    show(Boolean(folded.hidden));
    if (!folded.hidden) reveal(folded.closest("[tabindex]") ?? folded, folded);
  };
  const control = button(name, label, flip, { class: "link fold", icon: "down" });
  show(Boolean(document.querySelector(`[name="${name}"][aria-expanded="true"]`)));
  return [control, folded];
}

/** @param {string} [reason] The words of a hint's reason, if it has any. */
export const reasonElement = (reason) => (reason ? html("span", { "data-reason": "" }, reason) : null);

/**
 * A checkbox, in a row with its label.
 * @param {string} name
 * @param {import("./dom.js").Child} label
 * @param {boolean} checked
 * @param {() => void} onchange
 */
export const checkbox = (name, label, checked, onchange) =>
  html("label", { class: "toggle" }, label, html("input", { type: "checkbox", name, checked, onchange }));
