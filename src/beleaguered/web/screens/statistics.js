import { game, rulesInHand, send } from "../bridge/game.js";
import { say } from "../text/language.js";
import { clockText, gameTitle, number } from "../text/words.js";
import { choice } from "../widgets/controls.js";
import { refreshScreen } from "../widgets/dialog.js";
import { html, svg } from "../widgets/dom.js";
import { onceRead } from "./once-read.js";
import { dataSection } from "./your-data.js";

const CHART_GAMES = 30;

/** @param {Statistics["latest"]} games One bar a game: a win's is as high as its score. */
function chart(games) {
  const highest = Math.max(1, ...games.map(({ score }) => score));
  const bars = games.map(({ won, helped, score }, i) => {
    const height = won ? Math.max(8, (60 * score) / highest) : 4;
    const kind = won ? (helped ? "detour" : "good") : "bad";
    return svg("rect", { class: kind, x: i * 10, y: 60 - height, width: 8, height, rx: 1 });
  });
  const label = say.chartLabel(games.length, games.filter(({ won }) => won).length);
  const key = Object.entries(say.chartKey).map(([kind, text]) => html("span", { class: kind }, text));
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
    row(say.won, (best) => number(best.wins)),
    row(say.bestScore, (best) => number(best.score)),
    row(say.bestTime, (best) => clockText(best.seconds)),
    row(say.fewestMoves, (best) => number(best.moves)),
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
      figure(say.played, number(stats.played)),
      figure(say.won, number(stats.won)),
      figure(say.winRate, stats.played ? `${Math.round((100 * stats.won) / stats.played)}%` : "–"),
      figure(say.streak, number(stats.streak)),
      figure(say.bestStreak, number(stats.bestStreak)),
      rules.coach === "exact" && figure(say.perfectGames, number(stats.perfect)),
      rules.coach && figure(say.dailyStreak, number(stats.dailyStreak)),
    ),
    stats.played > 0 && chart(stats.latest),
    bests(stats),
    stats.unreadable > 0 && html("p", {}, say.unreadableResults(stats.unreadable)),
    html("h3", {}, say.yourData),
    ...dataSection(),
  ];
}

export const statistics = onceRead(() => say.statistics, figures, { games: false });
statistics.followsSolver = true;
