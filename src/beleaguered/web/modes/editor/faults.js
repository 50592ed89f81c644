// What is wrong with a board, in words.

import { listOf } from "../../text/coach.js";
import { sayLater } from "../../text/language.js";
import { lookUp, problemText } from "../../text/words.js";

/** @param {string} place As the reader has it. */
function placeText(place) {
  const [, kind, number] = /^(?:the )?(.*?) ?(\d*)$/.exec(place) ?? [];
  return `${lookUp(sayLater.editor.places, kind) ?? kind} ${number}`.trim();
}

/**
 * @param {BoardFault} fault
 * @param {import("../../text/coach.js").Name} name
 */
export function faultText(fault, name) {
  const words = sayLater.editor;
  const { code, place = "", twice = [], cards } = fault;
  if (code === "deck")
    return [
      ...twice.map(([card, places]) => words.twice(name(card), listOf(places.map(placeText)))),
      cards && words.missing(listOf(cards.split(" ").map(name))),
      place && words.titleSkipped(placeText(place)),
    ].join(" ");
  const own = lookUp(words.faults, code);
  return problemText({ ...fault, ...(own && { place: placeText(place) }) }, name, own);
}
