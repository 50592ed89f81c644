// The strip under the table: the coach's word, or whatever the player is most likely to want next.

import { button, find, html, icon, redraw } from "./dom.js";
import { game, send } from "./game.js";
import { chooseDeal } from "./screens/choose-deal.js";
import { openScreen } from "./screens/dialog.js";
import { cardName, hintText, say } from "./text/words.js";

const dock = find("#advice");
let drawn = "";

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} [action] By default, sends the command of that name.
 * @param {Parameters<typeof button>[3]} [more]
 */
const link = (name, label, action = () => send(name), more = {}) =>
  button(name, label, action, { class: "link", ...more });

/**
 * @param {string} mood Its colour and icon.
 * @param {string} text
 * @param {(HTMLElement | false)[]} actions
 */
const chip = (mood, text, ...actions) =>
  html("div", { class: `chip ${mood}` }, icon(mood), text && html("p", {}, text), ...actions);

function content() {
  const { attempt, advice, dealing, canTakeBack, unaided } = game.state;
  const help = { note: unaided && say.countsAsHelp };
  const { stuck, game: rules } = game.table;
  const replay = link("replay", say.replayShort);
  const fresh = link("new", say.newGame);
  if (dealing) return chip("thinking", say.dealing);
  if (advice?.hint) return chip("hint", hintText(advice.hint, advice.say === "guess"));
  if (attempt.canFinish) return advice && chip("winnable", say.advice["in-order"]);
  if (advice?.say === "unwinnable") {
    const text = stuck ? say.stuck[stuck] : say.advice.unwinnable;
    return chip("lost", text, attempt.canUndo ? link("back", say.goBack) : fresh, Boolean(stuck) && replay);
  }
  if (advice?.say === "impossible") return chip("lost", say.advice.impossible, fresh);
  if (attempt.givenUp && !advice) {
    const review = () => send("review", { action: "open" });
    return chip("flag", say.gaveUp, rules.solvable && link("review", say.review, review, help), fresh);
  }
  const undo = link("undo", say.undo, undefined, { repeats: true });
  const takeBack = canTakeBack && link("take_back", say.takeBack);
  if (stuck) return chip("lost", say.stuck[stuck], attempt.canUndo ? undo : fresh, takeBack || replay);
  if (advice)
    return chip(
      ["winnable", "thinking"].includes(advice.say) ? advice.say : "shield",
      say.advice[advice.say],
    );
  if (attempt.moves > 0)
    return rules.solvable ? chip("shield", "", link("status", say.canIWin, undefined, help)) : null;
  const other = attempt.kind === "any" ? "winnable" : "any";
  return html(
    "div",
    { class: "chip choices" },
    takeBack,
    rules.solvable && link("other", say.kinds[other], () => send("new", { kind: other })),
    link("choose", canTakeBack ? say.more : say.chooseDeal, () => openScreen(chooseDeal)),
  );
}

/** Until there is a game to show. */
export function drawWaiting() {
  redraw(dock, chip("thinking", say.dealing));
}

/** @returns {string} What it now says, if that is news, for a screen reader. */
export function drawDock() {
  const { attempt, advice, dealing, canTakeBack, unaided } = game.state;
  const { game: name, kind, canFinish, canUndo, givenUp, moves } = attempt;
  const facts = [name, kind, canFinish, canUndo, givenUp, moves > 0, game.table.stuck];
  const signature = JSON.stringify([facts, advice, dealing, canTakeBack, unaided, say.hint]);
  if (signature === drawn) return "";
  drawn = signature;
  const next = content();
  redraw(dock, next);
  const hint = advice?.hint;
  if (hint) return hintText(hint, advice?.say === "guess", cardName);
  return next?.matches(".thinking") ? "" : (next?.querySelector("p")?.textContent ?? "");
}
