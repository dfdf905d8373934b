// Says phrases in one language, from the words that Python takes out of its catalogue.
//
// Babel finds a phrase by the name of the call and its literal text. It misses a call that stands
// inside another one's brackets, so put that one in a variable first.

/**
 * @typedef {object} Catalogue
 * @property {string} id
 * @property {string} code
 * @property {Record<string, string[]>} words By key: the translation, or each plural form.
 * @property {string} formFor A digit for each count up to 199.
 *
 * @typedef {Record<string, string | number>} Places
 * @typedef {ReturnType<typeof languageOf>} Language
 */

/** @param {Catalogue} catalogue */
export function languageOf({ id, code, words, formFor }) {
  const known = new Map(Object.entries(words));
  const numbers = new Intl.NumberFormat(code);

  /**
   * @param {string} text
   * @param {Places} places
   */
  const filled = (text, places) =>
    text.replace(/\{([a-z_]+)\}/g, (_, name) => {
      const value = places[name];
      return typeof value === "number" ? numbers.format(value) : value;
    });

  /** @type {(key: string, english: string, places?: Places, form?: number) => string} */
  const said = (key, english, places = {}, form = 0) =>
    filled((known.get(key) || [])[form] || english, places);

  /** @type {(value: number, digits: number, style: "decimal" | "percent") => string} */
  const rounded = (value, digits, style) =>
    value.toLocaleString(code, {
      style,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });

  return {
    id,
    code,
    /** @type {(text: string, places?: Places) => string} */
    phrase: (text, places) => said(text, text, places),
    /** @type {(context: string, text: string, places?: Places) => string} */
    phraseFor: (context, text, places) => said(`${context}\x04${text}`, text, places),
    /** @type {(one: string, many: string, count: number, places?: Places) => string} */
    plural: (one, many, count, places) => {
      const size = Math.abs(count);
      const form = Number(formFor[size < 200 ? size : 100 + (size % 100)]);
      return said(
        `${one}\0${many}`,
        size === 1 ? one : many,
        Object.assign({ count }, places),
        form,
      );
    },
    /** @type {(value: number, digits?: number) => string} */
    decimal: (value, digits = 1) => rounded(value, digits, "decimal"),
    /** @type {(share: number, digits?: number) => string} */
    percent: (share, digits = 0) => rounded(share, digits, "percent"),
  };
}

export const ENGLISH = languageOf({ id: "en", code: "en", words: {}, formFor: "" });
