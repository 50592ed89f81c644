// The strip under the table: the coach's word, or whatever the player is most likely to want next.

import { game, send } from "../../bridge/game.js";
import { chooseDeal } from "../../screens/choose-deal.js";
import { openScreen } from "../../screens/dialog.js";
import { button, find, html, icon, redraw } from "../../shell/dom.js";
import { cardName, hintText, say } from "../../text/words.js";

let drawn = "";

/** @type {typeof button} */
const link = (name, label, action, more = {}) => button(name, label, action, { class: "link", ...more });

/**
 * @param {BareCommand} name
 * @param {string} label
 * @param {Parameters<typeof button>[3]} [more]
 */
const command = (name, label, more) => link(name, label, () => send(name), more);

/**
 * @param {string} mood Its colour and icon.
 * @param {string} text
 * @param {(HTMLElement | false)[]} actions
 */
const chip = (mood, text, ...actions) =>
  html("div", { class: `chip ${mood}` }, icon(mood), text && html("p", {}, text), ...actions);

/** @param {PlayView} view */
function content({ advice, canTakeBack }) {
  const { attempt, dealing, unaided } = game.state;
  const help = { note: unaided && say.countsAsHelp };
  const { stuck, game: rules } = game.table;
  const replay = command("replay", say.replayShort);
  const fresh = command("new", say.newGame);
  if (dealing) return chip("thinking", say.dealing);
  if (advice?.hint) return chip("hint", hintText(advice.hint, advice.say === "guess"));
  if (attempt.canFinish) return advice && chip("winnable", say.advice["in-order"]);
  if (advice?.say === "unwinnable") {
    const text = stuck ? say.stuck[stuck] : say.advice.unwinnable;
    return chip(
      "lost",
      text,
      attempt.canUndo ? command("back", say.goBack) : fresh,
      Boolean(stuck) && replay,
    );
  }
  if (advice?.say === "lost-from-start") return chip("lost", say.advice["lost-from-start"], fresh);
  if (attempt.givenUp && !advice)
    return chip("flag", say.gaveUp, rules.hasCoach && command("review", say.review, help), fresh);
  const undo = command("undo", say.undo, { repeats: true });
  const takeBack = canTakeBack && command("take_back", say.takeBack);
  if (stuck) return chip("lost", say.stuck[stuck], attempt.canUndo ? undo : fresh, takeBack || replay);
  if (advice && advice.say !== "hint" && advice.say !== "guess")
    return chip(
      ["winnable", "thinking"].includes(advice.say) ? advice.say : "shield",
      say.advice[advice.say],
    );
  if (attempt.moves > 0)
    return rules.hasCoach ? chip("shield", "", command("status", say.canIWin, help)) : null;
  const other = attempt.origin.kind === "any" ? "winnable" : "any";
  return html(
    "div",
    { class: "chip choices" },
    takeBack,
    rules.hasWinnableDeals && link("other", say.kinds[other], () => send("new", { kind: other })),
    link("choose", canTakeBack ? say.more : say.chooseDeal, () => openScreen(chooseDeal)),
  );
}

/** So that it is drawn and said again when it is next in sight. */
export function forgetDock() {
  drawn = "";
}

/** Until there is a game to show. */
export function drawWaiting() {
  redraw(find("#advice"), chip("thinking", say.dealing));
}

/**
 * @param {HTMLElement} strip
 * @param {PlayView} view
 * @returns {string} What it now says, if that is news, for a screen reader.
 */
export function drawDock(strip, view) {
  const { advice, canTakeBack } = view;
  const { attempt, dealing, unaided } = game.state;
  const { origin, canFinish, canUndo, givenUp, moves } = attempt;
  const facts = [origin.game, origin.kind, canFinish, canUndo, givenUp, moves > 0, game.table.stuck];
  const signature = JSON.stringify([facts, advice, dealing, canTakeBack, unaided, say.hint]);
  if (signature === drawn) return "";
  drawn = signature;
  const next = content(view);
  redraw(strip, next);
  const hint = advice?.hint;
  if (hint) return hintText(hint, advice?.say === "guess", cardName);
  return next?.matches(".thinking") ? "" : (next?.querySelector("p")?.textContent ?? "");
}
