import { game, send } from "../bridge/game.js";
import { addressOf, linkTo } from "../shell/address.js";
import { theRest } from "../shell/later.js";
import { say } from "../text/language.js";
import { clockText, dayName, gameTitle } from "../text/words.js";
import { button, item } from "../widgets/controls.js";
import { closeScreen, currentScreen } from "../widgets/dialog.js";
import { html } from "../widgets/dom.js";
import { notify } from "../widgets/notices.js";

/** @import { Screen } from "../widgets/dialog.js" */

/**
 * Over plain HTTP there is no clipboard or share sheet, so the text is always there to select.
 * @param {string} name
 * @param {string} label
 * @param {URL | string} content
 */
function field(name, label, content) {
  const [id, text, isLink] = [`link-${name}`, String(content), content instanceof URL];
  const attributes = { id, name, readonly: true, onfocus: () => box.select() };
  const box = isLink
    ? html("input", { ...attributes, value: text })
    : html("textarea", { ...attributes, rows: 4 }, text);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      notify(say.copied, { seconds: 3 });
    } catch {
      box.focus();
      notify(say.copyByHand, { seconds: 6 });
    }
  };
  // An `AbortError` means that the player closed the sheet.
  const offer = () =>
    navigator
      .share(isLink ? { url: text } : { text })
      .catch((error) => (error?.name === "AbortError" ? undefined : copy()));
  return html(
    "div",
    { class: "field" },
    html("label", { for: id }, label),
    box,
    button(`copy-${name}`, say.copy, copy),
    "share" in navigator && button(`send-${name}`, say.send, offer),
  );
}

/** @param {URL} link */
function reachOf({ hostname: host }) {
  const local = /^(.*\.)?localhost$|^127\.[\d.]+$|^\[::1?\]$|^0\.0\.0\.0$/.test(host);
  const home = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|\.local$/.test(host);
  return (local || home) && html("p", {}, local ? say.linkIsLocal : say.linkIsHome);
}

/** @param {WinView} win */
function winText({ moves, par, seconds, standing }) {
  const { origin } = game.state.attempt;
  const day = origin.daily || origin.pastDay;
  const which = day ? say.dailyOf(dayName(day, true)) : say.deal(origin.deal).toLowerCase();
  const against = par ? ` (${say.parIs(par.moves, par.proved)})` : "";
  const how = (standing?.helped ? say.helped : say.alone).toLowerCase();
  return `${gameTitle(origin.game)}, ${which}: ${say.wonInMoves(moves)}${against}, ${clockText(seconds)}, ${how}.`;
}

async function tryAChange() {
  if (!(await theRest()) || currentScreen() !== share) return;
  closeScreen();
  send("editor");
  send("copy_game");
}

/** @type {Screen} */
export function share() {
  const { attempt, mode, unaided } = game.state;
  const board = send("board");
  const moves = send("link_moves");
  const win = mode.name === "play" && attempt.counts && mode.win?.standing && mode.win;
  return {
    title: say.share,
    body: [
      win && field("result", say.yourWin, `${winText(win)} ${linkTo(attempt, [])}`),
      field("deal", attempt.origin.deal ? say.linkToDeal : say.linkToStart, linkTo(attempt, [])),
      moves && field("position", say.linkToPosition, linkTo(attempt, moves)),
      board && board[0] !== attempt.link && field("board", say.linkToBoard, addressOf(board[0])),
      reachOf(linkTo(attempt, [])),
      board && field("text", say.boardAsText, board[1]),
      board && item("edit", "edit", say.tryAChange, tryAChange, unaided && say.countsAsHelp),
    ],
  };
}

share.followsSolver = true;

/** @type {(label: string, link: URL) => Screen} */
export const shareLink = (label, link) => () => ({
  title: say.share,
  body: [field("link", label, link), reachOf(link)],
});
