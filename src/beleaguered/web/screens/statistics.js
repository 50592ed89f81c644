import { button, html, svg } from "../dom.js";
import { game, send } from "../game.js";
import { dismissNotices, notify } from "../notices.js";
import { applySettings } from "../settings.js";
import { clockText, gameTitle, number, problemText, say } from "../text/words.js";

const MAX_FILE_BYTES = 16_000_000; // the limit in characters, as UTF-16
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

function exportData() {
  const address = URL.createObjectURL(new Blob([send("export")], { type: "application/json" }));
  html("a", { href: address, download: "beleaguered-castle.json" }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** @param {Uint8Array} bytes A file as any editor may have saved it. */
function decode(bytes) {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {File} file */
async function importData(file) {
  dismissNotices();
  if (file.size > MAX_FILE_BYTES) return notify(problemText({ code: "import-too-large" }));
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return notify(problemText({ code: "import-unreadable" }));
  let progress = send("import", { text: decode(new Uint8Array(bytes)) });
  while (progress === "more") {
    await new Promise((resolve) => setTimeout(resolve));
    progress = send("import");
  }
  if (progress === "done") send("refresh");
  applySettings(); // which also draws this screen again
}

const picker = html("input", { type: "file", hidden: true });
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (file) importData(file).finally(() => (picker.value = ""));
});

/** @type {import("./dialog.js").Screen} */
export function statistics() {
  const rules = game.table.game;
  const stats = send("statistics", { game: rules.name });
  const figure = (/** @type {string} */ label, /** @type {string} */ value) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value));
  return {
    title: say.statistics,
    body: [
      html("h3", {}, gameTitle(rules.name)),
      html(
        "dl",
        { class: "figures" },
        figure(say.played, number(stats.played)),
        figure(say.won, number(stats.won)),
        figure(say.winRate, stats.played ? `${Math.round((100 * stats.won) / stats.played)}%` : "–"),
        figure(say.streak, number(stats.streak)),
        figure(say.bestStreak, number(stats.bestStreak)),
        rules.solvable && figure(say.dailyStreak, number(stats.dailyStreak)),
      ),
      stats.played > 0 && chart(stats.latest),
      bests(stats),
      html("h3", {}, say.yourData),
      html("p", {}, say.dataStays),
      html(
        "div",
        { class: "actions" },
        button("export", say.exportData, exportData),
        button("import", say.importData, () => picker.click()),
      ),
      picker,
    ],
  };
}
