import { game } from "../bridge/game.js";
import { partOfPage } from "../shell/article.js";
import { openLater } from "../shell/later.js";
import { say, sayLater } from "../text/language.js";
import { item } from "../widgets/controls.js";
import { hasLessons } from "./menu.js";

/** The game's article. @type {import("../widgets/dialog.js").Screen} */
export function help() {
  const { name } = game.all.find((each) => each.name === game.table.game.name) ?? game.all[0];
  const prose = partOfPage(name, "article").querySelector(".prose");
  for (const link of prose?.querySelectorAll("a") ?? []) link.replaceWith(link.text);
  return {
    title: say.help,
    body: [
      hasLessons() && item("learn", "learn", say.learn, () => openLater("learning"), sayLater.lessons.why),
      prose,
    ],
  };
}
