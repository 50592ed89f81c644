// Starts the game, and connects the player's inputs and the browser's events to it.

import { isPaused, onBack, setCovered } from "./address.js";
import { mindTheData } from "./data/safekeeping.js";
import { busy } from "./data/transfer.js";
import { drawWaiting } from "./dock.js";
import { find, icon } from "./dom.js";
import { connect, game, send } from "./game.js";
import { guardRepeatedInput } from "./guard.js";
import { announce, dismissNotices, notify } from "./notices.js";
import { stepReview } from "./review.js";
import { closeScreen, currentScreen, onScreenToggle, openScreen, refreshScreen } from "./screens/dialog.js";
import { openMenu, pause } from "./screens/menu.js";
import { openRecent } from "./screens/recent.js";
import { statistics } from "./screens/statistics.js";
import { applySettings, onSettingsChange } from "./settings.js";
import { playSound } from "./sound.js";
import { drawClock, drawStage, drawTable } from "./stage.js";
import { onStorageBlocked, PREFIX } from "./storage.js";
import { onRefusal } from "./table/hand.js";
import { letterOf, pressOnTable } from "./table/keyboard.js";
import { cancel, listenToPointer } from "./table/pointer.js";
import { cardName, gameTitle, learnTitle, moveText, problemText, say } from "./text/words.js";

const CLOCK_SAVE_MS = 5000;

/** @type {Record<string, string>} */
const SHORTCUTS = { z: "undo", y: "redo", h: "hint", a: "finish", n: "new", p: "pause" };

let wasAsking = false;

/** @param {Facts} facts */
function refuse(facts) {
  playSound("refuse");
  notify(problemText(facts), { seconds: 2.5 });
}

/** @param {Facts} facts */
function tell(facts) {
  const lasting = facts.code.startsWith("storage-");
  const needsRoom = lasting || facts.code === "import-no-room";
  notify(problemText(facts), {
    lasting,
    offer: needsRoom ? ["make-room", say.makeRoom, openRecent] : undefined,
  });
}

/**
 * Sounds and notices for an event.
 * @param {GameEvent} event
 * @returns {string} What a screen reader should hear of it.
 */
function react(event) {
  if (event.type === "refused") refuse(event);
  if (event.type === "notice") tell(event);
  if (event.type === "dealt")
    return `${gameTitle(game.state.attempt.game)}, ${say.deal(game.state.attempt.deal)}.`;
  if (event.type === "rewound" && event.steps) notify(say.rewound(event.steps), { seconds: 3 });
  if (event.type !== "moved" && event.type !== "undone") return "";
  playSound(event.type === "moved" && event.move.to[0] === "h" ? "home" : "move");
  const words = moveText(event.move, cardName);
  if (event.type === "undone") return say.undone(words);
  if (!event.move.card) return say.turned(cardName(game.table.piles.at(-1)?.cards.at(-1) ?? ""));
  return game.state.attempt.canFinish ? `${words}. ${say.canFinish}` : `${words}.`;
}

/** @param {Reply} reply */
function onReply({ events, table, ask }) {
  if (table) learnTitle(table.game);
  if (events.some(({ type }) => type === "moved" || type === "undone")) dismissNotices();
  let spoken = events.map(react).filter(Boolean).join(" ");
  if (!game.state) return;
  mindTheData(game.state.attempt);
  const finished = events.flatMap((event) => (event.type === "finished" ? event.cards : []));
  const won = game.state.win && events.some(({ type }) => type === "moved" || type === "finished");
  const dealt = events.some(({ type }) => type === "dealt");
  drawStage(
    { changed: Boolean(table), dealt, procession: won && !game.state.review ? finished : undefined },
    (words) => {
      if (spoken || words) announce(`${spoken} ${words}`.trim());
      spoken = "";
    },
  );
  setCovered(currentScreen() === pause ? "pause" : currentScreen() || game.state.review ? "other" : null);
  // The solver may just have cleared a loss from the figures on show.
  const settled = wasAsking && !ask;
  wasAsking = Boolean(ask);
  if (settled && currentScreen() === statistics) refreshScreen();
}

/** @param {string} action */
function perform(action) {
  cancel();
  if (action === "menu") openMenu();
  else if (action === "pause") openScreen(pause);
  else send(action);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!game.state || event.altKey || !event.key) return;
  const letter = letterOf(event);
  const { review } = game.state;
  let action = event.key === "Backspace" ? "undo" : SHORTCUTS[letter];
  if (event.ctrlKey || event.metaKey) {
    if (letter !== "z") return; // every other shortcut is the browser's
    action = event.shiftKey ? "redo" : "undo";
  }
  if (currentScreen()) {
    if (action === "pause" && currentScreen() === pause && !event.repeat) closeScreen();
    return;
  }
  if (review && !game.table.playable && /^Arrow(Left|Right)$/.test(event.key)) {
    stepReview(event.key === "ArrowLeft" ? -1 : 1);
  } else if (action && !review) {
    if (!event.repeat || action === "undo" || action === "redo") perform(action);
  } else if (!(game.table.playable && pressOnTable(event))) {
    if (event.key !== "Escape" || !review) return;
    send("review", { action: "close" });
  }
  event.preventDefault();
}

function syncClock() {
  if (document.hidden) cancel();
  send("clock", { paused: document.hidden || Boolean(currentScreen()) });
}

function listen() {
  for (const control of document.querySelectorAll("[data-action]")) {
    control.addEventListener("click", () => perform(control.getAttribute("data-action") ?? ""));
  }
  addEventListener("keydown", onKey);
  listenToPointer(drawTable);
  onRefusal(refuse);
  onScreenToggle(syncClock);
  onBack(() => (currentScreen() ? closeScreen() : send("review", { action: "close" })));
  onSettingsChange(() => {
    if (!game.state) return;
    drawStage({ changed: true });
    refreshScreen();
  });
  document.addEventListener("visibilitychange", syncClock);
  addEventListener("pagehide", () => send("clock", { paused: true }));
  addEventListener("pageshow", syncClock);
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(`${PREFIX}setting:`)) applySettings();
    else if (
      ["attempt", "clock", "result"].some((kind) => key === `${PREFIX}${kind}:${game.state?.attempt.id}`)
    )
      send("refresh");
  });
  setInterval(drawClock, 200);
  setInterval(() => game.state?.running && syncClock(), CLOCK_SAVE_MS);
}

async function start() {
  applySettings();
  for (const control of document.querySelectorAll("[data-icon]")) {
    control.prepend(icon(control.getAttribute("data-icon") ?? ""));
  }
  drawWaiting();
  guardRepeatedInput();
  onStorageBlocked(() => notify(problemText({ code: "storage-blocked" }), { lasting: true }));
  await connect(onReply);
  listen();
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const tab = history.state?.attempt;
  if (isPaused()) openScreen(pause);
  syncClock();
  game.all = send("open", { query, tab: typeof tab === "string" ? tab : null });
  game.all.forEach(learnTitle);
  const readAhead = () => (!busy && send("read_ahead", { most: 100 })) || setTimeout(readAhead, 10);
  setTimeout(readAhead, 600); // once the cards are dealt
}

start().then(
  // Without a service worker, as over plain HTTP, the game only lacks offline play.
  () => navigator.serviceWorker?.register("service-worker.js").catch(() => {}),
  (error) => {
    find("#advice").replaceChildren();
    notify(problemText({ code: "no-start" }));
    throw error;
  },
);
