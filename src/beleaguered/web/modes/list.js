import { play } from "./play/play.js";

/** @typedef {{ [View in ModeView as View["name"]]: Mode<View> }} Modes */

/** The others join them once `shell/later.js` has fetched them. */
export const MODES = /** @type {Modes} */ ({ play });
