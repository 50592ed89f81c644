// What a mode draws on: the table, the sheet beside it, and the bars.

import { game, send } from "../bridge/game.js";
import { wingsFit } from "../table/layout.js";
import { Table } from "../table/table.js";
import { reachText } from "../text/words.js";
import { find, focusOn, isFramed } from "../widgets/dom.js";
import { announceNews, notify } from "../widgets/notices.js";
import { showAddress } from "./address.js";
import { showArticle } from "./article.js";
import { drawButtons, drawHeader } from "./bars.js";
import { makeMove } from "./head-start.js";
import { setting } from "./settings.js";
import { page } from "./site.js";

/** @import { Arrow, Motion } from "../table/drawing.js" */

const [sheet, dock, strip, intro] = ["#sheet", "#dock", "#advice", "#intro"].map(find);
const onItsSide = matchMedia("(max-height: 500px) and (orientation: landscape)");

/** With an article below, or another page around it. */
const letsPageScroll = isFramed || Boolean(page);
document.documentElement.toggleAttribute("data-scrolls", letsPageScroll);
document.documentElement.toggleAttribute("data-framed", isFramed);

let sheetWords = "";
/** The one on show. @type {Scene} */
let shown = { name: "" };

/** @type {Table} */
export const table = new Table(find("#table"), {
  shape: (view) => ({
    wings: setting("layout") === "wings" && wingsFit(view.game, innerWidth, innerHeight),
    side: onItsSide.matches,
    upright: innerHeight > innerWidth,
    leftHanded: setting("hand") === "left",
    victory: Boolean(shown.victory),
    classic: setting("deck") === "classic",
    room: intro.hidden ? 0 : intro.offsetHeight,
  }),
  onMove: (move, carried) => makeMove(table, move, carried),
  onInstead: (move) => send("instead", { move }),
  onRefusal: (card, pile) => shown.onRefusal?.(card) || send("why_not", { card, pile }),
  onSendSafe: () => send("send_safe"),
  onWhyLoses: (move) => send("why_loses", { move }),
  onRunHeld: () => notify(reachText(game.table), { seconds: 3 }),
  relativesOf: (card) => send("relatives", { card }),
  nextTurn: () => send("next_turn"),
  playsAtOneTap: () => Boolean(shown.takesOneTap) && setting("oneTap") === "on",
  letsPageScroll,
});

/**
 * A part that a scene has nothing for is hidden, and the header is then the open attempt's.
 * @typedef {object} Scene
 * @property {string} name For the styles, as `data-scene`.
 * @property {import("./bars.js").Heading} [heading]
 * @property {string} [link] The query that opens it, if that is not the open attempt's.
 * @property {import("./bars.js").Buttons} [buttons]
 * @property {(sheet: HTMLElement) => string} [drawSheet] Each returns what it says.
 * @property {(strip: HTMLElement) => string} [drawStrip]
 * @property {Arrow} [arrow]
 * @property {import("../table/marks.js").Marks} [marks]
 * @property {Motion} [motion]
 * @property {boolean} [victory] Whether the table shows only its foundations.
 * @property {boolean} [takesOneTap] Not where one exact move is asked for, which a tap might not choose.
 * @property {(card: string) => boolean} [onRefusal] Whether it has its own answer to a card that cannot move.
 */

/**
 * @param {Scene} scene
 * @returns {number} How many milliseconds the cards will take to arrive.
 */
export function drawStage(scene) {
  const { name, heading, link, buttons, drawSheet, drawStrip, arrow, marks, motion } = scene;
  const isNew = name !== document.body.dataset.scene;
  const focusWasOurs = sheet.contains(document.activeElement) || dock.contains(document.activeElement);
  if (isNew) {
    document.body.dataset.scene = name;
    document.body.toggleAttribute("data-sheet", Boolean(drawSheet));
    sheet.hidden = !drawSheet;
    dock.hidden = !drawStrip;
    sheet.replaceChildren();
  }
  showAddress(game.state.attempt, link);
  showArticle(game.state.attempt.origin.game);
  drawHeader(heading);
  drawButtons(buttons);
  const words = drawSheet?.(sheet).trim() ?? "";
  if (words !== sheetWords) announceNews(words);
  sheetWords = words;
  announceNews(drawStrip?.(strip) ?? "");

  shown = scene;
  if (isNew) table.measure();
  const takes = isNew || motion || table.view !== game.table ? table.show(game.table, motion) : 0;
  const asked = marks?.worths?.asked;
  table.pointAt(asked ? { move: asked.move, kind: "mistake" } : arrow);
  table.mark(asked ? { worths: marks.worths, loss: asked.loss } : marks);

  if (isNew && drawSheet) focusOn(sheet);
  else if (focusWasOurs && !document.activeElement?.matches("button, input, #sheet, #moves, #moves li")) {
    if (sheet.hidden) table.focus();
    else focusOn(sheet);
  }
  return takes;
}

sheet.tabIndex = -1;
new ResizeObserver(() => intro.hidden || table.layOutAfresh()).observe(intro); // its words wrap to suit the table
