// The top bar, with the game's name and counters, and the buttons at the foot.

import { game } from "../bridge/game.js";
import { say } from "../text/language.js";
import { clockText, dayName, gameTitle } from "../text/words.js";
import { find, html } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { redrawIfChanged } from "../widgets/redraw.js";
import { page } from "./site.js";

/**
 * Which buttons work.
 * @typedef {Partial<Record<"undo" | "redo" | "hint" | "new" | "menu" | "finish", boolean>>} Buttons
 */
/** @typedef {{ title: string, detail: string }} Heading */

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

/** The deal, with its day or how it was chosen, and its grade where that gives nothing away. */
function dealName() {
  const { attempt, grade } = game.state;
  const { deal, kind, daily, pastDay } = attempt.origin;
  const day = (daily || pastDay) && say.dailyOf(dayName(daily || pastDay));
  if (day && kind === "daily") return [day[0].toUpperCase() + day.slice(1), grade && say.kindTags[grade]];
  return [say.deal(deal), day || say.kindTags[grade ?? kind]];
}

/** A win stays as it was won, whatever is asked afterwards. */
function isHelped() {
  const { attempt, mode, unaided } = game.state;
  if (attempt.won) return Boolean(mode.name === "play" && mode.win?.standing?.helped);
  return Boolean(game.table.game.coach) && !unaided;
}

/** The most important first, since what does not fit is left out. */
function aboutTheDeal() {
  const [name, tag] = dealName();
  const sign = isHelped()
    ? [icon("hint"), html("span", { id: "helped" }, ` ${say.helped.toLowerCase()}`)]
    : [];
  return [html("span", {}, name), ...sign, tag && html("span", {}, ` · ${tag}`)];
}

/** @param {Heading} [heading] Takes the place of the open attempt's name and counters. */
export function drawHeader(heading) {
  const { origin, moves, score, won, givenUp } = game.state.attempt;
  const { title, detail } = heading ?? { title: gameTitle(origin.game), detail: say.deal(origin.deal) };
  setText("#game-name", title);
  redrawIfChanged(find("#deal-name"), ...(heading ? [html("span", {}, detail)] : aboutTheDeal()));
  find("h1 button").toggleAttribute("disabled", Boolean(heading));
  if (!page) setText("title", detail ? `${title} · ${detail}` : title);
  find(".stats").toggleAttribute("hidden", Boolean(heading));
  find('[name="pause"]').toggleAttribute("disabled", won || givenUp);
  setText('[name="pause"] small', won || givenUp ? say.time : say.pauseShort);
  setText('[data-stat="moves"]', String(moves));
  setText('[data-stat="score"]', String(score));
  drawClock();
}

/** @param {Buttons} [buttons] Without any, the bar is hidden. */
export function drawButtons(buttons) {
  find("nav").toggleAttribute("hidden", !buttons);
  for (const name of /** @type {const} */ (["undo", "redo", "hint", "new", "menu"]))
    find(`[data-action="${name}"]`).toggleAttribute("disabled", !buttons?.[name]);
  find('[data-action="finish"]').toggleAttribute("hidden", !buttons?.finish);
}
