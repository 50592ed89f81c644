import { say } from "../text/language.js";
import { button } from "../widgets/controls.js";
import { closeScreen } from "../widgets/dialog.js";

/** @type {import("../widgets/dialog.js").Screen} */
export const pause = () => ({
  title: say.paused,
  opaque: true,
  body: [button("resume", say.resume, closeScreen, { icon: "play", class: "button go" })],
});
