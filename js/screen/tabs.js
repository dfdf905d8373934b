// The row of tabs under a board, and the sheet that shows the open one.

import { arrange, element, setAttributes } from "./dom.js";

const MOST_IN_A_ROW = 5;

/** @param {(name: string) => void} choose */
export function tabStrip(choose) {
  const id = `gw-${Math.random().toString(36).slice(2)}`;
  const list = element("div", { class: "gw-tabs", role: "tablist", hidden: true });
  const sheet = element("div", { class: "gw-sheet", role: "tabpanel", id, hidden: true });
  /** @type {Map<string, HTMLButtonElement>} */
  const tabs = new Map();

  /** @param {string} name */
  function newTab(name) {
    const attributes = { type: "button", role: "tab", id: `${id}-${name}`, "aria-controls": id };
    const tab = element("button", attributes);
    tab.addEventListener("click", () => choose(name));
    tabs.set(name, tab);
    return tab;
  }

  list.addEventListener("keydown", (event) => {
    const shown = [...list.querySelectorAll("button")];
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
     * @param {import("./screen.js").State["layout"]} layout
     * @param {string} open
     */
    update(layout, open) {
      const offered = layout
        .filter(([, slot]) => slot === "tab")
        .filter(([, , title], at, all) => all.findIndex((each) => each[2] === title) === at)
        .map(([name, , title]) => {
          const tab = tabs.get(name) ?? newTab(name);
          if (tab.textContent !== title) tab.textContent = title;
          const chosen = name === open;
          setAttributes(tab, { "aria-selected": String(chosen), tabindex: chosen ? 0 : -1 });
          return tab;
        });
      arrange(list, offered);
      // On a narrow board the tabs stand in even rows.
      const rows = Math.ceil(offered.length / MOST_IN_A_ROW) || 1;
      list.style.setProperty("--gw-columns", String(Math.ceil(offered.length / rows)));
      list.hidden = !open;
      setAttributes(sheet, { hidden: !open, "aria-labelledby": open ? `${id}-${open}` : null });
    },
    /** @param {string} name */
    open(name) {
      choose(name);
      tabs.get(name)?.focus({ preventScroll: true });
      sheet.scrollIntoView({ block: "nearest" });
    },
  };
}
