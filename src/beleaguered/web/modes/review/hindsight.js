// The words and buttons of a review with a stock, which knows what the player could not.

import { send } from "../../bridge/game.js";
import { say, sayLater } from "../../text/language.js";
import { moveText } from "../../text/words.js";
import { button } from "../../widgets/controls.js";
import { playOut } from "./stepping.js";

/**
 * @param {ReviewView} view
 * @param {import("../../text/coach.js").Name} name
 * @returns {string[]} A title, and a line.
 */
export function hindsightWords({ asks, finding, activity, length, lastWon, firstLost, next }, name) {
  const words = sayLater.review;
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

/** @param {ReviewView} view */
export function hindsightActions(view) {
  const words = sayLater.review;
  const go = { class: "button go" };
  if (view.asks)
    return [
      button("play-on", words.playOn, () => send("play")),
      button("look", words.hindsight.look, () => send("look"), go),
    ];
  if (view.finding === "thinking") return [];
  if (view.lastWon < 0 || view.finding === "won") return [button("new", say.newGame, () => send("new"), go)];
  return [
    button("watch", words.watchWin, playOut("watch_win")),
    button("play-on", view.finding === "open" ? words.playOn : words.playFromHere, () => send("back"), go),
  ];
}
