// Entering a board: the table shows it as it grows, and under it are any picture, the tools and the pad.

import { game, send } from "../../bridge/game.js";
import { drawStage } from "../../shell/stage.js";
import { say, sayLater } from "../../text/language.js";
import { cardName, cardSign, gameTitle, lookUp, pileName } from "../../text/words.js";
import { button, iconButton } from "../../widgets/controls.js";
import { openScreen } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { redrawIfChanged } from "../../widgets/redraw.js";
import { markDoubts, nextDoubt } from "./doubts.js";
import { faultText } from "./faults.js";
import { forgetTyping, onKey, placeOf } from "./input.js";
import { choiceKey, drawPad, pad } from "./pad.js";
import { changePicture, drawPicture, isReading, pane, takeSharedPicture } from "./picture.js";
import { change, editorView, setUp } from "./set-up.js";

const [head, tools] = [html("div", { class: "task" }), html("div", { class: "actions tools" })];

/** The card in doubt for which the player has asked to see the usual tools. @type {string | null} */
let withAllTools = null;

/** @param {EditorView} view */
const offersChoices = ({ sighting, mending, chosen }) =>
  Boolean(sighting?.choices.length) && mending === "replace" && chosen !== withAllTools;

/**
 * @param {EditorView} view
 * @param {import("../../text/coach.js").Name} name
 */
function status(view, name) {
  const words = sayLater.editor;
  const { fault, chosen, mending, left, readAs, slip, underWay, sighting } = view;
  const title = gameTitle(game.table.game.name);
  if (isReading()) return words.reading;
  if (fault) return faultText(fault, name);
  if (offersChoices(view)) return words.whichCard;
  if (chosen) return words.mendings[mending](name(chosen));
  if (sighting) {
    const { length } = sighting.doubtful;
    return `${readAs === "picture" ? words.readFromPicture(title) : ""} ${length ? words.inDoubt(length) : words.checkPicture}`;
  }
  if (readAs) return words.check(title, lookUp(words.readAs, readAs) ?? "");
  if (!left) return words.full;
  const { pile, index } = placeOf(view);
  const place = pile.kind === "cell" ? pileName(pile) : words.place(pileName(pile), index + 1);
  if (slip) return `${words.slipped(slip[0], name(slip[1]))} ${words.next(place)}`;
  return `${words.next(place)} ${underWay ? words.restAreHome : words.toGo(left)}`;
}

/** @param {EditorView} view Whether its fault would be none in a game under way. */
const mayBeUnderWay = ({ fault }) => fault?.code === "deal-lacks" || fault?.code === "short-line";

/** @param {EditorView} view */
function toolsOf(view) {
  const { chosen, mending, canUndo, byRows, sighting } = view;
  const words = sayLater.editor;
  const cancel = () => editorView().chosen && send("choose_card", { card: editorView().chosen ?? "" });
  const mend = (/** @type {"insert" | "swap"} */ how) =>
    button(how, words[how], () => send("mend", { mending: how }), {
      class: `button${mending === how ? " go" : ""}`,
    });
  const more = () => {
    withAllTools = editorView().chosen;
    send("refresh");
  };
  if (sighting && offersChoices(view))
    return [
      ...sighting.choices.map(choiceKey),
      button("more", words.more, more),
      button("cancel", words.cancel, cancel),
    ];
  if (chosen)
    return [
      button("remove", words.remove, () => send("remove")),
      mend("insert"),
      mend("swap"),
      button("cancel", words.cancel, cancel),
    ];
  const undo = button("undo", say.undo, () => send("undo"), { disabled: !canUndo });
  const solve = (/** @type {string} */ look) =>
    button("solve", words.solve, () => send("solve"), { class: look, disabled: isReading() });
  if (sighting?.doubtful.length)
    return [undo, button("next-doubt", words.nextDoubt, nextDoubt, { class: "button go" }), solve("button")];
  return [
    undo,
    mayBeUnderWay(view)
      ? button("take-as-home", words.isUnderWay, () => change({ under_way: true }))
      : button("end-column", byRows ? words.skipColumn : words.nextColumn, () => send("end_column")),
    solve("button go"),
  ];
}

/**
 * @param {HTMLElement} sheet
 * @param {EditorView} view
 */
function drawSheet(sheet, view) {
  const words = sayLater.editor;
  if (!sheet.firstChild) {
    sheet.append(pane, head, tools, pad);
    takeSharedPicture();
  }
  if (view.chosen !== withAllTools) withAllTools = null;
  drawPicture(view);
  redrawIfChanged(
    head,
    html("p", { id: "sheet-title", class: (view.fault || view.slip) && "bad" }, status(view, cardSign)),
    iconButton("set-up", words.options, () => openScreen(setUp), "settings"),
    iconButton("close", say.takeBack, () => send("play")),
  );
  redrawIfChanged(tools, ...toolsOf(view));
  drawPad(view, words.padHow);
  return `${view.last ? `${cardName(view.last)}. ` : ""}${status(view, cardName)}`;
}

/** @param {EditorView} [view] */
function markPlace(view) {
  for (const marked of document.querySelectorAll("[data-place]")) marked.removeAttribute("data-place");
  if (!view || !(view.chosen || view.left)) return;
  const selector = view.chosen ? `[data-card="${view.chosen}"]` : `[data-pile="${view.pile}"] > .exposed`;
  document
    .querySelector(`#table ${selector}`)
    ?.setAttribute("data-place", view.chosen ? view.mending : "next");
}

/** @type {Mode<EditorView>} */
export const editor = {
  coversGame: true,
  draw(view) {
    drawStage({
      name: "editor",
      heading: { title: say.solveMine, detail: gameTitle(game.table.game.name) },
      link: "solve=board",
      drawSheet: (sheet) => drawSheet(sheet, view),
    });
    markPlace(view);
    markDoubts(view.sighting?.doubtful);
  },
  onKey,
  leave() {
    markPlace();
    markDoubts();
    changePicture(0);
    forgetTyping();
  },
};
