// Fits a screen to the window, so that the picture, the prompt and a lesson's text are in sight
// together. It measures, and fit.css lays out what it has chosen.

import { fillsScreen } from "./clicker.js";
import { setAttributes } from "./dom.js";

// Widths in pixels.
const PICTURE = { least: 240, comfortable: 480, usual: 820 };
const LEAST_BOARD = 640;
// Heights in pixels.
const LEAST_PRESENTED_HEIGHT = 240;
/** What a notebook puts round an output. */
const FRAME = 8;
const BORDERS = 2;
// Sizes in ems: the column beside the picture, and the heights that are kept free.
const COLUMN = { wide: 34, least: 23, most: 37 };
const BELOW = { usual: 8, narrow: 7.5, present: 8.4 };
const RIBBON = 2.8;
const USUAL_ABOVE = 15;
const MORE_THAN_A_SWITCH = 4.5;

/**
 * @typedef {object} Situation
 * @property {number} room The width on offer.
 * @property {number} height Of what can be seen at once.
 * @property {number} shape The picture's width over its height, or 0 if there is none.
 * @property {number | null} width The width that was asked for.
 * @property {boolean} large Whether to fill the room, as for a projector.
 * @property {number} above The height of the panels above the picture.
 * @property {boolean} ribbon Whether a classroom's ribbon lies between the picture and the prompt.
 * @property {boolean} wide Whether a panel at the side matters more than the picture.
 * @property {boolean} side Whether there are panels that could stand beside the picture.
 *
 * @typedef {object} Plan
 * @property {"below" | "beside" | "above-beside" | "all-beside"} fit Where the panels go.
 * @property {number} board
 * @property {number} picture
 * @property {number} beside
 * @property {number} font
 */

export class Fit {
  /** @type {import("./screen.js").Look | undefined} */
  #look;
  #shape = 0;
  #known = "";
  // Sizes must not change while they are being reported.
  #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #room;
  #board;
  #panels;

  /**
   * @param {HTMLElement} room
   * @param {HTMLElement} board
   * @param {import("./panels.js").Panels} panels
   * @param {AbortSignal} signal
   */
  constructor(room, board, panels, signal) {
    this.#room = room;
    this.#board = board;
    this.#panels = panels;
    const { above, side } = panels.slots;
    for (const box of [room, board, above, side, panels.side]) this.#sizes.observe(box);
    window.addEventListener("resize", () => this.#fit(), { signal });
    signal.addEventListener("abort", () => this.#sizes.disconnect());
  }

  /**
   * @param {import("./screen.js").Look} look
   * @param {[number, number] | undefined} size The picture's.
   */
  update(look, size) {
    this.#look = look;
    this.#shape = size ? size[0] / size[1] : 0;
    // Measuring makes the browser lay out the page, which would slow every click.
    const panels = `${this.#panels.tabs.list.hidden} ${this.#hasAbove()}`;
    const below = look.mode === "present" ? this.#below() : [];
    const names = below.map(({ className }) => className);
    const known = `${look.mode} ${look.width} ${this.#shape} ${panels} ${names}`;
    if (known === this.#known) return;
    this.#known = known;
    for (const panel of below) this.#sizes.observe(panel);
    this.#fit();
  }

  #below() {
    return [...this.#panels.slots.below.querySelectorAll(":scope > .gw-seat > *")];
  }

  /** Its height does not say, since beside the picture even an empty slot is as high as that. */
  #hasAbove() {
    return Boolean(this.#panels.slots.above.querySelector(".gw-seat > *"));
  }

  /** A projector gives up a part of its picture only for more than a switch. */
  #hasSide() {
    const { slots, tabs } = this.#panels;
    if (this.#look?.mode !== "present") return !tabs.list.hidden;
    const em = Number.parseFloat(getComputedStyle(this.#board).fontSize);
    return slots.side.offsetHeight > MORE_THAN_A_SWITCH * em;
  }

  #fit() {
    const [board, look] = [this.#board, this.#look];
    if (!look) return;
    if (look.width) this.#room.style.setProperty("--gw-wanted", `${look.width}px`);
    else this.#room.style.removeProperty("--gw-wanted");
    if (!this.#room.clientWidth) return;
    const full = fillsScreen(board);
    const height = full ? innerHeight : visibleHeight(board);
    const side = this.#hasSide();
    const { fit, ...sizes } = plan({
      room: full ? board.clientWidth : this.#room.clientWidth,
      height,
      shape: this.#shape,
      width: full ? null : look.width,
      large: full || look.mode === "present",
      above: this.#hasAbove() ? this.#panels.slots.above.offsetHeight : 0,
      ribbon: Boolean(this.#panels.slots.below.querySelector(".gw-ribbon")),
      side,
      wide: !full && Boolean(this.#panels.slots.side.querySelector("[data-wide]")),
    });
    setAttributes(board, { "data-fit": fit });
    const presents = look.mode === "present";
    setAttributes(this.#panels.side, { "data-switches": presents && fit === "below" && !side });
    this.#setSizes({
      ...sizes,
      "picture-height": this.#shape && sizes.picture / this.#shape,
      height: Number.isFinite(height) ? height - FRAME : 0,
    });
    if (!presents || !this.#shape || this.#hasAbove()) return;
    const left = height - (full ? 0 : FRAME + BORDERS) - this.#heightUnderPicture();
    const least = Math.min(sizes.picture, LEAST_PRESENTED_HEIGHT * this.#shape);
    this.#setSizes({ picture: clamp(least, left * this.#shape, sizes.picture) });
  }

  /** Of the prompt, the buttons, an open rule and the switches, as they are laid out now. */
  #heightUnderPicture() {
    const { slots, side } = this.#panels;
    /** @param {Element} part */
    const end = (part) => part.getBoundingClientRect().bottom;
    return end(side.hasAttribute("data-switches") ? side : slots.below) - end(slots.cover);
  }

  /** @param {Record<string, number>} sizes */
  #setSizes(sizes) {
    for (const [name, size] of Object.entries(sizes)) {
      this.#board.style.setProperty(`--gw-${name}-size`, `${Math.floor(size)}px`);
    }
  }
}

/** @param {HTMLElement} board */
function visibleHeight(board) {
  const notebook = board.closest(".jp-WindowedPanel-outer");
  if (notebook) return notebook.clientHeight;
  // A frame is as high as what it holds, so it says nothing about the window.
  // A page of our own is in a frame whose height the site has chosen.
  const ownsWindow = window === window.top || "gwPage" in document.documentElement.dataset;
  return ownsWindow ? document.documentElement.clientHeight : Infinity;
}

/**
 * @param {Situation} situation
 * @returns {Plan}
 */
function plan({ room, height, shape, width, large, above, ribbon, side, wide }) {
  const widest = Math.min(room, width ?? Infinity);
  // The board is as wide as it may be, and not only as wide as it needs.
  const fills = large || width !== null;
  const most = fills ? widest : Math.min(widest, PICTURE.usual);
  // The text grows with the board, so that a projector's back row can read it.
  const font = fills ? clamp(14, Math.floor(Math.min(widest / 62, height / 40)), 30) : 14;
  if (!shape) return { fit: "below", board: most, picture: 0, beside: 0, font };

  const prompt = shape < 1 ? BELOW.narrow : large ? BELOW.present : BELOW.usual;
  const below = font * (prompt + (ribbon ? RIBBON : 0));
  /** The widest picture that leaves this much of the height free. @param {number} free */
  const leaving = (free) => Math.min(most, Math.max(PICTURE.least, (height - free) * shape));
  const column = font * (wide ? COLUMN.wide : COLUMN.least);
  /** @type {(fit: Plan["fit"], wanted: number) => Plan} */
  const withColumn = (fit, wanted) => {
    const picture = Math.min(wanted, widest - column);
    const beside = Math.min(widest - picture, Math.max(column, font * COLUMN.most));
    return { fit, board: fills ? widest : picture + beside, picture, beside, font };
  };

  const stacked = leaving(below + (above && font * USUAL_ABOVE));
  const aside = withColumn("above-beside", leaving(below));
  const low = withColumn("all-beside", leaving(font));
  if (leaving(below) < PICTURE.comfortable && low.picture > stacked) return low;
  if (above && aside.picture > stacked) return aside;
  const picture = leaving(below + above);
  const squeezes = large && widest - column >= PICTURE.comfortable;
  if (side && !above && (squeezes || widest - picture >= column)) {
    return withColumn("beside", picture);
  }
  // Text above the picture keeps its width, or each would change the other's size for ever.
  const board = fills || above ? most : clamp(Math.min(most, LEAST_BOARD), picture, most);
  return { fit: "below", board, picture, beside: 0, font };
}

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));
