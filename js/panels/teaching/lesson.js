// The player: a list of lessons or tasks, or the page of the one that is open.

import { answerForm } from "./lesson-answer.js";
import { isDone, lessonPage, lessonRow } from "./lesson-page.js";

/**
 * @typedef {{title: string, lessons: Parameters<typeof lessonRow>[1][]}} Chapter
 * @typedef {object} State It has a page or a menu.
 * @property {import("./lesson-page.js").Page} [page]
 * @property {import("./lesson-answer.js").Form} [form] With a question's page.
 * @property {Chapter[]} [menu]
 * @property {number} [last] With the menu: the task that was open before.
 * @property {boolean} [homework] With the menu, which then counts what is done.
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const { phrase } = host.language;
  const answer = answerForm(host);
  const node = element("div", { class: "gw-lesson" });
  const { showPage, showList } = lessonPage(host, node, answer);

  /** @type {(chapter: Chapter, counts: boolean) => HTMLElement} */
  function chapterList({ title, lessons }, counts) {
    const done = lessons.filter(([, , , result]) => isDone(result)).length;
    const progress = phrase("{done} of {total} done", { done, total: lessons.length });
    const head = element(
      "div",
      { class: "gw-lesson-head" },
      element("p", { class: "gw-lesson-title", role: "heading", "aria-level": 2 }, title),
      counts ? element("p", { class: "gw-faint" }, progress) : "",
    );
    const rows = lessons.map((lesson, index) => lessonRow(host, lesson, index));
    return element("div", {}, head, element("ol", {}, ...rows));
  }

  /** @param {State} state */
  function update({ page, form, menu = [], last = 0, homework = false }) {
    host.setAttributes(node, { "data-question": Boolean(form) });
    answer.update(form);
    if (page) return showPage(page);
    const chapters = menu.map((chapter) => chapterList(chapter, homework));
    const look = homework ? "gw-homework-list" : "gw-lesson-menu";
    showList(element("div", { class: look }, ...chapters), last);
  }

  return { node, update };
}
