// Gives the person at the screen a file.

import { element } from "./dom.js";

const KEPT_MS = 60_000;

/**
 * @param {string} name
 * @param {string} text
 * @param {string} [type] The media type.
 */
export function downloadFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  const link = element("a", { href, download: name, hidden: true });
  // VS Code saves a file only for a click that reaches the document.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
