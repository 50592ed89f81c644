// The player's language. Each is a folder of `languages/`, and only the chosen one is fetched.

/** The words that come before the first move. @type {typeof import("../languages/en/first.js").words} */
export let say;
/** The others, once `fetchLaterWords` has brought them. @type {typeof import("../languages/en/later.js")} */
export let sayLater;

/** Each game's page in parts, as HTML. It comes with them. @type {Record<string, { head: string, article: string }>} */
export let articles;

let inUse = "";
/** @type {Promise<unknown>} */
let fetching = Promise.resolve();

/** @param {() => Promise<void>} fetch It waits for those before it, so that the last choice stands. */
function inTurn(fetch) {
  const done = fetching.then(fetch);
  fetching = done.catch(() => {});
  return done;
}

/** @param {string} code */
const laterWords = (code) =>
  Promise.all([
    import(`../languages/${code}/later.js`),
    fetch(new URL(`articles-${code}.json`, import.meta.url)).then((response) => response.json()),
  ]);

/** @param {string} code If its words cannot be fetched, the language stays as it was. */
export const useLanguage = (code) =>
  inTurn(async () => {
    if (code === inUse) return;
    const [first, later] = await Promise.all([
      import(`../languages/${code}/first.js`),
      sayLater && laterWords(code),
    ]);
    [say, inUse] = [first.words, code];
    if (later) [sayLater, articles] = later;
    document.documentElement.lang = code;
    for (const element of document.querySelectorAll("[data-text]"))
      element.textContent = first.words[element.getAttribute("data-text") ?? ""];
  });

export const fetchLaterWords = () =>
  inTurn(async () => {
    [sayLater, articles] = await laterWords(inUse);
  });
