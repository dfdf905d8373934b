// Back, Next and the list of a plan's steps. It also takes a clicker's keys.

import { onClicker } from "../../screen/clicker.js";
import { setOptions } from "./kept.js";

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button, setAttributes } = host;
  const { phrase, phraseFor } = host.language;
  const back = button(() => host.send("back"), {}, phrase("Back"));
  const next = button(() => host.send("next"), {}, phrase("Next"), host.icon("step"));
  const steps = element("select", {
    class: "gw-field",
    "aria-label": phraseFor("a step of a plan", "Step"),
  });
  steps.addEventListener("change", () => {
    host.send("go", { place: Number(steps.value) });
    next.focus({ preventScroll: true }); // In the list, a clicker's arrows would be the list's.
  });
  const node = element("nav", { class: "gw-row gw-plan", "aria-label": phrase("The plan") });
  node.append(back, steps, next);

  onClicker(host, (click) => {
    if (click !== "blank") host.send(click === "back" ? "back" : "next");
    else if (!pressTheObviousButton()) return false;
    // The button that had the focus may go with its step, and the notebook would then get the keys.
    next.focus({ preventScroll: true });
    return true;
  });

  /** Such as Close the vote, and then Play the winner. */
  function pressTheObviousButton() {
    const obvious = host
      .board()
      .querySelector(".gw-activity [data-primary]:not([hidden] *, [hidden])");
    if (obvious instanceof HTMLElement) obvious.click();
    return Boolean(obvious);
  }

  /** @param {{steps: string[], place: number, interrupted: boolean}} state */
  function update({ steps: labels, place, interrupted }) {
    /** @type {[number, string][]} */
    const options = labels.map((label, at) => [at, `${at + 1}. ${label}`]);
    setOptions(steps, interrupted ? [["", phrase("Outside the plan")], ...options] : options);
    steps.value = interrupted ? "" : String(place);
    setAttributes(back, { "aria-disabled": String(!place && !interrupted) });
    setAttributes(next, { "aria-disabled": String(place + 1 === labels.length) });
  }

  return { node, update };
}
