// A homework on the projector: pupils by tasks, to show who is stuck where.

import { keptList, setText } from "./kept.js";

/**
 * @typedef {[standing: keyof ReturnType<typeof standingsIn>, wrong: number]} Cell
 * @typedef {{name: string, online: boolean, at: number | null, cells: Cell[]}} Row
 */

const BY_NAME = new Intl.Collator(undefined, { numeric: true });

/**
 * A sign and its meaning.
 * @param {import("../../screen/screen.js").Language} language
 */
const standingsIn = ({ phraseFor }) => ({
  "": ["", phraseFor("a task", "not begun")],
  started: ["…", phraseFor("a task", "begun")],
  wrong: ["✗", phraseFor("a task", "wrong once")],
  stuck: ["✗", phraseFor("a pupil at a task", "stuck")],
  missed: ["✗", phraseFor("a task", "right, but not at the first try")],
  done: ["✓", phraseFor("a task", "done")],
});

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes } = host;
  const { phrase, phraseFor, plural } = host.language;
  const title = element("p", { class: "gw-activity-title" });
  const tasks = element("ol", { class: "gw-progress-tasks" });
  const grid = element("ul", { class: "gw-progress-grid", "aria-label": phrase("The pupils") });
  const standings = standingsIn(host.language);
  const key = [
    standings.done.join(" "),
    `✗ ${phraseFor("a task", "wrong, with the number of tries")}`,
    standings.started.join(" "),
    phrase("A frame marks the open task."),
  ].join("   ");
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
      const [right, held, total] = [count("done"), count("stuck"), cells.length];
      // Translators: {count} of the {total} pupils have done this task.
      const finished = plural("{count} of {total} done", "{count} of {total} done", right, {
        total,
      });
      // Translators: {count} pupils are stuck at this task.
      const warning = plural("{count} stuck", "{count} stuck", held);
      setText(done, finished);
      setText(stuck, held ? ` ${warning}` : "");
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
        const [sign, meaning] = standings[standing];
        setText(cell, standing === "stuck" ? `${sign}${wrong}` : sign || `${place + 1}`);
        setAttributes(cell, { "data-standing": standing, "data-open": place === at });
        const label = phrase("Task {number}: {standing}", { number: place + 1, standing: meaning });
        setAttributes(cell, { "aria-label": label });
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
