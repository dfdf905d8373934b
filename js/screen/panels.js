// Lays out a screen's panels in their slots, and gives each its state.
//
// A panel is a module under js/panels/, whose default export takes a Host and gives a Mounted.
// It is mounted while it has a state, and is thrown away with all that it showed when it has none.

import { panelPath } from "../panels/index.js";
import { button, icon, reveal, rove, ruleButton, ruleText } from "./controls.js";
import { arrange, element, focusedElement, setAttributes } from "./dom.js";
import { ENGLISH } from "./language.js";
import { tabStrip } from "./tabs.js";

/**
 * @typedef {object} Mounted
 * @property {HTMLElement} [node]
 * @property {(state: any) => void} update Called when the panel's state has changed.
 *
 * @typedef {object} Host
 * @property {typeof element} element
 * @property {typeof setAttributes} setAttributes
 * @property {typeof button} button
 * @property {typeof icon} icon
 * @property {typeof reveal} reveal
 * @property {typeof rove} rove
 * @property {Language} language A panel is mounted afresh when this changes.
 * @property {(sentences: [string, string | null][]) => HTMLElement} ruleText
 * @property {(rule: string, words?: string) => Node} ruleButton Opens that rule, and belongs after
 *   the explanation. Empty for no rule.
 * @property {(action: string, values?: object) => void} send To the panel's other half, with the
 *   revision on show. Among the values, `panel` names another panel.
 * @property {(action: string, values?: object) => Promise<{reply: any}>} ask If the connection is
 *   lost, the reply is `{error: words}`.
 * @property {(name: string) => void} openTab
 * @property {(node: HTMLElement) => void} takeFocus Only from a person who was making moves.
 * @property {() => Element | null} focused `document.activeElement` cannot see into marimo's views.
 * @property {() => HTMLElement} board The whole screen.
 * @property {() => number} revision
 * @property {AbortSignal} signal Aborts when the panel is thrown away.
 *
 * @typedef {(path: string) => Promise<{default: (host: Host) => Mounted}>} Loader
 * @typedef {import("./screen.js").State} State
 * @typedef {import("./language.js").Language} Language
 */

/** @type {Loader} */
const importModule = (path) => import(`../${path}`);
/** @param {string} name */
const slot = (name) => element("div", { class: `gw-slot-${name}` });
/** @param {HTMLElement} [node] */
const textFields = (node) =>
  /** @type {HTMLInputElement[]} */ ([
    ...(node?.querySelectorAll(':is(input:not([type]), [type="text"], textarea):not([readonly])') ??
      []),
  ]);

export class Panels {
  tabs = tabStrip((tab) => this.#send({ type: "tab", tab }));
  slots = {
    above: slot("above"),
    cover: slot("cover"),
    below: slot("below"),
    side: slot("side"),
    tools: slot("tools"),
    tab: this.tabs.sheet,
  };
  side = element("div", { class: "gw-side" });
  #board;
  #send;
  #loader;
  #revision = -1;
  #language = ENGLISH;
  /** @type {Map<string, {seat: HTMLElement, mount: (host: Host) => Mounted}>} */
  #loaded = new Map();
  /** @type {Map<string, Mounted & {life: AbortController}>} */
  #mounted = new Map();
  /** @type {Map<string, (answer: {reply: any}) => void>} */
  #questions = new Map();

  /**
   * @param {HTMLElement} board
   * @param {(message: object) => void} send
   * @param {Loader | undefined} loader
   * @param {AbortSignal} signal
   */
  constructor(board, send, loader, signal) {
    this.#board = board;
    this.#send = send;
    this.#loader = loader ?? importModule;
    this.side.append(this.slots.side, this.slots.tools, this.tabs.list, this.tabs.sheet);
    signal.addEventListener("abort", () => {
      for (const name of this.#mounted.keys()) this.#unmount(name);
    });
  }

  /** @param {State["layout"]} layout */
  async load(layout) {
    const names = layout.map(([name]) => name).filter((name) => !this.#loaded.has(name));
    const modules = await Promise.all(names.map((name) => this.#loader(panelPath(name))));
    for (const [at, name] of names.entries()) {
      const seat = element("div", { class: "gw-seat" });
      this.#loaded.set(name, { seat, mount: modules[at].default });
    }
  }

  /**
   * @param {State} state
   * @param {import("./patch.js").Touched} touched
   * @param {Language} language
   */
  update({ revision, layout, tab, panels }, touched, language) {
    const hadFocus = this.#board.contains(focusedElement(this.#board));
    this.#revision = revision;
    const shown = layout.map(([name]) => name).filter((name) => (panels[name] ?? null) !== null);
    for (const name of this.#mounted.keys()) if (!shown.includes(name)) this.#unmount(name);
    if (language !== this.#language) this.#translate(language, panels);
    if (touched("layout")) this.#arrange(layout);
    if (touched("layout") || touched("tab")) this.tabs.update(layout, tab);
    for (const name of shown) {
      if (!this.#mounted.has(name)) this.#mount(name)?.update(panels[name]);
      else if (touched("panels", name)) this.#mounted.get(name)?.update(panels[name]);
    }
    if (hadFocus) this.#rescueFocus();
  }

  /**
   * @param {string} ticket
   * @param {unknown} reply
   */
  answer(ticket, reply) {
    this.#questions.get(ticket)?.({ reply });
    this.#questions.delete(ticket);
  }

  /** @param {unknown} reply */
  answerAll(reply) {
    for (const ticket of this.#questions.keys()) this.answer(ticket, reply);
  }

  /**
   * Mounts each panel afresh, and keeps what has been typed into it.
   * @param {Language} language
   * @param {State["panels"]} states
   */
  #translate(language, states) {
    this.#language = language;
    for (const [name, { node }] of [...this.#mounted]) {
      const typed = textFields(node).map((field) => field.value);
      this.#unmount(name);
      const panel = this.#mount(name);
      panel?.update(states[name]);
      const fields = textFields(panel?.node);
      if (fields.length === typed.length)
        for (const [at, it] of fields.entries()) it.value = typed[at];
    }
  }

  /** @param {State["layout"]} layout */
  #arrange(layout) {
    for (const [place, node] of Object.entries(this.slots)) {
      const names = layout.filter(([, slot]) => slot === place).map(([name]) => name);
      const seats = names.flatMap((name) => this.#loaded.get(name)?.seat ?? []);
      arrange(node, seats);
    }
  }

  /** @param {string} name */
  #mount(name) {
    const loaded = this.#loaded.get(name);
    if (!loaded) return;
    const life = new AbortController();
    const panel = { ...loaded.mount(this.#hostFor(name, life.signal)), life };
    this.#mounted.set(name, panel);
    if (panel.node) loaded.seat.append(panel.node);
    return panel;
  }

  /** @param {string} name */
  #unmount(name) {
    const panel = this.#mounted.get(name);
    panel?.life.abort();
    panel?.node?.remove();
    this.#mounted.delete(name);
  }

  /** Keeps the keyboard in the screen when the control that had it is gone. */
  #rescueFocus() {
    const board = this.#board;
    const focused = focusedElement(board);
    if (board.contains(focused) && !focused?.closest("[hidden]")) return;
    const next = board.querySelector(".gw-target[data-ready]") ?? board.querySelector(".gw-prompt");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /**
   * @param {string} panel
   * @param {AbortSignal} signal
   * @returns {Host}
   */
  #hostFor(panel, signal) {
    const [board, language] = [this.#board, this.#language];
    /** @type {Host["send"]} */
    const send = (action, values) =>
      this.#send({ type: "panel", panel, action, revision: this.#revision, ...values });
    return {
      ...{ element, setAttributes, button, icon, reveal, rove, language, send, signal },
      ruleText: (sentences) => ruleText(sentences, language),
      board: () => board,
      focused: () => focusedElement(board),
      revision: () => this.#revision,
      ruleButton: (rule, words) =>
        rule
          ? ruleButton(rule, () => send("open", { panel: "rule", rule }), language, words)
          : new Text(),
      ask: (action, values) =>
        new Promise((resolve) => {
          const ticket = Math.random().toString(36).slice(2);
          this.#questions.set(ticket, resolve);
          send(action, { ...values, ticket });
        }),
      takeFocus(node) {
        const playing = ":is(.gw-stage, .gw-status, .gw-typed):focus-within";
        if (board.querySelector(playing)) node.focus({ preventScroll: true });
      },
      openTab: this.tabs.open,
    };
  }
}
