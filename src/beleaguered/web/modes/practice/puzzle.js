import { game, send } from "../../bridge/game.js";
import { shareLink } from "../../screens/share.js";
import { addressOf } from "../../shell/address.js";
import { aimAhead, hintText, pointOf } from "../../text/coach.js";
import { say, sayLater } from "../../text/language.js";
import { dayName, moveText } from "../../text/words.js";
import { button, iconButton } from "../../widgets/controls.js";
import { drawPractice, PRACTICE } from "./practice.js";

/**
 * @param {Hint} point Of the move just made.
 * @param {import("../../text/coach.js").Name} name
 */
function whatNext(point, name) {
  const { aim } = point;
  const gain = pointOf(point, name) && hintText(point, name);
  return `${gain} ${aim && aim.step < aim.steps ? aimAhead({ ...aim, step: aim.step + 1 }, name) : ""}`;
}

/**
 * @param {number} from 0 where there is no level.
 * @param {number} to
 */
function levelChange(from, to) {
  return from && to && from !== to ? sayLater.puzzles[to > from ? "levelUp" : "levelDown"](to) : "";
}

/**
 * @param {PuzzleView} view
 * @param {import("../../text/coach.js").Name} name
 */
function textOf({ practice, kind, number, level, nextLevel, skippedLevel, own, point, habit }, name) {
  const words = sayLater.puzzles;
  if (!number) return { title: say.advice.thinking, words: "" };
  if (practice.solved) {
    const outcome =
      kind === "order" ? words.inOrder(number) : `${words.winIsKept} ${point ? whatNext(point, name) : ""}`;
    return {
      title: words.solved,
      words: `${outcome} ${levelChange(level, nextLevel)}`.trim(),
    };
  }
  const opening = (/** @type {string} */ task) => `${levelChange(skippedLevel, level)} ${task}`.trim();
  if (kind === "order") {
    const left = number - practice.moves;
    return {
      title: words.order(number),
      words: practice.moves ? words.movesLeft(left) : opening(words.orderMeans),
    };
  }
  const tip = habit ? sayLater.habits.each[habit].tip : "";
  const played = own && words.youPlayed(dayName(own.day), moveText(own.move, name));
  return {
    title: number === 1 ? words.series.keep : words.keepTheWin,
    words: played ? `${played} ${tip}`.trim() : opening(tip || words.findIt),
  };
}

function share() {
  const { mode } = game.state;
  if (mode.name === "puzzle") shareLink(sayLater.puzzles.link, addressOf(mode.practice.link));
}

/** @type {Mode<PuzzleView>} */
export const puzzle = {
  ...PRACTICE,
  draw(view) {
    const words = sayLater.puzzles;
    const { practice, level, own, habit } = view;
    const detail = habit ? sayLater.habits.each[habit].name : level ? words.level(level) : "";
    const next = () => send("next_puzzle");
    drawPractice(practice, {
      heading: { title: words.puzzle, detail: own ? words.series.own : detail },
      text: (name) => textOf(view, name),
      tools: [
        iconButton("share", say.share, share),
        !practice.solved && iconButton("skip", words.skip, next),
      ],
      actions: [button("next-puzzle", words.next, next, { class: "button go" })],
    });
  },
};
