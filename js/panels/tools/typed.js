// A box for typing moves.

import { isPlainEnter } from "../../screen/controls.js";

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const id = `gw-moves-${Math.random().toString(36).slice(2)}`;
  const suggestions = element("datalist", { id });
  const input = element("input", {
    class: "gw-field",
    type: "text",
    list: id,
    "aria-label": "Type a move",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const submit = () => {
    host.send("move", { text: input.value });
    input.value = "";
  };
  input.addEventListener("keydown", (event) => isPlainEnter(event) && submit());
  const enter = host.button(submit, { "aria-label": "Enter", title: "Enter" }, host.icon("enter"));
  const node = element(
    "div",
    { class: "gw-typed gw-joined", lang: "en" },
    suggestions,
    input,
    enter,
  );

  /** @type {[string, number] | null} */
  let returned = null;
  /** @type {number | string | undefined} */
  let typist;

  /** @param {{moves: string[], refused: [string, number] | null, seat: number | string}} state */
  function update({ moves, refused, seat }) {
    // What one person had begun to type may name their cards.
    if (seat !== typist) input.value = "";
    typist = seat;
    if (refused?.[1] !== returned?.[1]) {
      if (input.value === returned?.[0]) input.value = "";
      if (refused && !input.value && host.focused() === input) {
        input.value = refused[0];
        input.select();
      }
      returned = refused;
    }
    const [example] = [...moves].sort((one, other) => one.length - other.length);
    input.placeholder = example ? `Type a move: ${example}…` : "Type a move";
    suggestions.replaceChildren(...moves.map((move) => new Option(move)));
  }

  return { node, update };
}
