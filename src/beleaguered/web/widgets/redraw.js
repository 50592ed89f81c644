// Replacing what is on screen, without losing a press or the focus.

import { focusOn, present } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** The button under a finger. A browser drops the click if it is replaced before the finger lifts.
 * @type {Element | null} */
let pressed = null;
/** @type {Map<HTMLElement, Child[]>} */
const postponed = new Map();
/** @type {number | undefined} */
let releasing;

function release() {
  clearTimeout(releasing);
  pressed = null;
  for (const [parent, children] of postponed) redraw(parent, ...children);
}

/** @param {PointerEvent} event */
function press({ target }) {
  release();
  pressed = target instanceof Element ? target.closest("button, label") : null;
}

addEventListener("pointerdown", press);
addEventListener("click", release, true);
addEventListener("pointercancel", release);
addEventListener("pointerup", () => {
  if (pressed) releasing = setTimeout(release, 100); // if no click follows
});

/**
 * Replaces an element's contents, once no button in it is being pressed. Focus stays on the control
 * of the same name. It never passes to another control, which the next Enter would set off.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  if (parent.contains(pressed)) return void postponed.set(parent, children);
  postponed.delete(parent);
  const focused = parent.contains(document.activeElement) && document.activeElement !== parent;
  const name = document.activeElement?.getAttribute("name");
  parent.replaceChildren(...present(children));
  if (!focused) return;
  const same =
    parent.querySelector(`[name="${name}"]:checked`) ?? parent.querySelector(`[name="${name}"]:enabled`);
  focusOn(same ?? parent.closest("[tabindex]"));
}

/**
 * The same, unless it would look as it does. The old elements then stay, and so do their listeners:
 * those must not hold on to anything that the words do not show.
 * @param {HTMLElement} parent
 * @param {(Element | null | undefined | false | "")[]} children
 */
export function redrawIfChanged(parent, ...children) {
  const [old, fresh] = [parent.childNodes, /** @type {Element[]} */ (present(children))];
  const changed = old.length !== fresh.length || fresh.some((node, i) => !node.isEqualNode(old[i]));
  if (changed) redraw(parent, ...fresh);
  else postponed.delete(parent);
  return changed;
}
