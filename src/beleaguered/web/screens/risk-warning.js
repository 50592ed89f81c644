import { openLater } from "../shell/later.js";
import { say } from "../text/language.js";
import { button } from "../widgets/controls.js";
import { html } from "../widgets/dom.js";

/** That the browser may clear the data. For the win screen or the menu, so that it never covers the table. */
export const riskWarning = () =>
  html(
    "p",
    { class: "offer" },
    say.dataAtRisk,
    button("keep-safe", say.keepSafe, () => openLater("yourData"), { class: "link" }),
  );
