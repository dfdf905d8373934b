// A homework's list of tasks, or the words of the one that is open.

import { answerForm } from "./homework-answer.js";
import { lessonPage, lessonRow } from "./lesson-page.js";

/**
 * @typedef {{title: string, tasks: Parameters<typeof lessonRow>[1][], last: number}} List
 * @typedef {object} State It has a list or a page.
 * @property {List} [list]
 * @property {import("./lesson-page.js").Page} [page]
 * @property {import("./homework-answer.js").Form} [form] With a question's page.
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const answer = answerForm(host);
  const node = element("div", { class: "gw-lesson gw-homework" });
  const { showPage, showList } = lessonPage(host, node, answer);

  /** @param {State} state */
  function update({ list, page, form }) {
    host.setAttributes(node, { "data-question": Boolean(form) });
    if (list) showList(taskList(list), list.last);
    answer.update(form, page?.number ?? -1);
    if (page) showPage(page);
  }

  /** @param {List} state */
  function taskList({ title, tasks }) {
    const done = tasks.filter(([, , , result]) => !["", "started", "failed"].includes(result));
    return element(
      "div",
      { class: "gw-homework-list" },
      element(
        "div",
        { class: "gw-lesson-head" },
        element("p", { class: "gw-lesson-title", role: "heading", "aria-level": 2 }, title),
        element("p", { class: "gw-faint" }, `${done.length} of ${tasks.length} done`),
      ),
      element("ol", {}, ...tasks.map((task, index) => lessonRow(host, task, index))),
    );
  }

  return { node, update };
}
