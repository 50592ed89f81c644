// The line to the page that embeds the game. `embed.js` is the other end. That page says what to open, as
// a link does, and is told of games played here. Nothing listens to it.

import { isFramed } from "../widgets/dom.js";

/** The parameters of a deal or a position. Any others in the host's address are its own. */
const OF_A_POSITION = ["game", "deal", "moves", "board", "cells", "puzzle", "beat"];

const given = new URLSearchParams(isFramed ? location.hash.slice(1) : "");
const page = given.get("page");

export const isEmbedded = page !== null;

/** The deal or position in the host's address. A `deal` or `board` that is the host's own is none. */
function linkedPosition() {
  const all = [...new URL(page ?? "").searchParams];
  const query = Object.fromEntries(all.filter(([name]) => OF_A_POSITION.includes(name)));
  if (!query.board) delete query.puzzle;
  return (query.game && (query.deal || query.board)) || /^(\d|daily)/i.test(query.deal ?? "") ? query : null;
}

/** What the element asks for. The first on a page opens the position in that page's address. */
export function askedByHost() {
  const { game, deal, lang, place, reloaded } = Object.fromEntries(given);
  /** @type {Record<string, string>} */
  const query = (place === "0" && linkedPosition()) || (deal ? { deal } : {});
  return { query, game, language: lang?.toLowerCase().split("-")[0], place, wasReloaded: Boolean(reloaded) };
}

/**
 * The host's page, with a position in its address. Nothing, if it is not a page that can be linked to.
 * @param {string} query
 */
export function linkToHost(query) {
  if (!page?.startsWith("http")) return null;
  const [link, wanted] = [new URL(page), new URLSearchParams(query)];
  for (const name of OF_A_POSITION) {
    link.searchParams.delete(name);
    if (wanted.has(name)) link.searchParams.set(name, wanted.get(name) ?? "");
  }
  return link;
}

/** @param {{ kind: string, detail: unknown }} news */
export function tellHost(news) {
  const origin = given.get("origin");
  // A page from a disk has no origin to name. It is still only the parent that hears.
  if (isEmbedded) parent.postMessage(news, origin?.startsWith("http") ? origin : "*");
}
