// The screen that lists the lessons and puzzles.

import { send } from "../../bridge/game.js";
import { say, sayLater } from "../../text/language.js";
import { lookUp } from "../../text/words.js";
import { item } from "../../widgets/controls.js";
import { closeAnd } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";

/** @type {import("../../widgets/dialog.js").Screen} */
export function lessonsAndPuzzles() {
  const { lessons, puzzles, own } = send("learning");
  const [ofLessons, ofPuzzles] = [sayLater.lessons, sayLater.puzzles];
  const lessonItem = (/** @type {[string, boolean]} */ [name, isDone], /** @type {number} */ i) =>
    item(
      `lesson-${name}`,
      isDone ? "done" : "play",
      `${i + 1}. ${lookUp(ofLessons.lessons, name)?.title}`,
      closeAnd(() => send("lesson", { name })),
      isDone && ofLessons.done,
    );
  const puzzleItem = (/** @type {keyof typeof ofPuzzles.series} */ series, /** @type {string} */ detail) =>
    item(
      `puzzle-${series}`,
      "puzzle",
      ofPuzzles.series[series],
      closeAnd(() => send("puzzle", { series })),
      detail,
    );
  return {
    title: say.learn,
    body: [
      html("h3", {}, ofLessons.heading),
      html("div", { class: "items" }, ...lessons.map(lessonItem)),
      html("h3", {}, ofPuzzles.heading),
      own > 0 && puzzleItem("own", ofPuzzles.waiting(own)),
      puzzleItem("order", ofPuzzles.progress(...puzzles.order)),
      puzzleItem("keep", ofPuzzles.progress(...puzzles.keep)),
      !own && html("p", {}, ofPuzzles.ownComeBack),
    ],
  };
}
