// Recent games: taking one up again, and deleting.

import { send } from "../bridge/game.js";
import { say, sayLater } from "../text/language.js";
import { clockText, dateText, dayName, gameTitle, lookUp } from "../text/words.js";
import { button, iconButton, item } from "../widgets/controls.js";
import { closeAnd, openScreen, refreshScreen, turnBack } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";
import { dismissNotices } from "../widgets/notices.js";
import { onceRead } from "./once-read.js";

/** @import { Screen } from "../widgets/dialog.js" */

const PAGE = 100;

let shown = PAGE;

/**
 * @param {string} what
 * @param {{ name: string } | { oldest: number }} which
 */
function askToDelete(what, which) {
  const remove = () => {
    send("delete", which);
    dismissNotices({ lasting: true });
    turnBack();
  };
  openScreen(() => ({
    title: sayLater.yours.deleteTitle,
    body: [
      html("p", {}, `${what}. ${sayLater.yours.deleteWhy}`),
      html(
        "div",
        { class: "actions" },
        button("keep", sayLater.yours.keep, turnBack, { class: "button go" }),
        button("confirm-delete", sayLater.yours.delete, remove),
      ),
    ],
  }));
}

/** @param {Summary} game */
function row({ id, game, deal, moves, seconds, touched, state, shared, daily }) {
  const label = `${gameTitle(game)} · ${say.deal(deal)}`;
  const details = [
    lookUp(sayLater.yours.states, state),
    shared ? say.kindTags.shared : !deal && say.kindTags.board,
    daily && say.dailyOf(dayName(daily)),
    say.moveCount(moves),
    clockText(seconds),
  ];
  const last = new Date(touched); // to the second, so that two copies of a game can be told apart
  const when = `${dayName(dateText(last))}, ${last.toLocaleTimeString(document.documentElement.lang)}`;
  const detail = `${details.filter(Boolean).join(" · ")}\n${sayLater.yours.lastPlayed(when)}`;
  const open = closeAnd(() => send("resume", { name: id }));
  return html(
    "div",
    { class: "row" },
    item(id, state === "won" ? "flag" : "play", label, open, detail),
    iconButton("delete", `${sayLater.yours.delete}: ${label}, ${detail}`, () =>
      askToDelete(`${label} · ${detail}`, { name: id }),
    ),
  );
}

const list = onceRead(
  () => sayLater.yours.recent,
  () => {
    const { games, total, unreadable } = send("recent", { most: shown });
    const more = () => {
      shown += PAGE;
      refreshScreen();
    };
    const oldest = sayLater.yours.oldestGames(PAGE);
    return [
      total > PAGE &&
        button("delete-oldest", `${sayLater.yours.delete}: ${oldest}`, () =>
          askToDelete(oldest, { oldest: PAGE }),
        ),
      ...games.map(row),
      total > games.length && button("more", sayLater.yours.showMore(total - games.length), more),
      !total && html("p", {}, sayLater.yours.noRecent),
      unreadable > 0 && html("p", {}, sayLater.yours.unreadable(unreadable)),
    ];
  },
  { games: true },
);

export function openRecent() {
  shown = PAGE;
  openScreen(list);
}
