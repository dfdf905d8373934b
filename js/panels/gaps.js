// For a sentence that holds an element, such as a list or a bold figure, wherever a language has it.

/** Fills the element's place in a phrase. No name can hold it. */
export const GAP = "\x01";

/**
 * The words before the gap, and those after it.
 * @param {string} text
 */
export function aroundGap(text) {
  const [before, ...after] = text.split(GAP);
  return [before, after.join("")];
}

/**
 * The children of an element that says this text.
 * @param {string} text
 * @param {Node} node
 */
export function inGap(text, node) {
  const [before, after] = aroundGap(text);
  return [before, node, after];
}
