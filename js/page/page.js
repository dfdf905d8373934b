// The host in a page that stands alone: it carries a screen's messages to Python in a worker.
// The other end, with the list of messages, is ghostwidgets/teaching/pages/host.py.

import { CanvasPlayer } from "../board/player.js";
import { mountScreen } from "../screen/screen.js";
import { openDoor } from "./door.js";
import { PageStorage } from "./storage.js";

const PARTS = ["loader", "glue", "wasm", "library"];
const door = openDoor();

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

class PageHost {
  /** @type {ReturnType<typeof mountScreen> | undefined} */
  #screen;
  /** @type {(() => void)[]} One for each request that has no answer yet, the oldest first. */
  #unanswered = [];
  /** @type {string | null | undefined} */
  #task;
  #isOver = false;
  #hasWork = false;
  #setup = JSON.parse(byId("setup").textContent ?? "");
  #storage = new PageStorage(this.#setup, door.say);
  // Chromium refuses a module worker from a blob when the page comes from a disk.
  #worker = new Worker(`data:text/javascript,${encodeURIComponent(this.#setup.worker)}`, {
    type: "module",
  });

  start() {
    door.write("words", ({ phrase }) => phrase("Starting. This takes a few seconds…"));
    // A bar that keeps moving would take time from Python on a slow device.
    byId("progress").setAttribute("value", "0.15");
    this.#worker.onerror = (error) =>
      fail(error.message ?? "The worker was refused.", this.#screen);
    this.#worker.onmessage = ({ data }) => {
      if (data.failure) fail(data.failure, this.#screen);
      else if (data.progress) byId("progress").setAttribute("value", data.progress);
      else if (data.isReady) this.#mount();
      else this.#receive(JSON.parse(data.answer));
    };
    const parts = Object.fromEntries(PARTS.map((id) => [id, byId(id).textContent]));
    for (const id of PARTS) byId(id).remove();
    const fillsWindow = window === window.top;
    const { content, offer } = this.#setup;
    const opening = { content, offer, place: this.#storage.place, fillsWindow };
    const request = JSON.stringify({ ...opening, ...this.#storage.news() });
    this.#worker.postMessage({ parts, request });
  }

  #mount() {
    /** @type {import("../screen/screen.js").Connection} */
    const connection = {
      send: (message) => this.#request({ message: { ...message, language: door.languageId() } }),
      load: (path) => import(`gw:${path}`),
      waitingWords: ({ phrase }) => phrase("Working…"),
    };
    this.#screen = mountScreen(byId("screen"), connection, new CanvasPlayer());
    document.title = door.title();
    door.write("heading", door.title);
    door.write("licences", ({ phrase }) => phrase("Licences"));
    door.offerSwitch(() => {
      document.title = door.title();
      this.#screen?.hello();
    });
    offerToStartAfresh();
    // Only the tab in use follows the others, or both would make the bots' moves.
    window.addEventListener("focus", () => this.#request({}));
    window.addEventListener("beforeunload", (event) => {
      if (this.#setup.isHomework && this.#hasWork && this.#storage.fault) event.preventDefault();
    });
    byId("afresh").addEventListener("click", () => this.#startAfresh());
    byId("afresh").addEventListener("blur", offerToStartAfresh);
  }

  /**
   * @param {{message?: object}} request
   * @returns {Promise<void>}
   */
  #request(request) {
    this.#worker.postMessage({ request: JSON.stringify({ ...request, ...this.#storage.news() }) });
    return new Promise((resolve) => this.#unanswered.push(resolve));
  }

  /**
   * The work is stored before it is shown.
   * @param {{writes: import("./storage.js").Write[], place: any, messages: any[]}} answer
   */
  #receive({ writes, place, messages }) {
    if (this.#isOver) return;
    const before = this.#storage.fault;
    this.#hasWork ||= writes.length > 0;
    this.#storage.write(writes);
    this.#storage.place = place;
    // The list of tasks may have been scrolled far down.
    if (place.task !== this.#task) scrollTo(0, 0);
    this.#task = place.task;
    if (this.#storage.fault !== before) this.#request({});
    for (const message of messages) {
      const shown = this.#screen?.receive(message);
      if (message.whole) shown?.then(showScreen);
    }
    this.#unanswered.shift()?.();
    this.#sayWhetherKept();
  }

  #sayWhetherKept() {
    const { fault, isTiedToFile } = this.#storage;
    const { isHomework } = this.#setup;
    door.write("kept", ({ phrase }) => {
      const kept = fault
        ? `${fault} ${phrase("Your progress ends when you leave.")}`
        : phrase("Your progress is kept in this browser.");
      const tied = phrase(
        "This browser finds your work only while this file keeps its name and its folder. " +
          "If you have moved or renamed it, change that back.",
      );
      // A homework's own panel says whether it is kept.
      return `${isHomework ? "" : kept} ${isTiedToFile && !fault ? tied : ""}`.trim();
    });
    byId("afresh").hidden = isHomework;
  }

  /** It asks in the button, since a frame may block a dialog. */
  #startAfresh() {
    if (byId("afresh").toggleAttribute("data-asked")) {
      door.write("afresh", ({ phrase }) => phrase("Click again to forget your progress"));
      return;
    }
    this.#isOver = true;
    this.#storage.clear();
    location.reload();
  }
}

function offerToStartAfresh() {
  door.write("afresh", ({ phrase }) => phrase("Start afresh"));
  byId("afresh").removeAttribute("data-asked");
}

function showScreen() {
  byId("door").hidden = true;
  byId("heading").hidden = byId("foot").hidden = false;
}

/**
 * @param {string} cause
 * @param {ReturnType<typeof mountScreen>} [screen]
 */
function fail(cause, screen) {
  const lastLine = cause.trim().split("\n").pop() ?? "";
  screen?.setOffline(
    door.say(({ phrase }) =>
      phrase("This page has stopped. Please reload it. ({cause})", { cause: lastLine }),
    ),
  );
  byId("progress").hidden = true;
  door.write("words", ({ phrase }) =>
    phrase(
      "This page could not start. Close other tabs and reload it, or open it in an up-to-date " +
        "Chrome, Edge, Firefox or Safari.",
    ),
  );
  byId("cause").textContent = cause;
}

if (!document.documentElement.hasAttribute("data-stopped")) {
  document.documentElement.setAttribute("data-begun", "");
  try {
    new PageHost().start();
  } catch (error) {
    fail(String(error));
  }
}
