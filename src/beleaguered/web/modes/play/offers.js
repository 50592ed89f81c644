// What the strip offers while no game is under way. It shows two, so the pressing ones come first.

import { game, send } from "../../bridge/game.js";
import { stored } from "../../bridge/storage.js";
import { isTimeToOffer, mayInstall, noteOfferAnswered, promptToInstall } from "../../data/safekeeping.js";
import { openLater } from "../../shell/later.js";
import { changeSetting, preferredLanguage } from "../../shell/settings.js";
import { say } from "../../text/language.js";
import { button, iconButton } from "../../widgets/controls.js";
import { html, present } from "../../widgets/dom.js";

/** A language is offered once on a device: until the player answers, plays on or leaves. */
let offersLanguage = false;

/**
 * @typedef {object} Offer
 * @property {string} name
 * @property {string} icon
 * @property {string} label
 * @property {string} [note]
 * @property {() => unknown} take
 * @property {() => unknown} [decline]
 */

/** @param {Offer} offer */
export const offerChip = ({ name, icon, label, note, take, decline }) =>
  html(
    "div",
    { class: "chip offer" },
    button(name, label, take, { class: "link", icon, note }),
    decline && iconButton(`no-${name}`, `${say.noThanks}: ${label}`, decline, "close"),
  );

/** As they are when an offer is taken: its button outlasts a change that its words do not show. */
const offersNow = () => (game.state.mode.name === "play" ? game.state.mode.between : null);

/**
 * Today's deal, and then yesterday's if the streak hangs on it.
 * @param {DailyView | null | undefined} daily
 */
export function dailyOffers(daily) {
  const decline = () => send("decline_daily");
  /** @type {Offer[]} */
  const offers = [];
  if (daily?.today) {
    const note = daily.yesterday ? undefined : say.dailyStreakOf(daily.streak);
    const take = () => send("new", { kind: "daily" });
    offers.push({ name: "daily", icon: "sun", label: say.kinds.daily, note, take, decline });
  }
  if (daily?.yesterday) {
    const take = () => send("day", { date: offersNow()?.daily?.yesterday ?? daily.yesterday });
    const note = say.keepsStreak(daily.atStake);
    offers.push({ name: "yesterday", icon: "calendar", label: say.yesterdaysDeal, note, take, decline });
  }
  return offers;
}

function languageOffer() {
  const code = preferredLanguage();
  if (!code || !(offersLanguage || !stored.languageOffered.get())) return null;
  stored.languageOffered.offer("1");
  offersLanguage = true;
  const decline = () => {
    withdrawLanguage();
    send("refresh");
  };
  const take = () => changeSetting("language", code);
  const chip = offerChip({ name: "other-language", icon: "globe", label: LANGUAGES[code], take, decline });
  chip.firstElementChild?.setAttribute("lang", code);
  return chip;
}

export function withdrawLanguage() {
  offersLanguage = false;
}

function safekeepingOffer() {
  const decline = () => {
    noteOfferAnswered(offersNow()?.wins ?? 1);
    send("refresh");
  };
  const take = () => {
    decline();
    if (!promptToInstall()) openLater(mayInstall ? "installSteps" : "yours");
  };
  const label = say.keepSafe[mayInstall ? "install" : "copy"];
  return offerChip({ name: "keep-safe", icon: "install", label, note: say.keepSafe.why, take, decline });
}

/**
 * @param {BetweenGames | null} between
 * @param {HTMLElement | false} first It goes before all but today's deal.
 */
export function offers(between, first) {
  const [today, ...more] = dailyOffers(between?.daily).map(offerChip);
  const chips = present([today, first, ...more]);
  if (between && chips.length < 2) chips.push(...present([languageOffer()]));
  if (between && isTimeToOffer(between.wins)) chips.push(safekeepingOffer());
  return chips;
}
