// The button under the review that turns a game's mistakes into puzzles.

import { thinker } from "./thinking.js";

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button } = host;
  const { phrase } = host.language;
  const thinking = thinker(host, phrase("Looking for puzzles"));
  const begin = button(() => host.send("begin"), {}, phrase("Try these mistakes as puzzles"));
  const node = element("div", { class: "gw-row gw-puzzles" }, begin, thinking.button);

  /** @param {{thinking: import("./thinking.js").Thinking, puzzles: number}} state */
  function update(state) {
    thinking.update(state.thinking);
    begin.hidden = !state.puzzles;
  }

  return { node, update };
}
