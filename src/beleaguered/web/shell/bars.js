// The top bar, with the game's name and counters, and the buttons at the foot.

import { game, today } from "../bridge/game.js";
import { clockText, dayName, gameTitle, say } from "../text/words.js";
import { find } from "./dom.js";

/**
 * Which buttons work, beside New and Menu. `hintIsHelp` shows Hint's caption.
 * @typedef {Partial<Record<"undo" | "redo" | "hint" | "hintIsHelp" | "finish", boolean>>} Buttons
 */

/**
 * @param {string} selector
 * @param {string} text
 */
function setText(selector, text) {
  const element = find(selector);
  if (element.textContent === text) return;
  if (element.firstChild) element.firstChild.nodeValue = text;
  else element.append(text);
}

export function drawClock() {
  if (!game.state) return;
  const since = game.state.running ? performance.now() - game.heardAt : 0;
  setText(
    '[data-stat="time"]',
    clockText(Math.floor((game.state.attempt.milliseconds + Math.max(0, since)) / 1000)),
  );
}

/** @param {Buttons} [buttons] */
export function drawBars({ undo, redo, hint, hintIsHelp, finish } = {}) {
  const { origin, moves, score } = game.state.attempt;
  const isPast = origin.daily && origin.daily !== today();
  const tag = isPast
    ? say.dailyOf(dayName(origin.daily))
    : say.kindTags[origin.daily ? "daily" : origin.kind];
  setText("#game-name", gameTitle(origin.game));
  setText("#deal-name", `${say.deal(origin.deal)} · ${tag}`);
  setText("title", `${gameTitle(origin.game)} · ${say.deal(origin.deal)}`);
  setText('[data-stat="moves"]', String(moves));
  setText('[data-stat="score"]', String(score));
  drawClock();
  for (const [name, on] of Object.entries({ undo, redo, hint, new: true, menu: true }))
    find(`[data-action="${name}"]`).toggleAttribute("disabled", !on);
  find('[data-action="hint"] small').toggleAttribute("hidden", !hintIsHelp);
  find('[data-action="finish"]').toggleAttribute("hidden", !finish);
}
