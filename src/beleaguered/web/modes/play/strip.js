// The strip under the table: the coach's word, or whatever the player is most likely to want next.

import { game, send } from "../../bridge/game.js";
import { coach } from "../../screens/coach.js";
import { openWaste } from "../../screens/waste.js";
import { openLater } from "../../shell/later.js";
import { changeSetting } from "../../shell/settings.js";
import {
  aimAhead,
  aimText,
  hintParts,
  lossText,
  whyItLoses,
  worthsAloud,
  worthsKey,
  worthsSummary,
} from "../../text/coach.js";
import { say } from "../../text/language.js";
import { cardName, cardSign, clockText, lookUp } from "../../text/words.js";
import { button, iconButton, reasonElement } from "../../widgets/controls.js";
import { openScreen } from "../../widgets/dialog.js";
import { find, html, present } from "../../widgets/dom.js";
import { icon } from "../../widgets/icons.js";
import { redraw, redrawIfChanged } from "../../widgets/redraw.js";
import { dailyOffers, offerChip, offers, withdrawLanguage } from "./offers.js";

/** The kinds of deal that are not proved winnable. */
const UNCHECKED = ["any", "number", "shared", "board"];

let spokenWorths = "";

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
 * @param {string | HTMLElement} text
 * @param {(HTMLElement | false | null)[]} actions
 */
const chip = (mood, text, ...actions) =>
  html("div", { class: `chip ${mood}` }, icon(mood), text && html("p", {}, text), ...actions);

/** @type {(lead: string, rest: string, reason?: string) => HTMLElement} */
const twoLines = (lead, rest, reason) =>
  html("span", { class: "lines" }, lead && html("b", {}, lead, " "), rest, reasonElement(reason));

/** With more to say and to offer than one row holds. @type {typeof chip} */
const rowsChip = (mood, text, ...actions) =>
  html("div", { class: `chip rows ${mood}` }, html("p", {}, text), html("div", {}, ...actions));

/** @type {(text: string, ...actions: (HTMLElement | false | null)[]) => HTMLElement} */
const lostChip = (text, ...actions) => rowsChip("lost", text, ...actions);

/**
 * What the coach says, in a line or two.
 * @param {PlayView} view
 * @param {import("../../text/coach.js").Name} name
 * @returns {[lead: string, rest: string, reason?: string]}
 */
function wordsOf({ advice, aim }, name) {
  const ahead = aim ? aimAhead(aim, name) : "";
  if (!advice) return ["", ahead];
  const { say: kind, hint, loss, worths } = advice;
  const { stuck } = game.table;
  if (hint?.move.card && game.state.attempt.canFinish) return ["", say.coach.sendAll(name(hint.move.card))];
  if (hint) {
    const doubt = kind === "guess" && hint.move.card ? say.coach.perhaps : "";
    const lead = kind === "hindsight" ? say.coach.fromHindsight : hint.aim ? aimText(hint.aim, name) : doubt;
    return [lead, ...hintParts(hint, name)];
  }
  if (worths?.asked) return whyItLoses(worths.asked, name);
  if (worths) return [worthsSummary(worths), worthsKey(worths)];
  const verdict = stuck && kind === "unwinnable" ? say.stuck[stuck] : (lookUp(say.advice, kind) ?? "");
  return ahead && kind === "winnable" ? [verdict, ahead] : ["", `${verdict} ${lossText(loss, name)}`.trim()];
}

const autoHomeOffer = () =>
  html(
    "div",
    { class: "chip offer-home" },
    html("p", {}, say.offerAutoHome),
    link("auto-home", say.turnOn, () => {
      changeSetting("autoHome", "on");
      send("refresh");
    }),
    iconButton("no-thanks", say.noThanks, () => send("decline_auto_home"), "close"),
  );

/** What stands there when nothing else does. */
function restingChip() {
  const { coach: hasCoach, hasStock } = game.table.game;
  const { moves, origin } = game.state.attempt;
  if (hasStock && moves)
    return offerChip({ name: "waste", icon: "search", label: say.turnedCards, take: openWaste });
  if (hasStock && !UNCHECKED.includes(origin.kind)) return chip("shield", say.winnableWithStock);
  return (
    hasCoach &&
    offerChip({ name: "coach", icon: "coach", label: say.askCoach, take: () => openScreen(coach) })
  );
}

/** @param {Challenge} challenge */
const challengeChip = ({ moves, seconds }) =>
  chip("flag", twoLines(say.toBeat, `${say.moveCount(moves)}, ${clockText(seconds)}`));

/**
 * When the coach has nothing to say.
 * @param {PlayView} view
 */
function atRest({ between, canTakeBack }) {
  const { challenge, moves } = game.state.attempt;
  const takeBack =
    canTakeBack &&
    !moves &&
    offerChip({ name: "take_back", icon: "undo", label: say.takeBack, take: () => send("take_back") });
  const chips = challenge ? present([challengeChip(challenge), takeBack]) : offers(between, takeBack);
  // The coach may take a second row, but that would move a stock from under the thumb.
  const shown = present([...chips.slice(0, 2), restingChip()]).slice(0, game.table.game.hasStock ? 2 : 3);
  return html("div", { class: "chips" }, ...shown);
}

/** @param {PlayView} view */
function content(view) {
  const { advice, canTakeBack, between, offersAutoHome, toMark } = view;
  const { attempt, dealing } = game.state;
  const suggestion = between?.suggestion;
  const { stuck, game: rules } = game.table;
  const replay = command("replay", say.replayShort);
  const fresh = command("new", say.newGame);
  const back = Boolean(toMark) && command("to_mark", say.backToMark);
  const review = (/** @type {string} */ label) =>
    rules.coach && link("review", rules.coach === "exact" ? label : say.hindsight, () => openLater("review"));
  const whereWrong = attempt.canUndo && review(say.coach.whereWrong);
  const undo = command("undo", say.undo, { repeats: true });
  const [lead, words, reason] = wordsOf(view, cardSign);
  if (dealing) return chip("thinking", say.dealing);
  if (attempt.won) return null; // the last cards are still flying
  if (advice?.hint) {
    const sendThem = advice.hint.homeward.length > 1 && command("send_home", say.coach.sendThem);
    return chip("hint", twoLines(lead, words, reason), sendThem);
  }
  if (attempt.canFinish) return advice && chip("winnable", say.advice["in-order"]);
  if (view.aim && !advice) return chip("hint", words);
  if (advice?.worths) return chip(advice.worths.awaiting ? "thinking" : "chart", twoLines(lead, words));
  if (advice?.say === "unwinnable")
    return lostChip(
      words,
      whereWrong,
      attempt.canUndo && rules.coach === "exact" ? command("back", say.goBack) : fresh,
      back || (Boolean(stuck) && replay),
    );
  if (advice?.say === "lost-from-start") return lostChip(words, fresh);
  const grade = suggestion?.step === "down" && suggestion.grade;
  const stepDown = grade && link("step", say.tryGrade[grade], () => send("new", { kind: grade }));
  const [day] = dailyOffers(between?.daily);
  if (attempt.givenUp && !advice)
    return stepDown
      ? rowsChip("step", say.lostInARow, review(say.review), stepDown)
      : chip("flag", say.gaveUp, review(say.review), day ? link(day.name, day.label, day.take) : fresh);
  const takeBack = canTakeBack && command("take_back", say.takeBack);
  if (stuck)
    return lostChip(
      advice ? words : say.stuck[stuck],
      whereWrong,
      attempt.canUndo ? undo : fresh,
      back || takeBack || replay,
    );
  if (advice?.say === "winnable")
    return chip("winnable", lead ? twoLines(lead, words) : words, command("weigh", say.coach.everyMove));
  if (advice) return chip(advice.say === "thinking" ? "thinking" : "shield", words);
  if (offersAutoHome) return autoHomeOffer();
  return stepDown && !attempt.challenge ? rowsChip("step", say.lostInARow, takeBack, stepDown) : atRest(view);
}

/** So that it is drawn and said again when it is next in sight. */
export const forgetStrip = () => redraw(find("#advice"));

/** Until there is a game to show. */
export function drawWaiting() {
  redraw(find("#advice"), chip("thinking", say.dealing));
}

/**
 * @param {HTMLElement} strip
 * @param {PlayView} view
 * @returns {string} What it now says, if that is news, for a screen reader.
 */
export function drawStrip(strip, view) {
  const { advice } = view;
  if (game.state.attempt.moves) withdrawLanguage();
  const next = content(view) || null;
  if (advice?.makesHelped) next?.querySelector("p")?.append(html("small", {}, " ", say.nowHelped));
  const changed = redrawIfChanged(strip, next);
  // On a narrow screen, a coach with something to say needs the whole strip, as do two offers.
  find("#dock").toggleAttribute(
    "data-busy",
    Boolean(next?.querySelector("p, .chip + .chip")) || game.state.attempt.canFinish,
  );
  const before = spokenWorths;
  spokenWorths = advice?.worths ? worthsAloud(advice.worths) : "";
  if (advice?.worths) return spokenWorths === before ? "" : spokenWorths;
  if (!changed || next?.matches(".thinking")) return "";
  if (advice?.hint || view.aim || advice?.loss)
    return [...wordsOf(view, cardName), advice?.makesHelped && say.nowHelped]
      .filter(Boolean)
      .map((part) => String(part).trim())
      .join(" ");
  return next?.querySelector("p")?.textContent ?? "";
}
