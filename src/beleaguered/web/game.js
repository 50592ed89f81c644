// The line to Python: commands go in, and the latest word on the game is kept here for all to read.

import { afterFrame } from "./dom.js";
import { startPython } from "./python.js";
import { Solver } from "./solver.js";
import { storage } from "./storage.js";

/** What Python last said. Nothing reads it before the first reply with a state. */
export const game = /** @type {{ state: State, table: TableView, all: GameView[], heardAt: number }} */ ({});

/** @type {import("./python.js").Handle} */
let handle;
/** @type {(reply: Reply) => void} */
let listener;
/** @type {Solver} */
let solver;
/** @type {Reply[]} */
const undelivered = [];
/** @type {string[]} */
let candidates = [];
/** @type {Map<string, Outlook | null>} */
const foreseen = new Map();
/** A move that is on screen, and that Python has yet to hear of.
 * @type {{ move: string, time: number } | null} */
let untold = null;

/** @param {(reply: Reply) => void} onReply */
export async function connect(onReply) {
  listener = onReply;
  solver = new Solver(
    (answer) => send("answer", answer),
    () => send("solver_failed"),
  );
  handle = await startPython(storage);
}

export function today() {
  const now = new Date();
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${now.getFullYear()}-${two(now.getMonth() + 1)}-${two(now.getDate())}`;
}

/**
 * @template {string} Name
 * @param {Name} name
 * @param {Record<string, unknown>} [details]
 * @param {string | null} [text] One more detail, which may be too long for JSON.
 * @returns {Name extends keyof Answers ? Answers[Name] : unknown}
 */
export function send(name, details = {}, text = null) {
  tellMove();
  const reply = exchange(name, details, performance.now(), text);
  deliver(reply);
  return /** @type {never} */ (reply.data);
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} details
 * @param {number} time
 * @param {string | null} [text]
 */
function exchange(name, details, time, text = null) {
  const now = Math.round(time);
  const command = { ...details, do: name, now, wall: Math.max(0, Date.now()), today: today() };
  /** @type {Reply} */
  const reply = JSON.parse(handle(JSON.stringify(command), text));
  game.heardAt = now;
  solver.ask(reply.ask);
  return reply;
}

/** @param {Reply} reply */
function deliver(reply) {
  game.table = reply.table ?? game.table;
  game.state = reply.state ?? game.state;
  if (reply.table || reply.events.length) foreseen.clear();
  // Drawing may itself send a command. That reply waits until this one has been drawn.
  if (undelivered.push(reply) > 1) return;
  try {
    for (const waiting of undelivered) listener(waiting);
  } finally {
    undelivered.length = 0;
  }
}

/**
 * Asks what each move would show, one at a time, while the player is still choosing among them.
 * @param {string[]} moves
 */
export function foresee(moves) {
  candidates = moves;
  const askNext = () => {
    const move = moves.find((each) => !foreseen.has(each));
    if (!move || candidates !== moves) return;
    foreseen.set(move, send("foresee", { move }));
    setTimeout(askNext);
  };
  if (moves.length) afterFrame(askNext);
}

/**
 * Makes a move. A foreseen one is drawn first, and Python plays and saves it after that frame, or
 * before any other command. Python has the last word, as when another tab has moved meanwhile.
 * @param {string} move
 */
export function play(move) {
  const outlook = foreseen.get(move);
  if (!outlook) return void send("move", { move });
  untold = { move, time: performance.now() };
  const attempt = { ...outlook.attempt, milliseconds: game.state.attempt.milliseconds };
  const state = { ...game.state, attempt, advice: outlook.advice, canTakeBack: false };
  afterFrame(tellMove);
  deliver({ events: [], ask: null, data: null, table: outlook.table, state });
}

function tellMove() {
  if (!untold) return;
  const { move, time } = untold;
  untold = null;
  const reply = exchange("move", { move }, time);
  // Drawing the same table again would knock the next card out of the player's hand.
  if (JSON.stringify(reply.table) === JSON.stringify(game.table)) reply.table = undefined;
  deliver(reply);
}
