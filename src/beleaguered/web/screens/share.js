import { game, send } from "../bridge/game.js";
import { linkTo } from "../shell/address.js";
import { button, html } from "../shell/dom.js";
import { notify } from "../shell/notices.js";
import { say } from "../text/words.js";

/**
 * Over plain HTTP there is no clipboard or share sheet, so the link is always there to select.
 * @param {string} name
 * @param {string} label
 * @param {URL} link
 */
function linkField(name, label, link) {
  const id = `link-${name}`;
  const field = html("input", { id, name, readonly: true, value: link.href, onfocus: () => field.select() });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link.href);
      notify(say.copied, { seconds: 3 });
    } catch {
      field.focus();
      notify(say.copyByHand, { seconds: 6 });
    }
  };
  const offer = () => navigator.share({ url: link.href }).catch(() => {}); // the player closed it
  return html(
    "div",
    { class: "field" },
    html("label", { for: id }, label),
    field,
    button(`copy-${name}`, say.copy, copy),
    "share" in navigator && button(`send-${name}`, say.send, offer),
  );
}

/** @type {import("./dialog.js").Screen} */
export function share() {
  const { attempt } = game.state;
  const moves = send("link_moves");
  const host = location.hostname;
  const local = /^(.*\.)?localhost$|^127\.[\d.]+$|^\[::1?\]$|^0\.0\.0\.0$/.test(host);
  const home = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|\.local$/.test(host);
  return {
    title: say.share,
    body: [
      linkField("deal", say.linkToDeal, linkTo(attempt, [])),
      moves && linkField("position", say.linkToPosition, linkTo(attempt, moves)),
      (local || home) && html("p", {}, local ? say.linkIsLocal : say.linkIsHome),
    ],
  };
}
