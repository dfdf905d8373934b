// The events in sentences. Where the viewer may travel, a click on a line goes to its step.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes } = host;
  const { phrase } = host.language;
  /** @type {(later: boolean, words: string) => HTMLButtonElement} */
  const pager = (later, words) =>
    host.button(() => host.send("page", { later }), { "data-quiet": true }, words);
  const [earlier, later] = [
    pager(false, phrase("Show earlier")),
    pager(true, phrase("Show later")),
  ];
  const list = element("ol");
  const node = element("div", { class: "gw-log gw-scrolls" }, earlier, list, later);
  /** @type {Map<number, {item: HTMLElement, source: string}>} */
  const rows = new Map();
  let travels = true;

  /** @typedef {[[string, string][], string]} Row Its events with their rules, and its comment. */

  /** @type {(index: number, row: Row) => HTMLElement} */
  function itemFor(index, [events, comment]) {
    const go = () => host.send("goto", { index });
    const lines = events.map(([text, rule], order) => {
      const number = element("span", { class: "gw-log-number" }, order ? "" : String(index));
      const parts = [number, element("span", {}, text)];
      const looks = { class: "gw-log-line" };
      const line = travels ? host.button(go, looks, ...parts) : element("span", looks, ...parts);
      return element("div", {}, line, host.ruleButton(rule));
    });
    const note = comment ? [element("p", { class: "gw-comment" }, comment)] : [];
    return element("li", {}, ...lines, ...note);
  }

  /**
   * @param {{rows: Record<string, Row>, index: number, earlier: boolean, later: boolean,
   *   travels: boolean}} state
   */
  function update(state) {
    for (const [index, { item, source }] of rows) {
      if (travels === state.travels && source === JSON.stringify(state.rows[index])) continue;
      item.remove();
      rows.delete(index);
    }
    travels = state.travels;
    let next = list.firstElementChild;
    for (const [key, row] of Object.entries(state.rows)) {
      const index = Number(key);
      const item = rows.get(index)?.item ?? list.insertBefore(itemFor(index, row), next);
      if (!rows.has(index)) rows.set(index, { item, source: JSON.stringify(row) });
      next = item.nextElementSibling;
      const current = index === state.index;
      setAttributes(item, { "aria-current": current && "step", "data-ahead": index > state.index });
    }
    earlier.hidden = !state.earlier;
    later.hidden = !state.later;
    host.rove(node, "[aria-current] button");
    host.reveal(node, rows.get(state.index)?.item);
  }

  const sizes = new ResizeObserver(() => host.reveal(node, list.querySelector("[aria-current]")));
  sizes.observe(node);
  host.signal.addEventListener("abort", () => sizes.disconnect());

  return { node, update };
}
