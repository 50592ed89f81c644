// What the solver says of a board from elsewhere, and its win a step at a time.

import { game, send } from "../../bridge/game.js";
import { shareLink } from "../../screens/share.js";
import { addressOf } from "../../shell/address.js";
import { drawStage } from "../../shell/stage.js";
import { lossText, worthsAloud, worthsKey, worthsSummary } from "../../text/coach.js";
import { say, sayLater } from "../../text/language.js";
import { cardName, cardSign, gameTitle, pileName } from "../../text/words.js";
import { button, iconButton } from "../../widgets/controls.js";
import { closeAnd, openScreen } from "../../widgets/dialog.js";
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
function stepText({ card, source, target, targetKind, onto }, name) {
  const words = sayLater.solution;
  const [from, to] = [source, target].map((pile) =>
    pileName(/** @type {PileView} */ (game.table.piles.find((each) => each.name === pile))),
  );
  const moved = words.from(name(card ?? ""), from);
  if (onto) return words.onto(moved, name(onto), to);
  return say.moveTo(
    moved,
    targetKind === "foundation" ? say.targets.foundation : targetKind === "cell" ? to : words.empty(to),
  );
}

/**
 * @param {SolutionView} view
 * @param {Name} name
 */
function textOf({ verdict, loss, worths, steps, shortest, step, move }, name) {
  const words = sayLater.solution;
  if (move)
    return {
      title: words.stepOf(step, steps),
      lines: [stepText(move, name), step === steps ? words.last : ""],
    };
  const length = steps ? words.winIn(steps, shortest) : verdict === "winnable" ? words.seeking : "";
  const lines = [
    length || lossText(loss, name) || words.reasons[verdict],
    worths ? worthsSummary(worths) : "",
  ];
  return { title: words.verdicts[verdict], lines };
}

/** @type {import("../../widgets/dialog.js").Screen} */
function allSteps() {
  const { step } = /** @type {SolutionView} */ (game.state.mode);
  const row = (/** @type {MoveFacts} */ move, /** @type {number} */ i) => {
    const go = closeAnd(() => stepTo(i + 1));
    const control = button(`step-${i + 1}`, stepText(move, cardSign), go, { class: "item" });
    return html("li", { "aria-current": i + 1 === step && "step" }, control);
  };
  const list = find("dialog .contents");
  setTimeout(() => reveal(list, list.querySelector("[aria-current]"), list.clientHeight / 3));
  return {
    title: sayLater.solution.allSteps,
    body: [html("ol", { class: "steps" }, ...send("all_steps").map(row))],
  };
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
  const { title, lines } = textOf(view, cardSign);
  const key = view.worths ? worthsKey(view.worths) : "";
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
    html("p", { class: `prompt${view.step ? " step" : ""}` }, lines.join(" "), key && html("small", {}, key)),
    html("div", { class: "actions tools" }, ...actions(view)),
  );
  const spoken = textOf(view, cardName);
  const isSettled = view.worths?.awaiting !== "verdicts";
  const rest = view.worths && !view.worths.awaiting ? worthsAloud(view.worths) : spoken.lines[1];
  return isSettled ? `${spoken.title}. ${spoken.lines[0]}${view.step ? "." : ""} ${rest}` : "";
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
      arrow: view.move ? { move: view.move, kind: "hint" } : undefined,
      marks: view,
    }),
  onKey({ key }, { step }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by) stepTo(step + by);
    return Boolean(by);
  },
  leave() {},
};
