// The switch among the modes. In "present" it also has full screen, and takes a clicker's keys.

const MODES = { play: "Play", analyse: "Analyse", present: "Present" };
/** Clickers send one pair or the other. @type {Record<string, string | undefined>} */
const CLICKER = { PageDown: "step", ArrowRight: "step", PageUp: "undo", ArrowLeft: "undo" };

/**
 * Safari before 16.4 has only the prefixed calls, and an iPhone has neither.
 * @typedef {HTMLElement & {webkitRequestFullscreen?: () => void}} Board
 * @typedef {Document & {webkitExitFullscreen?: () => void}} Page
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, signal } = host;
  const board = /** @type {Board} */ (host.board());
  const enter = board.requestFullscreen ?? board.webkitRequestFullscreen;
  const leave = document.exitFullscreen ?? /** @type {Page} */ (document).webkitExitFullscreen;
  const fillsScreen = () => board.matches(":is(:fullscreen, :-webkit-full-screen)");
  const select = element("select", { class: "gw-field", "aria-label": "Mode" });
  select.append(...Object.entries(MODES).map(([mode, words]) => new Option(words, mode)));
  select.addEventListener("change", () => host.send("set", { mode: select.value }));
  const caption = element("span", { "aria-hidden": "true" }, "Mode");
  const label = element("label", { class: "gw-label" }, caption, select);
  const full = host.button(
    () => (fillsScreen() ? leave?.call(document) : enter?.call(board)),
    { "aria-label": "Full screen", title: "Full screen. A clicker’s keys step and undo." },
    host.icon("expand"),
  );
  const node = element("div", { class: "gw-mode gw-row" }, label, full);
  let presents = false;

  /** The one that has the focus, or, where nothing has, the one in the middle of the window. */
  function isAddressed() {
    const focused = host.focused();
    if (fillsScreen() || board.contains(focused)) return true;
    const { top, bottom } = board.getBoundingClientRect();
    const inMiddle = top < innerHeight / 2 && bottom > innerHeight / 2;
    return inMiddle && (focused ?? document.body) === document.body;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = CLICKER[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!action || !presents || modified || !isAddressed()) return;
    // A keyboard player needs the arrows in the picture. After a mouse click they are the clicker's.
    const own = "input, select, textarea, .gw-target:focus-visible";
    if (host.focused()?.matches(event.key.startsWith("Arrow") ? own : "textarea")) return;
    if (host.focused()?.closest(".gw-review")) return;
    event.preventDefault();
    event.stopPropagation();
    host.send(action, { panel: "transport" });
  }
  window.addEventListener("keydown", onKey, { capture: true, signal });

  /** @param {{mode: string, switch: boolean}} state */
  function update(state) {
    presents = state.mode === "present";
    select.value = state.mode;
    label.hidden = !state.switch;
    full.hidden = !presents || !enter;
    if (!presents && fillsScreen()) leave?.call(document);
  }

  return { node, update };
}
