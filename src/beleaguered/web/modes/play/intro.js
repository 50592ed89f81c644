// For a newcomer, the goal and the rule under the columns, and the way to the first lesson.

import { game, send } from "../../bridge/game.js";
import { theRest } from "../../shell/later.js";
import { say } from "../../text/language.js";
import { button } from "../../widgets/controls.js";
import { find, html } from "../../widgets/dom.js";
import { redrawIfChanged } from "../../widgets/redraw.js";

const intro = find("#intro");

async function teach() {
  if ((await theRest()) && !intro.hidden) send("lesson");
}

/** @param {boolean} wanted */
export function drawIntro(wanted, taught = false) {
  const { build } = game.table.game;
  intro.toggleAttribute("hidden", !wanted);
  redrawIfChanged(
    intro,
    wanted && html("p", {}, html("b", {}, say.intro.goal), " ", say.intro.rules[build]),
    wanted &&
      !taught &&
      build === "any-suit" &&
      button("teach", say.intro.teach, teach, { class: "button go" }),
  );
}
