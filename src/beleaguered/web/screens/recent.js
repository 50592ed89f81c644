// Recent games: taking one up again, and deleting.

import { send } from "../bridge/game.js";
import { say } from "../text/language.js";
import { dayName, gameTitle, lookUp } from "../text/words.js";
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
    title: say.deleteTitle,
    body: [
      html("p", {}, `${what}. ${say.deleteWhy}`),
      html(
        "div",
        { class: "actions" },
        button("keep", say.keep, turnBack, { class: "button go" }),
        button("confirm-delete", say.delete, remove),
      ),
    ],
  }));
}

/** @param {Summary} game */
function row({ id, game, deal, moves, touched, state, shared, daily }) {
  const label = `${gameTitle(game)} · ${say.deal(deal)}`;
  const details = [
    lookUp(say.states, state),
    shared ? say.kindTags.shared : !deal && say.kindTags.board,
    daily && say.dailyOf(dayName(daily)),
    say.moveCount(moves),
    new Date(touched).toLocaleDateString(document.documentElement.lang),
  ];
  const detail = details.filter(Boolean).join(" · ");
  const open = closeAnd(() => send("resume", { name: id }));
  return html(
    "div",
    { class: "row" },
    item(id, state === "won" ? "flag" : "play", label, open, detail),
    iconButton("delete", `${say.delete}: ${label}, ${detail}`, () =>
      askToDelete(`${label} · ${detail}`, { name: id }),
    ),
  );
}

const list = onceRead(
  () => say.recent,
  () => {
    const { games, total, unreadable } = send("recent", { most: shown });
    const more = () => {
      shown += PAGE;
      refreshScreen();
    };
    const oldest = say.oldestGames(PAGE);
    return [
      total > PAGE &&
        button("delete-oldest", `${say.delete}: ${oldest}`, () => askToDelete(oldest, { oldest: PAGE })),
      ...games.map(row),
      total > games.length && button("more", say.showMore(total - games.length), more),
      !total && html("p", {}, say.noRecent),
      unreadable > 0 && html("p", {}, say.unreadable(unreadable)),
    ];
  },
  { games: true },
);

export function openRecent() {
  shown = PAGE;
  openScreen(list);
}
