// Small helpers that every panel shares.

/** @typedef {string | number | boolean | null | undefined} Attribute */

/**
 * An element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

/**
 * `true` gives a bare attribute, and `false`, `null` or `undefined` removes one.
 * @param {Element} node
 * @param {Record<string, Attribute>} attributes
 */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) {
      node.removeAttribute(name);
      continue;
    }
    const text = value === true ? "" : String(value);
    if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
}

const SUPPRESS = "data-lm-suppress-shortcuts";

/**
 * Keeps Jupyter from taking the keys ("a" inserts a cell) while the focus is inside `root`,
 * except for those that leave the widget, save the notebook or run the cell.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal Ends it.
 */
export function keepKeys(root, signal) {
  // Jupyter looks for the attribute on the focused element. Some versions listen as the key goes
  // down through the document, so only a listener on the window is sure to come first.
  window.addEventListener(
    "keydown",
    (event) => {
      const focused = event.target;
      if (focused instanceof Element && root.contains(focused)) {
        setAttributes(focused, { [SUPPRESS]: !isJupytersKey(event) && "true" });
      }
    },
    { capture: true, signal },
  );
}

/** @param {KeyboardEvent} event */
function isJupytersKey({ key, ctrlKey, metaKey, shiftKey }) {
  const command = ctrlKey || metaKey;
  if (key === "Enter") return shiftKey || command;
  return key === "Tab" || key === "Escape" || (command && key.toLowerCase() === "s");
}
