// The address bar and the Back button. The address follows the game, the language and the deal. While a
// dialog or a mode covers the game it has one history entry of its own, so Back closes it and goes no
// further. Inside another page, the address bar and Back are that page's, and are left alone.

import { today } from "../bridge/game.js";
import { askedByHost, isEmbedded, linkToHost } from "../bridge/host.js";
import { frameMemory } from "../bridge/storage.js";
import { isFramed } from "../widgets/dom.js";
import { games, home, languages, page } from "./site.js";

/** @type {AttemptView | undefined} */
let shown;
/** The query of the mode that lies over it, if it has one. @type {string | undefined} */
let overlying;
/** @typedef {"pause" | "other" | null} Cover */
/** @type {Cover} */
let covered = history.state?.cover === "pause" ? "pause" : null;
let hasEntry = Boolean(covered);
let goingBack = false;

/** @param {string} query */
export const parseQuery = (query) => Object.fromEntries(new URLSearchParams(query));

const host = isEmbedded ? askedByHost() : null;
// By the day too, so that tomorrow's visit gets tomorrow's deal.
const memory = host && frameMemory(JSON.stringify([host.place, host.game, host.query, today()]));
const remembered = host?.wasReloaded && memory?.get();

/** What to open: a link's `query`, the page's own `game`, and the `attempt` that was open before a reload. */
export const asked = {
  query: remembered ? parseQuery(remembered.query) : (host?.query ?? parseQuery(location.search)),
  game: (host ?? page)?.game ?? null,
  attempt: (remembered || history.state)?.attempt,
};

// To solve a board counts as help, which the page around a frame must not be able to bring about.
if (isFramed && asked.query.solve) delete asked.query.board;

/** The one that the link, the page or the host names, until the player chooses. */
export let language = [host ? host.language : asked.query.lang, page?.language].find((code) =>
  languages.includes(code ?? ""),
);

/**
 * @param {AttemptView} attempt
 * @param {string[]} moves
 */
export function queryOf({ link, origin }, moves) {
  if (!link) return `game=${origin.game}`;
  return moves.length ? `${link}&moves=${moves.join(".")}` : link;
}

/** @type {(query: string, result: Challenge | null) => string} */
const withChallenge = (query, result) => (result ? `${query}&beat=${result.moves}.${result.seconds}` : query);

/** @param {string} query On the page of its game. */
export function ownPage(query, game = parseQuery(query).game) {
  const name = games.includes(game) ? game : shown?.origin.game;
  const code = language ?? document.documentElement.lang;
  return new URL(`${home}${code}/${name}/${page?.file ?? ""}?${query}`);
}

/** @param {string} query A link to share, which leads to where the player is. */
export const addressOf = (query) =>
  linkToHost(query) ?? (page ? ownPage(query) : new URL(`?${query}`, location.href));

/** @type {(attempt: AttemptView, moves: string[]) => URL} */
export const linkTo = (attempt, moves) => addressOf(queryOf(attempt, moves));

/** @type {(attempt: AttemptView, result: Challenge) => URL} */
export const challengeTo = (attempt, result) => addressOf(withChallenge(queryOf(attempt, []), result));

function write() {
  if (!shown) return;
  const query =
    overlying && (hasEntry || isFramed)
      ? overlying
      : withChallenge(queryOf(shown, shown.shared), shown.challenge);
  if (memory) return void memory.set({ query, attempt: shown.id });
  const address = page ? ownPage(query, shown.origin.game) : addressOf(query);
  if (language && !page) address.searchParams.set("lang", language);
  try {
    history.replaceState(
      { ...history.state, attempt: shown.id, cover: hasEntry ? covered : null },
      "",
      address,
    );
  } catch {
    // Safari refuses after 100 changes in a row; the next one will put it right.
  }
}

/**
 * @param {AttemptView} attempt
 * @param {string} [link] Of the mode that lies over it.
 */
export function showAddress(attempt, link) {
  const same = attempt.id === shown?.id && link === overlying;
  [shown, overlying] = [attempt, link];
  if (!same) write();
}

/** @param {string} chosen A link's language gives way to the player's own choice. */
export function showLanguage(chosen) {
  if (!language) return;
  language = chosen;
  write();
}

/** At the start, whether the page was reloaded while paused. */
export const isPaused = () => covered === "pause";

/** @param {Cover} cover */
export function setCovered(cover) {
  const changed = cover !== covered;
  covered = cover;
  if (goingBack || isFramed) return;
  if (cover && !hasEntry) history.pushState({ ...history.state, cover }, "");
  else if (!cover && hasEntry) history.back();
  const isToWrite = cover && (changed || !hasEntry);
  goingBack = !cover && hasEntry;
  hasEntry = Boolean(cover);
  if (isToWrite) write();
}

/** The player has gone to the article by its link, so Back should return to the table. */
export function noteReading() {
  if (!(hasEntry || isFramed || history.state?.reading))
    history.pushState({ ...history.state, reading: true }, "");
}

/** @param {() => void} uncover */
export function onBack(uncover) {
  addEventListener("popstate", () => {
    const byPlayer = !goingBack && hasEntry;
    goingBack = hasEntry = false;
    write();
    if (byPlayer) uncover();
    setCovered(covered);
  });
}
