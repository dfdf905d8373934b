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
  const { phrase, plural } = host.language;
  const text = element("p", { class: "gw-activity-title" });
  const choices = element("p", { class: "gw-question-choices" });
  const view = pollView(host.language, (cast, places) =>
    plural("{count} of {total} has answered", "{count} of {total} have answered", cast, places),
  );
  const [answer, explanation] = [element("strong"), element("span")];
  const verdict = element("div", { class: "gw-ribbon", "data-tone": "done", role: "status" });
  verdict.append(element("p", {}, answer, explanation));
  /** @type {(phase: string, words: string) => HTMLElement} */
  const to = (phase, words) =>
    button(() => host.send("phase", { phase }), { "data-primary": phase !== "open" }, words);
  const close = to("closed", phrase("Close and show the bars"));
  const reveal = to("revealed", phrase("Show the right answer"));
  const again = to("open", phrase("Ask again"));
  const buttons = element("div", { class: "gw-row" }, close, reveal, again);
  const node = element("div", { class: "gw-activity gw-question" });
  node.append(text, choices, view.node, verdict, buttons);

  /** @param {Question} state */
  function update(state) {
    setText(text, state.text);
    setText(choices, state.choices.join("  ·  "));
    choices.hidden = !state.choices.length || state.bars.length > 0;
    view.update(state, state.bars);
    setText(answer, phrase("The answer is {answer}", { answer: state.answer ?? "" }));
    setText(explanation, state.explanation);
    verdict.hidden = state.answer === null;
    close.hidden = !state.open;
    reveal.hidden = state.open || state.answer !== null;
    again.hidden = state.open;
  }

  return { node, update };
}
