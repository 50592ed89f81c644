import { html } from "../dom.js";
import { game } from "../game.js";
import { gameTitle, say } from "../text/words.js";

/**
 * @param {string} title
 * @param {string[]} points
 */
const section = (title, points) => [
  html("h3", {}, title),
  html("ul", {}, ...points.map((text) => html("li", {}, text))),
];

/** @type {import("./dialog.js").Screen} */
export function help() {
  const { name, solvable, runs, build } = game.table.game;
  const text = say.helpText;
  const relatives = game.all.filter((other) => other.name !== name);
  return {
    title: say.help,
    body: [
      ...section(gameTitle(name), [...(text.rules[name] ?? [text.builds[build]]), ...text.everyGame]),
      ...section(text.controlsTitle, [...text.controls, ...(runs ? text.runControls : [])]),
      ...section(text.scoringTitle, text.scoring),
      ...section(text.coachTitle, solvable ? text.coach : text.noCoach),
      ...section(text.tipsTitle, text.tips[name] ?? text.tips["beleaguered-castle"]),
      ...section(text.originTitle, text.origin),
      ...section(
        text.relativesTitle,
        relatives.map((other) => `${gameTitle(other.name)}. ${say.gameBlurbs[other.name] ?? ""}`),
      ),
    ],
  };
}
