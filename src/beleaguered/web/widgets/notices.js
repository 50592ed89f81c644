// Messages: seen ones near the foot of the table or dialog, and ones only for a screen reader.

import { say } from "../text/language.js";
import { button, iconButton } from "./controls.js";
import { find, html } from "./dom.js";

const ANNOUNCE_AFTER_MS = 80;

const notices = find("#notice");
const announcer = find("#announcer");

/** @typedef {[name: string, label: string, action: () => void]} Offer A button in a notice. */

/**
 * @param {string} text
 * @param {{ seconds?: number, lasting?: boolean, offer?: Offer }} [options] By default it stays until
 *   the player closes it or goes on to something else. A `lasting` one outlives the latter, until
 *   another takes its place.
 */
export function notify(text, { seconds, lasting, offer } = {}) {
  for (const old of notices.querySelectorAll("p")) {
    if (old.firstChild?.textContent === text || old.dataset.brief || (lasting && "lasting" in old.dataset))
      old.remove();
  }
  const notice = html("p", { "data-brief": seconds, "data-lasting": lasting }, html("span", {}, text));
  if (offer) {
    const [name, label, action] = offer;
    const take = () => {
      notice.remove();
      action();
    };
    notice.append(button(name, label, take, { class: "link" }));
  }
  if (seconds) setTimeout(() => notice.remove(), seconds * 1000);
  else notice.append(iconButton("close", say.close, () => notice.remove()));
  notices.append(notice);
}

/**
 * The player has gone on, so what was said of earlier inputs would only be in the way.
 * @param {{ lasting?: boolean }} [also]
 */
export function dismissNotices({ lasting } = {}) {
  for (const old of notices.querySelectorAll(lasting ? "p" : "p:not([data-lasting])")) old.remove();
}

const [progressLabel, progressBar] = [html("span", { id: "progress-label" }), html("progress")];
const progress = html("div", {}, progressLabel, progressBar);
progressBar.setAttribute("aria-labelledby", progressLabel.id);

/** Whether a long piece of work is showing its progress. */
export const isWorking = () => progress.isConnected;

/** @param {{ label: string, share: number } | null} work */
export function showProgress(work) {
  if (!work) return progress.remove();
  progressBar.value = work.share;
  if (progress.isConnected) return;
  progressLabel.textContent = work.label;
  notices.append(progress);
}

/**
 * A modal dialog hides and silences all that is outside it, so notices go along.
 * @param {HTMLElement} parent
 */
export function showNoticesIn(parent) {
  parent.append(notices);
}

/** @type {number | undefined} */
let waiting;

/** @param {string} text Said a moment later, so that it does not hold up the frame of a move. */
export function announce(text) {
  clearTimeout(waiting);
  // A new node, so that the same words are said again.
  waiting = setTimeout(() => announcer.replaceChildren(html("p", {}, text)), ANNOUNCE_AFTER_MS);
}

/** @type {string[]} */
const news = [];

/** @param {string} text Said together with all else that the same input has brought about. */
export function announceNews(text) {
  if (text && news.push(text) === 1) queueMicrotask(() => announce(news.splice(0).join(" ")));
}
