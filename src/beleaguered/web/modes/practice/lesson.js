import { send } from "../../bridge/game.js";
import { sayLater } from "../../text/language.js";
import { button } from "../../widgets/controls.js";
import { drawPractice, PRACTICE } from "./practice.js";

/** @param {LessonView} view */
function actions({ next }) {
  const words = sayLater.lessons;
  const go = { class: "button go" };
  return [
    button("play", words.playAGame, () => send("play"), next ? {} : go),
    next
      ? button("next-lesson", words.next, () => send("lesson", { name: next }), go)
      : button("puzzles", words.tryAPuzzle, () => send("puzzle")),
  ];
}

/** @type {Mode<LessonView>} */
export const lesson = {
  ...PRACTICE,
  draw(view) {
    const words = sayLater.lessons;
    const { title, stages, tempting } = words.lessons[view.lesson];
    drawPractice(view.practice, {
      heading: { title: words.lessonOf(view.number, view.count), detail: "" },
      text(name) {
        const filled = (/** @type {string} */ text) => text.replace(/{(\w\w)}/g, (_, card) => name(card));
        return {
          title: view.practice.solved ? words.wellDone : title,
          words: filled(stages[view.stage]),
          tempting: filled(tempting),
        };
      },
      keepsWords: true,
      tools: [],
      actions: actions(view),
      shown: view.shown,
    });
  },
};
