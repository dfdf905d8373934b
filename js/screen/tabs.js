// The row of tabs under a board, and the sheet that shows the open one.

import { element, setAttributes } from "./dom.js";

const MOST_IN_A_ROW = 5;

/**
 * @param {{name: string, slot: string, title: string}[]} panels
 * @param {(name: string) => void} choose
 */
export function tabStrip(panels, choose) {
  const id = `gw-${Math.random().toString(36).slice(2)}`;
  const list = element("div", { class: "gw-tabs", role: "tablist", hidden: true });
  const sheet = element("div", { class: "gw-sheet", role: "tabpanel", id, hidden: true });
  /** @type {Map<string, HTMLButtonElement>} */
  const tabs = new Map();
  for (const { name, title } of panels.filter(({ slot }) => slot === "tab")) {
    const attributes = { type: "button", role: "tab", id: `${id}-${name}`, "aria-controls": id };
    const tab = element("button", attributes, title);
    tab.addEventListener("click", () => choose(name));
    tabs.set(name, tab);
    list.append(tab);
  }

  list.addEventListener("keydown", (event) => {
    const shown = [...tabs.values()].filter((tab) => !tab.hidden);
    const at = shown.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const next = shown.at(to % shown.length);
    next?.focus();
    next?.click();
  });

  return {
    list,
    sheet,
    /**
     * @param {string[]} offered
     * @param {string} open
     */
    update(offered, open) {
      // On a narrow board the tabs stand in even rows.
      const columns = Math.ceil(offered.length / Math.ceil(offered.length / MOST_IN_A_ROW));
      setAttributes(list, { hidden: !open, style: open && `--gw-columns: ${columns}` });
      setAttributes(sheet, { hidden: !open, "aria-labelledby": open && `${id}-${open}` });
      for (const [name, tab] of tabs) {
        setAttributes(tab, {
          hidden: !offered.includes(name),
          "aria-selected": String(name === open),
          tabindex: name === open ? 0 : -1,
        });
      }
    },
    /** @param {string} name */
    focus(name) {
      tabs.get(name)?.focus({ preventScroll: true });
      sheet.scrollIntoView({ block: "nearest" });
    },
  };
}
