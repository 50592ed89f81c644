// What the solver says of a board from elsewhere, and its win a step at a time.

import { game, send } from "../../bridge/game.js";
import { shareLink } from "../../screens/share.js";
import { addressOf } from "../../shell/address.js";
import { drawStage } from "../../shell/stage.js";
import {
  aimName,
  listOf,
  lossText,
  MOST_CARDS_LISTED,
  reasonOf,
  worthsAloud,
  worthsKey,
  worthsSummary,
} from "../../text/coach.js";
import { say, sayLater } from "../../text/language.js";
import { cardName, cardSign, gameTitle, movedText, pileName } from "../../text/words.js";
import { button, checkbox, iconButton, reasonElement } from "../../widgets/controls.js";
import { closeAnd, openScreen, refreshScreen } from "../../widgets/dialog.js";
import { find, html, reveal } from "../../widgets/dom.js";
import { redrawIfChanged } from "../../widgets/redraw.js";
import { setUp } from "../editor/set-up.js";

/** @import { Name } from "../../text/coach.js" */

/** @param {number} index */
const stepTo = (index) => send("step_to", { index });

/**
 * With both piles named, for a table where no arrow shows them.
 * @param {MoveFacts} move
 * @param {Name} name
 */
function stepText({ card, count, source, target, targetKind, onto }, name) {
  const words = sayLater.solution;
  const [from, to] = [source, target].map((pile) =>
    pileName(/** @type {PileView} */ (game.table.piles.find((each) => each.name === pile))),
  );
  const moved = words.from(movedText(card ?? "", count, name), from);
  if (onto) return words.onto(moved, name(onto), to);
  return say.moveTo(
    moved,
    targetKind === "foundation" ? say.targets.foundation : targetKind === "cell" ? to : words.empty(to),
  );
}

/**
 * @param {SolutionView} view
 * @param {Name} name
 * @returns {{ title: string, aim?: string, lines: string[], reason?: string, small: string }}
 */
function textOf({ verdict, loss, worths, length, shortest, steps, step, hint, sent }, name) {
  const words = sayLater.solution;
  if (hint) {
    const then = sent.length
      ? words.goHome(sent.length, sent.length > MOST_CARDS_LISTED ? "" : listOf(sent.map(name)))
      : "";
    return {
      title: words.stepOf(step, steps),
      aim: hint.aim ? aimName(hint.aim, name) : "",
      lines: [stepText(hint.move, name)],
      reason: reasonOf(hint, name),
      small: `${then} ${step === steps ? words.last : ""}`.trim(),
    };
  }
  const win = length ? words.winIn(length, shortest) : verdict === "winnable" ? words.seeking : "";
  const lines = [win || lossText(loss, name) || words.reasons[verdict], worths ? worthsSummary(worths) : ""];
  return { title: words.verdicts[verdict], lines, small: worths ? worthsKey(worths) : "" };
}

/** @param {SolutionView} view */
const homeSwitch = ({ skipsHome }) =>
  checkbox("skip-home", sayLater.solution.skipHome, skipsHome, () => {
    send("skip_home", { skips: !skipsHome });
    refreshScreen();
  });

/** A move home that begins no aim stays with the aim before it. @type {import("../../widgets/dialog.js").Screen} */
function allSteps() {
  const view = /** @type {SolutionView} */ (game.state.mode);
  /** @type {HTMLElement[]} */
  const parts = [];
  let group = "";
  for (const [i, hint] of send("all_steps").entries()) {
    const aim = hint.aim ? aimName(hint.aim, cardSign) : group || sayLater.solution.firstHome;
    if (aim !== group) parts.push(html("h3", {}, aim), html("ol", { class: "steps", start: i + 1 }));
    group = aim;
    const go = closeAnd(() => stepTo(i + 1));
    const control = button(`step-${i + 1}`, stepText(hint.move, cardSign), go, { class: "item" });
    control.append(reasonElement(reasonOf(hint, cardSign)) ?? "");
    parts.at(-1)?.append(html("li", { "aria-current": i + 1 === view.step && "step" }, control));
  }
  const list = find("dialog .contents");
  if (!list.querySelector(".steps"))
    setTimeout(() => reveal(list, list.querySelector("[aria-current]"), list.clientHeight / 3));
  return { title: sayLater.solution.allSteps, body: [homeSwitch(view), ...parts] };
}

function newBoard() {
  send("editor");
  send("clear");
  openScreen(setUp);
}

/** @param {SolutionView} view */
function actions({ verdict, step, steps }) {
  const words = sayLater.solution;
  const go = { class: "button go" };
  if (step)
    return [
      button("previous-step", say.back, () => stepTo(step - 1)),
      button("all-steps", words.allSteps, () => openScreen(allSteps)),
      button("next-step", words.next, () => stepTo(step + 1), { ...go, disabled: step === steps }),
    ];
  return [
    button("new-board", words.newBoard, newBoard),
    button("play-here", words.playHere, () => send("play_here")),
    verdict === "winnable" &&
      button("next-step", words.showSteps, () => stepTo(1), { ...go, disabled: !steps }),
  ];
}

/**
 * @param {HTMLElement} sheet
 * @param {SolutionView} view
 */
function drawSheet(sheet, view) {
  const words = sayLater.solution;
  const { title, aim, lines, reason, small } = textOf(view, cardSign);
  const mood = { winnable: "good", unwinnable: "bad", unknown: "", thinking: "" }[view.verdict];
  redrawIfChanged(
    sheet,
    html(
      "div",
      { class: "task" },
      html("h2", { id: "sheet-title", class: !view.step && mood }, title),
      iconButton("edit", words.edit, () => send("editor")),
      iconButton("share", say.share, () => shareLink(say.linkToBoard, addressOf(view.link))),
      iconButton("close", say.takeBack, () => send("play")),
    ),
    html(
      "p",
      { class: `prompt${view.step ? " step" : ""}` },
      aim && html("small", {}, aim),
      view.hint ? html("b", {}, lines[0]) : lines.join(" "),
      reasonElement(reason),
      small && html("small", {}, small),
    ),
    !view.step && view.verdict === "winnable" && homeSwitch(view),
    html("div", { class: "actions tools" }, ...actions(view)),
  );
  const spoken = textOf(view, cardName);
  if (view.hint) return `${spoken.title}. ${spoken.lines[0]}. ${spoken.reason} ${spoken.small}`;
  const isSettled = view.worths?.awaiting !== "verdicts";
  const rest =
    view.worths && (view.worths.asked || !view.worths.awaiting) ? worthsAloud(view.worths) : spoken.lines[1];
  return isSettled ? `${spoken.title}. ${spoken.lines[0]} ${rest}` : "";
}

/** @type {Mode<SolutionView>} */
export const solution = {
  coversGame: true,
  draw: (view) =>
    drawStage({
      name: "solution",
      heading: { title: say.solveMine, detail: gameTitle(game.table.game.name) },
      link: `solve=steps&${view.link}`,
      drawSheet: (sheet) => drawSheet(sheet, view),
      arrow: view.hint ? { move: view.hint.move, kind: "hint" } : undefined,
      marks: { ...view, aim: view.hint?.aim },
    }),
  onKey({ key }, { step }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by) stepTo(step + by);
    return Boolean(by);
  },
  leave() {},
};
