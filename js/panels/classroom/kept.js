// The projector changes several times a second, so its panels change their nodes in place.
// A node that was replaced between a press and its release would lose the click.

import { arrange } from "../../screen/dom.js";

/**
 * Keeps one child of `parent` for each place in a list.
 * @template Item
 * @param {Element} parent
 * @param {(place: number) => {node: Element, show: (item: Item) => void}} make
 * @returns {(items: Item[]) => void}
 */
export function keptList(parent, make) {
  /** @type {ReturnType<typeof make>[]} */
  let rows = [];
  return (items) => {
    rows = items.map((_, place) => rows[place] ?? make(place));
    for (const [place, row] of rows.entries()) row.show(items[place]);
    arrange(
      parent,
      rows.map(({ node }) => node),
    );
  };
}

/**
 * @param {Element} node
 * @param {string | number} text
 */
export function setText(node, text) {
  if (node.textContent !== String(text)) node.textContent = String(text);
}

/**
 * An open list would close if its options were replaced.
 * @param {HTMLSelectElement} select
 * @param {[value: string | number, words: string][]} options
 */
export function setOptions(select, options) {
  const wanted = JSON.stringify(options);
  if (select.dataset.options === wanted) return;
  select.dataset.options = wanted;
  select.replaceChildren(...options.map(([value, words]) => new Option(words, String(value))));
}
