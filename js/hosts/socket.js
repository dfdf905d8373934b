// Carries a screen's messages over a WebSocket, and connects again whenever that is lost.
// The other end, with the list of messages, is ghostwidgets/classroom/server/phone.py.

import { CanvasPlayer } from "../board/player.js";
import { mountScreen } from "../screen/screen.js";

const RETRY_MS = { least: 300, most: 3000 };
const PING_MS = 10_000;
/** A phone that has slept may hold a socket that looks open, and is dead. */
const SILENCE_MS = 8000;
/** A code may have to wait behind other people's wrong ones. */
const JOINING_MS = 90_000;

/**
 * @typedef {object} Status
 * @property {"seated" | "needs-name" | "wrong-code" | "removed" | "replaced" | "ended" | "watching"
 *   | "full" | "stopped" | "outdated"} status
 * @property {number} [screen]
 * @property {string} [name]
 * @property {string} [known]
 * @property {string} [error]
 *
 * @typedef {object} Listener
 * @property {() => void} opened The page should now join.
 * @property {(status: Status) => void} told
 * @property {(key: string) => void} keyed Gives the seat's key, which the page has asked for.
 * @property {(tries: number) => string} lost Returns the words to show over the screen.
 */

export class SocketHost {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof mountScreen> | undefined} */
  #screen;
  #screenNumber = 0;
  /** Until a screen is on show, a tap would aim at the picture of the one before. */
  #isFresh = false;
  /** @type {Map<number, () => void>} */
  #unanswered = new Map();
  #lastId = 0;
  #retryMs = RETRY_MS.least;
  #tries = 0;
  #timer = 0;
  #isWanted = false;
  #root;
  #listener;
  #languageId;

  /**
   * @param {HTMLElement} root Where the screen goes.
   * @param {Listener} listener
   * @param {() => string} languageId
   */
  constructor(root, listener, languageId) {
    this.#languageId = languageId;
    this.#root = root;
    this.#listener = listener;
    const check = () => this.#check();
    setInterval(check, PING_MS);
    document.addEventListener("visibilitychange", check);
    window.addEventListener("online", check);
  }

  /** Calls `opened`, at once if it can, and again after each loss until `stop`. */
  connect() {
    this.#isWanted = true;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#listener.opened();
    if (this.#socket) return;
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#giveUpAfter(SILENCE_MS);
    socket.onopen = () => this.#listener.opened();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
  }

  /** Asks for the whole screen again, as after a change of language. */
  hello() {
    if (this.#screenNumber) this.#screen?.hello();
  }

  stop() {
    this.#isWanted = false;
    this.#drop();
  }

  /**
   * Nothing is ever sent a second time, so nothing can be done twice.
   * @param {{type: string} & Record<string, unknown>} message
   * @returns {Promise<void> | undefined}
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    const id = ++this.#lastId;
    if (!this.#unanswered.size)
      this.#giveUpAfter(message.type === "join" ? JOINING_MS : SILENCE_MS);
    const language = ["join", "hello"].includes(message.type) ? this.#languageId() : undefined;
    this.#socket.send(JSON.stringify({ ...message, id, language }));
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
  }

  /** @param {any} message */
  #receive(message) {
    if (message.status === "full" || message.status === "stopped") {
      this.#listener.told(message);
      this.#lose();
      return;
    }
    this.#retryMs = RETRY_MS.least;
    this.#tries = 0;
    if ("done" in message) {
      this.#unanswered.get(message.done)?.();
      this.#unanswered.delete(message.done);
    }
    if (this.#unanswered.size) this.#giveUpAfter(SILENCE_MS);
    else clearTimeout(this.#timer);
    if (message.status) {
      this.#listener.told(message);
      this.#useScreen(message.screen ?? 0);
    } else if ("key" in message) {
      this.#listener.keyed(message.key);
    } else if (!("done" in message)) {
      const number = this.#screenNumber;
      this.#screen?.receive(message).then(() => {
        if (message.whole && number === this.#screenNumber) this.#isFresh = true;
      });
    }
  }

  /** @param {number} number 0 for none. */
  #useScreen(number) {
    this.#screenNumber = number;
    this.#isFresh = false;
    if (!number) return;
    if (this.#screen) {
      this.#screen.setOffline("");
      this.#screen.hello();
      return;
    }
    /** @param {any} message */
    const send = (message) => {
      const isAllowed = this.#isFresh || message.type === "hello" || message.type === "display";
      return isAllowed ? this.send({ ...message, screen: this.#screenNumber }) : undefined;
    };
    this.#screen = mountScreen(this.#root, { send }, new CanvasPlayer());
  }

  #check() {
    if (document.hidden || !this.#isWanted) return;
    if (!this.#socket) this.connect();
    else if (!this.#unanswered.size) this.send({ type: "ping" });
  }

  /** @param {number} delay */
  #giveUpAfter(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), delay);
  }

  #lose() {
    this.#drop();
    const words = this.#listener.lost(++this.#tries);
    this.#screen?.setOffline(words);
    // A whole class must not come back in the same instant.
    this.#timer = setTimeout(() => this.connect(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(RETRY_MS.most, 2 * this.#retryMs);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    this.#socket = undefined;
    for (const resolve of this.#unanswered.values()) resolve();
    this.#unanswered.clear();
  }
}
