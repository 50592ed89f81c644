import { svg } from "./dom.js";

const SHIELD = "M12 2.5 20 5v7c0 4.5-3.5 7.7-8 9.5C7.5 19.7 4 16.5 4 12V5Z";
const RING = "M12 3a9 9 0 1 0 .01 0";

/** @type {Record<string, string>} */
const ICONS = {
  undo: "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H9",
  redo: "m15 4 5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H15",
  hint: "M9 17.5c0-3-3.5-4.2-3.5-8.3a6.5 6.5 0 0 1 13 0c0 4.1-3.5 5.3-3.5 8.3ZM10 21h4",
  deal: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2ZM12 8.5v7M8.5 12h7",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  previous: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  down: "m6 9.5 6 6 6-6",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "m6 6 12 12M18 6 6 18",
  shield: SHIELD,
  winnable: `${SHIELD}M8.5 11.8l2.5 2.5 4.5-5`,
  lost: `${SHIELD}M9.3 9l5.4 5.4M14.7 9l-5.4 5.4`,
  thinking: "M6 3h12M6 21h12M7.5 3c0 6 9 12 9 18M16.5 3c0 6-9 12-9 18",
  finish: "m6 12 6-6 6 6M6 19l6-6 6 6",
  play: "M7 4.5v15L19.5 12Z",
  pause: "M8 5v14M16 5v14",
  eye: "M2 12c5-9.3 15-9.3 20 0-5 9.3-15 9.3-20 0ZM12 9.2a2.8 2.8 0 1 0 .01 0",
  share: "M12 15V3M7.5 7.5 12 3l4.5 4.5M5 12.5V20h14v-7.5",
  replay: "M4 4v5h5M4.5 9A8.2 8.2 0 1 1 4 14",
  flag: "M5 21V4h14l-3.5 4.5L19 13H5",
  chart: "M5 20v-7M12 20V4M19 20V9",
  clock: `${RING}M12 7v5l3.5 2`,
  help: `${RING}M9.3 9.5a2.7 2.7 0 1 1 4.2 2.2c-1 .7-1.5 1.2-1.5 2.1M12 17v.1`,
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  games: "M4 4h6.5v6.5H4ZM13.5 4H20v6.5h-6.5ZM4 13.5h6.5V20H4ZM13.5 13.5H20V20h-6.5Z",
  delete: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
  sun: "M12 8a4 4 0 1 0 .01 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  learn: "M12 6.5C10 5 7 4.5 3 4.5v14c4 0 7 .5 9 2 2-1.5 5-2 9-2v-14c-4 0-7 .5-9 2v14",
  puzzle: "M4 8h4.5a2.6 2.6 0 1 1 4 0H17v4.5a2.6 2.6 0 1 1 0 4V21H4Z",
  done: `${RING}M8 12.3l2.8 2.8 5.2-5.8`,
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.3 15.3 21 21",
  edit: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5l3.5 3.5",
  rows: "M4 7h16m-4-3.5 4 3.5-4 3.5M4 14h11M4 19h6",
  columns: "M7 4v16m-3.5-4L7 20l3.5-4M14 4v11M19 4v6",
  paste: "M9 3h6v4H9ZM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  picture: "M4 5h16v14H4ZM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.1",
  plus: "M6 12h12M12 6v12",
  minus: "M6 12h12",
  skip: "M5 5.5v13l10-6.5ZM19 5.5v13",
  mark: "M6.5 3.5h11v17L12 16l-5.5 4.5Z",
  back: "M3 4h8v13l-4-3.3L3 17ZM17 6l-3 3 3 3M14 9h2.5a5.5 5.5 0 0 1 0 11H13",
  coach: "M4 4.5h16v12h-8.5L7 20.5v-4H4ZM8.5 9h7M8.5 12.2h4",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18`,
  install: "M12 3.5v12M7.5 11 12 15.5l4.5-4.5M5 20h14",
  calendar: "M4 6h16v14H4ZM4 10.5h16M8 3.5v4M16 3.5v4",
};

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
