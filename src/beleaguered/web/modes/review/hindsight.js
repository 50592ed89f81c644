// Hindsight: the review of a game with a stock, which knows what the player could not.

import { send } from "../../bridge/game.js";
import { button, html, iconButton, redraw } from "../../shell/dom.js";
import { drawStage } from "../../shell/stage.js";
import { cardName, cardSign, inLanguage, moveText, say } from "../../text/words.js";
import { playOut, stepByKey, stopPlaying, watchingActions } from "./stepping.js";
import * as texts from "./text.js";
import { drawTimeline, legend, timeline } from "./timeline.js";

const [head, foot] = [html("div", { class: "finding" }), html("div", { class: "actions" })];

/**
 * @param {HindsightView} view
 * @param {import("../../text/coach.js").Name} name
 * @returns {[title: string, text: string]}
 */
function wordsOf({ asks, finding, activity, length, lastWon, firstLost, next }, name) {
  const words = inLanguage(texts);
  const { hindsight } = words;
  if (asks) return [say.hindsight, hindsight.asks];
  if (activity === "watch")
    return [words.aWinIn(length), next ? `${moveText(next, name)}.` : say.castleStands];
  if (finding === "thinking") return [words.findings.thinking, ""];
  if (finding === "won") return [words.won, hindsight.stepThrough];
  if (finding === "lost-from-start") return [words.findings[finding], hindsight.noOrderWins];
  if (finding === "open") return [words.findings.open, hindsight.mayTakeLuck];
  const after = firstLost <= length ? hindsight.lostAfter(firstLost) : hindsight.noLossProved;
  if (lastWon < 0) return [hindsight.noWinFound, `${hindsight.mayBeOne} ${after}`];
  return [hindsight.winnableAfter(lastWon), `${after} ${hindsight.noBlame}`];
}

/** @param {HindsightView} view */
function actions(view) {
  const words = inLanguage(texts);
  const go = { class: "button go" };
  if (view.asks)
    return [
      button("play-on", words.playOn, () => send("play")),
      button("look", words.hindsight.look, () => send("look"), go),
    ];
  if (view.activity === "watch") return watchingActions(view);
  if (view.finding === "thinking") return [];
  if (view.lastWon < 0 || view.finding === "won") return [button("new", say.newGame, () => send("new"), go)];
  return [
    button("watch", words.watchWin, playOut("watch_win")),
    button("play-on", view.finding === "open" ? words.playOn : words.playFromHere, () => send("back"), go),
  ];
}

/**
 * @param {HTMLElement} sheet
 * @param {HindsightView} view
 */
function drawSheet(sheet, view) {
  if (!sheet.firstChild) sheet.append(head, timeline, legend, foot);
  const [title, text] = wordsOf(view, cardSign);
  const close = iconButton("close", say.close, () => send("play"));
  redraw(head, html("h2", { id: "sheet-title" }, title), close, html("p", {}, text));
  drawTimeline(view);
  redraw(foot, ...actions(view));
  return wordsOf(view, cardName).join(". ");
}

/** @type {Mode<HindsightView>} */
export const hindsight = {
  coversGame: true,
  draw: (view) =>
    drawStage({
      name: "review",
      drawSheet: (sheet) => drawSheet(sheet, view),
      arrow: view.next ? { move: view.next, kind: "played" } : undefined,
    }),
  onKey: stepByKey,
  leave: stopPlaying,
};
