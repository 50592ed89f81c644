// Under the columns of a fresh deal: for a newcomer the goal and the rule, and the way to the next lesson.

import { game, send } from "../../bridge/game.js";
import { theRest } from "../../shell/later.js";
import { say } from "../../text/language.js";
import { button, iconButton } from "../../widgets/controls.js";
import { find, html } from "../../widgets/dom.js";
import { redrawIfChanged } from "../../widgets/redraw.js";

const intro = find("#intro");

async function teach() {
  if ((await theRest()) && !intro.hidden) send("lesson");
}

/** @param {number} lesson */
const nextLesson = (lesson) =>
  html(
    "div",
    { class: "row" },
    button("teach", lesson > 1 ? say.intro.nextLesson(lesson) : say.intro.teach, teach, {
      class: "button go",
    }),
    lesson > 1 && iconButton("no-lessons", say.noThanks, () => send("decline_lessons"), "close"),
  );

/** @param {BetweenGames | null} fresh Nothing, once the deal has been touched. */
export function drawIntro(fresh) {
  const { build } = game.table.game;
  const rule = fresh?.newcomer && html("p", {}, html("b", {}, say.intro.goal), " ", say.intro.rules[build]);
  const lesson = fresh?.lesson && build === "any-suit" ? nextLesson(fresh.lesson) : null;
  intro.hidden = !rule && !lesson;
  redrawIfChanged(intro, rule, lesson);
}
