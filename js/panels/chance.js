// The possible results of a die or a card, with their odds.

/** @param {import("../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const waits = element("input", { type: "checkbox" });
  waits.addEventListener("change", () => host.send("wait", { on: waits.checked }));
  const advice = element("p");
  const list = element("div", { class: "gw-results" });
  const label = element("label", { class: "gw-label" }, waits, "Wait for me at every die and card");
  const node = element("div", { class: "gw-chance" }, advice, list, label);

  /** @param {{results: [string, string, number][], waits: boolean}} state */
  function update(state) {
    const hadFocus = list.contains(host.focused());
    waits.checked = state.waits;
    advice.textContent = state.results.length
      ? "Choose what comes next, or leave it to chance on the board."
      : "When a die or a card is next, its results are listed here with their odds.";
    const results = state.results.map(([move, fraction, share]) => {
      const percent = `${(share * 100).toFixed(1)}%`;
      return host.button(
        ({ detail }) => detail < 2 && host.send("choose", { move }),
        { style: `--gw-share: ${percent}` },
        element("strong", {}, move),
        " ",
        element("span", {}, `${fraction} · ${percent}`),
      );
    });
    list.replaceChildren(...results);
    if (hadFocus) results[0]?.focus({ preventScroll: true });
  }

  return { node, update };
}
