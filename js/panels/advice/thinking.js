// Asks Python how its background work is getting on, and shows it. See play/panels/advice/thinking.py.

/**
 * @typedef {object} Thinking
 * @property {"idle" | "new" | "compiling" | "thinking" | "done" | "failed"} status
 * @property {number} progress
 * @property {number} polls It rises with each poll, so that every poll brings an update.
 * @property {boolean} deeper Whether more playouts can be asked for.
 * @property {string} advice
 */

const FIRST_POLL_MS = 40;
const LONGEST_PAUSE_MS = 600;

/**
 * @param {import("../../screen/screen.js").Host} host
 * @param {string} [doing] What to say while the work goes on.
 */
export function thinker(host, doing) {
  const { element, setAttributes } = host;
  const { phrase, percent } = host.language;
  const wheel = element("span", { class: "gw-wheel", "aria-hidden": "true" });
  const words = element("span");
  // A button that stays in its place keeps the focus while the work goes on.
  const again = host.button(() => host.send("again"), { "data-quiet": true }, wheel, words);
  again.classList.add("gw-thinking");
  const advice = element("p", { class: "gw-faint gw-slow" });
  let timer = 0;
  let began = 0;
  host.signal.addEventListener("abort", () => clearTimeout(timer));

  /**
   * An answer has the picture painted again, which would cut a motion short.
   * @param {boolean} starts
   */
  function poll(starts) {
    if (starts || !host.board().querySelector("[data-moving]")) host.send("poll");
    else timer = setTimeout(poll, FIRST_POLL_MS, false);
  }

  /** @param {Thinking} thinking */
  function update({ status, progress, deeper, advice: lack }) {
    const busy = ["new", "compiling", "thinking"].includes(status);
    if (status === "new" || !began) began = performance.now();
    const waited = performance.now() - began;
    clearTimeout(timer);
    if (busy) {
      const pause = Math.min(FIRST_POLL_MS + waited / 4, LONGEST_PAUSE_MS);
      timer = setTimeout(poll, pause, status === "new");
    }
    const seconds = Math.floor(waited / 1000);
    let text = busy ? `${doing ?? phrase("Thinking")}…` : phrase("Think longer");
    if (status === "failed") text = phrase("The analysis failed. Try again");
    else if (status === "compiling") {
      text = phrase("Compiling the rules (slow the first time)… {seconds} s", { seconds });
    } else if (progress && waited > 1000) text += ` ${percent(progress)}`;
    words.textContent = text;
    wheel.hidden = !busy;
    setAttributes(again, {
      hidden: status === "idle" || (status === "done" && !deeper),
      "data-status": status,
      "aria-disabled": !deeper && status !== "failed" && "true",
      title: deeper && phrase("Plays more games on from here, for a surer answer"),
    });
    advice.textContent = lack;
    advice.hidden = !lack;
  }

  return { button: again, advice, update };
}

/** @param {import("../../screen/screen.js").Language} language */
export const untrainedWords = ({ phrase }) =>
  phrase("The expert was not trained for these rules, so it plays as the planner.");
