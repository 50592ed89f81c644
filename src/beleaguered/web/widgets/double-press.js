// The game teaches double taps, so players double-tap everything. The second half of a double tap or
// a double Enter reaches only a control that was in reach, in the same place, at the first half.
// This listens ahead of all else, so no control needs code of its own.

import { find } from "./dom.js";

const SECOND_HALF_MS = 700;
const SAME_SPOT_PX = 32;
const CONTROLS = "button, label, input, textarea, a[href], #table";

/**
 * @typedef {object} FirstHalf
 * @property {HTMLElement} control
 * @property {string} identity
 * @property {number} time When it ended.
 */

/** @type {(FirstHalf & { x: number, y: number, inReach: Map<string, DOMRect> }) | null} */
let tap = null;
/** @type {(FirstHalf & { key: string }) | null} */
let stroke = null;
/** Until when the mouse events that follow a stopped press are stopped too. */
let stoppedUntil = 0;

/** @param {EventTarget | null} target */
function controlOf(target) {
  if (!(target instanceof Element)) return null;
  const control = target.matches("dialog") ? target : (target.closest("label") ?? target.closest(CONTROLS));
  return /** @type {HTMLElement | null} */ (control);
}

/**
 * The same for a control that was only drawn again, and different for one that now does another thing.
 * @param {Element | null} control
 */
function identityOf(control) {
  if (!control || control.id) return control?.id ?? "";
  const screen = control.closest("dialog")?.querySelector("h2")?.textContent;
  const name = control.getAttribute("name") ?? control.getAttribute("data-action");
  return [screen, name, control.getAttribute("aria-label") ?? control.textContent].join("/");
}

/**
 * @param {DOMRect | undefined} box
 * @param {number} x
 * @param {number} y
 */
const holds = (box, x, y) => Boolean(box && box.left <= x && x < box.right && box.top <= y && y < box.bottom);

/**
 * @param {PointerEvent} event
 * @param {HTMLElement | null} control
 */
function isStraySecondHalf({ timeStamp, clientX: x, clientY: y }, control) {
  if (!tap || timeStamp - tap.time > SECOND_HALF_MS || Math.hypot(x - tap.x, y - tap.y) > SAME_SPOT_PX)
    return false;
  if (!control) return true; // a browser may yet give the click to a control close by
  const [identity, box] = [identityOf(control), control.getBoundingClientRect()];
  const stayed = holds(tap.inReach.get(identity), box.x + box.width / 2, box.y + box.height / 2);
  const wasCovered = identity !== tap.identity && holds(tap.inReach.get(tap.identity), x, y);
  return !stayed || wasCovered;
}

/**
 * A control marked `data-repeats` takes the second half even after it has gone.
 * @param {Event} event
 * @param {FirstHalf} first
 */
function stopSecondHalf(event, first) {
  stop(event);
  if (!first.control.hasAttribute("data-repeats")) return;
  first.time = event.timeStamp;
  first.control.click();
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPress(event) {
  const control = controlOf(event.target);
  stroke = null;
  stoppedUntil = 0;
  if (tap && isStraySecondHalf(event, control)) {
    stoppedUntil = Number.POSITIVE_INFINITY;
    return stopSecondHalf(event, tap);
  }
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS);
  tap = control && {
    control,
    identity: identityOf(control),
    time: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    inReach: new Map([...controls].map((each) => [identityOf(each), each.getBoundingClientRect()])),
  };
}

/** @param {PointerEvent} event */
function onRelease(event) {
  if (stoppedUntil)
    stoppedUntil = event.timeStamp + 400; // some browsers hold a click back
  else if (tap) tap.time = event.timeStamp;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, timeStamp: time } = event;
  const control = event.target === document.body ? find("#table") : controlOf(event.target);
  const identity = identityOf(control);
  tap = null;
  stoppedUntil = 0;
  const isSecondHalf = stroke?.key === key && (event.repeat || time - stroke.time <= SECOND_HALF_MS);
  if (stroke && isSecondHalf && identity !== stroke.identity) stopSecondHalf(event, stroke);
  else stroke = control && (key === "Enter" || key === " ") ? { control, identity, time, key } : null;
}

export function guardRepeatedInput() {
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", onRelease, true);
  addEventListener("pointercancel", onRelease, true);
  addEventListener("keydown", onKey, true);
  for (const type of ["mousedown", "click"])
    addEventListener(type, (event) => event.isTrusted && event.timeStamp < stoppedUntil && stop(event), true);
}
