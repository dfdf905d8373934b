// Starts an activity afresh, which running its cell again would not, and hides the pupils' names.

import { setText } from "./kept.js";
import { twiceButton } from "./twice.js";

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  let isHidden = false;
  const afresh = twiceButton(
    () => host.send("afresh"),
    "Start afresh",
    () => "Really start afresh?",
  );
  const names = host.button(() => host.send("hide_names", { on: !isHidden }), {});
  const node = host.element("div", { class: "gw-row gw-room-tools" }, afresh, names);

  /** @param {{afresh: boolean, names: "" | "shown" | "hidden"}} state */
  function update(state) {
    isHidden = state.names === "hidden";
    setText(names, isHidden ? "Show the names" : "Hide the names");
    afresh.hidden = !state.afresh;
    names.hidden = !state.names;
    node.hidden = afresh.hidden && names.hidden;
  }

  return { node, update };
}
