// The tree of every line that was tried, and the comment on this step.

import { commentBox } from "./variations.comment.js";

/**
 * @typedef {{depth: number, steps: Record<string, [string, string]>}} Row
 * @typedef {import("./variations.comment.js").Place & {outline: number, rows: Record<string, Row>,
 *   above: number, below: number, onMain: boolean, deletes: number}} State
 */

const DELETE = "Delete from here";

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const tree = element("div", { class: "gw-lines gw-scrolls" });
  const comment = commentBox(host);
  const toMain = host.button(() => host.send("to_main"), {}, "Back to the main line");
  const makeMain = host.button(() => host.send("make_main"), {}, "Make main line");
  const remove = host.button(askOrDelete, {}, DELETE);
  const tools = element("div", { class: "gw-row gw-line-tools" }, toMain, makeMain, remove);
  const lines = element("div", { class: "gw-tree-and-tools" }, tree, tools);
  const node = element("div", { class: "gw-variations", lang: "en" }, lines, comment.node);
  let deletes = 0;
  let isPressed = false;
  /** @type {State | undefined} */
  let undrawn;

  // A comment's last letters redraw the tree. Between a press and its release, that loses the click.
  tree.addEventListener("pointerdown", () => {
    isPressed = true;
  });
  function release() {
    isPressed = false;
    if (undrawn) setTimeout(drawTree);
  }
  for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
    window.addEventListener(type, release, { capture: true, signal: host.signal });
  }

  /**
   * Nothing brings deleted steps back, so more than one takes a second, separate click.
   * @param {MouseEvent} event
   */
  function askOrDelete({ detail }) {
    if (detail > 1) return;
    if (deletes === 1 || remove.textContent !== DELETE) host.send("delete");
    else remove.textContent = `Yes, delete ${deletes} steps`;
  }
  remove.addEventListener("blur", () => remove.replaceChildren(DELETE));

  /** @type {(outline: number, row: number, content: Row, here: number[]) => HTMLElement} */
  function lineFor(outline, row, { depth, steps }, here) {
    const line = element("div", { "data-depth": depth });
    line.style.setProperty("--gw-depth", String(Math.min(depth, 8)));
    if (row === 0) line.append(element("span", { class: "gw-main-label" }, "Main line"));
    let previous = Number.POSITIVE_INFINITY;
    for (const [key, [move, comment]] of Object.entries(steps)) {
      const index = Number(key);
      const middle = Math.floor((previous + index) / 2);
      if (index > previous + 1) {
        const name = `Moves ${previous + 1} to ${index - 1}`;
        const go = () => host.send("goto", { outline, row, index: middle });
        line.append(host.button(go, { class: "gw-move", "aria-label": name, title: name }, "…"));
      }
      previous = index;
      const current = row === here[0] && index === here[1];
      const chip = host.button(
        () => host.send("goto", { outline, row, index }),
        { class: "gw-move", "aria-current": current && "step" },
        ...(index ? [element("small", {}, `${index}. `)] : []),
        move,
      );
      line.append(chip, ...(comment ? [element("span", { class: "gw-aside" }, comment)] : []));
    }
    return line;
  }

  /** @param {string} words */
  const gap = (words) => element("span", { class: "gw-gap" }, words);

  function drawTree() {
    if (!undrawn || isPressed) return;
    const { outline, rows, above, below, here } = undrawn;
    undrawn = undefined;
    const hadFocus = tree.contains(host.focused());
    tree.replaceChildren(
      ...(above ? [gap(`… ${above} more above`)] : []),
      ...Object.entries(rows).map(([row, content]) => lineFor(outline, Number(row), content, here)),
      ...(below ? [gap(`… ${below} more below`)] : []),
    );
    /** @type {HTMLElement | null} */
    const current = tree.querySelector("[aria-current]");
    host.rove(tree, "[aria-current]");
    host.reveal(tree, current);
    if (hadFocus) current?.focus({ preventScroll: true });
  }

  /** @param {State} state */
  function update(state) {
    deletes = state.deletes;
    remove.textContent = DELETE;
    host.setAttributes(remove, { "aria-disabled": !deletes && "true" });
    for (const one of [toMain, makeMain])
      host.setAttributes(one, { "aria-disabled": state.onMain && "true" });
    undrawn = state;
    drawTree();
    comment.update(state);
  }

  return { node, update };
}
