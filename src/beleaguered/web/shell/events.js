// Sounds, notices and spoken words for what has just happened, in any mode.

import { game } from "../bridge/game.js";
import { say } from "../text/language.js";
import { cardName, gameTitle, moveText, problemText, reachText } from "../text/words.js";
import { announceNews, dismissNotices, notify } from "../widgets/notices.js";
import { openLater } from "./later.js";
import { playSound } from "./sound.js";

/** @param {Problem} problem */
function showProblem(problem) {
  const lasting = problem.code.startsWith("storage-");
  const needsRoom = lasting || problem.code === "import-no-room";
  notify(problemText(problem), {
    lasting,
    offer: needsRoom ? ["make-room", say.makeRoom, () => openLater("makeRoom")] : undefined,
  });
}

/** @param {string} card */
const beginsLiftableRun = (card) =>
  card in game.table.moves && !game.table.piles.some(({ cards }) => cards.at(-1) === card);

/**
 * @param {GameEvent} event
 * @returns {string} What a screen reader should hear of it.
 */
function reactTo(event) {
  if (event.type === "refused") {
    playSound("refuse");
    const isRun = event.code === "covered-run" || beginsLiftableRun(event.card ?? "");
    notify(problemText(event) + (isRun ? ` ${reachText(game.table)}` : ""), { seconds: isRun ? 5 : 2.5 });
  }
  if (event.type === "notice") showProblem(event);
  if (event.type === "dealt") {
    const { origin } = game.state.attempt;
    return `${gameTitle(origin.game)}, ${say.deal(origin.deal)}.`;
  }
  if (event.type === "rewound" && event.steps) notify(say.rewound(event.steps), { seconds: 3 });
  if (event.type === "at-mark") notify(say.atMark(event.steps), { seconds: 2.5 });
  if (event.type === "advanced") return say.advanced(event.steps);
  if (event.type === "marked") notify(say.marked, { seconds: 2.5 });
  if (event.type === "unmarked") return say.unmarked;
  if (event.type === "finished" && !game.state.attempt.won) {
    playSound("home");
    return say.coach.sentHome(event.cards.length);
  }
  if (event.type !== "moved" && event.type !== "undone") return "";
  const { move } = event;
  playSound(event.type === "moved" && move.targetKind === "foundation" ? "home" : "move");
  const words = moveText(move, cardName);
  const sent = event.sent?.length ?? 0;
  if (event.type === "undone") return say.undone(words) + (sent ? ` ${say.rewound(sent + 1)}` : "");
  if (sent) return `${words}. ${say.coach.sentHome(sent)}`;
  const canFinish = game.state.mode.name === "play" && game.state.attempt.canFinish;
  if (move.card) return canFinish ? `${words}. ${say.canFinish}` : `${words}.`;
  return say.turned(cardName(game.table.piles.find(({ name }) => name === move.target)?.cards.at(-1) ?? ""));
}

/** @param {GameEvent[]} events */
export function react(events) {
  if (events.some(({ type }) => type === "moved" || type === "undone")) dismissNotices();
  for (const event of events) announceNews(reactTo(event));
}
