// A real button for each target, kept by id from frame to frame so that the focus survives.

import { arrange, element, focusedElement, setAttributes } from "../screen/dom.js";
import { Tip } from "./tip.js";

/**
 * @typedef {object} Target
 * @property {[number, number, number, number]} box
 * @property {string} name
 * @property {boolean} ready
 * @property {boolean | null} pressed
 * @property {string} tip
 * @property {number[]} trail x, y, x, y and so on.
 * @property {boolean} repeats Quick clicks on it are all meant.
 */
/** @typedef {Target & { button: HTMLButtonElement }} Entry */

/** @type {Target} */
const BLANK = {
  box: [0, 0, 0, 0],
  name: "",
  ready: false,
  pressed: null,
  tip: "",
  trail: [],
  repeats: false,
};
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LONG_PRESS_MS = 450;

export class Targets {
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {[number, number]} */
  #size = [1, 1];
  #tip = new Tip();
  /** @type {Entry | undefined} */
  #explained;
  /** @type {number | undefined} */
  #touchedAt;
  #longPress = false;
  /** Holds the focus while no target is ready. */
  group = element("div", {
    class: "gw-targets",
    role: "group",
    tabindex: -1,
  });
  layer = element("div", {}, this.#tip.trail, this.group, this.#tip.bubble);

  /**
   * @param {(id: string) => void} clicked
   * @param {AbortSignal} signal
   */
  constructor(clicked, signal) {
    const group = this.group;
    group.addEventListener("click", (event) => {
      const id = this.#entryOf(event.target)?.button.dataset.target;
      if (id !== undefined && this.#isMeant(event)) clicked(id);
    });
    group.addEventListener("keydown", (event) => this.#onKey(event));
    group.addEventListener("focusin", () => this.#explainFocused());
    group.addEventListener("focusout", ({ target }) => {
      if (this.#explained?.button === target) this.#explain(undefined);
    });
    this.#followPointer(signal);
  }

  /**
   * @param {import("./picture.js").PictureState} picture
   * @param {import("../screen/patch.js").Touched} touched
   */
  update({ size, targets, order }, touched) {
    const active = focusedElement(this.group);
    const focused = this.group.contains(active) ? active : null;
    const wasReady = this.#entryOf(focused)?.ready ?? false;
    const [before, resized] = [this.#entries, touched("size")];
    this.#size = size;
    this.#entries = new Map();
    for (const id of order) {
      const entry = before.get(id) ?? { ...BLANK, button: newButton(id) };
      this.#entries.set(id, entry);
      if (before.has(id) && !resized && !touched("targets", id)) continue;
      describe(Object.assign(entry, BLANK, targets[id]));
      this.#position(entry);
    }
    const entries = [...this.#entries.values()];
    const buttons = entries.map(({ button }) => button);
    arrange(this.group, buttons);
    // With nothing to play, Tab must still lead to what can be read.
    this.group.tabIndex = !this.#ready().length && entries.some(({ tip }) => tip) ? 0 : -1;
    this.#explain(this.#explained?.button.isConnected ? this.#explained : undefined);
    if (focused) this.#keepFocus(focused, wasReady);
  }

  /** @param {Entry} entry */
  #position({ button, box }) {
    const [left, top, width, height] = box.map((part, i) => `${(100 * part) / this.#size[i % 2]}%`);
    Object.assign(button.style, { left, top, width, height });
  }

  /**
   * The focus stays on its target while that can be played, and then goes to the first that can.
   * @param {Element} focused
   * @param {boolean} wasReady
   */
  #keepFocus(focused, wasReady) {
    const entry = this.#entryOf(focused);
    const stays = entry && (entry.ready || !wasReady);
    const next = (stays ? entry : this.#ready()[0])?.button ?? this.group;
    if (next !== focusedElement(next)) next.focus({ preventScroll: true });
    if (next.matches("button:focus-visible")) next.scrollIntoView({ block: "nearest" });
    this.#explainFocused();
  }

  #ready() {
    return [...this.#entries.values()].filter(({ ready }) => ready);
  }

  /** @param {EventTarget | null} node */
  #entryOf(node) {
    const id = node instanceof HTMLElement ? node.dataset.target : undefined;
    return id === undefined ? undefined : this.#entries.get(id);
  }

  /**
   * Not the end of a long press.
   * @param {MouseEvent} event
   */
  #isMeant({ detail }) {
    if (detail > 0 && this.#longPress) return false;
    // A move is about to be made, and its tip would hide it.
    if (detail > 0 && this.#explained?.ready) this.#explain(undefined);
    return true;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Escape") this.#explain(undefined);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const from = this.#entryOf(event.target);
    if (event.key === " " && !from) event.preventDefault();
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Home" && event.key !== "End") return;
    event.preventDefault();
    event.stopPropagation();
    const ready = this.#ready();
    const stops = [...this.#entries.values()].filter((entry) => entry.ready || entry.tip);
    const end = (ready.length ? ready : stops).at(event.key === "End" ? -1 : 0);
    const next = arrow && from ? neighbour(from, stops, arrow) : end;
    next?.button.focus();
  }

  /**
   * A mouse explains what it is over. A finger explains what it touches, and plays it only if it
   * lets go soon.
   * @param {AbortSignal} signal
   */
  #followPointer(signal) {
    const group = this.group;
    group.addEventListener("pointerover", ({ target }) => this.#explain(this.#entryOf(target)));
    group.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "touch") return;
      this.#explain(undefined);
      this.#explainFocused();
    });
    group.addEventListener("pointercancel", () => this.#explain(undefined));
    group.addEventListener("pointerup", ({ timeStamp }) => {
      this.#longPress = timeStamp - (this.#touchedAt ?? timeStamp) > LONG_PRESS_MS;
    });
    group.addEventListener("contextmenu", (event) => {
      if (this.#touchedAt === undefined) return;
      event.preventDefault();
      event.stopPropagation();
    });
    /** @param {PointerEvent} event */
    const pressed = (event) => {
      this.#touchedAt = event.pointerType === "touch" ? event.timeStamp : undefined;
      this.#longPress = false;
      if (!event.composedPath().includes(group)) this.#explain(undefined);
    };
    window.addEventListener("pointerdown", pressed, { capture: true, signal });
  }

  #explainFocused() {
    const focused = this.#entryOf(this.group.querySelector(":focus-visible"));
    if (focused) this.#explain(focused);
  }

  /** @param {Entry | undefined} entry */
  #explain(entry) {
    if (entry || this.#explained) this.#tip.show(entry ?? BLANK, this.#size);
    this.#explained = entry;
  }
}

/** @param {string} id */
function newButton(id) {
  return element("button", { type: "button", class: "gw-target", "data-target": id });
}

/** @param {Entry} entry */
function describe({ button, name, ready, pressed, tip, repeats }) {
  setAttributes(button, {
    "aria-label": name,
    "aria-description": tip || null,
    "aria-pressed": pressed === null ? null : String(pressed),
    "data-ready": ready,
    "data-repeats": repeats,
    tabindex: ready ? 0 : -1,
  });
}

/**
 * The nearest target in that direction, favouring those straight ahead.
 * @param {Entry} from
 * @param {Entry[]} others
 * @param {[number, number]} direction
 */
function neighbour(from, others, [right, down]) {
  /** @param {Entry} entry */
  const centre = ({ box }) => [box[0] + box[2] / 2, box[1] + box[3] / 2];
  const [fromX, fromY] = centre(from);
  /** @type {Entry | undefined} */
  let best;
  let least = Infinity;
  for (const other of others) {
    const [x, y] = centre(other);
    const ahead = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    // A card that is picked stands a little proud of its row, and is still beside the next.
    const cost = ahead + 2 * aside + (aside > 2 * ahead ? 10_000 : 0);
    if (ahead > 1 && cost < least) [best, least] = [other, cost];
  }
  return best;
}
