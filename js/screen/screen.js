// Shows one screen: its picture and its panels, kept in step with the state that Python sends.
// Every host mounts this. A host only carries the messages, and says where the pixels are.

import { Picture } from "../board/picture.js";
import { watchDisplay } from "./display.js";
import { element, setAttributes } from "./dom.js";
import { Fit } from "./fit.js";
import { DoubleGuard } from "./guard.js";
import { ENGLISH, languageOf } from "./language.js";
import { Panels } from "./panels.js";
import { applyPatch, touchedBy } from "./patch.js";

/** @typedef {import("./panels.js").Host} Host What a panel is given. */
/** @typedef {import("./panels.js").Mounted} Mounted */
/** @typedef {import("./language.js").Language} Language */

/**
 * @typedef {object} Connection
 * @property {(message: any) => Promise<void> | void} send If it gives a promise, the screen shows
 *   that it is waiting until then.
 * @property {import("./panels.js").Loader} [load] Takes a path within js/. Left out, it is imported.
 * @property {(language: Language) => string} [waitingWords] What to say when an answer is slow to come.
 *
 * @typedef {object} Look
 * @property {"light" | "dark"} theme
 * @property {Record<string, string>} colours
 * @property {"analyse" | "play" | "present"} mode
 * @property {number | null} width
 *
 * @typedef {object} State
 * @property {number} revision
 * @property {Look} look
 * @property {import("./language.js").Catalogue} language
 * @property {import("../board/picture.js").PictureState | null} picture
 * @property {[name: string, slot: string, title: string][]} layout
 * @property {string} tab
 * @property {Record<string, any>} panels
 *
 * @typedef {object} Message
 * @property {State} [whole]
 * @property {import("./patch.js").Patch} [patch]
 * @property {import("../board/player.js").Paint} [paint]
 * @property {string} [ticket]
 * @property {unknown} [reply]
 */

const PATIENCE_MS = 3000;

/**
 * Fills `root` with a screen, which says hello once it knows its size.
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @param {import("../board/player.js").Surfaces} surfaces
 */
export function mountScreen(root, connection, surfaces) {
  const life = new AbortController();
  const { signal } = life;
  /** @type {State | undefined} */
  let state;
  let language = ENGLISH;
  let showing = Promise.resolve();
  /** What the banner has to say. The first that is not empty is shown. */
  const words = { offline: "", fault: "", waiting: "" };
  let unanswered = 0;
  let slowTimer = 0;

  const banner = element("p", { class: "gw-banner", role: "alert" });
  const board = element("div", { class: "gw-board", hidden: true });
  const room = element("div", { class: "gw-room" }, banner, board);
  const picture = new Picture(
    surfaces,
    (target) => send({ type: "click", target, revision: state?.revision }),
    signal,
  );
  const panels = new Panels(board, send, connection.load, signal);
  const { above, cover, below } = panels.slots;
  board.append(above, picture.stage, cover, below, panels.side);
  root.append(room);
  const guard = new DoubleGuard(board, signal);
  const fit = new Fit(room, board, panels, signal);
  const hello = watchDisplay(room, send, signal);

  /** @param {object} message */
  function send(message) {
    if (words.offline || signal.aborted) return;
    const answered = connection.send(message);
    if (!answered) return;
    countUnanswered(1);
    answered.then(() => showing).then(() => countUnanswered(-1));
  }

  /** @param {number} change */
  function countUnanswered(change) {
    unanswered += change;
    setAttributes(picture.stage, { "data-waiting": unanswered > 0 });
    if (change > 0 && unanswered > 1) return;
    clearTimeout(slowTimer);
    say({ waiting: "" });
    const waiting = connection.waitingWords?.(language) ?? language.phrase("Waiting…");
    if (unanswered) slowTimer = setTimeout(() => say({ waiting }), PATIENCE_MS);
  }

  /** @param {Partial<typeof words>} news */
  function say(news) {
    const text = Object.values(Object.assign(words, news)).find(Boolean) ?? "";
    if (banner.textContent !== text) banner.textContent = text;
  }

  /** @param {Message} message */
  async function show({ whole, patch, paint, ticket, reply }) {
    if (ticket) return panels.answer(ticket, reply);
    if (whole) {
      state = structuredClone(whole);
      say({ fault: "" });
    }
    if (!state) return; // A patch that was meant for an earlier view.
    if (patch) applyPatch(state, patch);
    const touched = patch ? touchedBy(patch) : () => true;
    if (touched("layout")) await panels.load(state.layout);
    if (signal.aborted) return;
    if (paint) surfaces.paint(paint);
    board.hidden = false;
    if (touched("look")) applyLook(board, state.look);
    if (state.language.id !== language.id) language = languageOf(state.language);
    setAttributes(room, { lang: language.code });
    picture.update(state.picture, paint, touched, language);
    panels.update(state, touched, language);
    fit.update(state.look, state.picture?.size);
    guard.noteChange();
    setAttributes(picture.stage, { "data-revision": state.revision });
  }

  return {
    /**
     * Takes the next message from Python. The promise resolves when it is on show.
     * @param {Message} message
     */
    receive(message) {
      showing = showing
        .then(() => show(message))
        .catch((error) => {
          const cause = String(error);
          say({
            fault: language.phrase("This could not be shown ({cause}). Please reload the page.", {
              cause,
            }),
          });
          reportError(error);
        });
      return showing;
    },
    /** The language on show. */
    language: () => language,
    /** Asks for everything again, as after a message was missed. */
    hello,
    /**
     * Greys out the screen and says why. With no words it comes back, and should then say hello.
     * @param {string} offline
     */
    setOffline(offline) {
      board.inert = Boolean(offline);
      say({ offline });
      if (offline) panels.answerAll({ error: offline });
    },
    close() {
      life.abort();
      clearTimeout(slowTimer);
      room.remove();
    },
  };
}

/**
 * Each colour is also given as "r g b", for `rgb(var(--gw-ink-rgb) / 30%)`.
 * @param {HTMLElement} board
 * @param {Look} look
 */
function applyLook(board, { theme, colours, mode }) {
  setAttributes(board, { class: `gw-board gw-${theme}`, "data-mode": mode });
  for (const [name, colour] of Object.entries(colours)) {
    const levels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    board.style.setProperty(`--gw-${name}`, colour);
    board.style.setProperty(`--gw-${name}-rgb`, levels.join(" "));
  }
}
