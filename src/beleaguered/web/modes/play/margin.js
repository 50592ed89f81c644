// Beside the coach: the checkpoint's buttons, and on a wide screen the list of moves.

import { game, send } from "../../bridge/game.js";
import { say } from "../../text/language.js";
import { lookUp, moveText } from "../../text/words.js";
import { button } from "../../widgets/controls.js";
import { find, html, reveal } from "../../widgets/dom.js";
import { redrawIfChanged } from "../../widgets/redraw.js";
import { perform } from "./actions.js";

const [marking, list] = ["#marking", "#moves"].map(find);
const isWide = matchMedia("(min-width: 1000px) and (min-height: 501px) and (orientation: landscape)");

/** The list holds these `moves` of the line, from index `first`, for the attempt and language in `of`. */
let listed = { of: "", first: 0, moves: /** @type {string[]} */ ([]) };
let listedAt = "";
/** @type {number | undefined} */
let listing;

/** @param {PlayView} view */
function drawButtons({ toMark, length, win }) {
  const wanted = !win && (length > 0 || toMark !== null || isWide.matches);
  const mark = button("mark", say.mark, () => perform("mark"), { icon: "mark", class: "tool" });
  mark.setAttribute("aria-pressed", String(toMark === 0));
  redrawIfChanged(
    marking,
    wanted && mark,
    wanted &&
      button("to-mark", say.toMark, () => perform("toMark"), {
        icon: "back",
        class: "tool",
        disabled: !toMark,
      }),
  );
}

function drawList() {
  const view = game.state.mode;
  if (view.name !== "play") return;
  const of = game.state.attempt.id + say.moves;
  const known = of === listed.of ? listed.moves : [];
  const news = send("list_moves", { first: listed.first, known: known.join(" ") });
  if (!news) return; // another tab has moved on, and the list will be drawn again
  const { first, kept, more } = news;
  listed = { of, first, moves: [...known.slice(0, kept), ...more.map(({ move }) => move)] };
  const row = (/** @type {number} */ cursor, /** @type {string} */ text) =>
    html("li", { value: cursor, tabindex: -1 }, text);
  if (!kept) list.replaceChildren(row(first, first ? "…" : say.start));
  while (list.children.length > kept + 1) list.lastChild?.remove();
  list.append(...more.map((move, i) => row(first + kept + i + 1, moveText(move))));
  for (const old of list.querySelectorAll("[aria-current]")) old.removeAttribute("aria-current");
  list.querySelector(".marked")?.classList.remove("marked");
  list.children[(view.markedAt ?? -1) - first]?.classList.add("marked");
  list.children[view.cursor - first]?.setAttribute("aria-current", "step");
  reveal(list, list.children[view.cursor - first]);
}

/** @param {PlayView} view */
export function drawMargin(view) {
  drawButtons(view);
  const { id, moves } = game.state.attempt;
  const at = JSON.stringify([id, moves, view.cursor, view.markedAt, game.table.piles, say.moves]);
  if (!isWide.matches || at === listedAt) return;
  listedAt = at;
  clearTimeout(listing);
  listing = setTimeout(drawList, 60); // after the frame of the move
}

/** @param {EventTarget | null} row */
const goTo = (row) => row instanceof HTMLLIElement && send("go_to", { cursor: row.value });

// The list may have turned its page by the second half of a double click.
list.addEventListener("click", ({ target, detail }) => detail < 2 && goTo(target));

// The arrows choose a move, and Enter goes there.
list.addEventListener("keydown", (event) => {
  const row =
    event.target === list ? list.querySelector("[aria-current]") : /** @type {Element} */ (event.target);
  const rows = {
    ArrowUp: row?.previousElementSibling,
    ArrowDown: row?.nextElementSibling,
    Home: list.firstElementChild,
    End: list.lastElementChild,
    Enter: list,
    " ": list,
  };
  if (!(event.key in rows)) return;
  event.preventDefault();
  event.stopPropagation();
  const next = /** @type {HTMLElement | null} */ (lookUp(rows, event.key));
  next?.focus();
  if (next === list) goTo(row);
});

isWide.addEventListener("change", () => game.state?.mode.name === "play" && drawMargin(game.state.mode));
