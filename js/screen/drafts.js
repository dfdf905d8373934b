// Keeps what has been typed into a form and not yet sent, until this tab of the browser closes.
// So it outlasts a reload, and a panel that is thrown away. Never keep what may name a hidden card.

/** @param {string} form */
const keyOf = (form) => `gw-draft ${location.pathname} ${form}`;

/**
 * @param {string} form Names the form, and what it is about.
 * @returns {string | null}
 */
export function draftOf(form) {
  try {
    return sessionStorage.getItem(keyOf(form));
  } catch {
    return null;
  }
}

/**
 * @param {string} form
 * @param {string | null} text Null forgets it.
 */
export function keepDraft(form, text) {
  try {
    if (text === null) sessionStorage.removeItem(keyOf(form));
    else sessionStorage.setItem(keyOf(form), text);
  } catch {
    // A sandboxed frame has no storage. The text is still in its box.
  }
}
