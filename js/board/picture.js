// The overlay on a stage's canvas: it tells the kernel who is watching, and takes in its frames.

import { connect } from "../hosts/ipycanvas.js";
import { element, keepKeys, setAttributes } from "../screen/dom.js";
import { Motion } from "./motion.js";
import { Targets } from "./targets.js";

/**
 * What has changed. It comes in the same message as the canvas's commands.
 * @typedef {object} Frame
 * @property {number} revision
 * @property {boolean} [fresh] It builds on no earlier frame.
 * @property {[number, number]} [size]
 * @property {string} [description]
 * @property {Record<string, Partial<import("./targets.js").Target>>} [targets]
 * @property {[number, number, ...string[]]} [order]
 * @property {import("./motion.js").Flight[]} [flights]
 * @property {import("./motion.js").Box[]} [patches]
 */

/** @typedef {import("@anywidget/types").AnyModel} Model */
/** @typedef {import("../hosts/ipycanvas.js").Canvases} Canvases */

// Two limits, so that a scroll bar that comes and goes cannot flip the layout for ever.
const NARROW_BELOW = 560;
const WIDE_FROM = 580;
const LAYOUT_WAIT_MS = 150;
const DARK = matchMedia("(prefers-color-scheme: dark)");

/** All the views of one stage on this page. */
class Audience {
  /** @type {Set<View>} */
  views = new Set();
  screen = { dark: false, narrow: false };

  /**
   * A hello has everything painted again.
   * @param {Model} model
   * @param {"hello" | "screen"} type
   */
  report(model, type) {
    const widest = Math.max(0, ...[...this.views].map((view) => view.width)) || innerWidth;
    const narrow = widest < (this.screen.narrow ? WIDE_FROM : NARROW_BELOW);
    const light = document.body.dataset.jpThemeLight;
    const dark = light ? light === "false" : DARK.matches;
    if (type === "screen" && dark === this.screen.dark && narrow === this.screen.narrow) return;
    this.screen = { dark, narrow };
    model.send({ type, dark, narrow });
  }
}

class View {
  width = 0;
  greeted = false;
  /** @type {number | undefined} */
  revision;
  /** @type {[number, number]} */
  size = [1, 1];
  unanswered = 0;

  /**
   * @param {HTMLElement} el
   * @param {Model} model
   * @param {Canvases} canvases
   * @param {AbortSignal} signal
   */
  constructor(el, model, canvases, signal) {
    this.el = el;
    this.model = model;
    this.caughtUp = canvases.caughtUp;
    this.picture = element("div", { class: "gw-description", role: "img" });
    this.targets = new Targets((id) => this.click(id), signal);
    this.motion = new Motion(canvases, (moving) => {
      setAttributes(this.stage, { "data-moving": moving });
      if (!moving) this.stage.dispatchEvent(new CustomEvent("gw-settled", { bubbles: true }));
    });
    el.classList.add("gw-overlay");
    el.append(this.picture, this.motion.layer, this.targets.layer);
    keepKeys(el, signal);
    signal.addEventListener("abort", () => {
      this.motion.stop();
      // ipycanvas keeps every view that it ever made.
      if (this.canvas) shrink(this.canvas);
    });
  }

  get stage() {
    return this.el.closest(".gw-stage") ?? this.el;
  }

  /** @param {Frame} frame */
  show(frame) {
    if (!frame.fresh && this.revision === undefined) return;
    if (frame.fresh) {
      this.canvas = this.stage.querySelector("canvas");
      // Left to itself the canvas would trap Tab and keep the page from scrolling.
      if (this.canvas) this.canvas.inert = true;
      hideStillPictures(this.model.get("addresses").name);
    }
    this.revision = frame.revision;
    this.size = frame.size ?? this.size;
    if (frame.description !== undefined) {
      setAttributes(this.picture, { "aria-label": frame.description || "The game" });
    }
    setAttributes(this.stage, { "data-revision": frame.revision });
    this.motion.play(frame.flights ?? [], frame.patches ?? [], this.size[0], this.width);
    this.targets.update(frame, this.size);
  }

  /** @param {string} target */
  click(target) {
    const count = (/** @type {number} */ change) => {
      this.unanswered += change;
      setAttributes(this.stage, { "data-waiting": this.unanswered > 0 });
    };
    /** @param {{ content: { execution_state: string } }} message */
    const status = ({ content }) => {
      if (content.execution_state === "idle") this.caughtUp().then(() => count(-1));
    };
    this.model.send({ type: "click", target, revision: this.revision }, { iopub: { status } });
    count(1);
  }
}

/**
 * A view also goes when its kernel is restarted, and then there is nobody to tell.
 * @param {() => void} send
 */
function ifConnected(send) {
  try {
    send();
  } catch (error) {
    if (!String(error).includes("Cannot send")) throw error;
  }
}

/** @param {HTMLCanvasElement} canvas */
function shrink(canvas) {
  canvas.width = canvas.height = 1;
}

/**
 * A rule, since the picture may come later than the stage.
 * @param {string} id
 */
function hideStillPictures(id) {
  const name = `gw-picture-${id}`;
  if (document.getElementById(name)) return;
  document.head.append(element("style", { id: name }, `.${name} { display: none !important }`));
}

/**
 * A closed widget must not give way to an out-of-date picture, but a notebook that is opened
 * again must show it. So those on the page stay hidden, and the rule goes.
 * @param {string} id
 */
function allowNewStillPictures(id) {
  const name = `gw-picture-${id}`;
  const rule = document.getElementById(name);
  if (!rule) return;
  for (const picture of document.getElementsByClassName(name)) {
    picture.setAttribute("style", "display: none");
  }
  rule.remove();
}

/**
 * Calls back when the view's width or the theme may have changed, and once at the start.
 * @param {View} view
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
function watchScreen(view, changed, signal) {
  const sizes = new ResizeObserver(([entry]) => {
    if (!entry.contentRect.width) return;
    view.width = entry.contentRect.width;
    changed();
  });
  sizes.observe(view.el);
  // A view that is out of sight has no width, and is painted all the same.
  const timer = setTimeout(changed, LAYOUT_WAIT_MS);
  const themes = new MutationObserver(changed);
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  DARK.addEventListener("change", changed, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    sizes.disconnect();
    themes.disconnect();
  });
}

/** @type {import("@anywidget/types").AnyWidget} */
export default () => {
  const audience = new Audience();
  /** @type {Promise<Canvases> | undefined} */
  let connection;
  return {
    async render({ model, el, signal }) {
      connection ??= connect(model, (frame) => {
        for (const view of audience.views) view.show(frame);
      });
      const canvases = await connection;
      if (signal.aborted) return;
      const view = new View(el, model, canvases, signal);
      audience.views.add(view);
      const report = () => {
        audience.report(model, view.greeted ? "screen" : "hello");
        view.greeted = true;
      };
      watchScreen(view, report, signal);
      model.on("msg:custom", () => signal.aborted || audience.report(model, "hello"));
      signal.addEventListener("abort", () => {
        audience.views.delete(view);
        if (audience.views.size) return ifConnected(() => audience.report(model, "screen"));
        // The kernel does this too, but it may be busy or gone.
        canvases.all.forEach(shrink);
        allowNewStillPictures(model.get("addresses").name);
        ifConnected(() => model.send({ type: "bye" }));
      });
    },
  };
};
