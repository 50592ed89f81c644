// The line to Python: commands go in, and the latest word on the game is kept here for all to read.

import { dateText } from "../text/words.js";
import { tellHost } from "./host.js";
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
let beforeCommand = () => {};

/**
 * @param {{ games: string[], needsSolver: boolean }} start The games that the site has, and whether the
 *   first deal will wait for the solver.
 * @param {(reply: Reply) => void} onReply
 */
export async function connect({ games, needsSolver }, onReply) {
  listener = onReply;
  solver = new Solver(
    (answer) => send("answer", answer),
    () => send("solver_failed"),
  );
  if (needsSolver) solver.getReady();
  handle = await startPython(storage, games);
}

/** @param {() => void} action */
export function beforeEachCommand(action) {
  beforeCommand = action;
}

export const today = () => dateText(new Date());

/** Those of the open attempt's game. In a lesson or a puzzle, the table may show another. */
export const rulesInHand = () =>
  game.all?.find(({ name }) => name === game.state.attempt.origin.game) ?? game.table.game;

/**
 * @template {keyof Commands} Name
 * @param {Name} name
 * @param {DetailsOf<Name>} details
 * @returns {Commands[Name]["answer"]}
 */
export function send(name, ...details) {
  beforeCommand();
  const now = Math.round(performance.now());
  // A `text` may be too long for MicroPython's JSON, so it goes by itself.
  const { text = null, ...others } = /** @type {{ text?: string }} */ (details[0] ?? {});
  const command = { do: name, details: others, now, wall: Math.max(0, Date.now()), today: today() };
  /** @type {Reply} */
  const reply = JSON.parse(handle(JSON.stringify(command), text));
  game.heardAt = now;
  game.table = reply.table ?? game.table;
  game.state = reply.state ?? game.state;
  solver.ask(reply.ask);
  if (game.state?.attempt.moves) solver.getReady();
  reply.reports?.forEach(tellHost);
  deliver(reply);
  return /** @type {never} */ (reply.data);
}

/** @param {Reply} reply */
function deliver(reply) {
  // Drawing may itself send a command. That reply waits until this one has been drawn.
  if (undelivered.push(reply) > 1) return;
  try {
    for (const waiting of undelivered) listener(waiting);
  } finally {
    undelivered.length = 0;
  }
}
