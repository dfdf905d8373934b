// A button for what cannot be undone, which acts only when it is pressed a second time.

import { button } from "../../screen/controls.js";

const PATIENCE_MS = 5000;

/**
 * @param {() => void} act
 * @param {string} words
 * @param {() => string} question What it says after the first press. With none, it acts at once.
 */
export function twiceButton(act, words, question) {
  let timer = 0;
  const made = button(press, {}, words);

  function rest() {
    clearTimeout(timer);
    timer = 0;
    made.textContent = words;
  }

  /** @param {MouseEvent} event */
  function press({ detail }) {
    if (detail > 1) return; // A double click is one decision.
    if (timer || !question()) {
      rest();
      return act();
    }
    made.textContent = question();
    timer = setTimeout(rest, PATIENCE_MS);
  }

  return made;
}
