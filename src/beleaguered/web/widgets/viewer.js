// A picture that can be zoomed and panned: by fingers, mouse, wheel or keys.

import { ARROWS, fill, svg } from "./dom.js";

/** @typedef {[left: number, top: number, width: number, height: number]} Box In the picture's pixels. */

const LEAST_SPAN = 60;

export class Viewer {
  #image = svg("image", { preserveAspectRatio: "none" });
  #frame = svg("rect");
  element = /** @type {SVGSVGElement} */ (svg("svg", { role: "img", tabindex: 0 }, this.#image, this.#frame));
  #size = [1, 1];
  /** @type {Box} */
  #shown = [0, 0, 1, 1];
  /** Where each finger was last. @type {Map<number, DOMPoint>} */
  #fingers = new Map();

  constructor() {
    const { element } = this;
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, new DOMPoint(event.x, event.y));
    });
    element.addEventListener("pointermove", (event) => this.#follow(event));
    element.addEventListener("lostpointercapture", ({ pointerId }) => this.#fingers.delete(pointerId));
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(2 ** Math.max(-0.4, Math.min(0.4, -event.deltaY / 100)), new DOMPoint(event.x, event.y));
    });
    element.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
      if (!(arrow || factor) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (arrow) this.#pan(40 * arrow[0], 40 * arrow[1]);
      if (factor) this.zoom(factor);
    });
  }

  /** @param {{ address: string, width: number, height: number }} picture */
  open({ address, width, height }) {
    this.#size = [width, height];
    fill(this.#image, { href: address, width, height });
    this.show([0, 0, width, height]);
  }

  /** @param {Box} box All of it comes into view. Its middle is kept within the picture. */
  show([left, top, width, height]) {
    const within = (/** @type {number} */ start, /** @type {number} */ span, /** @type {number} */ whole) =>
      Math.max(-span / 2, Math.min(whole - span / 2, start));
    this.#shown = [within(left, width, this.#size[0]), within(top, height, this.#size[1]), width, height];
    fill(this.element, { viewBox: this.#shown.join(" ") });
  }

  /** @param {Box | null} box */
  frame(box) {
    const [x, y, width, height] = box ?? [0, 0, 0, 0];
    fill(this.#frame, { x, y, width, height });
  }

  /**
   * @param {number} factor
   * @param {DOMPoint} [fixed] The point of the screen that stays where it is, if not the middle.
   */
  zoom(factor, fixed) {
    const [left, top, width, height] = this.#shown;
    const span = Math.max(width, height);
    const share = Math.max(LEAST_SPAN, Math.min(1.5 * Math.max(...this.#size), span / factor)) / span;
    const { x, y } = fixed?.matrixTransform(this.element.getScreenCTM()?.inverse()) ?? {
      x: left + width / 2,
      y: top + height / 2,
    };
    this.show([x + (left - x) * share, y + (top - y) * share, width * share, height * share]);
  }

  /** @type {(across: number, down: number) => void} In the screen's pixels. */
  #pan(across, down) {
    const [[left, top, width, height], scale] = [this.#shown, this.element.getScreenCTM()?.a ?? 1];
    this.show([left + across / scale, top + down / scale, width, height]);
  }

  /** @param {PointerEvent} event */
  #follow({ pointerId, x, y }) {
    const [before, now] = [this.#fingers.get(pointerId), new DOMPoint(x, y)];
    if (!before) return;
    const other = [...this.#fingers.values()].find((finger) => finger !== before);
    this.#fingers.set(pointerId, now);
    const share = other ? 0.5 : 1;
    this.#pan((before.x - x) * share, (before.y - y) * share);
    if (!other) return;
    const [was, is] = [before, now].map((finger) => Math.hypot(finger.x - other.x, finger.y - other.y) || 1);
    this.zoom(is / was, new DOMPoint((x + other.x) / 2, (y + other.y) / 2));
  }
}
