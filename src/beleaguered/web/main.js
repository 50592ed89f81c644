// Starts the game, and connects the player's inputs and the browser's events to it.

import { connect, game, send } from "./bridge/game.js";
import { mindTheData } from "./data/safekeeping.js";
import { busy } from "./data/transfer.js";
import { MODES } from "./modes/list.js";
import { drawWaiting } from "./modes/play/dock.js";
import { closeScreen, currentScreen, onScreenToggle, openScreen, refreshScreen } from "./screens/dialog.js";
import { pause } from "./screens/menu.js";
import { share } from "./screens/share.js";
import { statistics } from "./screens/statistics.js";
import { listenToButtons } from "./shell/actions.js";
import { isPaused, onBack, setCovered } from "./shell/address.js";
import { drawClock } from "./shell/bars.js";
import { find, icon } from "./shell/dom.js";
import { react } from "./shell/events.js";
import { guardRepeatedInput } from "./shell/guard.js";
import { withPart } from "./shell/later.js";
import { notify } from "./shell/notices.js";
import { keepForOfflinePlay } from "./shell/offline.js";
import { applySettings, onSettingsChange } from "./shell/settings.js";
import { table } from "./shell/stage.js";
import { followOtherTabs, onStorageBlocked, stored } from "./shell/storage.js";
import { signOf } from "./table/keyboard.js";
import { learnTitle, problemText } from "./text/words.js";

const CLOCK_SAVE_MS = 5000;
const DEALING_MS = 600;

/** @type {Mode<ModeView>} */
let mode = MODES.play;
let wasAsking = false;
/** Opens the lesson, puzzle or editor of a link, once there is a game for it to lie over. @type {(() => void) | null} */
let openLinked = null;

/** @type {number | undefined} */
let reading;

/** A large store is read a little at a time, so that it never holds up the page. */
function readAhead() {
  reading = !busy && send("read_ahead", { most: 100 }) ? undefined : setTimeout(readAhead, 10);
}

function readAheadSoon() {
  if (!reading) reading = setTimeout(readAhead, DEALING_MS);
}

/** @param {GameEvent[]} events */
function drawMode(events) {
  const view = game.state.mode;
  if (mode !== MODES[view.name]) mode.leave();
  mode = MODES[view.name];
  mode.draw(view, events);
}

/** @param {Reply} reply */
function onReply({ events, ask }) {
  if (game.table) learnTitle(game.table.game);
  react(events);
  if (!game.state) return;
  if (game.state.behind) readAheadSoon();
  mindTheData(game.state.attempt);
  drawMode(events);
  setCovered(currentScreen() === pause ? "pause" : currentScreen() || mode.coversGame ? "other" : null);
  // The solver may just have cleared a loss from the figures on show, or found a win's par.
  const settled = wasAsking && !ask;
  wasAsking = Boolean(ask);
  if (settled && (currentScreen() === statistics || currentScreen() === share)) refreshScreen();
  const open = game.all && openLinked;
  if (open) openLinked = null;
  open?.();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!game.state || event.altKey || !event.key) return;
  const letter = signOf(event);
  const isOurs = letter === "z" || (letter === "y" && event.ctrlKey);
  if ((event.ctrlKey || event.metaKey) && !isOurs) return; // every other shortcut is the browser's
  if (currentScreen()) {
    if (letter === "p" && currentScreen() === pause && !event.repeat) closeScreen();
    return;
  }
  if (!mode.onKey(event, game.state.mode) && !table.onKey(event)) {
    if (event.key !== "Escape" || !mode.coversGame) return;
    send("play");
  }
  event.preventDefault();
}

function syncClock() {
  if (document.hidden) table.cancelDrag();
  send("clock", { paused: document.hidden || Boolean(currentScreen()) });
}

/** A pause holds in any tab that opens the game. */
function onScreenChange() {
  const paused = game.state && stored.paused(game.state.attempt.id);
  if (currentScreen() === pause) paused?.set("1");
  else paused?.remove();
  syncClock();
}

function listen() {
  listenToButtons();
  addEventListener("keydown", onKey);
  onScreenToggle(onScreenChange);
  onBack(() => (currentScreen() ? closeScreen() : send("play")));
  onSettingsChange(() => {
    if (!game.state) return;
    table.show(game.table, {});
    drawMode([]);
    refreshScreen();
  });
  document.addEventListener("visibilitychange", syncClock);
  addEventListener("pagehide", () => send("clock", { paused: true }));
  addEventListener("pageshow", syncClock);
  followOtherTabs({
    onSetting: applySettings,
    onGame: () => send("refresh"),
    attempt: () => game.state?.attempt.id ?? "",
  });
  setInterval(drawClock, 200);
  setInterval(() => game.state?.running && syncClock(), CLOCK_SAVE_MS);
}

async function start() {
  applySettings();
  for (const control of document.querySelectorAll("[data-icon]")) {
    control.prepend(icon(control.getAttribute("data-icon") ?? ""));
  }
  guardRepeatedInput();
  onStorageBlocked(() => notify(problemText({ code: "storage-blocked" }), { lasting: true }));
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const partName = "lesson" in query || "puzzle" in query ? "learning" : "solve" in query && "solving";
  const [part] = await Promise.all([partName && withPart(partName), connect(onReply)]);
  if (part) openLinked = () => part.openLink?.(query);
  listen();
  const tab = history.state?.attempt;
  if (isPaused()) openScreen(pause);
  syncClock();
  game.all = send("open", { query: partName ? {} : query, tab: typeof tab === "string" ? tab : null });
  game.all.forEach(learnTitle);
  find("[data-starting]").remove();
  if (!game.state) drawWaiting();
  else if (!partName && !currentScreen() && stored.paused(game.state.attempt.id).get()) openScreen(pause);
  if (openLinked) send("refresh");
  readAheadSoon();
}

start().then(keepForOfflinePlay, (error) => {
  notify(problemText({ code: "no-start" }));
  throw error;
});
