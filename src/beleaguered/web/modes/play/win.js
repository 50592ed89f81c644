// The win screen: the score, the moves against par, the streak and one next step.

import { game, send } from "../../bridge/game.js";
import { openShare } from "../../screens/share.js";
import { openLater } from "../../shell/later.js";
import { table } from "../../shell/stage.js";
import { say } from "../../text/language.js";
import { clockText, dayName } from "../../text/words.js";
import { button, fold } from "../../widgets/controls.js";
import { html } from "../../widgets/dom.js";
import { redrawIfChanged } from "../../widgets/redraw.js";
import { dailyOffers } from "./offers.js";

/** @import { Child } from "../../widgets/dom.js" */

/** @param {WinView} win A position that was shared has none, since its first moves were not the player's. */
const parOf = ({ par }) => (game.state.attempt.shared.length ? null : par);

/** @param {WinView} win */
function parText(win) {
  const par = parOf(win);
  if (!par) return "";
  return win.perfect ? say.perfectWhy : par.proved ? say.againstPar(win.moves - par.moves) : say.parUnproved;
}

/** @param {WinView} win */
const newBest = ({ standing }) => standing?.isBest && (standing.helped ? say.newBestHelped : say.newBest);

/**
 * @param {WinView} win
 * @param {DailyView | null | undefined} daily
 */
function figures(win, daily) {
  const par = parOf(win);
  /** @type {(label: string, stat: string, value: number, note: Child) => Child[]} */
  const figure = (label, stat, value, note) => [
    html("small", {}, label, " "),
    html("b", { "data-stat": stat }, String(value)),
    html("small", {}, " ", note),
  ];
  const record = html("span", { class: "good" }, newBest(win));
  const scoreNote = newBest(win) ? record : win.standing?.helped && say.helped;
  const parNote = par
    ? html("span", { "data-stat": "par" }, say.parIs(par.moves, par.proved))
    : win.seeksPar && say.seekingPar;
  return html(
    "div",
    { class: "total" },
    html("h2", { id: "sheet-title" }, ...figure(say.score, "won-score", game.state.attempt.score, scoreNote)),
    html("div", {}, ...figure(say.moves, "won-moves", win.moves, parNote)),
    daily && html("div", {}, ...figure(say.dailyStreak, "streak", daily.streak, say.daysUnit(daily.streak))),
  );
}

/**
 * @param {Challenge} mine
 * @param {Challenge} theirs
 */
function sideBySide(mine, theirs) {
  /** @type {(label: string, key: keyof Challenge, text: (value: number) => string) => HTMLElement} */
  const row = (label, key, text) => {
    const isBetter = (/** @type {Challenge} */ one) => one[key] < Math.max(mine[key], theirs[key]);
    const cell = (/** @type {Challenge} */ one) =>
      html("td", { class: isBetter(one) && "good" }, isBetter(one) && "✓ ", text(one[key]));
    return html("tr", {}, html("th", { scope: "row" }, label), cell(mine), cell(theirs));
  };
  return html(
    "table",
    { class: "challenge" },
    html("tr", {}, html("td"), ...[say.you, say.friend].map((who) => html("th", { scope: "col" }, who))),
    row(say.moves, "moves", String),
    row(say.time, "seconds", clockText),
  );
}

/** @param {WinView} win */
function arithmetic(win) {
  const { moves } = game.state.attempt;
  /** @type {(label: string, sum: string, points: string) => HTMLElement} */
  const line = (label, sum, points) => html("li", {}, label, html("span", {}, sum), html("b", {}, points));
  const spent = win.perMove * moves;
  const floor = win.bonus - (win.fullBonus - spent - win.timePenalty);
  const best = win.standing?.best;
  return [
    html(
      "ul",
      { class: "sums" },
      line(say.cards, `${win.cards} × ${win.perCard}`, `+${win.cards * win.perCard}`),
      line(say.winBonus, "", `+${win.fullBonus}`),
      line(say.moves, `${moves} × ${win.perMove}`, `−${spent}`),
      line(say.time, say.halfPerSecond(win.seconds), `−${win.timePenalty}`),
      floor > 0 && line(say.bonusFloor, "", `+${floor}`),
    ),
    html(
      "p",
      {},
      best ? `${win.standing?.helped ? say.bestHelped : say.bestScore}: ${best}. ` : "",
      parText(win),
    ),
  ];
}

/**
 * What the figures alone would leave in doubt.
 * @param {WinView} win
 * @param {BetweenGames | null} between
 */
function remarks({ standing, moves, undone }, between) {
  const { attempt } = game.state;
  const all = [
    standing?.lateDay && say.wonLate(dayName(standing.lateDay)),
    !attempt.counts && say.noRecord,
    moves !== attempt.moves && say.parCountsCards,
    undone && say.withoutUndos(moves - undone),
    between?.suggestion?.step === "up" && say.wonInARow,
  ];
  return all.filter(Boolean).join(" ");
}

/** @param {BetweenGames | null} between */
function nextStep(between) {
  const kind = between?.suggestion?.step === "up" && between.suggestion.grade;
  const [day] = dailyOffers(between?.daily);
  const go = { class: "button go" };
  if (kind) return button("step", say.tryGrade[kind], () => send("new", { kind }), go);
  if (day)
    return button(day.name, day.label, day.take, {
      ...go,
      icon: day.icon,
      note: day.name === "yesterday" && day.note,
    });
  return button("new", say.newGame, () => send("new"), { ...go, icon: "deal" });
}

/**
 * @param {HTMLElement} sheet
 * @param {WinView} win
 * @param {BetweenGames | null} between
 * @returns {string} What it says.
 */
export function drawWin(sheet, win, between) {
  const { origin, challenge, link, moves, score } = game.state.attempt;
  const [par, remark] = [parOf(win), remarks(win, between)];
  const [day, time] = [win.standing?.day, clockText(win.seconds)];
  const wonIn = day ? say.wonDayIn(dayName(day), time) : say.wonIn(origin.deal, time);
  const [howScored, sums] = fold("how-scored", say.howScored, ...arithmetic(win));
  redrawIfChanged(
    table.banner,
    html("strong", { class: win.perfect && "perfect" }, win.perfect ? say.perfect : say.castleStands),
    html("span", {}, wonIn),
  );
  redrawIfChanged(
    sheet,
    figures(win, between?.daily),
    challenge && sideBySide({ moves, seconds: win.seconds }, challenge),
    remark && html("p", {}, remark),
    nextStep(between),
    html(
      "div",
      { class: "quiet" },
      link && button("share", say.share, openShare, { class: "link", icon: "share" }),
      game.table.game.coach &&
        button("review", say.review, () => openLater("review"), { class: "link", icon: "eye" }),
      howScored,
    ),
    sums,
  );
  return [
    `${wonIn}. ${say.score} ${score}.`,
    newBest(win),
    win.perfect && `${say.perfect}.`,
    par && `${say.moveCount(win.moves)}, ${say.parIs(par.moves, par.proved)}.`,
    between?.daily?.streak && `${say.dailyStreakOf(between.daily.streak)}.`,
    remark,
  ]
    .filter(Boolean)
    .join(" ");
}
