// What the game offers only inside another page: full screen, and a tab of its own where storage is blocked.

import { game, send } from "../bridge/game.js";
import { isEmbedded, tellHost } from "../bridge/host.js";
import { unsavedPlay } from "../bridge/storage.js";
import { find, isFramed } from "../widgets/dom.js";
import { ownPage, queryOf } from "./address.js";

/** @typedef {{ records: [string, string][], query: string, attempt: string }} Carried */
/** @typedef {Window & { castleGame?: Carried }} Giver */

// The table stops a tap's usual effects, and with them the one that brings the keyboard to this frame.
if (isFramed) addEventListener("pointerup", () => focus());

export function offerFullScreen() {
  const control = find('[name="full-screen"]');
  const show = (/** @type {boolean} */ isFull) => control.setAttribute("aria-pressed", String(isFull));
  control.hidden = !(isEmbedded || (isFramed && document.fullscreenEnabled));
  document.addEventListener("fullscreenchange", () => show(Boolean(document.fullscreenElement)));
  control.addEventListener("click", () => {
    const isWanted = control.getAttribute("aria-pressed") === "false";
    if (document.fullscreenElement) return void document.exitFullscreen();
    // An iPhone gives the screen only to videos, so there the frame fills the host's window.
    const fill = () => {
      tellHost({ kind: "fill", detail: isWanted });
      show(isWanted);
    };
    if (isWanted && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(fill);
    else fill();
  });
}

/**
 * The new tab takes the records from this frame itself, which only our own pages can read. In its
 * address anyone could forge them. That has just the position, for a tab that cannot reach its opener.
 * @returns {boolean} Whether it opened.
 */
export function carryOnInOwnTab() {
  send("clock", { paused: true });
  const { attempt } = game.state;
  const query = queryOf(attempt, attempt.shared);
  /** @type {Giver} */ (window).castleGame = { records: unsavedPlay(), query, attempt: attempt.id };
  const isOpen = Boolean(open(ownPage(queryOf(attempt, send("link_moves") ?? []))));
  send("clock", { paused: isOpen });
  return isOpen;
}

/** In that new tab, once: what the frame has handed over. */
export function takeCarried() {
  try {
    const carried = /** @type {Giver} */ (opener).castleGame;
    /** @type {Giver} */ (opener).castleGame = undefined;
    return carried;
  } catch {
    return undefined; // there is no opener, or it is another site's
  }
}
