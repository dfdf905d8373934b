// The editor's tools, what to click with the chosen one, and undo and redo.

/** @typedef {{id: string, name: string, caption: string, svg: string}} Tool */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button, icon, setAttributes } = host;
  /** @type {(action: string, values?: object) => void} */
  const send = (action, values) => host.send(action, { ...values, panel: "editor" });
  /** @type {(action: "undo" | "redo", name: string) => HTMLButtonElement} */
  const historyButton = (action, name) =>
    button(() => send(action), { "aria-label": name, title: name }, icon(action));

  const tools = element("div", { class: "gw-tools", role: "toolbar", "aria-label": "Tools" });
  const advice = element("p");
  const notice = element("p", { class: "gw-notice", role: "alert" });
  const keys = "Enter takes a tool to the picture, and T comes back.";
  const hint = element("p", { class: "gw-tool-keys gw-faint" }, keys);
  const [undo, redo] = [historyButton("undo", "Undo edit"), historyButton("redo", "Redo edit")];
  // On a small screen the verdict itself is out of sight.
  const alarm = element("span", { class: "gw-alarm", "aria-hidden": "true" }, "!");
  const node = element(
    "div",
    { class: "gw-palette", lang: "en" },
    tools,
    element("div", { class: "gw-tool-advice" }, advice, notice, hint),
    alarm,
    element("div", { class: "gw-joined" }, undo, redo),
  );

  /** @type {Element | null} */
  let lastTarget = null;

  /** @param {Tool} tool */
  function toolButton({ id, name, svg }) {
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    /** @param {MouseEvent} event */
    function choose({ detail }) {
      send("tool", { tool: id });
      if (detail === 0) focusPicture();
    }
    const picture = element("img", { src, alt: "", draggable: "false" });
    return button(
      choose,
      { class: "gw-tool", title: name, "data-tool": id },
      picture,
      element("span"),
    );
  }

  function focusPicture() {
    const board = host.board();
    const ready = [...board.querySelectorAll(".gw-target[data-ready]")];
    const next = ready.find((target) => target === lastTarget) ?? ready[0];
    if (next instanceof HTMLElement) next.focus();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { target, key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (!(target instanceof Element) || altKey || target.matches("select, textarea")) return;
    const command = ctrlKey || metaKey;
    if (command && key.toLowerCase() === "z") send(shiftKey ? "redo" : "undo");
    else if (!command && key.toLowerCase() === "t") {
      if (target.matches(".gw-target")) lastTarget = target;
      /** @type {HTMLElement | null} */ (tools.querySelector("[aria-pressed='true']"))?.focus();
    } else return;
    event.preventDefault();
  }
  host.board().addEventListener("keydown", onKey, { signal: host.signal });

  /**
   * @param {{tools: Tool[], tool: string, advice: [string, string], notice: string,
   *   problem: string, undo: boolean, redo: boolean}} state
   */
  function update(state) {
    const ids = [...tools.querySelectorAll("button")].map(({ dataset }) => dataset.tool);
    if (JSON.stringify(ids) !== JSON.stringify(state.tools.map(({ id }) => id))) {
      tools.replaceChildren(...state.tools.map(toolButton));
    }
    for (const [place, { id, name, caption }] of state.tools.entries()) {
      const tool = tools.children[place];
      const label = name.toLowerCase().includes(caption.toLowerCase())
        ? name
        : `${name}, ${caption}`;
      setAttributes(tool, { "aria-label": label, "aria-pressed": String(id === state.tool) });
      tool.children[1].textContent = caption;
    }
    host.rove(tools, "[aria-pressed='true']");
    advice.replaceChildren(element("b", {}, state.advice[0]), ` ${state.advice[1]}`);
    advice.hidden = Boolean(state.notice);
    if (notice.textContent !== state.notice) notice.textContent = state.notice;
    setAttributes(alarm, { title: state.problem || null });
    setAttributes(undo, { "aria-disabled": !state.undo && "true" });
    setAttributes(redo, { "aria-disabled": !state.redo && "true" });
  }

  return { node, update };
}
