// The screenshot that belongs to the editor's board: taking it, showing it and having it read.

import { game, send } from "../../bridge/game.js";
import { lookAt, stopLooking } from "../../bridge/reader.js";
import { dropPictures, keepPicture, keptPicture, SHARED } from "../../data/kept-pictures.js";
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

/** The picture last taken, for a browser that keeps none. @type {{ id: number, file: Blob } | undefined} */
let taken;
/** `turnedTo` is the box that the viewer was last given. It then stays where the player leaves it. */
let shown = { id: 0, address: "", isReading: false, turnedTo: "" };

export const isReading = () => shown.isReading;

const viewIfEditing = () => (game.state?.mode.name === "editor" ? game.state.mode : null);
export const isEditing = () => Boolean(viewIfEditing());

/** @param {BoardFault} fault */
function sayFault(fault) {
  dismissNotices();
  notify(faultText(fault, cardSign));
}

/** @param {Blob} file An image element learns its size without decoding it. That is 0 if it is no picture. */
async function sizeOf(file) {
  const image = html("img", { src: URL.createObjectURL(file) });
  await new Promise((done) => (image.onload = image.onerror = done));
  URL.revokeObjectURL(image.src);
  return { width: image.naturalWidth, height: image.naturalHeight };
}

/**
 * It begins a new board. The picture before it is kept too, for Undo.
 * @param {Blob} file
 * @returns {Promise<boolean>} Whether the file is a picture, or means to be one.
 */
export async function takePicture(file) {
  const { width, height } = await sizeOf(file);
  if (!width && !file.type.startsWith("image/")) return false;
  if (!width || width * height > MOST_PIXELS) {
    sayFault({ code: width ? "large-picture" : "not-picture" });
    return true;
  }
  const [id, before] = [Math.ceil(Math.random() * 1e9), shown.id];
  taken = { id, file };
  await dropPictures((other) => other !== before);
  await keepPicture(id, file);
  if (!isEditing() || taken?.id !== id) return true;
  closeScreen();
  send("show_picture", { picture_id: id });
  return true;
}

export async function takeSharedPicture() {
  const file = await keptPicture(SHARED);
  if (!file) return;
  await dropPictures((id) => id === SHARED);
  if (!(await takePicture(file))) sayFault({ code: "not-picture" });
}

/** The board keeps its doubts, which can still be checked against the other app. */
async function remove() {
  const { id } = shown;
  taken = undefined;
  await dropPictures((other) => other === id);
  changePicture(0);
  send("refresh");
}

/** @param {typeof shown} own It is read if its board is still empty, as also after a reload. */
async function load(own) {
  const file = own.id === taken?.id ? taken.file : await keptPicture(own.id);
  const size = file && (await sizeOf(file));
  if (!file || !size?.width || shown !== own) return;
  const scale = Math.min(1, Math.sqrt(ENOUGH_PIXELS / size.width / size.height));
  const [width, height] = [Math.ceil(size.width * scale), Math.ceil(size.height * scale)];
  own.address = URL.createObjectURL(file);
  own.isReading = Boolean(viewIfEditing()?.isEmpty);
  viewer.open({ address: own.address, width, height });
  send("refresh");
  if (!own.isReading) return;
  const { seen, code = "" } = await lookAt({ file, width, height });
  own.isReading = false;
  if (shown !== own) return;
  const fault = seen ? send("read_picture", { text: seen, picture_id: own.id }) : { code };
  send("refresh");
  if (fault) sayFault(fault);
}

/** @param {number} id Or 0 for none. */
export function changePicture(id) {
  stopLooking();
  URL.revokeObjectURL(shown.address);
  shown = { id, address: "", isReading: false, turnedTo: "" };
  if (id) load(shown);
}

/** @param {EditorView} view It turns to the chosen card, and back to the whole table. */
export function drawPicture({ pictureId, sighting }) {
  const words = sayLater.editor;
  if (pictureId !== shown.id) changePicture(pictureId);
  pane.hidden = !shown.address;
  if (pane.hidden) return;
  viewer.element.setAttribute("aria-label", words.yourPicture);
  redrawIfChanged(
    buttons,
    iconButton("remove-picture", words.removePicture, remove, "delete"),
    iconButton("plus", words.zoomIn, () => viewer.zoom(1.5)),
    iconButton("minus", words.zoomOut, () => viewer.zoom(1 / 1.5)),
  );
  viewer.frame(sighting?.chosen ?? null);
  if (sighting && String(sighting.around) !== shown.turnedTo) viewer.show(sighting.around);
  shown.turnedTo = String(sighting?.around);
}
