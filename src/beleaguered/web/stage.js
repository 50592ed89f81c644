// Puts Python's latest word on screen: the bars, the table, and the panel beside it.

import { showAddress } from "./address.js";
import { drawDock } from "./dock.js";
import { find } from "./dom.js";
import { game, today } from "./game.js";
import { drawReview, stopPlaying } from "./review.js";
import { setting } from "./settings.js";
import { playSound } from "./sound.js";
import { throwConfetti } from "./table/confetti.js";
import { draw, measure, pointAt, root } from "./table/draw.js";
import { hold } from "./table/hand.js";
import { focusTable } from "./table/keyboard.js";
import { wingsFit } from "./table/layout.js";
import { cancel, forget } from "./table/pointer.js";
import { clockText, dayName, gameTitle, say } from "./text/words.js";
import { drawWin } from "./win.js";

const sheet = find("#sheet");
const onItsSide = matchMedia("(max-height: 500px) and (orientation: landscape)");

/** While Auto-complete's cards fly, the win screen waits. @type {number | undefined} */
let suspense;
let drawnSheet = "";
let sheetWords = "";

/**
 * @param {string} selector
 * @param {string} text
 */
function setText(selector, text) {
  const element = find(selector);
  if (element.textContent === text) return;
  if (element.firstChild) element.firstChild.nodeValue = text;
  else element.append(text);
}

export function drawClock() {
  if (!game.state) return;
  const since = game.state.running ? performance.now() - game.heardAt : 0;
  setText(
    '[data-stat="time"]',
    clockText(Math.floor((game.state.attempt.milliseconds + Math.max(0, since)) / 1000)),
  );
}

function drawBars() {
  const { attempt, win, review, unaided } = game.state;
  setText("#game-name", gameTitle(attempt.game));
  const isPast = attempt.daily && attempt.daily !== today();
  const tag = isPast
    ? say.dailyOf(dayName(attempt.daily))
    : say.kindTags[attempt.daily ? "daily" : attempt.kind];
  setText("#deal-name", `${say.deal(attempt.deal)} · ${tag}`);
  setText("title", `${gameTitle(attempt.game)} · ${say.deal(attempt.deal)}`);
  setText('[data-stat="moves"]', String(attempt.moves));
  setText('[data-stat="score"]', String(attempt.score));
  drawClock();
  const enabled = { undo: attempt.canUndo, redo: attempt.canRedo, hint: !win, new: true, menu: true };
  for (const [name, on] of Object.entries(enabled))
    find(`[data-action="${name}"]`).toggleAttribute("disabled", !on);
  find('[data-action="hint"] small').toggleAttribute("hidden", !unaided || Boolean(win) || attempt.canFinish);
  find('[data-action="finish"]').toggleAttribute("hidden", !attempt.canFinish || Boolean(review));
}

function drawArrow() {
  const { advice, review } = game.state;
  if (!review) return pointAt(game.table, advice?.hint, "hint");
  const lost = review.finding === "lost" && review.mode === "browse" && review.at === review.lastWon;
  pointAt(game.table, review.next, review.mode === "show" ? "hint" : lost ? "mistake" : "played");
}

/** @param {Parameters<typeof draw>[2]} [motion] */
export function drawTable(motion) {
  const wings = setting("layout") === "wings" && wingsFit(game.table.game, innerWidth, innerHeight);
  const victory = document.body.dataset.scene === "win";
  if (root.getAttribute("aria-label") !== say.table) root.setAttribute("aria-label", say.table);
  const takes = draw(game.table, { wings, victory, side: onItsSide.matches }, motion);
  drawArrow();
  return takes;
}

/** Draws the win or the review. Returns what it says, if that is news. */
function drawSheet() {
  const { review, win, attempt } = game.state;
  const signature = sheet.hidden
    ? ""
    : JSON.stringify([review ?? win, attempt.id, attempt.daily, game.state.unaided, say.moves]);
  if (signature === drawnSheet && !review) return "";
  drawnSheet = signature;
  const before = sheetWords;
  sheetWords = "";
  if (sheet.hidden) {
    sheet.replaceChildren();
  } else if (review) {
    sheetWords = drawReview(sheet, review);
  } else if (win) {
    drawWin(sheet, win);
    sheetWords = `${say.wonIn(attempt.deal, clockText(win.seconds))}. ${say.score} ${attempt.score}.`;
  }
  return sheetWords === before ? "" : sheetWords;
}

/**
 * @param {{ changed?: boolean, dealt?: boolean, procession?: string[] }} [news] `changed`: the cards
 *   have. `procession`: they have just won the game, and arrive in this order.
 * @param {(words: string) => void} [tell] Gets what a screen reader should hear of it.
 */
export function drawStage({ changed, dealt, procession } = {}, tell = () => {}) {
  const { attempt, review, win } = game.state;
  if (!win || dealt) {
    clearTimeout(suspense);
    suspense = undefined;
  }
  const scene = review ? "review" : win && !procession && !suspense ? "win" : "play";
  const newScene = scene !== document.body.dataset.scene;
  const focusWasOurs =
    sheet.contains(document.activeElement) || find("#dock").contains(document.activeElement);
  if (newScene) {
    document.body.dataset.scene = scene;
    sheet.hidden = scene === "play";
    if (!review) stopPlaying();
  }
  showAddress(attempt);
  drawBars();
  const words = [drawSheet(), drawDock()];
  if (changed) {
    forget();
    hold(null);
  }
  if (changed || newScene) {
    if (newScene) measure();
    const takes = drawTable({ deal: dealt && !win, still: dealt && Boolean(win), order: procession });
    if (procession) suspense = setTimeout(() => celebrate(tell), takes);
  } else {
    drawArrow();
  }
  if (newScene && scene !== "play") sheet.focus({ preventScroll: true });
  else if (focusWasOurs && !document.activeElement?.matches("button, input, #sheet")) {
    if (sheet.hidden) focusTable();
    else sheet.focus({ preventScroll: true });
  }
  tell(words.filter(Boolean).join(" "));
}

/** @param {(words: string) => void} tell */
function celebrate(tell) {
  suspense = undefined;
  playSound("win");
  drawStage({}, tell);
  if (document.body.dataset.scene === "win") throwConfetti();
}

sheet.tabIndex = -1;
new ResizeObserver(() => {
  if (!measure() || !game.state) return;
  cancel();
  forget();
  drawTable({ still: true });
}).observe(root);
