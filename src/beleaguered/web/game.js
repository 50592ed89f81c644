// The line to Python: commands go in, and the latest word on the game is kept here for all to read.

import { startPython } from "./python.js";
import { Solver } from "./solver.js";
import { storage } from "./storage.js";

/** What Python last said. Nothing reads it before the first reply with a state. */
export const game = /** @type {{ state: State, table: TableView, all: GameView[], heardAt: number }} */ ({});

/** @type {(command: string) => string} */
let handle;
/** @type {(reply: Reply) => void} */
let listener;
/** @type {Solver} */
let solver;
/** @type {Reply[]} */
const undelivered = [];

/** @param {(reply: Reply) => void} onReply */
export async function connect(onReply) {
  listener = onReply;
  solver = new Solver(
    (answer) => send("answer", answer),
    () => send("solver_failed"),
  );
  handle = await startPython(storage);
}

function today() {
  const now = new Date();
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${now.getFullYear()}-${two(now.getMonth() + 1)}-${two(now.getDate())}`;
}

/**
 * @template {string} Name
 * @param {Name} name
 * @param {Record<string, unknown>} [details]
 * @returns {Name extends keyof Answers ? Answers[Name] : unknown}
 */
export function send(name, details = {}) {
  const now = Math.round(performance.now());
  const command = { ...details, do: name, now, wall: Math.max(0, Date.now()), today: today() };
  /** @type {Reply} */
  const reply = JSON.parse(handle(JSON.stringify(command)));
  game.heardAt = now;
  game.table = reply.table ?? game.table;
  game.state = reply.state ?? game.state;
  solver.ask(reply.ask);
  // Drawing may itself send a command. That reply waits until this one has been drawn.
  if (undelivered.push(reply) === 1) {
    try {
      for (const waiting of undelivered) listener(waiting);
    } finally {
      undelivered.length = 0;
    }
  }
  return /** @type {never} */ (reply.data);
}
