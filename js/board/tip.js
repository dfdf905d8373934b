// What a target says when it is pointed at: a few words, and the path that leads to it.

import { element, setAttributes } from "../screen/dom.js";

const SVG = "http://www.w3.org/2000/svg";

export class Tip {
  // Screen readers have the same words from the target itself.
  bubble = element("div", { class: "gw-tip", "aria-hidden": "true", hidden: true });
  trail = document.createElementNS(SVG, "svg");

  constructor() {
    setAttributes(this.trail, { class: "gw-trail", "aria-hidden": "true" });
    this.trail.append(...[0, 1].map(() => document.createElementNS(SVG, "polyline")));
  }

  /**
   * @param {import("./targets.js").Target} target
   * @param {[number, number]} size
   */
  show({ box, tip, trail }, [width, height]) {
    setAttributes(this.trail, { viewBox: `0 0 ${width} ${height}` });
    for (const line of this.trail.children) setAttributes(line, { points: trail.join(" ") });
    this.bubble.hidden = !tip;
    this.bubble.textContent = tip;
    if (!tip) return;

    const across = (100 * (box[0] + box[2] / 2)) / width;
    const [top, bottom] = [box[1] / height, (box[1] + box[3]) / height];
    // Keep off the path where there is room to.
    const comesFromAbove = trail.length > 2 && trail[trail.length - 3] < box[1];
    const below = comesFromAbove ? bottom < 0.8 : top < 0.25;
    // Sliding back by the same share of its own width keeps the bubble inside the stage.
    Object.assign(this.bubble.style, {
      left: `${across}%`,
      top: `${100 * (below ? Math.min(bottom, 0.85) : top)}%`,
      translate: `${-across}% ${below ? "6px" : "calc(-100% - 6px)"}`,
    });
  }
}
