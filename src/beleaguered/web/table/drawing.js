// Draws the table and glides cards to their places. The page always holds the true position at
// once; animation only trails behind it, so it can never delay or drop an input.

import { say } from "../text/language.js";
import { cardName, pileLabel } from "../text/words.js";
import { html, svg } from "../widgets/dom.js";
import { lasting, prefersStillness } from "../widgets/motion.js";
import { arrowAlong } from "./arrow.js";
import { fitsClassicDeck, layOut } from "./layout.js";
import { markCards, Tags } from "./marks.js";
import { routeBetween } from "./route.js";
import { GLIDE_MS, offset, px, SIGNS, Sprite } from "./sprite.js";

/** @import { Layout, Shape } from "./layout.js" */
/** @import { Carried } from "./table.js" */
/** @typedef {{ deal?: boolean, still?: boolean, order?: string[] }} Motion `order` staggers those cards. */
/** @typedef {{ move: MoveFacts, kind: "hint" | "mistake" | "played" }} Arrow */

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
function setLengths(element, lengths) {
  for (const [name, pixels] of Object.entries(lengths)) {
    const value = px(pixels);
    if (element.style.getPropertyValue(name) !== value) element.style.setProperty(name, value);
  }
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {PileView} pile
 * @param {boolean} isTabStop
 */
function pileElement({ name, kind, suit }, isTabStop) {
  const slot = html("div", { class: "slot", "aria-hidden": "true", "data-sign": suit && SIGNS[suit] });
  const pennant = kind === "foundation" && html("i", { class: "pennant" });
  const attributes = {
    class: `pile ${kind}`,
    "data-pile": name,
    role: "button",
    tabindex: isTabStop ? 0 : -1,
  };
  return html("div", attributes, pennant, html("i", { class: "landing" }), slot);
}

/** @param {Motion} motion Milliseconds from one card of a procession to the next. */
const paceOf = ({ order }) => (order ? Math.min(60, 1500 / order.length) : 0);

export class Drawing {
  /** Set before the first `draw`. @type {TableView} */
  view = /** @type {never} */ (undefined);
  /** As last drawn. @type {Layout} */
  layout = /** @type {never} */ (undefined);
  /** @type {Map<string, HTMLElement>} */
  piles = new Map();
  banner = html("div", { class: "banner" });
  fitsClassicDeck = false;

  /** @type {Map<string, Sprite>} */
  #sprites = new Map();
  /** What each pile was last drawn from, so that a move touches only its own. @type {Map<string, string>} */
  #drawnPiles = new Map();
  #drawnGame = "";
  #drawnZones = "";
  /** @type {Carried | undefined} */
  #prepared;
  #scenery = html("div", { class: "scenery", "aria-hidden": "true" });
  #size = { width: 0, height: 0 };
  /** @type {Arrow | undefined} */
  #arrow;
  /** Unless they mark no card or pile. @type {import("./marks.js").Marks | undefined} */
  #marks;
  #tags = new Tags();
  /** The window and the game that the deck was chosen for. */
  #deckFor = "";
  #arrowElement = svg("svg", { class: "arrow", "aria-hidden": "true" });
  #shape;

  /**
   * @param {HTMLElement} root
   * @param {(view: TableView) => Shape} shape
   */
  constructor(root, shape) {
    this.root = root;
    this.#shape = shape;
    root.classList.add("table");
  }

  /** @param {string} name */
  pileNamed(name) {
    return /** @type {PileView} */ (this.view.piles.find((pile) => pile.name === name));
  }

  /** @param {string} card */
  cardElement(card) {
    return this.#sprites.get(card)?.element;
  }

  /** Reads the table's size. Drawing never does, so that a move forces no layout. */
  measure() {
    const before = this.#size;
    this.#size = { width: this.root.clientWidth, height: this.root.clientHeight };
    return before.width !== this.#size.width || before.height !== this.#size.height;
  }

  /**
   * Where a pile's nth card lies, or would lie.
   * @param {string} pile
   * @param {number} index
   * @returns {Box}
   */
  cardBox(pile, index) {
    const { places, cw, ch } = this.layout;
    const place = places.get(pile);
    if (!place) return { x: 0, y: 0, w: cw, h: ch };
    const { x, y, left, top, dx, dy, fan } = place;
    const steps = fan ? Math.max(-fan.shown, Math.min(0, index - fan.last)) : index;
    return { x: x + left + steps * dx, y: y + top + steps * dy, w: cw, h: ch };
  }

  #buildPiles() {
    this.#drawnGame = this.view.game.name;
    this.#sprites.clear();
    this.#drawnPiles.clear();
    this.piles = new Map(this.view.piles.map((pile, i) => [pile.name, pileElement(pile, i === 0)]));
    this.root.replaceChildren(
      this.#scenery,
      this.banner,
      ...this.piles.values(),
      this.#arrowElement,
      this.#tags.element,
    );
  }

  /** @param {Layout["zones"]} zones */
  #drawZones(zones) {
    const facts = JSON.stringify([zones, say.table]);
    if (facts === this.#drawnZones) return;
    this.#drawnZones = facts;
    const elements = zones.map(({ kind, x, y, w, h, isNamed }) => {
      const zone = html("div", { "data-zone": kind }, isNamed && say.zones[kind]);
      setLengths(zone, { left: x, top: y, width: w, height: h });
      return zone;
    });
    this.#scenery.replaceChildren(
      html("div", { class: "keep" }, html("i", { class: "pennant" })),
      ...elements,
    );
  }

  /** @param {Shape} wish */
  #layOut(wish) {
    const [view, { width, height }] = [this.view, this.#size];
    const setting = [innerWidth, innerHeight, width, view.game.name, wish.wings, wish.victory].join();
    if (setting !== this.#deckFor) this.fitsClassicDeck = fitsClassicDeck(view, width, height, wish);
    this.#deckFor = setting;
    let layout = layOut(view, width, height, wish);
    // Room for tags may narrow the cards, on which the tags may then take more lines.
    for (let wider = Number.POSITIVE_INFINITY; !this.#tags.isEmpty && layout.cw < wider; ) {
      wider = layout.cw;
      layout = layOut(view, width, height, { ...wish, tags: this.#tags.heights(wider) });
    }
    return layout;
  }

  /**
   * @param {Motion} [motion]
   * @returns {number} How many milliseconds the cards will take to arrive.
   */
  draw(motion = {}) {
    const { view, root } = this;
    for (const card of this.#prepared?.cards ?? []) this.#sprites.get(card)?.stay();
    this.#prepared = undefined;
    this.#tags.element.toggleAttribute("hidden", false);
    if (this.#drawnGame !== view.game.name) this.#buildPiles();
    const wish = this.#shape(view);
    const layout = this.#layOut(wish);
    this.layout = layout;
    const deck = wish.classic && this.fitsClassicDeck ? "classic" : "large";
    const extra = layout.towers ? " towers" : view.game.hasStock ? " with-stock" : "";
    setAttribute(root, "class", `table ${layout.shape} ${deck}${extra}`);
    setAttribute(root, "aria-label", say.table);
    setLengths(root, { "--cw": layout.cw, "--ch": layout.ch, "--wall": layout.wall });
    this.#drawZones(layout.zones);

    const inSight = new Set(view.piles.flatMap((pile) => pile.cards));
    for (const [card, sprite] of this.#sprites) {
      if (inSight.has(card)) continue;
      sprite.element.remove();
      this.#sprites.delete(card);
    }
    const still = motion.still || prefersStillness();
    for (const pile of view.piles) this.#drawPile(pile, { ...motion, still });
    if (this.#arrow) this.pointAt(this.#arrow);
    if (this.#marks) markCards(this, this.#marks);
    this.#tags.place(this);
    return still ? 0 : lasting(GLIDE_MS + paceOf(motion) * (motion.order?.length ?? 0));
  }

  /**
   * @param {PileView} pile
   * @param {Motion} motion
   */
  #drawPile(pile, motion) {
    const parent = /** @type {HTMLElement} */ (this.piles.get(pile.name));
    const place = this.layout.places.get(pile.name);
    const needed = pile.cards.filter((card) => this.view.needed.includes(card.slice(0, 2)));
    const liftable = pile.cards.filter((card) => card in this.view.moves);
    const facts = JSON.stringify([pile.cards, pile.size, place, needed, liftable, this.layout.cw, say.table]);
    if (this.#drawnPiles.get(pile.name) === facts && !motion.deal) return;
    this.#drawnPiles.set(pile.name, facts);
    const slot = /** @type {HTMLElement} */ (parent.querySelector(".slot"));
    parent.hidden = !place;
    if (place) {
      setLengths(parent, { left: place.x, top: place.y, width: place.w, height: place.h });
      setLengths(slot, { left: place.left, top: place.top });
      setAttribute(parent, "data-face", place.face);
      const landing = /** @type {HTMLElement} */ (slot.previousSibling);
      landing.style.translate = offset(this.cardBox(pile.name, Math.max(0, pile.cards.length - 1)), place);
      landing.classList.toggle("on-slot", !pile.cards.length);
    }
    setAttribute(parent, "aria-label", pileLabel(pile));
    if (pile.kind === "stock") setAttribute(slot, "data-count", String(pile.size));
    slot.classList.toggle("exposed", !pile.cards.length);
    // What lies deep in a squared-up pile would be painted for nothing.
    const painted = Math.max(3, (place?.fan?.shown ?? 0) + 2);
    const buried = pile.kind === "column" ? 0 : pile.cards.length - painted - (motion.order?.length ?? 0);
    let previous = slot;
    for (const [i, card] of pile.cards.entries()) {
      const isNew = !this.#sprites.has(card);
      const sprite = this.#sprites.get(card) ?? new Sprite(card);
      this.#sprites.set(card, sprite);
      if (previous.nextSibling !== sprite.element) previous.after(sprite.element);
      previous = sprite.element;
      if (!place) continue;
      sprite.element.toggleAttribute("hidden", i < buried);
      sprite.element.classList.toggle("exposed", i === pile.cards.length - 1);
      sprite.element.classList.toggle("needed", needed.includes(card));
      sprite.element.classList.toggle("liftable", liftable.includes(card));
      setAttribute(sprite.element, "aria-label", cardName(card));
      const to = this.cardBox(pile.name, i);
      if (motion.still) sprite.move(to, to, place);
      else if (motion.deal && pile.kind === "column") {
        const dealer = { x: (this.#size.width - to.w) / 2, y: -to.h };
        sprite.move(dealer, to, place, i * this.view.game.columns + pile.number - 1, 5);
      } else {
        const from = isNew || motion.deal ? (this.#stockBehind(pile) ?? to) : sprite;
        sprite.move(from, to, place, motion.order?.indexOf(card), paceOf(motion));
      }
    }
  }

  /** @param {PileView} pile Where a card that turns up on it comes from, if it is the waste. */
  #stockBehind(pile) {
    const stock = pile.kind === "waste" && this.view.piles.find(({ kind }) => kind === "stock");
    return stock ? this.cardBox(stock.name, 0) : undefined;
  }

  /**
   * Holds a card away from its place, as in a drag. The next `draw` glides it on from there.
   * @param {string} card
   * @param {string} pile
   * @param {Box} at
   */
  carry(card, pile, at) {
    const place = this.layout.places.get(pile);
    this.#drawnPiles.delete(pile);
    if (place) this.#sprites.get(card)?.move(at, at, place);
    this.cardElement(card)?.classList.add("dragged");
    this.#tags.element.hidden = true;
  }

  /**
   * Gets a likely move ready, unseen. That is most of its cost to the browser, and can be paid while the
   * finger is still down.
   * @param {Carried} carried
   */
  prepare(carried) {
    const { source, target, cards } = carried;
    const [place, { size }] = [/** @type {Box} */ (this.layout.places.get(target)), this.pileNamed(target)];
    this.#prepared = carried;
    for (const pile of [source, target]) this.#drawnPiles.delete(pile);
    for (const [i, card] of cards.entries()) {
      const known = this.#sprites.get(card);
      const sprite = known ?? new Sprite(card);
      this.#sprites.set(card, sprite);
      this.piles.get(target)?.append(sprite.element);
      sprite.poise(known ?? this.cardBox(source, 0), this.cardBox(target, size + i), place);
      if (!known) sprite.conceal();
    }
  }

  /** Takes back what was prepared, if no move came of it. */
  unprepare() {
    if (this.#prepared) this.draw();
  }

  /**
   * Starts the glides of a move, and leaves all else to the next `draw`.
   * @param {Carried} carried
   */
  foresee(carried) {
    if (JSON.stringify(carried) !== JSON.stringify(this.#prepared)) {
      this.unprepare();
      this.prepare(carried);
    }
    this.#prepared = undefined;
    for (const card of carried.cards) this.#sprites.get(card)?.setOut();
  }

  /** @param {string} card */
  shake(card) {
    if (prefersStillness()) return;
    this.cardElement(card)?.animate({ rotate: ["0deg", "-4deg", "4deg", "-2deg", "0deg"] }, 240);
  }

  /**
   * @param {import("./marks.js").Marks | undefined} marks
   * @returns {boolean} Whether the tags have changed, so that it has to be drawn again.
   */
  mark(marks) {
    const next = marks?.loss || marks?.aim ? marks : undefined;
    if (next || this.#marks) markCards(this, next ?? {});
    this.#marks = next;
    const hadTags = !this.#tags.isEmpty;
    if (hadTags || marks?.worths) this.#tags.set(marks?.worths);
    return hadTags || !this.#tags.isEmpty;
  }

  /** @param {Arrow | undefined} arrow */
  pointAt(arrow) {
    if (!arrow && !this.#arrow) return;
    this.#arrow = arrow;
    for (const marked of this.root.querySelectorAll(".pointed")) {
      marked.classList.remove("pointed", "mistake");
      marked.removeAttribute("data-hint");
    }
    if (!arrow) return this.#arrowElement.replaceChildren();
    const { move, kind } = arrow;
    const from = move.card ? this.cardElement(move.card) : this.piles.get(move.source);
    for (const [end, element] of Object.entries({ from, to: this.piles.get(move.target) })) {
      element?.classList.add("pointed");
      element?.classList.toggle("mistake", kind === "mistake");
      if (kind === "hint") element?.setAttribute("data-hint", end);
    }
    /** @type {(pile: string, depth: number) => Box} */
    const boxOf = (pile, depth) => this.cardBox(pile, Math.max(0, this.pileNamed(pile).size - depth));
    this.#arrowElement.classList.toggle("mistake", kind === "mistake");
    const piles = this.view.piles
      .filter(({ name }) => this.layout.places.has(name))
      .map(({ name, size }) => Array.from({ length: size }, (_, i) => this.cardBox(name, i)));
    const way = routeBetween(boxOf(move.source, move.count), boxOf(move.target, 1), piles);
    this.#arrowElement.replaceChildren(...arrowAlong(way));
  }
}
