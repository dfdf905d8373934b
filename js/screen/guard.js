// Keeps the second half of a double click, a double tap or a double Enter from landing on
// whatever the first half has brought under the finger or the focus.

import { focusedElement } from "./dom.js";

const DOUBLE_MS = 400;
const FINGER_PIXELS = 24;

/**
 * @typedef {object} Press
 * @property {Element} control
 * @property {number} at When it was made, and then when its answer was shown.
 * @property {boolean} answered
 * @property {[number, number]} [point] Not for a key.
 * @property {Element | null} [focused] Where its answer left the focus.
 */

export class DoubleGuard {
  /** @type {Press | undefined} */
  #last;
  #finger = false;
  #droppedSpace = false;
  #board;

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
    const first = { capture: true, signal };
    board.addEventListener("click", (event) => this.#onClick(event), first);
    board.addEventListener("keydown", (event) => this.#onKey(event), first);
    board.addEventListener("pointerdown", (event) => this.#onPointer(event), first);
    // Firefox clicks when the space bar comes up, even if its going down was cancelled.
    board.addEventListener("keyup", (event) => this.#droppedSpace && drop(event), first);
    // What covers the picture appears only when the motion is over.
    board.addEventListener("gw-settled", () => {
      if (this.#last?.focused?.closest(".gw-slot-cover")) this.#last.at = performance.now();
    });
  }

  /** The screen has changed, so the time in which a second press is a mistake starts now. */
  noteChange() {
    if (!this.#last || this.#last.answered) return;
    const focused = focusedElement(this.#board);
    Object.assign(this.#last, { answered: true, at: performance.now(), focused });
  }

  /** @param {PointerEvent} event */
  #onPointer({ pointerType }) {
    this.#finger = pointerType !== "mouse";
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    if (!event.detail || !(event.target instanceof Element)) return;
    const control = event.target.closest("button, label, a, input, select, textarea, summary");
    if (!control) return;
    /** @type {[number, number]} */
    const point = [event.clientX, event.clientY];
    // A mouse counts its own clicks, and goes on counting while they come at an even pace.
    // Not every browser counts taps.
    const last = !this.#finger && event.detail === 2 ? this.#last : this.#recent();
    const again = this.#finger ? last?.point && isNear(last.point, point) : event.detail > 1;
    if (last && again && !mayFollow(last, control)) drop(event);
    else this.#last = { control, point, at: performance.now(), answered: false };
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const control = event.target;
    const presses = event.key === "Enter" || (event.key === " " && isButton(control));
    this.#droppedSpace = false;
    if (!presses || !(control instanceof Element)) {
      this.#last = undefined;
      return;
    }
    const last = this.#last;
    const moved = last && !last.point && control !== last.control;
    const unseen = this.#board.querySelector(".gw-stage[data-moving] ~ .gw-slot-cover");
    const sudden = control === last?.focused && (this.#recent() || unseen?.contains(control));
    // A key that is held down would play on and on.
    const held = event.repeat && (moved || isTarget(control));
    if (held || (moved && sudden)) {
      this.#droppedSpace = event.key === " ";
      drop(event);
    } else this.#last = { control, at: performance.now(), answered: false };
  }

  #recent() {
    return this.#last && performance.now() - this.#last.at < DOUBLE_MS ? this.#last : undefined;
  }
}

/**
 * A panel's button, such as Step, takes quick clicks. A target does so only if it says so.
 * @param {Press} last
 * @param {Element} control
 */
function mayFollow(last, control) {
  if (!isTarget(control)) return control === last.control || !last.answered;
  return control.hasAttribute("data-repeats") && isTarget(last.control);
}

/** @param {Element} control */
const isTarget = (control) => control.matches(".gw-target");
/** @param {EventTarget | null} control */
const isButton = (control) => control instanceof HTMLButtonElement;

/**
 * @param {[number, number]} one
 * @param {[number, number]} other
 */
function isNear(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]) < FINGER_PIXELS;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}
