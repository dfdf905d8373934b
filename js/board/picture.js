// The picture of a game: a canvas, the motions above it, and real buttons above those.

import { element, setAttributes } from "../screen/dom.js";
import { Motion } from "./motion.js";
import { Targets } from "./targets.js";

/**
 * @typedef {object} PictureState
 * @property {[number, number]} size
 * @property {string} description
 * @property {Record<string, Partial<import("./targets.js").Target>>} targets
 * @property {string[]} order
 */

/** @type {PictureState} */
const NO_PICTURE = { size: [1, 1], description: "", targets: {}, order: [] };

export class Picture {
  stage = element("div", { class: "gw-stage" });
  #description = element("div", { class: "gw-description", role: "img" });
  #width = 0;
  #targets;
  #motion;

  /**
   * @param {import("./player.js").Surfaces} surfaces
   * @param {(id: string) => void} clicked
   * @param {AbortSignal} signal
   */
  constructor(surfaces, clicked, signal) {
    const { stage } = this;
    this.#targets = new Targets(clicked, signal);
    this.#motion = new Motion(surfaces, (moving) => {
      setAttributes(stage, { "data-moving": moving });
      if (!moving) stage.dispatchEvent(new CustomEvent("gw-settled", { bubbles: true }));
    });
    surfaces.picture.classList.add("gw-canvas");
    // Left to itself, ipycanvas's canvas would trap Tab and keep the page from scrolling.
    surfaces.picture.inert = true;
    const layers = [this.#description, this.#motion.layer, this.#targets.layer];
    stage.append(surfaces.picture, element("div", { class: "gw-overlay" }, ...layers));
    const sizes = new ResizeObserver(([entry]) => {
      this.#width = entry.contentRect.width;
    });
    sizes.observe(stage);
    signal.addEventListener("abort", () => {
      this.#motion.stop();
      sizes.disconnect();
    });
  }

  /**
   * A new paint cuts a running motion short.
   * @param {PictureState | null} picture
   * @param {import("./player.js").Paint | undefined} paint
   * @param {import("../screen/patch.js").Touched} touched
   * @param {import("../screen/language.js").Language} language
   */
  update(picture, paint, touched, { phrase }) {
    const shown = picture ?? NO_PICTURE;
    if (paint) {
      this.#motion.play(paint.flights ?? [], paint.patches ?? [], shown.size[0], this.#width);
    }
    if (!touched("picture")) return;
    this.stage.hidden = !picture;
    setAttributes(this.#description, { "aria-label": shown.description || phrase("The game") });
    setAttributes(this.#targets.group, {
      "aria-label": phrase(
        "Places and pieces. Tab goes to those that can be played, arrow keys to others too.",
      ),
    });
    this.#targets.update(shown, (...path) => touched("picture", ...path));
  }
}
