// Whose view is on show.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const { phraseFor } = host.language;
  const select = element("select", {
    class: "gw-field",
    "aria-label": phraseFor("whose cards to show", "Show"),
  });
  const caption = element(
    "span",
    { "aria-hidden": "true" },
    phraseFor("whose cards to show", "Show"),
  );
  const node = element("label", { class: "gw-seats gw-label" }, caption, select);
  let onShow = "";
  select.addEventListener("change", () => {
    host.send("show", { seat: JSON.parse(select.value) });
    select.value = onShow; // Until the view has changed, which may take a confirmation.
  });

  /** @param {{choices: [number | string, string][], chosen: number | string}} state */
  function update({ choices, chosen }) {
    select.replaceChildren(
      ...choices.map(([seat, words]) => new Option(words, JSON.stringify(seat))),
    );
    select.value = onShow = JSON.stringify(chosen);
  }

  return { node, update };
}
