// Lays out a board's panels, and keeps them in step with the state that Python sends.
//
// A panel is a module, js/panel-<name>.js, whose default export takes a Host and returns a Mounted.
// It is mounted while it has a state, and is thrown away with all that it showed when it has none.

import { button, icon, reveal, rove, ruleText } from "./controls.js";
import { element, keepKeys, setAttributes } from "./dom.js";
import { fitToWindow } from "./fit.js";
import { tabStrip } from "./tabs.js";

/**
 * @typedef {object} Mounted
 * @property {HTMLElement} [node]
 * @property {(state: any) => void} update Called when the panel's state has changed.
 *
 * @typedef {{reply: any, buffers: DataView<ArrayBuffer>[]}} Answer
 *
 * @typedef {object} Host
 * @property {typeof element} element
 * @property {typeof setAttributes} setAttributes
 * @property {typeof button} button
 * @property {typeof icon} icon
 * @property {typeof reveal} reveal
 * @property {typeof rove} rove
 * @property {typeof ruleText} ruleText
 * @property {(rule: string) => Node} ruleButton Opens that rule. Empty for no rule.
 * @property {(action: string, values?: object) => void} send To `on_<action>`, with the revision
 *   on show. Among the values, `panel` names another panel.
 * @property {(action: string, values?: object, buffers?: ArrayBuffer[]) => Promise<Answer>} ask
 * @property {(name: string) => void} openTab
 * @property {(node: HTMLElement) => void} takeFocus Only from a person who was making moves.
 * @property {() => HTMLElement} board The whole widget.
 * @property {() => number} revision
 * @property {AbortSignal} signal Aborts when the panel is thrown away.
 *
 * @typedef {{name: string, slot: string, title: string, source: string}} Described
 * @typedef {{revision: number, tabs: string[], tab: string, panels: Record<string, any>}} State
 */

/** @param {Described} described */
async function load(described) {
  const url = URL.createObjectURL(new Blob([described.source], { type: "text/javascript" }));
  try {
    /** @type {(host: Host) => Mounted} */
    const mount = (await import(url)).default;
    return { ...described, mount };
  } finally {
    URL.revokeObjectURL(url);
  }
}

/**
 * Applies what ghostwidgets/widgets/patches.py made.
 * @param {any} state
 * @param {[(string | number)[], unknown?][]} patch
 */
function applyPatch(state, patch) {
  for (const [path, ...value] of structuredClone(patch)) {
    const key = path.pop() ?? "";
    const parent = path.reduce((part, name) => part[name], state);
    if (!value.length) delete parent[key];
    else {
      // Not an assignment, since a key may be a user's text, such as "__proto__".
      const open = { writable: true, enumerable: true, configurable: true };
      Object.defineProperty(parent, key, { value: value[0], ...open });
    }
  }
}

/** @type {import("@anywidget/types").Render} */
async function render({ model, el, signal }) {
  const panels = await Promise.all(/** @type {Described[]} */ (model.get("_panels")).map(load));
  if (signal.aborted) return;
  /** @type {State} */
  let state = { revision: -1, tabs: [], tab: "", panels: {} };
  let serial = Number.NaN;
  /** @type {Map<string, (answer: Answer) => void>} */
  const questions = new Map();
  /** @type {Map<string, Mounted & {life: AbortController}>} */
  const mounted = new Map();

  const board = () => /** @type {HTMLElement} */ (el.closest(".gw-board") ?? el);
  /** @param {string} tab */
  const chooseTab = (tab) => model.send({ action: "tab", tab });
  const strip = tabStrip(panels, chooseTab);
  const seats = new Map(panels.map(({ name }) => [name, element("div", { class: "gw-seat" })]));
  /** @param {string} slot */
  const seatsIn = (slot) =>
    panels.filter((panel) => panel.slot === slot).flatMap(({ name }) => seats.get(name) ?? []);
  /** @param {string} slot */
  const area = (slot) => element("div", { class: `gw-slot-${slot}` }, ...seatsIn(slot));
  strip.sheet.append(...seatsIn("tab"));
  const below = area("below");
  const side = element("div", { class: "gw-side" }, area("side"), area("tools"));
  side.append(strip.list, strip.sheet);
  el.append(area("above"), area("cover"), below, side);
  fitToWindow(below, strip.list, signal);
  keepKeys(el, signal);

  /**
   * @param {string} panel
   * @param {AbortSignal} life
   * @returns {Host}
   */
  function hostFor(panel, life) {
    /** @type {(action: string, values?: object, buffers?: ArrayBuffer[]) => void} */
    const send = (action, values, buffers) =>
      model.send({ panel, action, revision: state.revision, ...values }, undefined, buffers);
    return {
      ...{ element, setAttributes, button, icon, reveal, rove, ruleText, board, send },
      signal: AbortSignal.any([signal, life]),
      revision: () => state.revision,
      ruleButton(rule) {
        const open = () => send("open", { panel: "rule", rule });
        const looks = { class: "gw-rule-button", "aria-label": `Rule: ${rule}` };
        return rule
          ? button(open, { ...looks, title: `Read the rule “${rule}”` }, rule)
          : new Text();
      },
      ask: (action, values, buffers) =>
        new Promise((resolve) => {
          const ticket = Math.random().toString(36).slice(2);
          questions.set(ticket, resolve);
          send(action, { ...values, ticket }, buffers);
        }),
      takeFocus(node) {
        const playing = ":is(.gw-stage, .gw-status, .gw-typed):focus-within";
        if (board().querySelector(playing)) node.focus({ preventScroll: true });
      },
      openTab(name) {
        chooseTab(name);
        strip.focus(name);
      },
    };
  }

  /** @param {(name: string) => boolean} changed */
  function show(changed) {
    const hadFocus = el.contains(document.activeElement);
    strip.update(state.tabs, state.tab);
    for (const { name, mount } of panels) {
      const own = state.panels[name] ?? null;
      let panel = mounted.get(name);
      if (own === null) {
        panel?.life.abort();
        panel?.node?.remove();
        mounted.delete(name);
      } else if (changed(name)) {
        if (!panel) {
          const life = new AbortController();
          panel = { ...mount(hostFor(name, life.signal)), life };
          mounted.set(name, panel);
          if (panel.node) seats.get(name)?.append(panel.node);
        }
        panel.update(own);
      }
    }
    const focused = document.activeElement;
    if (hadFocus && (focused === document.body || focused?.matches("[hidden]"))) {
      rescueFocus(board());
    }
  }

  /**
   * @param {any} message
   * @param {DataView[]} buffers
   */
  function receive(message, buffers) {
    if (message.ticket) {
      questions.get(message.ticket)?.({ ...message, buffers });
      questions.delete(message.ticket);
    } else if (message.behind) {
      model.send({ action: "look" });
    } else if (message.whole) {
      [state, serial] = [structuredClone(message.whole), message.serial];
      show(() => true);
    } else if (message.serial === serial + 1) {
      serial = message.serial;
      applyPatch(state, message.patch);
      /** @type {[string[]][]} */
      const patch = message.patch;
      show((name) => patch.some(([path]) => path[0] === "panels" && path[1] === name));
    } else if (!Number.isNaN(serial)) {
      serial = Number.NaN;
      model.send({ action: "hello" });
    }
  }

  model.on("msg:custom", receive);
  signal.addEventListener("abort", () => model.off("msg:custom", receive));
  model.send({ action: "hello" });
}

/**
 * Keeps the keyboard in the widget when the control that had it is gone.
 * @param {HTMLElement} board
 */
function rescueFocus(board) {
  const next = board.querySelector(".gw-target[data-ready]") ?? board.querySelector(".gw-prompt");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

export default { render };
