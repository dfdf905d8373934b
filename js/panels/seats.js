// Whose view is on show.

/** @param {import("../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const select = element("select", { class: "gw-field", "aria-label": "Show" });
  const caption = element("span", { "aria-hidden": "true" }, "Show");
  const node = element("label", { class: "gw-label" }, caption, select);
  select.addEventListener("change", () => host.send("show", { seat: JSON.parse(select.value) }));

  /** @param {{choices: [number | string, string][], chosen: number | string}} state */
  function update({ choices, chosen }) {
    select.replaceChildren(
      ...choices.map(([seat, words]) => new Option(words, JSON.stringify(seat))),
    );
    select.value = JSON.stringify(chosen);
  }

  return { node, update };
}
