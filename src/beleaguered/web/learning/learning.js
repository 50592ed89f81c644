// Lessons and puzzles: their modes, and the screen that lists them.

import { send } from "../bridge/game.js";
import { lesson } from "../modes/lesson/lesson.js";
import * as lessonTexts from "../modes/lesson/text.js";
import { puzzle } from "../modes/puzzle/puzzle.js";
import * as puzzleTexts from "../modes/puzzle/text.js";
import { closeAnd, openScreen } from "../screens/dialog.js";
import { item } from "../screens/parts.js";
import { html } from "../shell/dom.js";
import { inLanguage, lookUp, say } from "../text/words.js";

/** @type {Pick<import("../modes/list.js").Modes, "lesson" | "puzzle">} */
export const modes = { lesson, puzzle };

/** @type {import("../screens/dialog.js").Screen} */
function screen() {
  const { lessons, puzzles, own } = send("learning");
  const [ofLessons, ofPuzzles] = [inLanguage(lessonTexts), inLanguage(puzzleTexts)];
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

export const open = () => openScreen(screen);

/** @param {Record<string, string>} query */
export const openLink = (query) =>
  "puzzle" in query ? send("puzzle", { link: query }) : send("lesson", { name: query.lesson, resume: true });
