// A homework on the projector: pupils by tasks, to show who is stuck where.

import { keptList, setText } from "./kept.js";

/**
 * @typedef {[standing: keyof typeof STANDINGS, wrong: number]} Cell
 * @typedef {{name: string, online: boolean, at: number | null, cells: Cell[]}} Row
 */

const BY_NAME = new Intl.Collator(undefined, { numeric: true });

/** A sign and its meaning. */
const STANDINGS = {
  "": ["", "not begun"],
  started: ["…", "begun"],
  wrong: ["✗", "wrong once"],
  stuck: ["✗", "stuck"],
  missed: ["✗", "right, but not at the first try"],
  done: ["✓", "done"],
};

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes } = host;
  const title = element("p", { class: "gw-activity-title" });
  const tasks = element("ol", { class: "gw-progress-tasks" });
  const grid = element("ul", { class: "gw-progress-grid", "aria-label": "The pupils" });
  const key = "✓ done   ✗ wrong, with the number of tries   … begun   A frame marks the open task.";
  const legend = element("p", { class: "gw-faint gw-progress-key" }, key);
  const head = element("div", { class: "gw-row gw-activity-head" }, title);
  const node = element("div", { class: "gw-activity gw-progress" }, head, tasks, grid, legend);

  const showTasks = keptList(tasks, (place) => {
    const [words, done] = [element("span"), element("strong")];
    const stuck = element("strong", { class: "gw-notice" });
    /** @param {{title: string, cells: Cell[]}} task */
    function show({ title, cells }) {
      /** @param {string} wanted */
      const count = (wanted) => cells.filter(([standing]) => standing === wanted).length;
      setText(words, `${place + 1}. ${title}`);
      setText(done, `${count("done")} of ${cells.length} done`);
      setText(stuck, count("stuck") ? ` ${count("stuck")} stuck` : "");
    }
    return { node: element("li", {}, words, element("p", {}, done, stuck)), show };
  });

  const showRows = keptList(grid, () => {
    const [name, cells] = [element("strong"), element("div")];
    const item = element("li", {}, name, cells);
    /** @type {number | null} */
    let at = null;
    const showCells = keptList(cells, (place) => {
      const cell = element("span", { role: "img" });
      /** @param {Cell} given */
      function show([standing, wrong]) {
        const [sign, meaning] = STANDINGS[standing];
        setText(cell, standing === "stuck" ? `${sign}${wrong}` : sign || `${place + 1}`);
        setAttributes(cell, { "data-standing": standing, "data-open": place === at });
        setAttributes(cell, { "aria-label": `Task ${place + 1}: ${meaning}` });
      }
      return { node: cell, show };
    });
    /** @param {Row} row */
    function show(row) {
      at = row.at;
      setText(name, row.name);
      setAttributes(item, { "data-away": !row.online });
      showCells(row.cells);
    }
    return { node: item, show };
  });

  /** @param {{title: string, tasks: string[], rows: Row[]}} state */
  function update({ title: words, tasks: titles, rows }) {
    setText(title, words);
    grid.style.setProperty("--gw-tasks", String(titles.length));
    showTasks(titles.map((title, at) => ({ title, cells: rows.map(({ cells }) => cells[at]) })));
    showRows([...rows].sort((one, other) => BY_NAME.compare(one.name, other.name)));
  }

  return { node, update };
}
