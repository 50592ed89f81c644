import { game } from "../bridge/game.js";
import { openLater } from "../shell/later.js";
import { say, sayLater } from "../text/language.js";
import { gameTitle, lookUp } from "../text/words.js";
import { item } from "../widgets/controls.js";
import { html } from "../widgets/dom.js";

/**
 * @param {string} title
 * @param {string[]} points
 */
const section = (title, points) => [
  html("h3", {}, title),
  html("ul", {}, ...points.map((text) => html("li", {}, text))),
];

/** @type {import("../widgets/dialog.js").Screen} */
export function help() {
  const { name, coach, hasStock, runs } = game.table.game;
  const text = sayLater.help;
  const relatives = game.all.filter((other) => other.name !== name);
  return {
    title: say.help,
    body: [
      item("learn", "learn", say.learn, () => openLater("learning"), text.lessonsWhy),
      ...section(gameTitle(name), [
        ...(lookUp(text.rules, name) ?? []),
        ...text.everyGame,
        hasStock ? text.finishingWithStock : text.finishing,
      ]),
      ...section(text.controlsTitle, [
        ...text.controls,
        ...(runs ? text.runControls : []),
        ...(hasStock ? text.stockControls : []),
      ]),
      ...section(text.keysTitle, [
        ...text.keys,
        ...(coach === "exact" ? text.coachKeys : []),
        ...(hasStock ? text.stockKeys : []),
      ]),
      ...section(text.scoringTitle, text.scoring),
      ...section(
        text.coachTitle,
        coach ? { exact: text.coach, hindsight: text.stockCoach }[coach] : text.noCoach,
      ),
      ...section(text.tipsTitle, lookUp(text.tips, name) ?? text.tips["beleaguered-castle"]),
      ...section(text.originTitle, text.origin),
      ...section(
        text.relativesTitle,
        relatives.map((other) => `${gameTitle(other.name)}. ${lookUp(text.relatives, other.name) ?? ""}`),
      ),
    ],
  };
}
