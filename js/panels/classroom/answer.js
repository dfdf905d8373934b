// A question on a pupil's phone, with buttons or a box for the answer.

import { draftOf, keepDraft } from "../../screen/drafts.js";

/**
 * @typedef {object} Asked
 * @property {string} text
 * @property {string[]} choices
 * @property {string} advice How to write a number.
 * @property {number} round
 * @property {boolean} open
 * @property {string} given
 * @property {{right: boolean | null, words: string, answer: string} | null} verdict
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes } = host;
  const { phrase, percent } = host.language;
  const text = element("p", { class: "gw-question-text" });
  const choices = element("div", { class: "gw-answer-choices" });
  const box = element("input", { class: "gw-field", autocomplete: "off", enterkeyhint: "send" });
  const percentage = percent(0.25);
  setAttributes(box, {
    "aria-label": phrase("Your answer"),
    maxlength: 500,
    placeholder: phrase("Such as 3, 1/4 or {percentage}", { percentage }),
  });
  const send = element("button", { class: "gw-button", "data-primary": true }, phrase("Send"));
  const advice = element("span", { class: "gw-faint" });
  const form = element("form", { class: "gw-row" }, box, send, advice);
  const refusal = element("p", { class: "gw-notice", role: "alert" });
  const [headline, detail] = [element("strong"), element("span")];
  const words = element("p", {}, headline, detail);
  const ribbon = element("div", { class: "gw-ribbon", role: "status" }, words);
  const node = element("div", { class: "gw-class-answer" }, text, choices, form, refusal, ribbon);
  let shown = "";

  /** @param {string} answer */
  async function answerWith(answer) {
    const { reply } = await host.ask("answer", { text: answer });
    refusal.textContent = reply.error ?? "";
    if (!reply.error) keepDraft(shown, null);
  }
  box.addEventListener("input", () => keepDraft(shown, box.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answerWith(box.value);
  });

  /** @param {Asked} state */
  function update(state) {
    const question = JSON.stringify([state.text, state.choices, state.round]);
    if (question !== shown) {
      text.textContent = state.text;
      choices.replaceChildren(
        ...state.choices.map((choice) => host.button(() => answerWith(choice), {}, choice)),
      );
      box.value = draftOf(question) ?? state.given;
      [advice.textContent, refusal.textContent] = [state.advice, ""];
    }
    shown = question;
    for (const button of choices.children) {
      const pressed = String(button.textContent === state.given);
      setAttributes(button, { "aria-pressed": pressed, "aria-disabled": String(!state.open) });
    }
    choices.hidden = !state.choices.length;
    form.hidden = state.choices.length > 0 || !state.open;
    const [tone, ...lines] = standing(state, host.language);
    [headline.textContent, detail.textContent] = lines;
    setAttributes(ribbon, { "data-tone": tone || null });
  }

  return { node, update };
}

/**
 * A tone, a headline and a second line.
 * @param {Asked} state
 * @param {import("../../screen/screen.js").Language} language
 */
function standing({ open, given, round, verdict }, { phrase }) {
  const yours = given && phrase("You said {answer}.", { answer: given });
  if (verdict?.right) {
    const praise = phrase("{answer} is right", { answer: given });
    return ["done", `✓ ${praise}`, verdict.words];
  }
  if (verdict) {
    const { answer, words } = verdict;
    return ["", phrase("The answer is {answer}", { answer }), `${yours} ${words}`.trim()];
  }
  if (!open) return ["", phrase("Time is up"), yours || phrase("You gave no answer.")];
  if (given)
    return [
      "done",
      phrase("Sent: {answer}", { answer: given }),
      phrase("You can still change it."),
    ];
  return [
    "act",
    round > 1 ? phrase("Answer again") : phrase("Answer now"),
    phrase("The class will not see your name."),
  ];
}
