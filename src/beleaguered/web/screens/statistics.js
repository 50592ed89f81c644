import { game, rulesInHand, send } from "../bridge/game.js";
import { say, sayLater } from "../text/language.js";
import { clockText, gameTitle } from "../text/words.js";
import { button, choice } from "../widgets/controls.js";
import { closeAnd, refreshScreen } from "../widgets/dialog.js";
import { html, svg } from "../widgets/dom.js";
import { onceRead } from "./once-read.js";

const CHART_GAMES = 30;

/** @param {Statistics["latest"]} games One bar a game: a win's is as high as its score. */
function chart(games) {
  const highest = Math.max(1, ...games.map(({ score }) => score));
  const bars = games.map(({ won, helped, score }, i) => {
    const height = won ? Math.max(8, (60 * score) / highest) : 4;
    const kind = won ? (helped ? "detour" : "good") : "bad";
    return svg("rect", { class: kind, x: i * 10, y: 60 - height, width: 8, height, rx: 1 });
  });
  const label = sayLater.yours.chartLabel(games.length, games.filter(({ won }) => won).length);
  const key = Object.entries(sayLater.yours.chartKey).map(([kind, text]) =>
    html("span", { class: kind }, text),
  );
  return html(
    "figure",
    {},
    svg("svg", { viewBox: `0 0 ${10 * CHART_GAMES} 60`, role: "img", "aria-label": label }, ...bars),
    html("figcaption", { class: "legend" }, ...key),
  );
}

/** @param {Statistics} stats */
function bests({ alone, helped }) {
  const row = (/** @type {string} */ label, /** @type {(best: Bests) => string} */ read) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      ...[alone, helped].map((best) => html("td", {}, best ? read(best) : "–")),
    );
  return html(
    "table",
    {},
    html(
      "tr",
      {},
      html("td"),
      html("th", { scope: "col" }, say.alone),
      html("th", { scope: "col" }, say.helped),
    ),
    row(sayLater.yours.won, (best) => String(best.wins)),
    row(say.bestScore, (best) => String(best.score)),
    row(sayLater.yours.bestTime, (best) => clockText(best.seconds)),
    row(sayLater.yours.averageTime, (best) => clockText(best.averageSeconds)),
    row(sayLater.yours.fewestMoves, (best) => String(best.moves)),
    row(sayLater.yours.averageMoves, (best) => String(best.averageMoves)),
  );
}

/** Of all the open games together, since a habit is the player's. */
function commonestHabit() {
  const commonest = send("commonest_habit");
  if (!commonest) return null;
  const { habit, lesson, count, total } = commonest;
  const words = sayLater.habits;
  const { name, tip } = words.each[habit];
  return html(
    "div",
    { class: "part" },
    html("h3", {}, words.commonest),
    html("p", {}, html("b", {}, name), `: ${words.share(count, total)}. ${tip}`),
    html(
      "div",
      { class: "actions pairs" },
      button(
        "habit-lesson",
        words.lesson,
        closeAnd(() => send("lesson", { name: lesson })),
      ),
      button(
        "habit-puzzles",
        words.puzzles,
        closeAnd(() => send("puzzle", { series: "keep", habit })),
      ),
    ),
  );
}

function figures() {
  const chosen = document.querySelector('[name="figures-of"]:checked')?.getAttribute("value");
  const rules = game.all.find(({ name }) => name === chosen) ?? rulesInHand();
  const stats = send("statistics", { game: rules.name });
  const figure = (/** @type {string} */ label, /** @type {string} */ value) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value));
  return [
    choice(
      "figures-of",
      say.games,
      game.all.map(({ name }) => [name, gameTitle(name)]),
      rules.name,
      refreshScreen,
    ),
    html(
      "dl",
      { class: "figures" },
      figure(sayLater.yours.played, String(stats.played)),
      figure(sayLater.yours.won, String(stats.won)),
      figure(sayLater.yours.winRate, stats.played ? `${Math.round((100 * stats.won) / stats.played)}%` : "–"),
      figure(sayLater.yours.streak, String(stats.streak)),
      figure(sayLater.yours.bestStreak, String(stats.bestStreak)),
      rules.coach === "exact" && figure(sayLater.yours.perfectGames, String(stats.perfect)),
      rules.coach && figure(say.dailyStreak, String(stats.dailyStreak)),
    ),
    rules.coach === "exact" && commonestHabit(),
    stats.played > 0 && chart(stats.latest),
    bests(stats),
    stats.unreadable > 0 && html("p", {}, sayLater.yours.unreadableResults(stats.unreadable)),
  ];
}

export const statistics = onceRead(() => sayLater.yours.statistics, figures, { games: false });
statistics.followsSolver = true;
