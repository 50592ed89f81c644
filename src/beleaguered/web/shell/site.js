// What this export has, and where in it the game stands: at its root, or on one game's page.

const { dataset } = document.documentElement;

/** The root's address. */
export const home = new URL("..", import.meta.url).href;
/** The folder in it that this page's version has. */
export const version = new URL(".", import.meta.url).href.slice(home.length, -1);
export const games = dataset.games?.split(" ") ?? [];
export const languages = dataset.languages?.split(" ") ?? [];

const path = location.pathname.slice(new URL(home).pathname.length);
const [, language, game, file] = /^([^/]+)\/([^/]+)\/(index\.html)?$/.exec(path) ?? [];

/** The game's page that was opened, if it was one. Some hosts need its `file` named. */
export const page = game ? { language, game, file: file ?? "" } : null;
