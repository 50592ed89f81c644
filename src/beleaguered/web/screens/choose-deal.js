import { game, send } from "../bridge/game.js";
import { html } from "../shell/dom.js";
import { dismissNotices } from "../shell/notices.js";
import { say } from "../text/words.js";
import { closeAnd, closeScreen } from "./dialog.js";
import { item } from "./parts.js";

/** @type {import("./dialog.js").Screen} */
export function chooseDeal() {
  const rules = game.table.game;
  const deal = (
    /** @type {keyof typeof say.kinds} */ kind,
    /** @type {string} */ symbol,
    detail = say.kindsWhy[kind],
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
    return deal(
      "daily",
      "calendar",
      `${dailyWon ? say.dailyWon : say.kindsWhy.daily} ${say.dailyStreakOf(dailyStreak)}`,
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
      rules.hasWinnableDeals && deal("winnable", "winnable"),
      deal("any", "deal"),
      ...(rules.hasWinnableDeals
        ? [daily(), deal("easy", "chart"), deal("medium", "chart"), deal("hard", "chart")]
        : []),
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
