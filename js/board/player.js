// Replays Python's paint commands on plain canvases, for the hosts that have no ipycanvas.

import { element } from "../screen/dom.js";

/**
 * @typedef {object} Paint
 * @property {Record<string, [number, number]>} [sizes] By surface.
 * @property {[string, ...any[]][]} [commands]
 * @property {import("./motion.js").Flight[]} [flights]
 * @property {import("./motion.js").Box[]} [patches]
 *
 * @typedef {object} Surfaces The canvases that a picture is put together from.
 * @property {HTMLCanvasElement} picture The one to put on the page.
 * @property {(surface: number) => HTMLCanvasElement} canvas 0 is the picture, 1 the backdrop,
 *   2 the cover, and the rest are the pages of the atlas.
 * @property {(paint: Paint) => void} paint
 */

/** @implements {Surfaces} */
export class CanvasPlayer {
  /** @type {HTMLCanvasElement[]} */
  #canvases = [];
  picture = this.canvas(0);

  /** @param {number} surface */
  canvas(surface) {
    this.#canvases[surface] ??= element("canvas", { width: 1, height: 1 });
    return this.#canvases[surface];
  }

  /** @param {Paint} paint */
  paint({ sizes = {}, commands = [] }) {
    for (const [surface, [width, height]] of Object.entries(sizes)) {
      const canvas = this.canvas(Number(surface));
      // A canvas loses its pixels even when it is given the size that it has.
      if (canvas.width !== width) canvas.width = width;
      if (canvas.height !== height) canvas.height = height;
    }
    /** @type {any} */
    let pen;
    for (const [name, ...given] of commands) {
      if (name === "select") pen = this.canvas(given[0]).getContext("2d");
      else if (name === "set") pen[given[0]] = given[1];
      else if (name === "clear") pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
      else if (name === "drawImage") pen.drawImage(this.canvas(given[0]), ...given.slice(1));
      else pen[name](...given);
    }
  }

  /** Safari limits the memory of a page's canvases, and is slow to free it by itself. */
  close() {
    this.#canvases.forEach(shrink);
  }
}

/** @param {HTMLCanvasElement} canvas */
export function shrink(canvas) {
  canvas.width = canvas.height = 1;
}
