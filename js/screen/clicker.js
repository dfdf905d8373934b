// A presenter's clicker, which sends the keys of a slide show.

/** @typedef {"forward" | "back" | "blank"} Click */

/** Clickers send one pair or the other. @type {Record<string, Click | undefined>} */
const KEYS = {
  ...{ PageDown: "forward", ArrowRight: "forward", PageUp: "back", ArrowLeft: "back" },
  ...{ b: "blank", ".": "blank" },
};

/** @param {Element} board */
export const fillsScreen = (board) => board.matches(":is(:fullscreen, :-webkit-full-screen)");

/**
 * Calls `act` for a clicker's key that is meant for this screen. It says whether it used the key.
 * @param {import("./screen.js").Host} host
 * @param {(click: Click) => boolean} act
 */
export function onClicker(host, act) {
  const board = host.board();

  /** The one that has the focus, or, where nothing has, the one in the middle of the window. */
  function isAddressed() {
    const focused = host.focused();
    if (fillsScreen(board) || board.contains(focused)) return true;
    const { top, bottom } = board.getBoundingClientRect();
    const inMiddle = top < innerHeight / 2 && bottom > innerHeight / 2;
    return inMiddle && (focused ?? document.body) === document.body;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const click = KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!click || modified || event.defaultPrevented || !isAddressed()) return;
    // A keyboard player needs the arrows in the picture. After a mouse click they are the clicker's.
    const own = "input, select, textarea, .gw-target:focus-visible";
    if (host.focused()?.matches(event.key.startsWith("Page") ? "textarea" : own)) return;
    if (host.focused()?.closest(".gw-review") || !act(click)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  window.addEventListener("keydown", onKey, { capture: true, signal: host.signal });
}
