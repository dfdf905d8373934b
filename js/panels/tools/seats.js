// Whose view is on show. Cards that would spoil a game are shown only after a question.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button } = host;
  const select = element("select", { class: "gw-field", "aria-label": "Show" });
  const caption = element("span", { "aria-hidden": "true" }, "Show");
  const words = element("strong");
  const no = button(() => host.send("answer", { yes: false }), {}, "Keep them hidden");
  const yes = button(() => host.send("answer", { yes: true }), {}, "Show the cards");
  const asking = element("div", { class: "gw-row", role: "alert" }, words, yes, no);
  const label = element("label", { class: "gw-label" }, caption, select);
  const node = element("div", { class: "gw-seats gw-row" }, label, asking);
  select.addEventListener("change", () => host.send("show", { seat: JSON.parse(select.value) }));

  /** @param {{choices: [number | string, string][], chosen: number | string, question: string}} state */
  function update({ choices, chosen, question }) {
    const wanted = select.value;
    const hadFocus = asking.contains(host.focused());
    select.replaceChildren(
      ...choices.map(([seat, words]) => new Option(words, JSON.stringify(seat))),
    );
    select.value = question && wanted ? wanted : JSON.stringify(chosen);
    words.textContent = question;
    asking.hidden = !question;
    if (hadFocus && !question) select.focus({ preventScroll: true });
  }

  return { node, update };
}
