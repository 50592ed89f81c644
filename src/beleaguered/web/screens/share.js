// Share passes on the natural thing at once: a win, else the position, else the deal. Its screen has
// the other forms.

import { game, send } from "../bridge/game.js";
import { addressOf, challengeTo, linkTo } from "../shell/address.js";
import { theRest } from "../shell/later.js";
import { say } from "../text/language.js";
import { clockText, dayName, gameTitle } from "../text/words.js";
import { button, fold, item } from "../widgets/controls.js";
import { closeScreen, currentScreen, openScreen } from "../widgets/dialog.js";
import { find, html } from "../widgets/dom.js";
import { notify } from "../widgets/notices.js";

/** @import { Screen } from "../widgets/dialog.js" */
/** @typedef {{ name: string, label: string, content: URL | string }} Form */

/** With a mouse, people would rather paste. */
const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** @param {Form} form */
async function copy({ name, content }) {
  try {
    await navigator.clipboard.writeText(String(content));
    notify(say.copied, { seconds: 3 });
  } catch {
    find(`#link-${name}`)?.focus();
    notify(say.copyByHand, { seconds: 6 });
  }
}

/** @param {Form} form */
function passOn(form) {
  const { content } = form;
  if (!hasShareSheet()) return copy(form);
  // An `AbortError` means that the player closed the sheet.
  return navigator
    .share(content instanceof URL ? { url: content.href } : { text: content })
    .catch((error) => (error?.name === "AbortError" ? undefined : copy(form)));
}

/**
 * Over plain HTTP there is no clipboard or share sheet, so the text is always there to select.
 * @param {Form} form
 */
function field(form, style = "button") {
  const { name, label, content } = form;
  const attributes = { id: `link-${name}`, name, readonly: true, onfocus: () => box.select() };
  const box =
    content instanceof URL
      ? html("input", { ...attributes, value: content.href })
      : html("textarea", { ...attributes, rows: 5 }, content);
  const way = hasShareSheet() ? "send" : "copy";
  return html(
    "div",
    { class: "field" },
    html("label", { for: attributes.id }, label),
    box,
    button(`${way}-${name}`, say[way], () => passOn(form), { class: style }),
  );
}

/** @param {URL} link */
function reachOf({ hostname: host }) {
  const local = /^(.*\.)?localhost$|^127\.[\d.]+$|^\[::1?\]$|^0\.0\.0\.0$/.test(host);
  const home = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|\.local$/.test(host);
  return (local || home) && html("p", {}, local ? say.linkIsLocal : say.linkIsHome);
}

/** @param {PlayView} view */
function winText({ win, between }) {
  const { attempt } = game.state;
  if (!win?.standing || !attempt.counts) return "";
  const { par, seconds, standing } = win;
  const day = standing.day || standing.lateDay;
  const which = day ? say.dailyOf(dayName(day, true)) : say.deal(attempt.origin.deal).toLowerCase();
  // Par counts a run card by card, and the friend's counter will not.
  const against = par && win.moves === attempt.moves ? ` (${say.parIs(par.moves, par.proved)})` : "";
  const how = (standing.helped ? say.helped : say.alone).toLowerCase();
  const streak = between?.daily?.streak;
  return [
    `${gameTitle(attempt.origin.game)}, ${which}:`,
    `${say.wonInMoves(attempt.moves)}${against}, ${clockText(seconds)}, ${how}.`,
    streak && `${say.dailyStreakOf(streak)}.`,
    say.canYouBeatIt,
    challengeTo(attempt, { moves: attempt.moves, seconds }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The natural one first. */
function forms() {
  const { attempt, mode } = game.state;
  const [board, moves] = [send("board"), send("link_moves")];
  const result = mode.name === "play" && winText(mode);
  /** @type {(name: string, label: string, content: URL | string) => Form} */
  const form = (name, label, content) => ({ name, label, content });
  const deal = form("deal", attempt.origin.deal ? say.linkToDeal : say.linkToStart, linkTo(attempt, []));
  const position = moves && form("position", say.linkToPosition, linkTo(attempt, moves));
  const all = [
    result && form("result", say.yourWin, result),
    ...(attempt.won || attempt.givenUp ? [deal, position] : [position, deal]),
    board && board[0] !== attempt.link && form("board", say.linkToBoard, addressOf(board[0])),
    board && form("text", say.boardAsText, board[1]),
  ];
  return /** @type {Form[]} */ (all.filter(Boolean));
}

async function tryAChange() {
  if (!(await theRest()) || currentScreen() !== share) return;
  closeScreen();
  send("editor");
  send("copy_game");
}

/** @type {Screen} */
function share() {
  const [natural, ...others] = forms();
  const edit = others.at(-1)?.name === "text" && item("edit", "edit", say.tryAChange, tryAChange);
  return {
    title: say.share,
    body: [
      field(natural, "button go"),
      reachOf(linkTo(game.state.attempt, [])),
      ...(others.length
        ? fold("other-forms", say.otherForms, ...others.map((each) => field(each)), edit)
        : []),
    ],
  };
}

share.followsSolver = true;

export function openShare() {
  openScreen(share);
  passOn(forms()[0]);
}

/**
 * @param {string} label
 * @param {URL} content
 */
export function shareLink(label, content) {
  const form = { name: "link", label, content };
  openScreen(() => ({ title: say.share, body: [field(form, "button go"), reachOf(content)] }));
  passOn(form);
}
