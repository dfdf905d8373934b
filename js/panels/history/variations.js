// The tree of every line that was tried, and the comment on this step.

const DELETE = "Delete from here";

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const tree = element("div", { class: "gw-lines gw-scrolls" });
  const caption = element("span");
  const text = element("textarea", { class: "gw-field" });
  const save = host.button(keep, {}, "Save comment");
  const editor = element("div", { class: "gw-remark" }, element("label", {}, caption, text), save);
  const toMain = host.button(() => host.send("to_main"), {}, "Back to the main line");
  const makeMain = host.button(() => host.send("make_main"), {}, "Make main line");
  const remove = host.button(askOrDelete, {}, DELETE);
  const tools = element("div", { class: "gw-row gw-line-tools" }, toMain, makeMain, remove);
  const lines = element("div", { class: "gw-tree-and-tools" }, tree, tools);
  const node = element("div", { class: "gw-variations" }, lines, editor);
  let deletes = 0;
  let pointerIsDown = false;
  let saved = "";
  /** @type {string | undefined} */
  let sent;
  let place = "";

  function markUnsaved() {
    const unsaved = text.value !== saved;
    host.setAttributes(save, { "aria-disabled": !unsaved && "true", "data-primary": unsaved });
  }

  function keep() {
    if (text.value === saved || text.value === sent) return;
    sent = text.value;
    host.send("comment", { text: sent });
  }

  text.addEventListener("focus", () => host.send("pause"));
  text.addEventListener("input", markUnsaved);
  // Saving redraws the panels. Between a press and its release, that would lose the click.
  text.addEventListener("blur", () => pointerIsDown || keep());
  const early = { capture: true, signal: host.signal };
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    const follow = () => {
      pointerIsDown = type === "pointerdown";
      if (!pointerIsDown && host.focused() !== text) keep();
    };
    window.addEventListener(type, follow, early);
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

  /** @typedef {{depth: number, steps: Record<string, [string, string]>}} Row */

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

  /**
   * @param {{outline: number, rows: Record<string, Row>, above: number, below: number,
   *   here: number[], comment: string, onMain: boolean, deletes: number,
   *   rivalsRead: boolean}} state
   */
  function update(state) {
    const { outline, rows, above, below, here, comment, onMain } = state;
    [deletes, sent] = [state.deletes, undefined];
    remove.textContent = DELETE;
    host.setAttributes(remove, { "aria-disabled": !deletes && "true" });
    for (const one of [toMain, makeMain])
      host.setAttributes(one, { "aria-disabled": onMain && "true" });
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
    caption.textContent = here[1] ? `Comment on step ${here[1]}` : "Comment on the start";
    const warning = state.rivalsRead ? " The other players can read it." : "";
    text.placeholder = `What is worth noting here?${warning}`;
    if (place !== `${outline} ${here}` || saved !== comment) text.value = comment;
    [place, saved] = [`${outline} ${here}`, comment];
    markUnsaved();
  }

  return { node, update };
}
