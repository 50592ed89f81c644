import { rulesInHand, send, today } from "../bridge/game.js";
import { say } from "../text/language.js";
import { dayName, lookUp } from "../text/words.js";
import { iconButton, item } from "../widgets/controls.js";
import { closeAnd, closeScreen } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";
import { dismissNotices } from "../widgets/notices.js";
import { openCalendar } from "./calendar.js";

const GRADES = /** @type {const} */ (["gentle", "easy", "medium", "hard"]);

/** @type {import("../widgets/dialog.js").Screen} */
export function chooseDeal() {
  const rules = rulesInHand();
  const deal = (
    /** @type {keyof typeof say.kinds} */ kind,
    /** @type {string} */ symbol,
    detail = (rules.hasStock && lookUp(say.stockKindsWhy, kind)) || say.kindsWhy[kind],
  ) =>
    item(
      kind,
      symbol,
      say.kinds[kind],
      closeAnd(() => send("new", { kind })),
      detail,
    );
  const daily = () => {
    const { dailyWon, dailyStreak } = send("statistics", { game: rules.name });
    const detail = `${dailyWon ? say.dailyWon : say.kindsWhy.daily} ${say.dailyStreakOf(dailyStreak)}`;
    return html(
      "div",
      { class: "row" },
      deal("daily", "sun", `${dayName(today())}. ${detail}`),
      iconButton("calendar", say.calendar, openCalendar),
    );
  };
  const field = html("input", {
    id: "deal-number",
    name: "deal",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 40,
  });
  const byNumber = (/** @type {Event} */ event) => {
    event.preventDefault();
    dismissNotices();
    if (send("number", { text: field.value })) closeScreen();
  };
  return {
    title: say.chooseDeal,
    body: [
      rules.hasStock && html("p", {}, say.winnableWithStock),
      ...(rules.coach ? [...GRADES.map((grade) => deal(grade, "chart")), deal("winnable", "winnable")] : []),
      deal("any", "deal"),
      rules.coach && daily(),
      html(
        "form",
        { class: "field", onsubmit: byNumber },
        html("label", { for: "deal-number" }, say.byNumber),
        field,
        html("button", { type: "submit", class: "button" }, say.dealIt),
      ),
    ],
  };
}
