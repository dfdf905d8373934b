// Hides a widget's still picture while the widget is live.
//
// The picture is a bare image in the output after its caption, and only the caption has a class.
// See ghostwidgets/widgets/hosts/still.py.

import { element } from "../screen/dom.js";

// What holds one output in Jupyter and Voila, in VS Code, and in Colab.
const OUTPUT = ":is(.jp-OutputArea-child, .output_container, .display_data)";

/** @param {string} name The widget's. */
function outputsOf(name) {
  const caption = `.gw-still-${name}`;
  return `${caption}, ${OUTPUT}:has(${caption}), ${OUTPUT}:has(${caption}.gw-still-picture) + *`;
}

/**
 * A rule, since the picture may come later than the widget.
 * @param {string} name
 */
export function hideStills(name) {
  const id = `gw-still-${name}`;
  if (document.getElementById(id)) return;
  document.head.append(element("style", { id }, `${outputsOf(name)} { display: none !important }`));
}

/**
 * A closed widget must not give way to an out-of-date picture, but a notebook that is opened
 * again must show it. So those on the page stay hidden, and the rule goes.
 * @param {string} name
 */
export function allowNewStills(name) {
  const rule = document.getElementById(`gw-still-${name}`);
  if (!rule) return;
  for (const output of document.querySelectorAll(outputsOf(name))) {
    if (output instanceof HTMLElement) output.style.display = "none";
  }
  rule.remove();
}
