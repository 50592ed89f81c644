import { game } from "../bridge/game.js";
import { html } from "../shell/dom.js";
import { openPart } from "../shell/later.js";
import { en } from "../text/help-en.js";
import { vi } from "../text/help-vi.js";
import { gameTitle, inLanguage, lookUp, say } from "../text/words.js";
import { openScreen } from "./dialog.js";
import { item } from "./parts.js";

/**
 * @param {string} title
 * @param {string[]} points
 */
const section = (title, points) => [
  html("h3", {}, title),
  html("ul", {}, ...points.map((text) => html("li", {}, text))),
];

/** @type {import("./dialog.js").Screen} */
function help() {
  const { name, hasCoach, hasHindsight, runs, build } = game.table.game;
  const text = inLanguage({ en, vi });
  const relatives = game.all.filter((other) => other.name !== name);
  return {
    title: say.help,
    body: [
      item("learn", "learn", say.learn, () => openPart("learning"), text.lessonsWhy),
      ...section(gameTitle(name), [
        ...(lookUp(text.rules, name) ?? [text.builds[build]]),
        ...text.everyGame,
        game.table.piles.some(({ kind }) => kind === "stock") ? text.finishingWithStock : text.finishing,
      ]),
      ...section(text.controlsTitle, [
        ...text.controls,
        ...(runs ? text.runControls : []),
        ...(hasHindsight ? text.stockControls : []),
      ]),
      ...section(text.keysTitle, [
        ...text.keys,
        ...(hasCoach ? text.coachKeys : hasHindsight ? text.stockKeys : []),
      ]),
      ...section(text.scoringTitle, text.scoring),
      ...section(text.coachTitle, hasCoach ? text.coach : hasHindsight ? text.stockCoach : text.noCoach),
      ...section(text.tipsTitle, lookUp(text.tips, name) ?? text.tips["beleaguered-castle"]),
      ...section(text.originTitle, text.origin),
      ...section(
        text.relativesTitle,
        relatives.map((other) => `${gameTitle(other.name)}. ${lookUp(text.relatives, other.name) ?? ""}`),
      ),
    ],
  };
}

export const open = () => openScreen(help);
