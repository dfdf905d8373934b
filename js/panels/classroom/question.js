// A question on the projector, with the class's answers as bars.

import { setText } from "./kept.js";
import { pollView } from "./poll.js";

/**
 * @typedef {import("./poll.js").Poll & {text: string, choices: string[],
 *   bars: import("./poll.js").Bar[], answer: string | null, explanation: string}} Question
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button } = host;
  const text = element("p", { class: "gw-activity-title" });
  const choices = element("p", { class: "gw-question-choices" });
  const view = pollView("answered");
  const [answer, explanation] = [element("strong"), element("span")];
  const verdict = element("div", { class: "gw-ribbon", "data-tone": "done", role: "status" });
  verdict.append(element("p", {}, answer, explanation));
  let next = "closed";
  const main = button(() => host.send("phase", { phase: next }), { "data-primary": true });
  const again = button(() => host.send("phase", { phase: "open" }), {}, "Ask again");
  const buttons = element("div", { class: "gw-row" }, main, again);
  const node = element("div", { class: "gw-activity gw-question" });
  node.append(text, choices, view.node, verdict, buttons);

  /** @param {Question} state */
  function update(state) {
    setText(text, state.text);
    setText(choices, state.choices.join("  ·  "));
    choices.hidden = !state.choices.length || state.bars.length > 0;
    view.update(state, state.bars);
    setText(answer, `The answer is ${state.answer}`);
    setText(explanation, state.explanation);
    verdict.hidden = state.answer === null;
    next = state.open ? "closed" : "revealed";
    setText(main, state.open ? "Close and show the bars" : "Show the right answer");
    main.hidden = state.answer !== null;
    again.hidden = state.open;
  }

  return { node, update };
}
