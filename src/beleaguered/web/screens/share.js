import { game, send } from "../bridge/game.js";
import { linkTo } from "../shell/address.js";
import { button, html } from "../shell/dom.js";
import { notify } from "../shell/notices.js";
import { clockText, dayName, gameTitle, say } from "../text/words.js";

/** @import { Screen } from "./dialog.js" */

/**
 * Over plain HTTP there is no clipboard or share sheet, so the text is always there to select.
 * @param {string} name
 * @param {string} label
 * @param {URL} link
 * @param {string} [words] They go before the link.
 */
function linkField(name, label, link, words) {
  const [id, text] = [`link-${name}`, words ? `${words} ${link}` : link.href];
  const attributes = { id, name, readonly: true, onfocus: () => field.select() };
  const field = words
    ? html("textarea", { ...attributes, rows: 5 }, text)
    : html("input", { ...attributes, value: text });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      notify(say.copied, { seconds: 3 });
    } catch {
      field.focus();
      notify(say.copyByHand, { seconds: 6 });
    }
  };
  const offer = () => navigator.share(words ? { text } : { url: text }).catch(() => {}); // the player closed it
  return html(
    "div",
    { class: "field" },
    html("label", { for: id }, label),
    field,
    button(`copy-${name}`, say.copy, copy),
    "share" in navigator && button(`send-${name}`, say.send, offer),
  );
}

function reachOfLinks() {
  const host = location.hostname;
  const local = /^(.*\.)?localhost$|^127\.[\d.]+$|^\[::1?\]$|^0\.0\.0\.0$/.test(host);
  const home = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|\.local$/.test(host);
  return (local || home) && html("p", {}, local ? say.linkIsLocal : say.linkIsHome);
}

/** @param {WinView} win */
function winText({ moves, par, seconds, helped }) {
  const { origin } = game.state.attempt;
  const day = origin.daily || origin.pastDay;
  const which = day ? say.dailyOf(dayName(day, true)) : say.deal(origin.deal).toLowerCase();
  const against = par ? ` (${say.parIs(par.moves, par.proved)})` : "";
  const how = (helped ? say.helped : say.alone).toLowerCase();
  return `${gameTitle(origin.game)}, ${which}: ${say.wonInMoves(moves)}${against}, ${clockText(seconds)}, ${how}.`;
}

/** @type {Screen} */
export function share() {
  const { attempt, mode } = game.state;
  const moves = send("link_moves");
  const win = mode.name === "play" && attempt.counts && mode.win;
  return {
    title: say.share,
    body: [
      win && linkField("result", say.yourWin, linkTo(attempt, []), winText(win)),
      linkField("deal", say.linkToDeal, linkTo(attempt, [])),
      moves && linkField("position", say.linkToPosition, linkTo(attempt, moves)),
      reachOfLinks(),
    ],
  };
}

/** @type {(label: string, link: URL) => Screen} */
export const shareLink = (label, link) => () => ({
  title: say.share,
  body: [linkField("link", label, link), reachOfLinks()],
});
