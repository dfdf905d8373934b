// Applies the differences between one state of a screen and the next.

/** @typedef {(string | number)[]} Path */
/**
 * `[path]` removes a part, `[path, value]` sets one, and the longest form splices a list.
 * @typedef {([Path] | [Path, unknown] | [Path, number, number, unknown[]])[]} Patch
 */
/** @typedef {(...path: Path) => boolean} Touched Whether anything at this path has changed. */

/**
 * @param {any} state It is changed in place.
 * @param {Patch} patch
 */
export function applyPatch(state, patch) {
  /** @param {Path} path */
  const at = (path) => path.reduce((part, name) => part[name], state);
  for (const change of structuredClone(patch)) {
    const [path] = change;
    const [parent, key] = [at(path.slice(0, -1)), path[path.length - 1]];
    if (change.length === 1) delete parent[key];
    else if (change.length === 4) parent[key].splice(change[1], change[2], ...change[3]);
    else {
      // Not an assignment, since a key may be a user's text, such as "__proto__".
      const open = { writable: true, enumerable: true, configurable: true };
      Object.defineProperty(parent, key, { value: change[1], ...open });
    }
  }
}

/**
 * @param {Patch} patch
 * @returns {Touched}
 */
export function touchedBy(patch) {
  return (...asked) =>
    patch.some(([path]) => asked.every((name, at) => at >= path.length || path[at] === name));
}
