// The win screen: the score worked out, the best score and par.

import { game, send, today } from "../../bridge/game.js";
import { isTimeToWarn } from "../../data/safekeeping.js";
import { openCalendar } from "../../screens/calendar.js";
import { riskWarning } from "../../screens/risk-warning.js";
import { share } from "../../screens/share.js";
import { openLater } from "../../shell/later.js";
import { table } from "../../shell/stage.js";
import { say } from "../../text/language.js";
import { clockText, dayName, number } from "../../text/words.js";
import { button } from "../../widgets/controls.js";
import { openScreen } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { redrawIfChanged } from "../../widgets/redraw.js";

/** The attempt whose win screen warns that the browser may clear the data. */
let warnsAt = "";

/** @param {WinView} win */
function parText({ par, moves, perfect, seeksPar }) {
  if (!par) return seeksPar ? say.seekingPar : "";
  const against = perfect ? say.perfectWhy : par.proved ? say.againstPar(moves - par.moves) : say.parUnproved;
  return game.table.game.runs ? `${against} ${say.parCountsCards}` : against;
}

/** @param {WinView} win It keeps its room while par is sought, so that nothing moves when it comes. */
function parBars(win) {
  const { par, moves } = win;
  const bar = (/** @type {string} */ label, /** @type {number} */ value, /** @type {string} */ kind) => {
    const fill = html("i", { class: kind });
    fill.style.width = `${(100 * value) / moves}%`;
    const figure = html(
      "b",
      { "data-stat": value && kind === "best" ? "par" : null },
      value ? number(value) : "…",
    );
    return [html("span", {}, label), fill, figure];
  };
  return html(
    "div",
    { class: "par" },
    ...bar(say.yourMoves, moves, "mine"),
    ...bar(par && !par.proved ? `${say.par}, ${say.atMost}` : say.par, par?.moves ?? 0, "best"),
    html("p", {}, parText(win)),
  );
}

/** @param {Suggestion["grade"]} kind */
const stepUp = (kind) =>
  html(
    "p",
    { class: "offer" },
    say.wonInARow,
    button("step", say.tryGrade[kind], () => send("new", { kind }), { class: "link" }),
  );

/** @param {WinView} win */
const newBest = ({ standing }) => standing?.isBest && (standing.helped ? say.newBestHelped : say.newBest);

/**
 * @param {HTMLElement} sheet
 * @param {WinView} win
 * @param {Suggestion | null} suggestion
 * @returns {string} What it says.
 */
export function drawWin(sheet, win, suggestion) {
  const { attempt } = game.state;
  fillSheet(sheet, win, suggestion);
  const par = !attempt.shared.length && win.par;
  return [
    `${say.wonIn(attempt.origin.deal, clockText(win.seconds))}. ${say.score} ${attempt.score}.`,
    newBest(win),
    suggestion?.step === "up" && say.wonInARow,
    win.perfect && `${say.perfect}.`,
    par && `${say.par} ${par.proved ? "" : `${say.atMost} `}${par.moves}. ${parText(win)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {HTMLElement} sheet
 * @param {WinView} win
 * @param {Suggestion | null} suggestion
 */
function fillSheet(sheet, win, suggestion) {
  const { attempt, unaided } = game.state;
  const { origin } = attempt;
  const { standing } = win;
  if (isTimeToWarn()) warnsAt = attempt.id;
  const line = (/** @type {string} */ label, /** @type {string} */ sum, /** @type {number} */ points) =>
    html(
      "li",
      {},
      label,
      html("span", {}, sum),
      html("b", {}, (points < 0 ? "−" : "+") + number(Math.abs(points))),
    );
  const spent = win.perMove * attempt.moves;
  const floor = win.bonus - (win.fullBonus - spent - win.timePenalty);
  const remark = attempt.counts ? standing?.helped && say.wonHelped : say.noRecord;

  redrawIfChanged(
    table.banner,
    html("strong", { class: win.perfect && "perfect" }, win.perfect ? say.perfect : say.castleStands),
    html("span", {}, say.wonIn(origin.deal, clockText(win.seconds))),
  );
  redrawIfChanged(
    sheet,
    html(
      "div",
      { class: "total" },
      html(
        "h2",
        { id: "sheet-title" },
        html("small", {}, say.score, " ", html("b", { class: "record" }, newBest(win))),
        number(attempt.score),
      ),
      standing &&
        standing.best !== null &&
        html(
          "p",
          {},
          html("small", {}, standing.helped ? say.bestHelped : say.bestScore),
          number(standing.best),
        ),
    ),
    html(
      "ul",
      { class: "sums" },
      line(say.cards, `${win.cards} × ${win.perCard}`, win.cards * win.perCard),
      line(say.winBonus, "", win.fullBonus),
      line(say.moves, `${attempt.moves} × ${win.perMove}`, -spent),
      line(say.time, say.halfPerSecond(win.seconds), -win.timePenalty),
      floor > 0 && line(say.bonusFloor, "", floor),
    ),
    (win.par || win.seeksPar) && !attempt.shared.length && parBars(win),
    origin.daily && html("p", {}, say.countsForDay(dayName(origin.daily))),
    origin.pastDay && html("p", {}, say.wonLate(dayName(origin.pastDay))),
    remark && html("p", {}, remark),
    suggestion?.step === "up" && stepUp(suggestion.grade),
    warnsAt === attempt.id && riskWarning(),
    html(
      "div",
      { class: "actions pairs onward" },
      button("new", say.newGame, () => send("new"), { icon: "deal", class: "button go" }),
      game.table.game.coach &&
        (standing?.dailyWon || origin.daily === today()
          ? button("calendar", say.calendar, openCalendar, { icon: "calendar" })
          : button("daily", say.kinds.daily, () => send("new", { kind: "daily" }), { icon: "sun" })),
      game.table.game.coach &&
        button("review", say.review, () => openLater("review"), {
          note: unaided && game.table.game.coach === "exact" && say.helpsReplay,
        }),
      attempt.link && button("share", say.share, () => openScreen(share)),
    ),
  );
}
