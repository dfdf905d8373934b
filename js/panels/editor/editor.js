// The editor's tab: the way in, the settings, why the draft is impossible, its code, and the way out.

/**
 * @typedef {{id: string, name: string, choices: [string, string][], chosen: string}} Setting
 * @typedef {object} Open
 * @property {true} open
 * @property {Setting[]} settings
 * @property {string[]} starts
 * @property {string} problem
 * @property {string | null} code
 * @property {boolean} secrets
 */

const STARTS = {
  clear: "Clear",
  usual: "Ordinary set-up",
  shown: "The game’s position",
  last: "Last draft",
};

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button, icon, send, setAttributes } = host;
  const node = element("div", { class: "gw-editor", lang: "en" });
  /** @type {(...children: Node[]) => HTMLElement} */
  const row = (...children) => element("div", { class: "gw-row" }, ...children);
  /** @type {(words: string) => HTMLElement} */
  const faint = (words) => element("p", { class: "gw-faint" }, words);
  /** @type {(action: string) => (event: MouseEvent) => void} */
  const once = (action) => (event) => event.detail < 2 && send(action);

  const open = button(once("open"), { "data-primary": true }, "Set up a position");
  const invitation = [
    element("p", {}, "Arrange the position by clicking, then play from it or take its code."),
    row(open),
    faint("The game on show is kept. After Play from here, New game leads back to it."),
  ];

  const id = `gw-verdict-${Math.random().toString(36).slice(2)}`;
  const verdict = element("p", { class: "gw-verdict", role: "status", id });
  const play = button(once("play"), { "aria-describedby": id }, icon("play"), "Play from here");
  const cancel = button(once("cancel"), {}, "Cancel");
  const fields = element("div", { class: "gw-editor-fields" });
  const starts = Object.entries(STARTS).map(([start, words]) =>
    button(() => send("start", { start }), { "data-start": start }, words),
  );
  const readOnly = { class: "gw-field", readonly: true, wrap: "off", "aria-label": "The code" };
  const code = element("textarea", {
    ...readOnly,
    placeholder: "An impossible position has none.",
  });
  const showCode = button(
    () => send("code", { on: listing.hidden }),
    {},
    icon("code"),
    "Code for this position",
  );
  const copy = button(copyCode, {}, "Copy");
  const copied = element("span", { class: "gw-faint", role: "status" });
  const warning = faint("It names every card. Unknown ones are dealt at random.");
  const listing = element("div", { class: "gw-editor-code" }, warning, code);
  const controls = [
    verdict,
    row(play, cancel),
    fields,
    element(
      "div",
      { class: "gw-row", role: "group", "aria-label": "Start from" },
      element("span", { class: "gw-caption", "aria-hidden": "true" }, "Start from"),
      ...starts,
    ),
    row(showCode, copy, copied),
    listing,
  ];

  async function copyCode() {
    try {
      await navigator.clipboard.writeText(code.value);
      copied.textContent = "Copied. Paste it into a cell.";
    } catch {
      code.select();
      copied.textContent = "This page may not use the clipboard, so copy it from the box.";
    }
  }

  /** @param {Setting} setting */
  function field({ id: setting, name }) {
    const select = element("select", { class: "gw-field", "aria-label": name });
    select.addEventListener("change", () => send("set", { setting, choice: select.value }));
    const caption = element("span", { class: "gw-caption", "aria-hidden": "true" }, name);
    return { select, label: element("label", {}, caption, select) };
  }
  /** @type {Map<string, ReturnType<typeof field>>} */
  const known = new Map();

  /**
   * The lists are kept, so that the one in use keeps the focus.
   * @param {Setting[]} settings
   */
  function showSettings(settings) {
    for (const [id, { label }] of known) label.hidden = !settings.some((one) => one.id === id);
    for (const [place, setting] of settings.entries()) {
      const made = known.get(setting.id) ?? field(setting);
      if (!known.has(setting.id)) known.get(settings[place - 1]?.id)?.label.after(made.label);
      if (!made.label.parentNode) fields.prepend(made.label);
      known.set(setting.id, made);
      made.select.replaceChildren(...setting.choices.map(([key, words]) => new Option(words, key)));
      made.select.value = setting.chosen;
    }
  }

  /** @param {Open} state */
  function showDraft(state) {
    const words = state.problem ? `Impossible: ${state.problem}` : "This position can be played.";
    if (verdict.textContent !== words) verdict.textContent = words;
    setAttributes(verdict, { "data-impossible": Boolean(state.problem) });
    setAttributes(play, {
      "aria-disabled": !!state.problem && "true",
      "data-primary": !state.problem,
    });
    showSettings(state.settings);
    for (const start of starts) start.hidden = !state.starts.includes(start.dataset.start ?? "");
    listing.hidden = copy.hidden = state.code === null;
    warning.hidden = !state.secrets;
    setAttributes(showCode, { "aria-expanded": String(!listing.hidden) });
    setAttributes(copy, { "aria-disabled": !state.code && "true" });
    if (code.value === (state.code ?? "")) return;
    code.value = state.code ?? "";
    copied.textContent = "";
  }

  /** @param {Open | {open: false}} state */
  function update(state) {
    const parts = state.open ? controls : invitation;
    if (node.firstChild !== parts[0]) {
      const hadFocus = node.contains(host.focused());
      node.replaceChildren(...parts);
      const tool = host.board().querySelector(".gw-tool[aria-pressed='true']");
      if (hadFocus && state.open && tool instanceof HTMLElement) tool.focus();
      else if (hadFocus) open.focus({ preventScroll: true });
    }
    if (state.open) showDraft(state);
    else code.value = "";
  }

  return { node, update };
}
