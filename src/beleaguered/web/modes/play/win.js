// The win screen: the score worked out, the best score and par.

import { game, send } from "../../bridge/game.js";
import { isTimeToWarn } from "../../data/safekeeping.js";
import { openScreen } from "../../screens/dialog.js";
import { share } from "../../screens/share.js";
import { riskWarning } from "../../screens/your-data.js";
import { button, html, redraw } from "../../shell/dom.js";
import { table } from "../../shell/stage.js";
import { clockText, dayName, number, say } from "../../text/words.js";

/** @type {{ id: string, recorded: boolean, best: Bests | null, warns: boolean } | undefined} */
let known;
let drawn = "";

/**
 * @param {number} moves
 * @param {number} par
 */
function parBars(moves, par) {
  const bar = (/** @type {string} */ label, /** @type {number} */ value, /** @type {string} */ kind) => {
    const fill = html("i", { class: kind });
    fill.style.width = `${(100 * value) / Math.max(moves, par)}%`;
    return [html("span", {}, label), fill, html("b", {}, number(value))];
  };
  const note = say.againstPar(moves - par) + (game.table.game.runs ? ` ${say.parCountsCards}` : "");
  return html(
    "div",
    { class: "par" },
    ...bar(say.yourMoves, moves, "mine"),
    ...bar(say.par, par, ""),
    html("p", {}, note),
  );
}

/**
 * @param {HTMLElement} sheet
 * @param {WinView} win
 * @returns {string} What it says.
 */
export function drawWin(sheet, win) {
  const { attempt, unaided } = game.state;
  const signature = JSON.stringify([win, attempt.id, attempt.origin, unaided, say.moves]);
  if (signature !== drawn || !sheet.firstChild) fillSheet(sheet, win);
  drawn = signature;
  return `${say.wonIn(attempt.origin.deal, clockText(win.seconds))}. ${say.score} ${attempt.score}.`;
}

/**
 * @param {HTMLElement} sheet
 * @param {WinView} win
 */
function fillSheet(sheet, win) {
  const { attempt, unaided } = game.state;
  const { origin } = attempt;
  if (known?.id !== attempt.id || known.recorded !== win.recorded) {
    known = { id: attempt.id, recorded: win.recorded, best: null, warns: isTimeToWarn() };
    known.best = send("statistics", { game: origin.game })[win.helped ? "helped" : "alone"];
  }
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
  const remark = attempt.counts ? win.helped && say.wonHelped : say.noRecord;

  table.banner.replaceChildren(
    html("strong", {}, say.castleStands),
    html("span", {}, say.wonIn(origin.deal, clockText(win.seconds))),
  );
  redraw(
    sheet,
    html(
      "div",
      { class: "total" },
      html("h2", { id: "sheet-title" }, html("small", {}, say.score), number(attempt.score)),
      known.best &&
        html(
          "p",
          {},
          html("small", {}, win.helped ? say.bestHelped : say.bestScore),
          number(known.best.score),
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
    win.par !== null && !attempt.shared.length && parBars(attempt.moves, win.par),
    origin.daily && html("p", {}, say.countsForDay(dayName(origin.daily))),
    remark && html("p", {}, remark),
    known.warns && riskWarning(),
    html(
      "div",
      { class: "actions" },
      button("new", say.newGame, () => send("new"), { icon: "deal", class: "button go" }),
      game.table.game.hasCoach &&
        button("review", say.review, () => send("review"), {
          note: unaided && say.helpsReplay,
        }),
      attempt.link && button("share", say.share, () => openScreen(share)),
    ),
  );
}
