// The cards that may have been misread from a picture: their marks, and going from one to the next.

import { send } from "../../bridge/game.js";
import { focusOn } from "../../widgets/dom.js";
import { editorView } from "./set-up.js";

let lastAsked = "";

/** It passes over one that the player has left unanswered. */
export function nextDoubt() {
  const doubtful = editorView().sighting?.doubtful ?? [];
  lastAsked = doubtful[(doubtful.indexOf(lastAsked) + 1) % doubtful.length];
  if (lastAsked) send("choose_card", { card: lastAsked });
  focusOn(document.querySelector(".tools .likely"));
}

/** @param {string[]} [doubtful] */
export function markDoubts(doubtful = []) {
  for (const card of document.querySelectorAll("#table [data-card]"))
    card.toggleAttribute("data-doubt", doubtful.includes(card.getAttribute("data-card") ?? ""));
}
