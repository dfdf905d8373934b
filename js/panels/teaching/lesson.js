// A lesson's page, or else the menu of lessons.

import { lessonPage, lessonRow } from "./lesson-page.js";

/**
 * @typedef {{title: string, lessons: Parameters<typeof lessonRow>[1][]}} Chapter
 * @typedef {object} State It has a page or a menu.
 * @property {import("./lesson-page.js").Page} [page]
 * @property {Chapter[]} [menu]
 * @property {number} [last] With the menu: the lesson that was open before.
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const node = element("div", { class: "gw-lesson" });
  const { showPage, showList } = lessonPage(host, node);

  /** @param {Chapter} chapter */
  const chapterList = ({ title, lessons }) =>
    element(
      "div",
      {},
      element("p", { class: "gw-lesson-title", role: "heading", "aria-level": 2 }, title),
      element("ol", {}, ...lessons.map((lesson, index) => lessonRow(host, lesson, index))),
    );

  /** @param {State} state */
  function update({ page, menu = [], last = 0 }) {
    if (page) showPage(page);
    else showList(element("div", { class: "gw-lesson-menu" }, ...menu.map(chapterList)), last);
  }

  return { node, update };
}
