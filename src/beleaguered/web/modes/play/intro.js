// For a newcomer, the goal and the rule under the columns, and the way to the first lesson.

import { game, send } from "../../bridge/game.js";
import { button, find, html, redraw } from "../../shell/dom.js";
import { withPart } from "../../shell/later.js";
import { say } from "../../text/words.js";

const intro = find("#intro");
let drawn = "";

async function teach() {
  if ((await withPart("learning")) && !intro.hidden) send("lesson");
}

/** @param {boolean} wanted */
export function drawIntro(wanted, taught = false) {
  const { build } = game.table.game;
  const signature = wanted ? say.intro.rules[build] + taught : "";
  if (signature === drawn) return;
  drawn = signature;
  intro.hidden = !wanted;
  redraw(
    intro,
    wanted && html("p", {}, html("b", {}, say.intro.goal), " ", say.intro.rules[build]),
    wanted &&
      !taught &&
      build === "any-suit" &&
      button("teach", say.intro.teach, teach, { class: "button go" }),
  );
}
