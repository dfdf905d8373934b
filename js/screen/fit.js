// Fits a board to the window: small enough that its buttons show with the picture, and with the
// tabs beside it where the page has room. console.css heeds this only while `width` is not set.

import { setAttributes } from "./dom.js";

const PICTURE = { least: 640, most: 820 };
const TABS = { least: 340, most: 520 };
// Jupyter's bars, the status line and the buttons.
const HEIGHT_OF_THE_REST = 235;

/**
 * @param {HTMLElement} below The area under the picture, which has a size once it is on the page.
 * @param {HTMLElement} tabs
 * @param {AbortSignal} signal
 */
export function fitToWindow(below, tabs, signal) {
  /** @type {WeakSet<Element>} */
  const watched = new WeakSet();
  // Sizes must not change while they are being reported.
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));

  function fit() {
    const board = below.closest(".gw-board");
    const [holder, stage] = [board?.parentElement, board?.querySelector(".gw-stage")];
    if (signal.aborted || !(board instanceof HTMLElement && holder && stage)) return;
    for (const box of [holder, stage].filter((box) => !watched.has(box))) {
      watched.add(box);
      sizes.observe(box);
    }
    if (!stage.clientHeight) return;
    const picture = pictureWidth(stage.clientWidth / stage.clientHeight, board);
    // In a box of widgets, the room that is left belongs to the others.
    const alone = !holder.matches(".jupyter-widgets");
    const spare = alone && !tabs.hidden ? holder.clientWidth - picture - 16 : 0;
    const beside = spare < TABS.least ? 0 : Math.min(spare, TABS.most);
    board.style.setProperty("--gw-picture", `${picture}px`);
    board.style.setProperty("--gw-beside", `${beside}px`);
    setAttributes(board, { "data-fit": beside ? "beside" : "below" });
  }

  sizes.observe(below);
  sizes.observe(tabs);
  window.addEventListener("resize", fit, { signal });
  signal.addEventListener("abort", () => sizes.disconnect());
}

/**
 * @param {number} shape The picture's width over its height.
 * @param {HTMLElement} board
 */
function pictureWidth(shape, board) {
  // A frame is as high as what it holds, so it says nothing about the window.
  if (window !== window.top) return PICTURE.most;
  const fitting = Math.floor((innerHeight - HEIGHT_OF_THE_REST) * shape);
  const wanted = Math.min(PICTURE.most, Math.max(PICTURE.least, fitting));
  // The shape is measured in whole pixels, and following its rounding would never end.
  const now = Number.parseInt(board.style.getPropertyValue("--gw-picture"), 10);
  return Math.abs(wanted - now) < 5 ? now : wanted;
}
