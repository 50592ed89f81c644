// The win screen: the score worked out, the best score and par.

import { isTimeToWarn } from "./data/safekeeping.js";
import { button, html, redraw } from "./dom.js";
import { game, send } from "./game.js";
import { openScreen } from "./screens/dialog.js";
import { share } from "./screens/share.js";
import { riskWarning } from "./screens/your-data.js";
import { banner } from "./table/draw.js";
import { clockText, dayName, number, say } from "./text/words.js";

/** @type {{ id: string, recorded: boolean, best: Bests | null, warns: boolean } | undefined} */
let known;

/**
 * @param {number} moves
 * @param {number} par
 */
export function parBars(moves, par) {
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
 */
export function drawWin(sheet, win) {
  const { attempt, unaided } = game.state;
  if (known?.id !== attempt.id || known.recorded !== win.recorded) {
    known = { id: attempt.id, recorded: win.recorded, best: null, warns: isTimeToWarn() };
    known.best = send("statistics", { game: attempt.game })[win.helped ? "helped" : "alone"];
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
  const remark = attempt.shared.length ? say.noRecord : win.helped && say.wonHelped;

  banner.replaceChildren(
    html("strong", {}, say.castleStands),
    html("span", {}, say.wonIn(attempt.deal, clockText(win.seconds))),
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
    attempt.daily && html("p", {}, say.countsForDay(dayName(attempt.daily))),
    remark && html("p", {}, remark),
    known.warns && riskWarning(),
    html(
      "div",
      { class: "actions" },
      button("new", say.newGame, () => send("new"), { icon: "deal", class: "button go" }),
      game.table.game.solvable &&
        button("review", say.review, () => send("review", { action: "open" }), {
          note: unaided && say.helpsReplay,
        }),
      button("share", say.share, () => openScreen(share)),
    ),
  );
}
