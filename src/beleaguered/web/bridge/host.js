// The line to the page that embeds the game. `embed.js` is the other end. That page says what to open, as
// a link does, and is told of games played here. Nothing listens to it.

import { isFramed } from "../widgets/dom.js";

/** The parameters of a deal or a position. Any others in the host's address are its own. */
const OF_A_POSITION = ["game", "deal", "moves", "board", "cells", "puzzle"];

const given = new URLSearchParams(isFramed ? location.hash.slice(1) : "");
const page = given.get("page");

export const isEmbedded = page !== null;

/** What the element asks for. The first on a page takes a deal or a position from that page's address. */
export function askedByHost() {
  const { game, deal, lang, place, reloaded } = Object.fromEntries(given);
  const inAddress = new URL(page ?? "").searchParams;
  const isLinked = place === "0" && (inAddress.get("deal") || inAddress.get("board"));
  const names = OF_A_POSITION.filter(
    (name) => inAddress.has(name) && (name !== "puzzle" || inAddress.has("board")),
  );
  /** @type {Record<string, string>} */
  const query = isLinked
    ? Object.fromEntries(names.map((name) => [name, inAddress.get(name) ?? ""]))
    : deal
      ? { deal }
      : {};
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
