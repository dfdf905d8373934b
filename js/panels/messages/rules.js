// Every rule of the game.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const { phrase } = host.language;
  const attributes = { class: "gw-rules gw-scrolls", tabindex: 0, role: "group" };
  const node = element("div", { ...attributes, "aria-label": phrase("The rules") });

  /** @param {{rules: {id: string, title: string, sentences: [string, string | null][]}[]}} state */
  function update({ rules }) {
    const entries = rules.map(({ title, sentences }) =>
      element("div", {}, element("strong", {}, title), host.ruleText(sentences)),
    );
    node.replaceChildren(...entries);
  }

  return { node, update };
}
