// What to play next: today's deal or an earlier day's, a grade, a number, or another game.

import { game, rulesInHand, send, today } from "../bridge/game.js";
import { say } from "../text/language.js";
import { gameTitle, lookUp } from "../text/words.js";
import { button, item } from "../widgets/controls.js";
import { closeAnd, closeScreen } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";
import { dismissNotices } from "../widgets/notices.js";
import { openCalendar } from "./calendar.js";

const GRADES = /** @type {const} */ (["gentle", "easy", "medium", "hard"]);

/** @param {keyof typeof say.kinds} kind */
const deals = (kind) => closeAnd(() => send("new", { kind }));

/**
 * @param {keyof typeof say.kinds} kind
 * @param {Parameters<typeof button>[3]} [options]
 */
function dealButton(kind, options) {
  const control = button(kind, say.kinds[kind], deals(kind), options);
  if (game.state.attempt.origin.kind === kind) control.setAttribute("aria-current", "true");
  return control;
}

function daily() {
  const { onTheDay, streak } = send("days_won", { game: rulesInHand().name });
  const symbol = onTheDay.includes(today()) ? "done" : "sun";
  return html(
    "div",
    { class: "row" },
    item("daily", symbol, say.kinds.daily, deals("daily"), say.dailyStreakOf(streak)),
    button("calendar", say.calendar, openCalendar, { icon: "calendar" }),
  );
}

const grades = () =>
  html(
    "fieldset",
    { class: "scale" },
    html("legend", {}, say.gradesWhy, rulesInHand().hasStock && ` ${say.mayTakeLuck}`),
    ...GRADES.map((grade) => dealButton(grade, { class: "" })),
  );

/**
 * @param {string} action
 * @param {(text: string) => boolean} take Whether it was a deal's number, so that the screen may close.
 */
export function numberField(action, take) {
  const field = html("input", {
    id: "deal-number",
    name: "deal",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 40,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    dismissNotices();
    if (take(field.value)) closeScreen();
  };
  return html(
    "form",
    { class: "field inline", onsubmit },
    html("label", { for: "deal-number" }, say.byNumber),
    field,
    html("button", { type: "submit", class: "button" }, action),
  );
}

/** @param {GameView} rules */
function otherGame({ name }) {
  const open = closeAnd(() => send("switch", { game: name }));
  return item(name, "games", gameTitle(name), open, lookUp(say.gameBlurbs, name));
}

/** @type {import("../widgets/dialog.js").Screen} */
export function chooseDeal() {
  const { name, coach } = rulesInHand();
  const others = game.all.filter((rules) => rules.name !== name);
  return {
    title: gameTitle(name),
    body: [
      html(
        "div",
        { class: "part" },
        coach && daily(),
        coach && grades(),
        html(
          "div",
          { class: "actions pairs" },
          coach && dealButton("winnable", { note: say.kindsWhy.winnable }),
          dealButton("any", { note: say.kindsWhy.any }),
        ),
        numberField(say.dealIt, (text) => send("number", { text })),
      ),
      others.length > 0 &&
        html("div", { class: "part" }, html("h3", {}, say.otherGames), ...others.map(otherGame)),
    ],
  };
}
