// What both notebook hosts share: one link to Python for all the views of a widget on this page.
// The other end, ghostwidgets/widgets/hosts/notebook.py, lists the messages.

import { mountScreen } from "../screen/screen.js";
import { keepKeys } from "./keys.js";
import { allowNewStills, hideStills } from "./still.js";

/** @typedef {import("./loader.js").Model} Model */
/** @typedef {import("../board/player.js").Surfaces & {close(): void}} Surfaces */
/**
 * @typedef {object} Painter How one of the hosts gets its pixels.
 * @property {(el: HTMLElement) => Promise<Surfaces>} openView
 * @property {() => Promise<void>} caughtUp Resolves when the frames so far are on show.
 * @property {() => void} [lastViewGone]
 */
/** @typedef {{screen: ReturnType<typeof mountScreen>, dark: boolean, narrow: boolean}} View */

const LOOK_AFTER_MS = 50;

export class KernelLink {
  /** @type {Set<View>} */
  #views = new Set();
  /** @type {Map<string, () => void>} Oldest first. */
  #requests = new Map();
  /** @type {number | undefined} Unknown until a whole state has come. */
  #serial;
  /** Whether a missed frame may be asked for. One that fails to show must not be, for ever. */
  #mayAskAgain = true;
  #gone = false;
  #name;
  #channel;
  #program;
  #painter;

  /**
   * @param {string} name
   * @param {Model} channel
   * @param {import("./loader.js").Program} program
   * @param {Painter} painter
   */
  constructor(name, channel, program, painter) {
    this.#name = name;
    this.#channel = channel;
    this.#program = program;
    this.#painter = painter;
    channel.on("msg:custom", (message) => {
      if (message.done) painter.caughtUp().then(() => this.#finish(message.done, message.serial));
      else if (message.behind) setTimeout(() => this.#send({ type: "look" }), LOOK_AFTER_MS);
      else if (message.anybody) this.#hello();
    });
    channel.on("comm_live_update", () => this.#checkAlive());
  }

  /**
   * @param {HTMLElement} el
   * @param {AbortSignal} signal
   */
  async addView(el, signal) {
    const surfaces = await this.#painter.openView(el);
    if (signal.aborted) return surfaces.close();
    /** @type {import("../screen/screen.js").Connection} */
    const connection = {
      send: (message) => this.#sendFrom(view, message),
      load: this.#program.load,
      waitingWords: ({ phrase }) => phrase("Waiting for Python, which may be busy with a cell…"),
    };
    const view = { screen: mountScreen(el, connection, surfaces), dark: false, narrow: true };
    this.#views.add(view);
    this.#checkAlive();
    whenKernelEnds(this.#channel, () => this.#stop(), signal);
    keepKeys(el, signal);
    signal.addEventListener("abort", () => {
      this.#views.delete(view);
      view.screen.close();
      surfaces.close();
      const [other] = this.#views;
      if (other) return this.#sendFrom(other, { type: "display", ...displayOf(other) });
      this.#painter.lastViewGone?.();
      allowNewStills(this.#name);
      this.#send({ type: "bye" });
    });
  }

  /** @param {import("../screen/screen.js").Message & {serial: number}} frame */
  async show(frame) {
    if (!frame.whole && this.#serial === undefined) return;
    if (!frame.whole && frame.serial - 1 !== this.#serial) return this.#hello();
    this.#serial = frame.serial;
    this.#mayAskAgain = true;
    if (frame.whole && this.#views.size) hideStills(this.#name);
    await Promise.all([...this.#views].map(({ screen }) => screen.receive(frame)));
  }

  #hello() {
    this.#serial = undefined;
    const [view] = this.#views;
    view?.screen.hello();
  }

  /**
   * All the views show one picture, which is the narrow one only if all of them are narrow.
   * @param {View} view
   * @param {any} message
   */
  #sendFrom(view, message) {
    if (message.type !== "hello" && message.type !== "display") return this.#request(message);
    Object.assign(view, displayOf(message));
    return this.#request({ ...message, narrow: [...this.#views].every(({ narrow }) => narrow) });
  }

  /**
   * @param {object} message
   * @returns {Promise<void>}
   */
  #request(message) {
    const request = Math.random().toString(36).slice(2);
    return new Promise((resolve) => {
      this.#requests.set(request, resolve);
      this.#send({ ...message, request });
    });
  }

  /**
   * @param {string} request The earlier ones are done too, even if no word of that has come.
   * @param {number} serial Of the last frame that Python has sent.
   */
  #finish(request, serial) {
    if (!this.#requests.has(request)) return;
    for (const [earlier, resolve] of this.#requests) {
      this.#requests.delete(earlier);
      resolve();
      if (earlier === request) break;
    }
    if (this.#requests.size || (this.#serial ?? 0) >= serial || !this.#mayAskAgain) return;
    this.#mayAskAgain = false;
    this.#hello();
  }

  /** @param {object} message */
  #send(message) {
    if (this.#gone) return;
    try {
      this.#channel.send(message);
    } catch (error) {
      if (!String(error).includes("Cannot send")) throw error;
      this.#stop();
    }
  }

  #checkAlive() {
    if (this.#gone || Reflect.get(this.#channel, "comm_live") === false) this.#stop();
  }

  #stop() {
    this.#gone = true;
    for (const { screen } of this.#views) {
      const { phrase } = screen.language();
      screen.setOffline(
        phrase("Python was restarted or stopped, so this no longer works. Run the cell again."),
      );
    }
  }
}

/**
 * ipywidgets tells a model of a restart, but not of a crash or a shutdown.
 * @param {Model} channel
 * @param {() => void} ended
 * @param {AbortSignal} signal
 */
function whenKernelEnds(channel, ended, signal) {
  const kernel = /** @type {any} */ (channel.widget_manager)?.kernel;
  if (!kernel?.statusChanged) return;
  const check = () => ["autorestarting", "dead"].includes(kernel.status) && ended();
  kernel.statusChanged.connect(check);
  kernel.disposed.connect(ended);
  signal.addEventListener("abort", () => {
    kernel.statusChanged.disconnect(check);
    kernel.disposed.disconnect(ended);
  });
}

/** @param {{dark: boolean, narrow: boolean}} from */
function displayOf({ dark, narrow }) {
  return { dark, narrow };
}

/**
 * The text in a message's buffer.
 * @param {DataView} data
 * @param {boolean} deflated
 */
export async function unpack(data, deflated) {
  if (!deflated) return new TextDecoder().decode(data);
  const stream = new DecompressionStream("deflate");
  const writer = stream.writable.getWriter();
  writer.write(/** @type {DataView<ArrayBuffer>} */ (data));
  writer.close();
  const reader = stream.readable.getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += decoder.decode(part.value, { stream: true });
  }
  return text;
}
