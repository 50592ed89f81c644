// The player's settings, each under a storage key of its own. The first choice is the default.

import { stored } from "../bridge/storage.js";
import { say, useLanguage } from "../text/language.js";
import { problemText } from "../text/words.js";
import { find, isFramed } from "../widgets/dom.js";
import { notify } from "../widgets/notices.js";
import { language, showLanguage } from "./address.js";
import { home, languages } from "./site.js";

export const CHOICES = {
  language: languages,
  theme: ["auto", "light", "dark"],
  layout: ["columns", "wings"],
  hand: ["right", "left"],
  table: ["stone", "felt", "sea", "wine"],
  deck: ["classic", "large"],
  speed: ["normal", "slow", "fast", "off"],
  autoHome: ["off", "on"],
  oneTap: ["off", "on"],
  colours: ["off", "on"],
  sound: ["off", "on"],
  hideClock: ["off", "on"],
  markNeeded: ["off", "on"],
  watch: ["off", "on"],
};

/** @typedef {keyof typeof CHOICES} Setting */

/** The language of the last link or page that named one. It stands until the player chooses. */
const linkLanguage = stored.setting("linkLanguage");

const darkness = matchMedia("(prefers-color-scheme: dark)");
/** @type {() => void} */
let onChange = () => {};

const browserLanguages = () => navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());

/** The browser's own, if only a link or a page has chosen another. */
export function preferredLanguage() {
  const [preferred, shown] = [
    browserLanguages().find((code) => languages.includes(code)),
    setting("language"),
  ];
  return preferred !== shown && stored.setting("language").get() !== shown ? preferred : undefined;
}

/** @param {Setting} name */
export function setting(name) {
  const wishes = [stored.setting(name).get()];
  if (name === "language") {
    wishes.unshift(language ?? null);
    wishes.push(linkLanguage.get(), ...browserLanguages());
  }
  return wishes.find((wish) => wish && CHOICES[name].includes(wish)) ?? CHOICES[name][0];
}

/**
 * @param {Setting} name
 * @param {string} value
 */
export function changeSetting(name, value) {
  stored.setting(name).set(value);
  if (name === "language") showLanguage(value);
  return applySettings();
}

/** @param {string} code The installed app takes its name from that language's manifest. */
function nameTheApp(code) {
  const link = /** @type {HTMLLinkElement} */ (find('[rel="manifest"]'));
  const address = `${home}${code === languages[0] ? "" : `${code}/`}manifest.json`;
  if (link.href !== address) link.href = address;
}

export async function applySettings() {
  const root = document.documentElement;
  root.dataset.theme = setting("theme") === "auto" ? (darkness.matches ? "dark" : "light") : setting("theme");
  for (const name of /** @type {const} */ (["table", "hand", "speed", "colours", "hideClock", "markNeeded"]))
    root.dataset[name] = setting(name);
  await useLanguage(setting("language")).catch((error) => {
    if (!say) throw error; // the game cannot start without words
    notify(problemText({ code: "not-fetched" }));
  });
  nameTheApp(root.lang);
  onChange();
}

/** @param {() => void} listener */
export function onSettingsChange(listener) {
  onChange = listener;
}

if (language && !isFramed) linkLanguage.set(language);
darkness.addEventListener("change", applySettings);
