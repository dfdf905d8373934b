// Shares the keyboard between a widget and the notebook round it.

import { setAttributes } from "../screen/dom.js";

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
      const [focused] = event.composedPath();
      if (focused instanceof Element && root.contains(focused)) {
        setAttributes(focused, { [SUPPRESS]: !isJupytersKey(event) && "true" });
      }
    },
    { capture: true, signal },
  );
  // JupyterLab listens on a text area itself, to cancel its line breaks and its undo.
  root.addEventListener("beforeinput", (event) => event.stopPropagation(), {
    capture: true,
    signal,
  });
}

/** @param {KeyboardEvent} event */
function isJupytersKey({ key, ctrlKey, metaKey, shiftKey }) {
  const command = ctrlKey || metaKey;
  if (key === "Enter") return shiftKey || command;
  return key === "Tab" || key === "Escape" || (command && key.toLowerCase() === "s");
}
