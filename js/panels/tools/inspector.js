// The view as a tree, with a mark on whatever the last step changed.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const code = element("code");
  const legend = element("span", { class: "gw-changed" }, "changed by the last step");
  const tree = element("div", { class: "gw-tree" });
  const attributes = { class: "gw-inspector gw-scrolls", tabindex: 0, role: "group" };
  const node = element(
    "div",
    { ...attributes, "aria-label": "The view", lang: "en" },
    element("div", { class: "gw-row" }, code, legend),
    tree,
  );
  /** @type {Map<string, boolean>} The branches that the person has opened or closed. */
  const chosen = new Map();

  /** @type {(value: any) => boolean} */
  const isBranch = (value) => value !== null && typeof value === "object";

  /** @type {(value: any) => string} */
  function asPython(value) {
    if (value === null) return "None";
    if (typeof value === "boolean") return value ? "True" : "False";
    if (Array.isArray(value)) return `[${value.map(asPython).join(", ")}]`;
    if (!isBranch(value)) return typeof value === "string" ? `'${value}'` : String(value);
    const entries = Object.entries(value).map(([key, item]) => `'${key}': ${asPython(item)}`);
    return `{${entries.join(", ")}}`;
  }

  /**
   * @param {any} parent
   * @param {string[][]} changed Paths from the parent.
   * @param {string} place
   * @returns {HTMLElement[]}
   */
  function branches(parent, changed, place) {
    return Object.entries(parent).map(([key, value]) => {
      const inner = changed.filter(([first]) => !first || first === key).map((p) => p.slice(1));
      const parts = [
        element("span", { class: inner.length ? "gw-key gw-changed" : "gw-key" }, key),
        element("span", { class: "gw-unseen" }, inner.length ? " (changed) " : " "),
        element("span", { class: "gw-value" }, asPython(value)),
      ];
      const flat = Array.isArray(value) && !value.some(isBranch);
      if (!isBranch(value) || flat || !Object.keys(value).length) {
        return element("div", { class: "gw-leaf" }, ...parts);
      }
      const own = `${place}/${key}`;
      const summary = element("summary", { "data-place": own }, ...parts);
      const open = chosen.get(own) ?? inner.length > 0;
      const details = element("details", { open }, summary, ...branches(value, inner, own));
      summary.addEventListener("click", () => chosen.set(own, !details.open));
      return details;
    });
  }

  /** @param {{view: object, changed: (string | number)[][], code: string}} state */
  function update(state) {
    const focused = tree.querySelector("summary:focus")?.getAttribute("data-place");
    code.textContent = state.code;
    const changed = state.changed.map((path) => path.map(String));
    tree.replaceChildren(...branches(state.view, changed, ""));
    for (const summary of tree.querySelectorAll("summary")) {
      if (summary.dataset.place === focused) summary.focus({ preventScroll: true });
    }
  }

  return { node, update };
}
