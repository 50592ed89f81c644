// The article under the game, on a game's page. It follows the game and the language, and so does all
// that the page's head says.

import { articles } from "../text/language.js";
import { find, focusOn, html } from "../widgets/dom.js";
import { prefersStillness } from "../widgets/motion.js";
import { noteReading } from "./address.js";
import { theRest } from "./later.js";
import { home, page, version } from "./site.js";

const [section, article, link] = ["#how-to-play", "article", 'nav [href="#how-to-play"]'].map(find);
let wanted = article.dataset.of;

/**
 * A part of a game's page, once the rest has been fetched.
 * @param {string} game
 * @param {"head" | "article"} part
 */
export function partOfPage(game, part) {
  const template = html("template");
  // Our own HTML, from `site/templates/`.
  template.innerHTML = articles[game][part].replaceAll("%HOME%", () => home).replaceAll("%APP%", version);
  return template.content;
}

/** @param {string} game */
export async function showArticle(game) {
  const path = `${document.documentElement.lang}/${game}/`;
  if (!page || path === wanted) return;
  wanted = path;
  const isAtHand = Boolean(await theRest());
  if (path !== wanted) return;
  section.hidden = link.hidden = !isAtHand;
  if (!isAtHand) return;
  article.replaceChildren(partOfPage(game, "article"));
  for (const old of document.head.querySelectorAll("[data-page]")) old.remove();
  document.head.append(partOfPage(game, "head"));
}

/** @param {EventTarget | null} target */
export const isInArticle = (target) => target instanceof Node && section.contains(target);

// A link within the page would add an entry to the history that Back could take for a dialog's.
addEventListener("click", (event) => {
  const name = /** @type {Element} */ (event.target).closest?.('a[href^="#"]')?.getAttribute("href");
  if (!name) return;
  event.preventDefault();
  if (find(name) === section) {
    noteReading();
    focusOn(section);
  } else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  find(name).scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });
});

// Search engines want these whole, which the HTML has only if the owner said where the site stands.
for (const each of document.querySelectorAll("link[data-page]"))
  each.setAttribute("href", /** @type {HTMLLinkElement} */ (each).href);
