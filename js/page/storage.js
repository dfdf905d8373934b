// A page's entries in localStorage, and this tab's place in sessionStorage. An entry is never
// changed: ghostwidgets/teaching/pages/browser_storage.py says why.
//
// A key is "ghostwidgets/<subject>/<edition>/<entry>/<address>". A page reads the entries of its
// subject at its own address. A homework also reads those of its own edition at any address, so
// that it can be moved. Two teachers' "Week 1" on one site differ in both.

/** @typedef {import("./door.js").Words} Words */

/** @type {Words} */
const NO_STORAGE = ({ phrase }) => phrase("This browser lets the page keep nothing here.");
/** @type {Words} */
const FULL = ({ phrase }) => phrase("This browser's storage is full.");

/** @typedef {{name: string, text: string, replaces: string[]}} Write */

export class PageStorage {
  /** Whether this page is a file that would start empty under another path. */
  isTiedToFile;
  /** @type {Set<string>} The entries in the browser that Python knows of. */
  #known = new Set();
  /** @type {Map<string, string>} */
  #unwritten = new Map();
  /** @type {Set<string>} To remove, once all that replaces them has been written. */
  #replaced = new Set();
  /** @type {Words} */
  #fault = "";
  #say;
  #subject;
  #edition;
  #address;
  #isHomework;

  /**
   * @param {{subject: string, edition: string, isHomework: boolean}} page
   * @param {(words: Words) => string} say
   */
  constructor({ subject, edition, isHomework }, say) {
    this.#say = say;
    this.#subject = `ghostwidgets/${subject}/`;
    this.#edition = edition;
    this.#isHomework = isHomework;
    // Each download of a homework gets another name on the disk.
    this.#address = isHomework && location.protocol === "file:" ? "" : location.pathname;
    // Firefox gives each file a storage of its own, which no script can find out.
    const isFirefox = navigator.userAgent.includes("Firefox/");
    this.isTiedToFile = location.protocol === "file:" && (isFirefox || !isHomework);
    this.#attempt(() => {
      localStorage.setItem("ghostwidgets/probe", "probe");
      localStorage.removeItem("ghostwidgets/probe");
    });
  }

  /** Why the work is not being kept, or empty. */
  get fault() {
    return this.#say(this.#fault);
  }

  /** What has come and gone since the last call, by other tabs. */
  news() {
    const keys = this.#keys();
    /** @type {Record<string, string>} */
    const found = {};
    for (const [name, key] of keys) {
      const text = this.#known.has(name) ? null : localStorage.getItem(key);
      if (text !== null) found[name] = text;
    }
    const gone = [...this.#known].filter((name) => !keys.has(name));
    this.#known = new Set(keys.keys());
    return { found, gone, fault: this.fault };
  }

  /**
   * What cannot be written now is tried again with the next write.
   * @param {Write[]} writes
   */
  write(writes) {
    if (!writes.length) return;
    for (const { name, text, replaces } of writes) {
      for (const old of replaces) if (!this.#unwritten.delete(old)) this.#replaced.add(old);
      this.#unwritten.set(name, text);
    }
    this.#attempt(() => {
      for (const [name, text] of this.#unwritten) {
        localStorage.setItem(this.#keyOf(name), text);
        this.#unwritten.delete(name);
        this.#known.add(name);
      }
      for (const name of this.#replaced) localStorage.removeItem(this.#keyOf(name));
      this.#replaced.clear();
    });
  }

  /** Removes all that this page has kept. */
  clear() {
    for (const key of this.#keys().values()) localStorage.removeItem(key);
    this.place = {};
  }

  /** @returns {object} */
  get place() {
    try {
      return { ...JSON.parse(sessionStorage.getItem(this.#keyOf("place")) ?? "{}") };
    } catch {
      return {};
    }
  }

  set place(place) {
    try {
      sessionStorage.setItem(this.#keyOf("place"), JSON.stringify(place));
    } catch {
      // A reload then begins at the first screen, and loses no work.
    }
  }

  /** @param {string} name */
  #keyOf(name) {
    return `${this.#subject}${this.#edition}/${name}/${this.#address}`;
  }

  /** The keys that this page reads, by the names of their entries. */
  #keys() {
    /** @type {Map<string, string>} */
    const keys = new Map();
    try {
      for (const key of Object.keys(localStorage)) {
        if (!key.startsWith(this.#subject)) continue;
        const [edition, name, ...path] = key.slice(this.#subject.length).split("/");
        const wasMoved = this.#isHomework && edition === this.#edition;
        if (wasMoved || path.join("/") === this.#address) keys.set(name, key);
      }
    } catch {
      this.#fault = NO_STORAGE;
    }
    return keys;
  }

  /** @param {() => void} change */
  #attempt(change) {
    try {
      change();
      this.#fault = "";
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#fault = isFull ? FULL : NO_STORAGE;
    }
  }
}
