// Starts an activity afresh, which running its cell again would not, and hides the pupils' names.

import { setText } from "./kept.js";
import { twiceButton } from "./twice.js";

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { phrase } = host.language;
  let isHidden = false;
  const afresh = twiceButton(
    () => host.send("afresh"),
    phrase("Start afresh"),
    () => phrase("Really start afresh?"),
  );
  const names = host.button(() => host.send("hide_names", { on: !isHidden }), {});
  const node = host.element("div", { class: "gw-row gw-room-tools" }, afresh, names);

  /** @param {{afresh: boolean, names: "" | "shown" | "hidden"}} state */
  function update(state) {
    isHidden = state.names === "hidden";
    setText(names, isHidden ? phrase("Show the names") : phrase("Hide the names"));
    afresh.hidden = !state.afresh;
    names.hidden = !state.names;
    node.hidden = afresh.hidden && names.hidden;
  }

  return { node, update };
}
