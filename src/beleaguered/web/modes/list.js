import { play } from "./play/play.js";
import { review } from "./review/review.js";

/** @type {{ [View in ModeView as View["name"]]: Mode<View> }} */
export const MODES = { play, review };
