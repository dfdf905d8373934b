// The switch among the modes. In "present" it also has full screen, and takes a clicker's keys.

import { fillsScreen, onClicker } from "../../screen/clicker.js";

/**
 * Safari before 16.4 has only the prefixed calls, and an iPhone has neither.
 * @typedef {HTMLElement & {webkitRequestFullscreen?: () => void}} Board
 * @typedef {Document & {webkitExitFullscreen?: () => void}} Page
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const { phrase, phraseFor } = host.language;
  const modes = {
    play: phraseFor("a mode", "Play"),
    analyse: phraseFor("a mode", "Analyse"),
    present: phraseFor("a mode", "Present"),
  };
  const board = /** @type {Board} */ (host.board());
  const enter = board.requestFullscreen ?? board.webkitRequestFullscreen;
  const leave = document.exitFullscreen ?? /** @type {Page} */ (document).webkitExitFullscreen;
  const select = element("select", { class: "gw-field", "aria-label": phrase("Mode") });
  select.append(...Object.entries(modes).map(([mode, words]) => new Option(words, mode)));
  select.addEventListener("change", () => host.send("set", { mode: select.value }));
  const caption = element("span", { "aria-hidden": "true" }, phrase("Mode"));
  const label = element("label", { class: "gw-label" }, caption, select);
  const full = host.button(
    () => (fillsScreen(board) ? leave?.call(document) : enter?.call(board)),
    {
      "aria-label": phrase("Full screen"),
      title: phrase("Full screen. A clicker’s keys go on and back."),
    },
    host.icon("expand"),
  );
  const node = element("div", { class: "gw-mode gw-row" }, label, full);
  let presents = false;

  onClicker(host, (click) => {
    // In a classroom with a plan, the clicker leads through its steps.
    if (!presents || click === "blank" || board.querySelector(".gw-plan")) return false;
    host.send(click === "back" ? "undo" : "step", { panel: "transport" });
    return true;
  });

  /** @param {{mode: string, switch: boolean}} state */
  function update(state) {
    presents = state.mode === "present";
    select.value = state.mode;
    label.hidden = !state.switch;
    full.hidden = !presents || !enter;
    if (!presents && fillsScreen(board)) leave?.call(document);
  }

  return { node, update };
}
