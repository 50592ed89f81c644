// The two kinds of review, which are fetched together.

import { rulesInHand, send } from "../../bridge/game.js";
import { hindsight } from "./hindsight.js";
import { review } from "./review.js";

export const modes = { review, hindsight };

export const open = () => send(rulesInHand().hasHindsight ? "hindsight" : "review");
