// The review's panel: the truth about the game, its timeline, and ways to learn from it.

import { button, html, iconButton, redraw, svg } from "./dom.js";
import { game, send } from "./game.js";
import { cardSign, hintText, moveText, say } from "./text/words.js";

const STEP_MS = 750;

/** @type {number | undefined} */
let playing;

/**
 * @param {string} action
 * @param {number} [value]
 */
const act = (action, value) => send("review", { action, value });

/** @param {number} by */
export function stepReview(by) {
  stopPlaying();
  act("go", (game.state.review?.at ?? 0) + by);
}

export function stopPlaying() {
  clearInterval(playing);
  playing = undefined;
}

function startPlaying() {
  stopPlaying();
  playing = setInterval(() => {
    const review = game.state.review;
    if (review?.mode !== "watch") return;
    if (review.at + 1 >= review.length) stopPlaying();
    act("go", review.at + 1);
  }, STEP_MS);
}

// These outlive each redraw, so that a drag along the timeline is not cut short.
const chart = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
const slider = html("input", { type: "range", name: "timeline", min: 0 });
slider.addEventListener("input", () => {
  stopPlaying();
  act("go", slider.valueAsNumber);
});

/** @param {PointerEvent} event The bar under it, which a slider's own rounding would often miss. */
function pointAtBar(event) {
  if (!slider.hasPointerCapture(event.pointerId)) return;
  const { left, width } = slider.getBoundingClientRect();
  stopPlaying();
  act("go", Math.floor(((event.clientX - left) / width) * Number(slider.max)));
}
slider.addEventListener("pointerdown", (event) => {
  slider.setPointerCapture(event.pointerId);
  slider.focus({ preventScroll: true });
  pointAtBar(event);
});
slider.addEventListener("pointermove", pointAtBar);
for (const type of ["mousedown", "touchstart"])
  slider.addEventListener(type, (event) => event.preventDefault(), { passive: false });

const marker = html("b", { "aria-hidden": "true" });
const legend = html("p", { class: "legend" });
const [head, foot] = [html("div", { class: "finding" }), html("div", { class: "actions" })];
const [previous, next] = [
  iconButton("previous", "", () => stepReview(-1)),
  iconButton("next", "", () => stepReview(1)),
];
const timeline = html("div", { class: "timeline" }, previous, html("div", {}, chart, marker, slider), next);

/**
 * One bar a move. Its height is the cards home after it, and its colour the verdict.
 * @param {ReviewView} review
 */
function drawTimeline(review) {
  const { length, at, lastWon, firstLost, heights } = review;
  const watching = review.mode === "watch";
  const [low, high] = [heights[0], Math.max(heights[length], heights[0] + 4)];
  const paths = { good: "", bad: "", detour: "", unknown: "" };
  for (let move = 1; move <= length; move++) {
    const detour = review.detours.some(([first, last]) => first < move && move <= last);
    const kind = watching
      ? "good"
      : detour
        ? "detour"
        : move <= lastWon
          ? "good"
          : move >= firstLost
            ? "bad"
            : "unknown";
    const height = 3 + (7 * (heights[move] - low)) / (high - low);
    paths[kind] += `M${move - 1} 10v${-height}h${length > 150 ? 1 : 0.78}V10Z`;
  }
  chart.setAttribute("viewBox", `0 0 ${Math.max(1, length)} 10`);
  chart.replaceChildren(...Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d })));
  slider.max = String(length);
  slider.value = String(at);
  slider.setAttribute("aria-label", say.timeline);
  slider.setAttribute("aria-valuetext", at < length ? say.beforeMove(at + 1, length) : say.finalPosition);
  previous.setAttribute("aria-label", say.previousMove);
  next.setAttribute("aria-label", say.nextMove);
  marker.textContent = at < length ? String(at + 1) : say.end;
  marker.style.left = `${(100 * Math.min(at + 0.4, length)) / Math.max(1, length)}%`;
  const key = (/** @type {keyof typeof paths} */ kind) =>
    paths[kind] && html("span", { class: kind }, say.legend[kind]);
  redraw(legend, key("good"), key("detour"), key("unknown"), key("bad"), html("span", {}, say.legend.height));
}

/**
 * @param {ReviewView} review
 * @returns {[title: string, detail: string]}
 */
function words(review) {
  const { finding, lastWon, firstLost, culprit, next: coming, at } = review;
  if (review.mode === "try") return [say.trial[review.trial ?? "ask"], review.trial ? "" : say.trialHow];
  if (review.mode === "show" && coming) return [say.betterMove, hintText(coming, false)];
  if (review.mode === "watch")
    return [say.aWinIn(review.length), coming ? moveText(coming) : say.castleStands];
  if (finding === "lost" && culprit) {
    const only = culprit.lastEmpty && culprit.card && say.intoOnlyEmpty(cardSign(culprit.card));
    return [say.lostAt(firstLost), say.culprit(firstLost, only || moveText(culprit))];
  }
  if (finding === "between") return [say.lostBetween(lastWon + 1, firstLost, lastWon < 0), say.betweenWhy];
  if (finding !== "won") return [say.findings[finding], say.findingsWhy[finding] ?? ""];
  const here = review.detours.find(([first, last]) => first <= at && at < last);
  const par = review.par === null ? "" : say.movesAndPar(review.length, review.par);
  return [
    say.detours(review.detours.length),
    `${par} ${here ? say.detour(here[0] + 1, here[1], here[2]) : ""}`,
  ];
}

/** @param {ReviewView} review */
function actions(review) {
  const { finding, mode } = review;
  const go = { class: "button go wide" };
  const then = (/** @type {string} */ action) => () => {
    stopPlaying();
    act(action);
  };
  const play = () => {
    startPlaying();
    if (mode === "watch") act("go", review.at < review.length ? review.at : 0);
    else act("watch");
  };
  const watch = button("watch", say.watchWin, play, { icon: "play" });
  const show = button("show", say.showMe, then("show"), { icon: "eye" });
  const playOn = button(
    "play-on",
    finding === "open" ? say.playOn : say.playFromHere,
    () => send("back"),
    go,
  );
  if (mode === "watch") {
    const pause = () => stepReview(0);
    return [
      button("watch", playing ? say.pause : say.play, playing ? pause : play, {
        icon: playing ? "pause" : "play",
      }),
      button("browse", say.myGame, then("browse")),
    ];
  }
  if (finding === "thinking") return [];
  if (review.lastWon < 0) return [button("new", say.newGame, () => send("new"), go)];
  if (finding === "won") {
    const later = review.detours.find(([first]) => first > review.at) ?? review.detours[0];
    return [later && button("detour", say.nextDetour, () => act("go", later[0])), watch];
  }
  const settled =
    finding === "open" || finding === "unsure" || mode === "show" || review.trial === "winnable";
  const tryIt = button("try", review.trial ? say.tryAgain : say.findBetter, then("try"), go);
  return [settled ? playOn : (mode !== "try" || review.trial) && tryIt, show, watch];
}

/**
 * @param {HTMLElement} sheet
 * @param {ReviewView} review
 */
export function drawReview(sheet, review) {
  if (!sheet.contains(timeline)) sheet.replaceChildren(head, timeline, legend, foot);
  const [title, detail] = words(review);
  const close = iconButton("close", say.close, () => act("close"));
  redraw(head, html("h2", { id: "sheet-title" }, title), close, html("p", {}, detail));
  drawTimeline(review);
  redraw(foot, ...actions(review).map((action) => action || null));
  return `${title}. ${detail}`;
}
