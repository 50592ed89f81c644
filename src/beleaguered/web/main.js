// Starts the game, and connects the player's inputs and the browser's events to it.

import { connect, game, send } from "./bridge/game.js";
import { nextTask } from "./bridge/next-task.js";
import { addPython } from "./bridge/python.js";
import { addPlay, followOtherTabs, onStorageBlocked, stored } from "./bridge/storage.js";
import { mindTheData } from "./data/safekeeping.js";
import { listenToButtons } from "./modes/play/actions.js";
import { play } from "./modes/play/play.js";
import { drawWaiting } from "./modes/play/strip.js";
import { pause } from "./screens/pause.js";
import { asked, isPaused, onBack, parseQuery, setCovered } from "./shell/address.js";
import { isInArticle } from "./shell/article.js";
import { drawClock } from "./shell/bars.js";
import { react } from "./shell/events.js";
import { carryOnInOwnTab, offerFullScreen, takeCarried } from "./shell/frame.js";
import { fetchTheRestBy, theRest } from "./shell/later.js";
import { keepForOfflinePlay } from "./shell/offline.js";
import { applySettings, onSettingsChange } from "./shell/settings.js";
import { games } from "./shell/site.js";
import { table } from "./shell/stage.js";
import { signOf } from "./table/keyboard.js";
import { fetchLaterWords, say } from "./text/language.js";
import { problemText } from "./text/words.js";
import { closeScreen, currentScreen, onScreenToggle, openScreen, refreshScreen } from "./widgets/dialog.js";
import { find, isFramed } from "./widgets/dom.js";
import { guardRepeatedInput } from "./widgets/double-press.js";
import { icon } from "./widgets/icons.js";
import { isWorking, notify } from "./widgets/notices.js";

const CLOCK_SAVE_MS = 5000;
const DEALING_MS = 600;

/** The others join it with the rest of the game. */
const modes = /** @type {Modes} */ ({ play });
/** @type {Mode<ModeView>} */
let mode = play;
let wasAsking = false;
/** Opens the lesson, puzzle or editor of a link, once there is a game for it to lie over. @type {(() => void) | null} */
let openLinked = null;

/** How much of the table the page has not scrolled away, from 0 to 1. */
let inSight = 1;

/** @type {number | undefined} */
let reading;

/** A large store is read a little at a time, so that it never holds up the page. */
function readAhead() {
  reading = !isWorking() && send("read_ahead", { most: 100 }) ? undefined : setTimeout(readAhead, 10);
}

function readAheadSoon() {
  if (!reading) reading = setTimeout(readAhead, DEALING_MS);
}

/** @param {GameEvent[]} events */
function drawMode(events) {
  const view = game.state.mode;
  if (mode !== modes[view.name]) mode.leave();
  mode = modes[view.name];
  mode.draw(view, events);
}

/** @param {Reply} reply */
function onReply({ events, ask }) {
  react(events);
  if (!game.state) return;
  if (game.state.behind) readAheadSoon();
  mindTheData(game.state.attempt);
  drawMode(events);
  setCovered(currentScreen() === pause ? "pause" : currentScreen() || mode.coversGame ? "other" : null);
  // The solver may just have cleared a loss from the figures on show, or found a win's par.
  const settled = wasAsking && !ask;
  wasAsking = Boolean(ask);
  if (settled && currentScreen()?.followsSolver) refreshScreen();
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
  // A frame has the keys only by the player's choice. On a game's page they also have an article to scroll.
  if (inSight <= (isFramed ? 0 : 0.5) || isInArticle(event.target)) return;
  if (!mode.onKey(event, game.state.mode) && !table.onKey(event)) {
    if (event.key !== "Escape" || !mode.coversGame) return;
    send("play");
  }
  event.preventDefault();
}

function syncClock() {
  if (document.hidden) table.cancelDrag();
  send("clock", { paused: document.hidden || !inSight || Boolean(currentScreen()) });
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
  const noteSight = (/** @type {IntersectionObserverEntry[]} */ changes) => {
    const wasAway = !inSight;
    inSight = changes[changes.length - 1].intersectionRatio;
    if (wasAway || !inSight) syncClock();
  };
  new IntersectionObserver(noteSight, { threshold: [0, 0.01, 0.5] }).observe(find("#table"));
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

async function fetchTheRest() {
  const [rest] = await Promise.all([import("./later.js"), addPython("python-later.json"), fetchLaterWords()]);
  Object.assign(modes, rest.modes);
  return rest;
}

function sayStorageIsBlocked() {
  const carryOn = () => (game.state && carryOnInOwnTab() ? openScreen(pause) : sayStorageIsBlocked());
  notify(problemText({ code: "storage-blocked" }), {
    lasting: true,
    offer: isFramed ? ["own-tab", say.ownTab, carryOn] : undefined,
  });
}

async function start() {
  const words = applySettings();
  fetchTheRestBy(fetchTheRest);
  for (const control of document.querySelectorAll("[data-icon]")) {
    control.prepend(icon(control.getAttribute("data-icon") ?? ""));
  }
  guardRepeatedInput();
  offerFullScreen();
  const carried = takeCarried();
  addPlay(carried?.records ?? []);
  const query = carried ? parseQuery(carried.query) : asked.query;
  const isOfAMode = ["lesson", "puzzle", "solve"].some((name) => name in query);
  const [rest] = await Promise.all([
    words.then(() => (isOfAMode ? theRest() : undefined)),
    connect({ games, needsSolver: /daily/i.test(query.deal ?? "") }, onReply),
  ]);
  await nextTask();
  if (rest) openLinked = () => rest.openLink(query);
  onStorageBlocked(sayStorageIsBlocked);
  listen();
  const tab = (carried ?? asked).attempt;
  if (isPaused()) openScreen(pause);
  syncClock();
  game.all = send("open", {
    query: isOfAMode ? {} : query,
    tab: typeof tab === "string" ? tab : null,
    game: asked.game,
  });
  find("[data-starting]").remove();
  if (!game.state) drawWaiting();
  else if (!isOfAMode && !currentScreen() && stored.paused(game.state.attempt.id).get()) openScreen(pause);
  if (openLinked) send("refresh");
  readAheadSoon();
}

start().then(keepForOfflinePlay, (error) => {
  if (say) notify(problemText({ code: "no-start" }));
  throw error;
});

// For the tests and benchmarks, which reach into a running page.
export { game, send } from "./bridge/game.js";
export { theRest } from "./shell/later.js";
export { CHOICES, changeSetting } from "./shell/settings.js";
export { drawStage } from "./shell/stage.js";
export { Table } from "./table/table.js";
export { closeScreen } from "./widgets/dialog.js";
export { dismissNotices } from "./widgets/notices.js";
