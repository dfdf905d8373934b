// Where a question is answered: a box for a number, or a button for each choice.

import { draftOf, keepDraft } from "../../screen/drafts.js";

/**
 * @typedef {object} Form
 * @property {string} id Of the task.
 * @property {string[]} choices
 * @property {string} advice How to write a number.
 * @property {string} given The last answer.
 * @property {string} refusal Why what was typed could not be read.
 */

/** @param {import("../../screen/screen.js").Host} host */
export function answerForm(host) {
  const { element, button } = host;
  const { phrase, phraseFor } = host.language;
  let sent = "";
  /** @param {string} text */
  function send(text) {
    sent = text;
    keepDraft(`answer ${question}`, null);
    host.send("answer", { text });
  }
  // A phone's number pad has no / and no %, so this is a box for text.
  const box = element("input", {
    class: "gw-field",
    "aria-label": phrase("Your answer"),
    autocomplete: "off",
    maxlength: 500,
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) send(box.value);
  });
  box.addEventListener("input", () => keepDraft(`answer ${question}`, box.value));
  const submit = button(
    () => send(box.value),
    {},
    phraseFor("a button that sends the answer", "Answer"),
  );
  const advice = element("span", { class: "gw-faint" });
  const typed = element("div", { class: "gw-row" }, box, submit, advice);
  const choices = element("div", {
    class: "gw-choices",
    role: "group",
    "aria-label": phrase("Choices"),
  });
  const refusal = element("p", { class: "gw-notice", role: "alert" });
  const node = element("div", { class: "gw-answer" }, typed, choices, refusal);
  /** @type {string | undefined} */
  let question;

  /** @param {Form | undefined} form */
  function update(form) {
    node.hidden = !form;
    const isNew = form?.id !== question;
    // The next to open it on this computer may be another pupil.
    if (isNew && question) keepDraft(`answer ${question}`, null);
    question = form?.id;
    if (!form) return;
    if (isNew) {
      sent = form.given;
      box.value = draftOf(`answer ${question}`) ?? sent;
      choices.replaceChildren(...form.choices.map((text) => button(() => send(text), {}, text)));
    }
    typed.hidden = form.choices.length > 0;
    choices.hidden = !typed.hidden;
    host.setAttributes(submit, { "data-primary": !form.given });
    advice.textContent = form.advice;
    refusal.textContent = form.refusal;
    for (const one of choices.children) {
      one.setAttribute("aria-pressed", String(one.textContent === form.given));
    }
  }

  /** Sends what was typed and not yet sent, and says whether there was any. */
  function sendUnsent() {
    const unsent = !node.hidden && !typed.hidden && box.value.trim() !== "" && box.value !== sent;
    if (unsent) send(box.value);
    return unsent;
  }

  return { node, update, sendUnsent };
}
