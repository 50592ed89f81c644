// What a lesson and a puzzle draw alike: a task under the table, and the coach's word on each move.

import { send } from "../../bridge/game.js";
import { playSound } from "../../shell/sound.js";
import { drawStage } from "../../shell/stage.js";
import { aimText, hintText, lossText } from "../../text/coach.js";
import { say, sayLater } from "../../text/language.js";
import { cardName, cardSign, moveText } from "../../text/words.js";
import { iconButton } from "../../widgets/controls.js";
import { find, focusOn, html } from "../../widgets/dom.js";
import { redrawIfChanged } from "../../widgets/redraw.js";
import { perform, shortcutOf } from "../play/actions.js";

/** @import { Child } from "../../widgets/dom.js" */
/** @import { Name } from "../../text/coach.js" */

/**
 * @typedef {object} Task
 * @property {import("../../shell/bars.js").Heading} heading
 * @property {(name: Name) => { title: string, words: string, tempting?: string }} text `words` give way
 *   to those about a wrong move or a hint, unless it `keepsWords`.
 * @property {boolean} [keepsWords]
 * @property {Child[]} tools Beside the title.
 * @property {Child[]} actions Once it is solved.
 * @property {MoveFacts | null} [shown]
 */

const WRONG_MOVE_STANDS_MS = 1300;

/** @type {number | undefined} */
let takingBack;
/** @type {Practice | undefined} */
let last;

/**
 * @param {Slip} slip
 * @param {Name} name
 */
function whySlow({ move, fault, spared, covers, wasInOrder }, name) {
  const [words, card] = [sayLater.practice, name(move.card ?? "")];
  const takes = spared?.takes && name(spared.takes);
  if (spared?.place === "itself" && takes) return words.neededFor(card, takes);
  if (spared?.place === "column" && takes) return words.columnNeededFor(takes);
  if (spared?.place === "card" && move.onto && (takes || fault === "too-slow"))
    return takes ? words.neededFor(name(move.onto), takes) : words.hasToMove(name(move.onto));
  return covers ? words.covers(card, name(covers)) : wasInOrder ? words.wasInOrder(card) : words.askForHint;
}

/**
 * @param {Slip} slip
 * @param {Name} name
 * @param {string} [tempting] A lesson's own words for its tempting move.
 */
function slipText(slip, name, tempting) {
  const words = sayLater.practice;
  const { fault, moves = 0, left = 0, exact = true } = slip;
  const move = moveText(slip.move, name);
  const verdict =
    fault === "longer"
      ? words.longer(move, moves)
      : fault === "too-slow"
        ? words.tooSlow(move, moves, exact, left)
        : words.faults[fault](move);
  const reason = moves ? whySlow(slip, name) : lossText(slip.loss, name);
  return [verdict, (slip.tempting && tempting) || reason, words.takenBack].filter(Boolean).join(" ");
}

/**
 * @param {Practice} practice
 * @param {Task} task
 * @param {Name} name
 */
function wordsOf({ slip, hint }, task, name) {
  const { title, words, tempting } = task.text(name);
  const hinted = hint && `${hint.aim ? aimText(hint.aim, name) : ""} ${hintText(hint, name)}`;
  return { title, words, remark: (slip ? slipText(slip, name, tempting) : hinted)?.trim() };
}

/**
 * @param {HTMLElement} sheet
 * @param {Practice} practice
 * @param {Task} task
 */
function drawSheet(sheet, practice, task) {
  const { title, words, remark } = wordsOf(practice, task, cardSign);
  const mood = practice.slip ? "wrong" : "";
  redrawIfChanged(
    sheet,
    html(
      "div",
      { class: "task" },
      html("h2", { id: "sheet-title", class: practice.solved && "good" }, title),
      ...task.tools,
      iconButton("close", say.takeBack, () => send("play")),
    ),
    remark && task.keepsWords && html("p", { class: `remark ${mood}` }, remark),
    remark && !task.keepsWords
      ? html("p", { class: `prompt ${mood}` }, remark)
      : html("p", { class: practice.solved ? "prompt solved" : "prompt" }, words),
    practice.solved && html("div", { class: "actions" }, ...task.actions),
  );
  const spoken = wordsOf(practice, task, cardName);
  return spoken.remark ?? `${spoken.title}. ${spoken.words}`;
}

/**
 * @param {Practice} practice
 * @param {Task} task
 */
export function drawPractice(practice, task) {
  const { link, solved, slip, isWrong, hint } = practice;
  const before = last?.link === link ? last : undefined;
  last = practice;
  if (!isWrong) clearTimeout(takingBack);
  else if (!before?.isWrong) {
    playSound("refuse");
    takingBack = setTimeout(() => send("undo"), WRONG_MOVE_STANDS_MS);
  }
  const pointed = hint?.move ?? task.shown;
  drawStage({
    name: "practice",
    heading: task.heading,
    link,
    buttons: { undo: !solved && practice.moves > 0, hint: !solved, menu: true },
    drawSheet: (sheet) => drawSheet(sheet, practice, task),
    arrow: pointed ? { move: pointed, kind: "hint" } : undefined,
    marks: { loss: slip?.loss, aim: hint?.aim },
    motion: before ? undefined : { deal: true },
  });
  if (solved && before && !before.solved) playSound("win");
  if (solved && !before?.solved) focusOn(document.querySelector("#sheet .go"));
}

/** A player who goes on need not wait for the wrong move to be taken back. */
const goOn = () => last?.isWrong && send("undo");
find("#table").addEventListener("pointerdown", goOn, true);
find("#table").addEventListener("keydown", (event) => shortcutOf(event) || goOn(), true);

/** What the two modes have in common. */
export const PRACTICE = {
  coversGame: true,
  /** @param {KeyboardEvent} event */
  onKey(event) {
    const action = shortcutOf(event);
    if (action !== "undo" && action !== "hint") return false;
    if (!event.repeat) perform(action);
    return true;
  },
  leave() {
    clearTimeout(takingBack);
    last = undefined;
  },
};
