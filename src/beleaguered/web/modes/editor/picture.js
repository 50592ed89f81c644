// A screenshot beside the board: it is shown, kept through a reload, and read.

import { game, send } from "../../bridge/game.js";
import { lookAt, stopLooking } from "../../bridge/reader.js";
import { keepPicture, keptPicture } from "../../data/kept-picture.js";
import { sayLater } from "../../text/language.js";
import { cardSign } from "../../text/words.js";
import { iconButton } from "../../widgets/controls.js";
import { closeScreen } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { dismissNotices, notify } from "../../widgets/notices.js";
import { redrawIfChanged } from "../../widgets/redraw.js";
import { Viewer } from "../../widgets/viewer.js";
import { faultText } from "./faults.js";

const [MOST_PIXELS, ENOUGH_PIXELS] = [50_000_000, 9_000_000]; // as in pictures/files.py

const [viewer, buttons] = [new Viewer(), html("div")];
export const pane = html("div", { class: "picture", hidden: true }, viewer.element, buttons);

/** @type {{ file: Blob, address: string, width: number, height: number } | null} */
let picture = null;
/** What the viewer was last turned to. It then stays where the player leaves it. */
let turnedTo = "";
export let isReading = false;

export const isEditing = () => game.state?.mode.name === "editor";

/** @param {BoardFault} fault */
function sayFault(fault) {
  dismissNotices();
  notify(faultText(fault, cardSign));
}

/** @param {typeof picture} other */
function show(other) {
  stopLooking();
  if (picture) URL.revokeObjectURL(picture.address);
  [picture, turnedTo, isReading] = [other, "", false];
  if (picture) viewer.open(picture);
  send("refresh");
}

export function closePicture() {
  show(null);
  keepPicture();
}

/** @param {NonNullable<typeof picture>} one If the player leaves meanwhile, it is read when they come back. */
async function read(one) {
  keepPicture({ file: one.file, isRead: false });
  isReading = true;
  send("refresh");
  const { seen, code = "" } = await lookAt(one);
  isReading = false;
  if (!isEditing()) return;
  const fault = seen ? send("read_picture", { text: seen, picture: one.file.size }) : { code };
  keepPicture({ file: one.file, isRead: true });
  send("refresh");
  if (fault) sayFault(fault);
}

/**
 * An image element learns a picture's size without decoding it.
 * @param {Blob} file
 * @returns {Promise<boolean>} Whether the file is a picture, or means to be one.
 */
export async function takePicture(file, isRead = false) {
  const image = html("img", { src: URL.createObjectURL(file) });
  await new Promise((done) => (image.onload = image.onerror = done));
  const pixels = image.naturalWidth * image.naturalHeight;
  if (!pixels || pixels > MOST_PIXELS) {
    URL.revokeObjectURL(image.src);
    if (!pixels && !file.type.startsWith("image/")) return false;
    sayFault({ code: pixels ? "large-picture" : "not-picture" });
    return true;
  }
  const scale = Math.min(1, Math.sqrt(ENOUGH_PIXELS / pixels));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const taken = { file, address: image.src, width, height };
  if (isEditing()) closeScreen();
  show(taken);
  if (!isRead) read(taken);
  return true;
}

/** It may have been shared from another app, or taken in another tab. */
export async function takeKeptPicture() {
  const before = picture;
  const kept = await keptPicture();
  if (!kept || picture !== before || isReading || (kept.isRead && kept.file.size === picture?.file.size))
    return;
  const isPicture = await takePicture(kept.file, kept.isRead);
  if (!isPicture) sayFault({ code: "not-picture" });
  if (picture === before) keepPicture(before ? { file: before.file, isRead: true } : undefined);
}

/** @param {EditorView} view It turns to the chosen card, and back to the whole table. */
export function drawPicture({ sighting }) {
  const words = sayLater.editor;
  pane.hidden = !picture;
  viewer.element.setAttribute("aria-label", words.yourPicture);
  redrawIfChanged(
    buttons,
    iconButton("close-picture", words.closePicture, closePicture, "delete"),
    iconButton("plus", words.zoomIn, () => viewer.zoom(1.5)),
    iconButton("minus", words.zoomOut, () => viewer.zoom(1 / 1.5)),
  );
  const own = sighting?.picture === picture?.file.size ? sighting : null;
  viewer.frame(own?.chosen ?? null);
  if (own && String(own.around) !== turnedTo) viewer.show(own.around);
  turnedTo = String(own?.around);
}
