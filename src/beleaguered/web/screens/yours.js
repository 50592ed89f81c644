// The player's own: the streak, the ways to recent games and statistics, and their data.

import { rulesInHand, send } from "../bridge/game.js";
import { say, sayLater } from "../text/language.js";
import { gameTitle } from "../text/words.js";
import { item } from "../widgets/controls.js";
import { openScreen } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";
import { openCalendar } from "./calendar.js";
import { onceRead } from "./once-read.js";
import { openRecent } from "./recent.js";
import { statistics } from "./statistics.js";
import { dataSection } from "./your-data.js";

function body() {
  const { name, coach } = rulesInHand();
  const { streak } = send("days_won", { game: name });
  return [
    html(
      "div",
      { class: "part" },
      coach &&
        item(
          "calendar",
          "sun",
          say.dailyStreakOf(streak),
          openCalendar,
          sayLater.yours.streakOf(gameTitle(name)),
        ),
      item("recent", "clock", sayLater.yours.recent, openRecent),
      item("statistics", "chart", sayLater.yours.statistics, () => openScreen(statistics)),
    ),
    html("div", { class: "part" }, html("h3", {}, sayLater.yours.yourData), ...dataSection()),
  ];
}

export const yours = onceRead(() => say.yours, body, { games: false });
