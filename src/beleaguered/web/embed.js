// `<castle-game>`: the game in a frame of another page. That page loads this script, which tells the
// frame what to open, once, in its address. `bridge/host.js` is the other end.

const home = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const TAG = "castle-game";
const ATTRIBUTES = ["game", "lang", "deal"];

// A sheet made by script passes the page's Content-Security-Policy, and yields to the page's own styles.
const styles = new CSSStyleSheet();
styles.replaceSync(`
  :host { display: block; position: relative; width: 100%; overflow: hidden }
  :host::before { content: ""; display: block; width: 100%; aspect-ratio: 3 / 2;
    min-height: min(640px, 100svh); max-height: min(900px, 100svh) }
  :host([hidden]) { display: none }
  iframe { position: absolute; inset: 0; width: 100%; height: 100%; padding: 0; border: 0 }
  iframe[popover] { position: fixed; z-index: 2147483647 }
`);

function wasReloaded() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload" || visit?.type === "back_forward";
}

class CastleGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  #root = this.attachShadow({ mode: "open" });
  /** @type {HTMLIFrameElement | null} */
  #frame = null;

  connectedCallback() {
    this.#root.adoptedStyleSheets = [styles];
    addEventListener("message", this.#hear);
    const place = Math.max(0, [...document.querySelectorAll(TAG)].indexOf(this));
    this.#open({ place: String(place), ...(wasReloaded() && { reloaded: "1" }) });
  }

  disconnectedCallback() {
    removeEventListener("message", this.#hear);
    this.#frame?.remove();
    this.#frame = null;
  }

  /** @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(_name, before, now) {
    if (this.#frame && before !== now) this.#open({});
  }

  /**
   * Always in a new frame, since a new address in the old one would add to the page's history.
   * @param {Record<string, string>} arrival
   */
  #open(arrival) {
    const given = new URLSearchParams({ page: location.href, origin, ...arrival });
    for (const name of ATTRIBUTES) {
      const value = this.getAttribute(name)?.trim();
      if (value) given.set(name, value);
    }
    this.#frame = Object.assign(document.createElement("iframe"), {
      src: `${home}#${given}`, // no server sees that part
      title: this.title || "%NAME%",
      allow: "fullscreen; clipboard-write; web-share",
    });
    this.#root.replaceChildren(this.#frame);
  }

  /** @param {MessageEvent} message */
  #hear = ({ source, origin: sender, data }) => {
    const frame = this.#frame;
    if (!frame || source !== frame.contentWindow || sender !== home.origin) return;
    if (data.kind === "start" || data.kind === "win") {
      const options = { detail: data.detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(`castle-${data.kind}`, options));
    } else if (data.kind === "fill" && data.detail) {
      frame.setAttribute("popover", "manual");
      frame.showPopover?.();
    } else if (data.kind === "fill") {
      frame.removeAttribute("popover");
    }
  };
}

if (!customElements.get(TAG)) customElements.define(TAG, CastleGame);
