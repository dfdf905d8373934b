// Begins the vote, the tables or the question once more. Running the cell again would not.

import { twiceButton } from "./twice.js";

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const node = twiceButton(
    () => host.send("start"),
    "Start afresh",
    () => "Really start afresh?",
  );
  return { node, update() {} };
}
