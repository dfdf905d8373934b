// Plays a step's motions above the canvas, which already holds the picture that they lead to.
// Patches hide the pieces that have yet to arrive, so stopping is only a matter of clearing up.

import { element } from "../screen/dom.js";

/** @typedef {[number, number, number, number]} Box */
/**
 * @typedef {object} Flight
 * @property {"walk" | "hop" | "fly" | "tumble" | "appear" | "vanish" | "rest"} style
 *   One that rests is the piece that another turns into, shown once their beat is over.
 * @property {number} beat
 * @property {number} page Of the atlas.
 * @property {Box} cell Its place on that page.
 * @property {number} width
 * @property {[number, number][]} path
 * @property {number} [growth] How much larger it ends than it starts.
 * @property {number} [angle] At the end.
 * @property {boolean} [waits] It is seen at its start until its beat comes.
 * @property {"fade" | "go"} [then] Otherwise it stays.
 */
/** @typedef {{ along: number, lift?: number, turn?: number, zoom?: number, opacity?: number }} Pose */

const COVER = 2;
const FIRST_PAGE = 3;
const LONGEST_MS = 900;
const POSES_A_LEG = 8;
const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} t */
const easeOut = (t) => 1 - (1 - t) ** 3;
/** @param {number} t */
const easeInOut = (t) => t * t * (3 - 2 * t);
/** One arch for each whole number. @param {number} t */
const arches = (t) => Math.abs(Math.sin(Math.PI * t));

/**
 * How long each style takes over a path of so many legs, and its pose at a time from 0 to 1.
 * `lift` is in heights of the sprite.
 * @type {Record<Flight["style"], { ms(legs: number): number, pose(t: number, legs: number): Pose }>}
 */
const STYLES = {
  walk: {
    ms: (legs) => 160 + 80 * legs,
    pose: (t, legs) => ({
      along: t,
      lift: 0.12 * arches(t * legs),
      turn: 6 * Math.sin(Math.PI * t * legs),
    }),
  },
  hop: {
    ms: (legs) => 140 + 220 * legs,
    pose: (t, legs) => ({
      along: t,
      lift: 0.8 * arches(t * legs),
      zoom: 1 + 0.25 * arches(t * legs),
    }),
  },
  fly: {
    ms: () => 360,
    pose: (t) => ({ along: easeInOut(t), zoom: 1 + 0.1 * arches(t) }),
  },
  tumble: {
    ms: () => 450,
    pose: (t) => ({
      along: easeOut(t),
      lift: 0.5 * (1 - t) * arches(2 * t),
      turn: -540 * (1 - t) ** 2,
    }),
  },
  appear: {
    ms: () => 260,
    pose: (t) => ({
      along: easeOut(t),
      zoom: 0.3 + 0.7 * easeOut(t) + 0.25 * arches(t),
      opacity: Math.min(1, 0.2 + 3 * t),
    }),
  },
  vanish: {
    ms: () => 280,
    pose: (t) => ({ along: easeOut(t), lift: 0.3 * t, zoom: 1 + 0.4 * t, opacity: 1 - t }),
  },
  rest: { ms: () => 0, pose: () => ({ along: 1 }) },
};

export class Motion {
  layer = element("div", { class: "gw-motion", "aria-hidden": "true" });
  /** @type {Animation[]} */
  #running = [];

  /**
   * @param {import("./player.js").Surfaces} surfaces
   * @param {(moving: boolean) => void} changed
   */
  constructor(surfaces, changed) {
    this.surfaces = surfaces;
    this.changed = changed;
  }

  /**
   * Cuts short whatever is running.
   * @param {Flight[]} flights
   * @param {Box[]} patches
   * @param {number} sceneWidth
   * @param {number} shownWidth
   */
  play(flights, patches, sceneWidth, shownWidth) {
    if (!flights.length || !shownWidth || REDUCED.matches || document.hidden) return this.stop();
    this.#clear();
    const zoom = shownWidth / sceneWidth;
    for (const patch of patches) {
      const cover = this.surfaces.canvas(COVER);
      const copy = this.#copy(cover, scaled(patch, cover.width / Math.ceil(sceneWidth)));
      const [left, top, width, height] = scaled(patch, zoom).map((part) => `${part}px`);
      Object.assign(copy.style, { left, top, width, height });
    }
    const { beats, total } = schedule(flights);
    for (const flight of [...flights].sort((a, b) => a.beat - b.beat)) {
      const flyer = this.#copy(this.surfaces.canvas(FIRST_PAGE + flight.page), flight.cell);
      flyer.className = "gw-flyer";
      flyer.style.width = `${flight.width * zoom}px`;
      const [start, end] = beats.get(flight.beat) ?? [0, 1];
      const timing = { duration: total, fill: /** @type {const} */ ("both") };
      this.#running.push(flyer.animate(keyframes(flight, start, end, zoom), timing));
    }
    this.#running[0].onfinish = () => this.stop();
    this.changed(true);
  }

  stop() {
    if (!this.#running.length) return;
    this.#clear();
    this.changed(false);
  }

  #clear() {
    for (const animation of this.#running.splice(0)) {
      animation.onfinish = null;
      animation.cancel();
    }
    this.layer.replaceChildren();
  }

  /**
   * @param {HTMLCanvasElement} source
   * @param {Box} box
   */
  #copy(source, [x, y, width, height]) {
    const copy = element("canvas", { width, height });
    copy.getContext("2d")?.drawImage(source, x, y, width, height, 0, 0, width, height);
    return this.layer.appendChild(copy);
  }
}

/**
 * @param {Box} box
 * @param {number} factor
 */
function scaled(box, factor) {
  return /** @type {Box} */ (box.map((part) => part * factor));
}

/** @param {Flight} flight */
function legsOf({ path }) {
  return Math.max(1, path.length - 1);
}

/**
 * The time that all take, and the shares of it at which each beat starts and ends.
 * @param {Flight[]} flights
 */
function schedule(flights) {
  /** @type {Map<number, number>} */
  const lengths = new Map();
  for (const flight of flights) {
    const ms = STYLES[flight.style].ms(legsOf(flight));
    lengths.set(flight.beat, Math.max(lengths.get(flight.beat) ?? 0, ms));
  }
  const sum = [...lengths.values()].reduce((a, b) => a + b);
  /** @type {Map<number, [number, number]>} */
  const beats = new Map();
  let reached = 0;
  for (const [beat, ms] of [...lengths].sort(([a], [b]) => a - b)) {
    beats.set(beat, [reached / sum, (reached + ms) / sum]);
    reached += ms;
  }
  return { beats, total: Math.min(sum, LONGEST_MS) };
}

/**
 * A flight's keyframes over the whole motion: waiting, travelling from `start` to `end`, and after.
 * @param {Flight} flight
 * @param {number} start
 * @param {number} end
 * @param {number} zoom
 * @returns {Keyframe[]}
 */
function keyframes(flight, start, end, zoom) {
  const { style, waits, then } = flight;
  const count = POSES_A_LEG * Math.max(2, legsOf(flight));
  const travel = Array.from({ length: count + 1 }, (_, step) => ({
    ...keyframe(flight, step / count, zoom),
    offset: Math.min(end, start + ((end - start) * step) / count),
  }));
  const [first, last] = [travel[0], travel[count]];
  const before = { ...first, opacity: waits ? first.opacity : 0 };
  const after = { ...last, opacity: then ? 0 : last.opacity };
  return [
    { ...before, offset: 0 },
    before,
    ...(style === "rest" ? [{ ...last, opacity: 0 }] : travel),
    after,
    { ...after, offset: 1 },
  ];
}

/**
 * @param {Flight} flight
 * @param {number} t
 * @param {number} pixels To a logical pixel.
 */
function keyframe(flight, t, pixels) {
  const { path, cell, width, growth = 1, angle = 0, then } = flight;
  const legs = legsOf(flight);
  const { along, lift = 0, turn = 0, zoom = 1, opacity = 1 } = STYLES[flight.style].pose(t, legs);
  const leg = Math.min(Math.floor(along * legs), legs - 1);
  const [from, to] = [path[leg], path[leg + 1] ?? path[leg]];
  const [x, y] = from.map((part, axis) => part + (to[axis] - part) * (along * legs - leg));
  const raised = y - (lift * width * cell[3]) / cell[2];
  return {
    transform:
      `translate(${x * pixels}px, ${raised * pixels}px) translate(-50%, -50%) ` +
      `rotate(${turn + angle * along}deg) scale(${zoom * (1 + (growth - 1) * along)})`,
    opacity: then === "fade" ? Math.min(opacity, 5 * (1 - t)) : opacity,
  };
}
