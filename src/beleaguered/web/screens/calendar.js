// The daily deal, and a calendar of the days before.

import { rulesInHand, send, today } from "../bridge/game.js";
import { say } from "../text/language.js";
import { dateText, gameTitle } from "../text/words.js";
import { iconButton } from "../widgets/controls.js";
import { closeAnd, openScreen, refreshScreen } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";
import { onceRead } from "./once-read.js";

let monthsBack = 0;

/** @type {(date: Date, parts: Intl.DateTimeFormatOptions) => string} */
const named = (date, parts) => date.toLocaleDateString(document.documentElement.lang, parts);

/** @param {number} day Of the month on show. It may run over at either end. */
function dayOf(day) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth() - monthsBack, day, 12);
}

/**
 * @param {Date} day
 * @param {DaysWon} won
 */
function dayButton(day, { onTheDay, late }) {
  const date = dateText(day);
  const outcome = onTheDay.includes(date) ? "won" : late.includes(date) ? "late" : "";
  return html(
    "button",
    {
      type: "button",
      name: `day-${date}`,
      class: outcome,
      disabled: date > today(),
      "aria-current": date === today() && "date",
      "aria-label": `${named(day, { dateStyle: "full" })}${outcome ? `: ${say.days[outcome]}` : ""}`,
      onclick: closeAnd(() => send("day", { date })),
    },
    String(day.getDate()),
  );
}

/** @param {number} months */
function turn(months) {
  monthsBack = Math.max(0, monthsBack - months);
  refreshScreen();
}

function month() {
  const won = send("days_won", { game: rulesInHand().name });
  const blanks = (dayOf(1).getDay() + 6) % 7; // weeks begin on Monday
  const weekday = (/** @type {number} */ i) =>
    html("small", { "aria-hidden": "true" }, named(dayOf(1 - blanks + i), { weekday: "short" }));
  // Always six weeks, so that the arrows stay under the finger.
  const cells = Array.from({ length: 42 }, (_, i) => dayOf(1 - blanks + i)).map((day) =>
    day.getMonth() === dayOf(1).getMonth() ? dayButton(day, won) : html("i"),
  );
  const isOfMonth = (/** @type {string} */ date) => date.slice(0, 7) === dateText(dayOf(1)).slice(0, 7);
  const wins = new Set([...won.onTheDay, ...won.late].filter(isOfMonth)).size;
  const later = iconButton("later", say.laterMonth, () => turn(1), "next");
  later.disabled = !monthsBack;
  return [
    html(
      "div",
      { class: "month" },
      iconButton("earlier", say.earlierMonth, () => turn(-1), "previous"),
      html(
        "h3",
        { "aria-live": "polite" },
        named(dayOf(1), { month: "long", year: "numeric" }),
        " ",
        html("small", {}, say.wonThisMonth(wins)),
      ),
      later,
    ),
    html("div", { class: "days" }, ...[0, 1, 2, 3, 4, 5, 6].map(weekday), ...cells),
    html(
      "p",
      { class: "legend", "aria-hidden": "true" },
      ...Object.entries(say.days).map(([outcome, text]) => html("span", { class: outcome }, text)),
    ),
    html("p", {}, html("b", {}, say.dailyStreakOf(won.streak), ". "), say.pastDaysWhy),
  ];
}

const calendar = onceRead(() => gameTitle(rulesInHand().name), month, { games: false });

export function openCalendar() {
  monthsBack = 0;
  openScreen(calendar);
}
