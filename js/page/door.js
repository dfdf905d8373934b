// The language of a pupil's page, and the words round its screen, which show before any screen does.
// It must run in browsers that are too old for the rest, so it has no new syntax.

import { languageOf } from "../screen/language.js";

/**
 * @typedef {import("../screen/language.js").Language} Language
 * @typedef {string | ((language: Language) => string)} Words A string is shown as it is.
 * @typedef {import("../screen/language.js").Catalogue & {name: string, title?: string}} Offered
 */

const STORED_AS = "ghostwidgets/language";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * It speaks as the pupil last chose, or else as the teacher did, or else as the browser does.
 * @param {{isShared?: boolean}} [options] A projector's page is nobody's own.
 */
export function openDoor({ isShared = false } = {}) {
  /** @type {{languages: Offered[], chosen: string}} */
  const { languages, chosen } = JSON.parse(byId("languages").textContent || "");
  const stored = isShared ? "" : storedChoice();
  const preferred = chosen ? [] : navigator.languages.map((tag) => tag.split("-")[0]);
  const wanted = [stored, ...preferred].map((id) => languages.find((each) => each.id === id));
  let offered = wanted.find(Boolean) || languages[0];
  let language = languageOf(offered);
  /** @type {Map<string, Words>} By the id of their element. */
  const shown = new Map();

  /** @param {Words} words */
  const say = (words) => (typeof words === "string" ? words : words(language));

  /**
   * Sets an element's text, and again whenever the language changes.
   * @param {string} id
   * @param {Words} words
   */
  function write(id, words) {
    shown.set(id, words);
    if (byId(id).textContent !== say(words)) byId(id).textContent = say(words);
  }

  function showAll() {
    document.documentElement.lang = language.code;
    byId("language").setAttribute("aria-label", language.phrase("Language"));
    for (const [id, words] of shown) write(id, words);
  }

  /** @param {() => void} changed */
  function offerSwitch(changed) {
    const select = /** @type {HTMLSelectElement} */ (byId("language"));
    for (const each of languages) {
      select.add(
        Object.assign(new Option(each.name, "", false, each === offered), { lang: each.code }),
      );
    }
    select.hidden = false;
    showAll();
    select.addEventListener("change", () => {
      offered = languages[select.selectedIndex];
      language = languageOf(offered);
      storeChoice(offered.id);
      showAll();
      changed();
    });
  }

  document.documentElement.lang = language.code;
  return {
    say,
    write,
    offerSwitch,
    /** The id of the teacher's language, if any was chosen. */
    chosen,
    languageId: () => language.id,
    title: () => offered.title || "",
  };
}

function storedChoice() {
  try {
    return localStorage.getItem(STORED_AS);
  } catch {
    return "";
  }
}

/** @param {string} id */
function storeChoice(id) {
  try {
    localStorage.setItem(STORED_AS, id);
  } catch {
    // The choice then lasts until the page is reloaded.
  }
}
