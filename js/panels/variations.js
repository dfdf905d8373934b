// The tree of every line that was tried, and the comment on this step.

/** @param {import("../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const tree = element("div", { class: "gw-lines gw-scrolls" });
  const caption = element("span");
  const text = element("textarea", {
    class: "gw-field",
    placeholder: "What is worth noting here?",
  });
  const save = host.button(keep, {}, "Save comment");
  const editor = element("div", { class: "gw-remark" }, element("label", {}, caption, text), save);
  const node = element("div", { class: "gw-variations" }, tree, editor);
  let saved = "";
  let place = "";

  function markUnsaved() {
    const unsaved = text.value !== saved;
    host.setAttributes(save, { "aria-disabled": !unsaved && "true", "data-primary": unsaved });
  }

  function keep() {
    if (text.value !== saved) host.send("comment", { text: text.value });
  }

  text.addEventListener("focus", () => host.send("pause"));
  text.addEventListener("input", markUnsaved);
  text.addEventListener("blur", keep);

  /** @typedef {{depth: number, steps: Record<string, [string, string]>}} Row */

  /** @type {(outline: number, row: number, content: Row, here: number[]) => HTMLElement} */
  function lineFor(outline, row, { depth, steps }, here) {
    const line = element("div", {
      "data-depth": depth,
      style: `--gw-depth: ${Math.min(depth, 8)}`,
    });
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

  /**
   * @param {{outline: number, rows: Record<string, Row>, above: number, below: number,
   *   here: number[], comment: string}} state
   */
  function update({ outline, rows, above, below, here, comment }) {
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
    caption.textContent = here[1] ? `Comment on move ${here[1]}` : "Comment on the start";
    if (place !== `${outline} ${here}` || saved !== comment) text.value = comment;
    [place, saved] = [`${outline} ${here}`, comment];
    markUnsaved();
  }

  return { node, update };
}
