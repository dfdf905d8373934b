// The button under the review that turns a game's mistakes into puzzles.

import { thinker } from "./thinking.js";

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes, button } = host;
  const thinking = thinker(host);
  const make = button(() => host.send("make"), {}, "Try these mistakes as puzzles");
  const none = element("p", { class: "gw-faint", role: "status" });
  const node = element("div", { class: "gw-row gw-puzzles" }, make, thinking.button, none);

  /** @param {{thinking: import("./thinking.js").Thinking}} state */
  function update(state) {
    const { status } = state.thinking;
    thinking.update(state.thinking);
    setAttributes(make, { "aria-disabled": status !== "idle" && "true" });
    // Puzzles that were found have begun at once.
    none.textContent = status === "done" ? "No mistake of yours is clear enough for one." : "";
  }

  return { node, update };
}
