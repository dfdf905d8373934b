// What only the teacher should see. It is folded until the class has a window of its own.

import { keptList, setText } from "./kept.js";

/** @typedef {{notes: string, answers: string[], next: string, url: string, private: boolean}} Notes */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes } = host;
  const { phrase } = host.language;
  const [notes, answers, next] = [element("div"), element("div"), element("p")];
  const summary = element("summary");
  const details = element("details", {}, summary, notes, answers, next);
  const link = element("a", { target: "gw-projector" }, phrase("Open the class’s view"));
  link.addEventListener("click", (event) => {
    // A window, unlike a tab, can be dragged to the projector at once.
    if (window.open(link.href, link.target, "popup,width=1280,height=720")) event.preventDefault();
  });
  const node = element("div", { class: "gw-notes" }, details, link);
  const paragraph = () => {
    const made = element("p");
    return { node: made, show: (/** @type {string} */ text) => setText(made, text) };
  };
  const [showNotes, showAnswers] = [keptList(notes, paragraph), keptList(answers, paragraph)];
  let shown = "";

  /** @param {Notes} state */
  function update(state) {
    // On a screen that may be mirrored, opening one step's notes must not open the next one's.
    const step = JSON.stringify([state.private, state.notes, state.answers, state.next]);
    if (step !== shown) details.open = state.private;
    shown = step;
    setText(summary, state.private ? phrase("Only you see this") : phrase("Notes"));
    showNotes(state.notes ? state.notes.split("\n\n") : []);
    showAnswers(state.answers.map((answer) => phrase("Answer: {answer}", { answer })));
    setText(next, state.next && phrase("Next: {title}", { title: state.next }));
    details.hidden = !(state.notes || state.answers.length || state.next);
    setAttributes(node, { "data-wide": state.private && !details.hidden });
    setAttributes(link, { href: state.url, hidden: state.private });
  }

  return { node, update };
}
