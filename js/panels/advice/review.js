// The review of a game: a graph that leads to any step, and the costliest moves and swings of luck.

import { GAP, inGap } from "../gaps.js";
import { drawGraph, rankSign, seatKeys, stepsOf } from "./review-graph.js";
import { keepInRoom } from "./review-room.js";
import { thinker, untrainedWords } from "./thinking.js";

/**
 * @typedef {import("./review-graph.js").Step} Step
 * @typedef {object} State
 * @property {import("./thinking.js").Thinking} thinking
 * @property {number} line Changes with the line that is reviewed.
 * @property {boolean} team
 * @property {boolean} judges Whether the seat on show may know enough to judge a decision.
 * @property {string} botLabel
 * @property {boolean} untrained
 * @property {string[]} names
 * @property {string[]} colours
 * @property {number} index The step on show, or the one at which the board left the line.
 * @property {boolean} elsewhere
 * @property {{rough: boolean, steps: any[][]} | null} review
 */

const NAMED = 3;
const SNAP_PIXELS = 8;

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes, button } = host;
  const { phrase, phraseFor, plural, decimal, percent } = host.language;
  /** @type {State} */
  let now;
  /** @type {Step[]} */
  let steps = [];
  /** @type {Step[]} The mistakes and the costliest moves, in the order of play. */
  let marked = [];
  /** @type {any[][] | undefined} */
  let rows;
  /** @type {number | null} */
  let hovered = null;
  const thinking = thinker(host);

  const title = element("p");
  const take = button(() => host.send("take"), {}, phrase("Review this line"));
  const cursor = element("span", { class: "gw-cursor" });
  const pointer = element("span", { class: "gw-cursor gw-pointer" });
  const name = phrase("Win chance by step. Page Up and Page Down go to the mistakes.");
  const slider = { role: "slider", tabindex: 0, "aria-label": name, "aria-valuemin": 0 };
  const graph = element("div", { class: "gw-graph", ...slider });
  const readout = element("p", { class: "gw-readout" });
  const [mistakes, swings] = [element("div"), element("div")];
  const fit = keepInRoom(host, [mistakes, swings]);
  /** @type {(kind: string, text: string) => HTMLElement} */
  const key = (kind, text) => element("span", { "data-key": kind }, text);
  const level = percent(0.95);
  const curveKey = key("curve", phrase("win chance, {level} interval", { level }));
  const keys = [key("luck", phrase("luck")), key("mistake", phrase("mistake"))];
  const legend = element("p", { class: "gw-keys gw-faint", "aria-hidden": "true" });
  const found = element(
    "div",
    { class: "gw-findings" },
    graph,
    legend,
    readout,
    element("div", { class: "gw-moments" }, mistakes, swings),
  );
  const head = element("div", { class: "gw-advice-line" }, title, thinking.button);
  const aside = element("p", { class: "gw-faint" });
  const offer = element("div", { class: "gw-row" }, aside, take);
  const node = element("div", { class: "gw-review" }, head, found, offer, thinking.advice);

  // A held key makes more requests than Python can draw, so each waits for the last one's answer.
  /** @type {number | null} */
  let wanted = null;
  /** @param {number} index */
  async function go(index) {
    const asking = wanted !== null;
    wanted = Math.max(0, Math.min(steps.length, index));
    showPlace();
    if (asking) return;
    for (let sent = -1; sent !== wanted; ) {
      sent = wanted;
      await host.ask("goto", { index: sent, line: now.line });
    }
    now = { ...now, index: wanted };
    wanted = null;
  }

  /**
   * A long game has several steps to a pixel, so a mistake that is near draws the pointer.
   * @param {MouseEvent} event
   */
  function indexAt({ clientX }) {
    const { left, width } = graph.getBoundingClientRect();
    const exact = Math.max(0, Math.min(1, (clientX - left) / width)) * steps.length;
    const off = (/** @type {Step} */ { index }) => Math.abs(index - exact);
    const [nearest] = [...marked].sort((a, b) => off(a) - off(b));
    const snaps = nearest && off(nearest) * (width / steps.length) < SNAP_PIXELS;
    return snaps ? nearest.index : Math.round(exact);
  }

  /** @param {number | null} index */
  function hover(index) {
    hovered = index;
    showPlace();
  }

  graph.addEventListener("click", (event) => go(indexAt(event)));
  graph.addEventListener("pointermove", (event) => hover(indexAt(event)));
  graph.addEventListener("pointerleave", () => hover(null));
  graph.addEventListener("keydown", (event) => {
    const at = wanted ?? now.index;
    const errors = marked.map(({ index }) => index);
    const to = {
      ArrowLeft: at - 1,
      ArrowDown: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at + 1,
      Home: 0,
      End: steps.length,
      PageUp: errors.filter((index) => index < at).at(-1) ?? at,
      PageDown: errors.find((index) => index > at) ?? at,
    }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    hovered = null;
    go(to);
  });

  /** @param {number} change */
  function signed(change) {
    const size = Math.abs(change);
    return `${change < 0 ? "−" : "+"}${decimal(size, size < 1 ? 1 : 0)}`;
  }

  /** @param {Step} step */
  function played({ index, seat, move }) {
    const number = index + 1;
    if (seat === null) return phrase("Step {number}: {move}", { number, move });
    return phrase("Step {number}: {name}, {move}", { number, name: now.names[seat], move });
  }

  /** @param {Step} step */
  function chanceAfter(step) {
    const [points, low, high] = [step.chance, step.low, step.high].map(Math.round);
    const chance = percent(points / 100) + (low === high ? "" : ` (${low}–${high})`);
    const places = { number: step.index + 1, chance, name: now.names[step.subject] };
    if (now.team) return phrase("After step {number}: {chance}.", places);
    return phrase("After step {number}: {chance} for {name}.", places);
  }

  /** @param {number} index */
  function describe(index) {
    const [last, next] = [steps[index - 1], steps[index]];
    const place = last ? chanceAfter(last) : phrase("At the start.");
    if (!next) return place;
    const words = [place, `${played(next)}.`];
    const places = { cost: signed(-next.loss), move: next.better, change: signed(next.luck) };
    // Translators: {cost} and {change} are signed figures, such as "−12".
    if (next.mistake) words.push(phrase("A mistake, {cost}. Better: {move}.", places));
    else if (marked.includes(next)) {
      words.push(phrase("Uncertain, {cost}. Maybe better: {move}.", places));
    }
    if (Math.abs(next.luck) >= 1) words.push(phrase("Luck {change}.", places));
    return words.join(" ");
  }

  function showPlace() {
    if (!steps.length) return;
    const at = wanted ?? now.index;
    cursor.style.left = `${(100 * at) / steps.length}%`;
    pointer.style.left = `${(100 * (hovered ?? 0)) / steps.length}%`;
    pointer.hidden = hovered === null;
    readout.textContent = describe(hovered ?? at);
    const values = { "aria-valuenow": at, "aria-valuemax": steps.length };
    setAttributes(graph, { ...values, "aria-valuetext": describe(at) });
    fit();
  }

  /**
   * @param {Step} step
   * @param {HTMLElement} sign
   * @param {number} change
   * @param {string} remark
   */
  function moment(step, sign, change, remark) {
    const what = element("span", {}, played(step), remark);
    const size = element("b", {}, signed(change));
    return button(() => go(step.index), { class: "gw-moment" }, sign, " ", what, " ", size);
  }

  function draw() {
    /** @param {(step: Step) => number} size */
    const largest = (size) => steps.filter((s) => size(s) > 0).sort((a, b) => size(b) - size(a));
    const named = largest(({ loss }) => loss).slice(0, NAMED);
    marked = steps.filter((step) => step.mistake || named.includes(step));
    graph.replaceChildren(...drawGraph(steps, named, now.colours, host.language), pointer, cursor);
    const seats = seatKeys(steps, now);
    legend.replaceChildren(...(seats.length ? seats : [curveKey]), ...keys);
    const clear = steps.filter(({ mistake }) => mistake).length;
    const heading = clear
      ? plural(
          "Costliest moves, with {count} clear mistake in all",
          "Costliest moves, with {count} clear mistakes in all",
          clear,
        )
      : phrase("Costliest moves");
    const none = now.judges
      ? phrase("No move was found to cost anything.")
      : phrase("No move is judged while the hands are hidden.");
    mistakes.replaceChildren(
      element("strong", {}, heading),
      ...named.map((step, rank) => {
        const sign = element("span", { class: "gw-mistake" }, rankSign(step, rank + 1));
        const verdict = step.mistake
          ? phrase("Better: {move}", { move: step.better })
          : phrase("Uncertain. Maybe better: {move}", { move: step.better });
        return moment(step, sign, -step.loss, `. ${verdict}`);
      }),
      named.length ? "" : element("p", { class: "gw-faint" }, none),
    );
    const lucky = largest(({ luck }) => Math.round(Math.abs(luck))).slice(0, NAMED);
    swings.replaceChildren(
      element("strong", {}, phrase("Biggest swings of luck")),
      ...lucky.map((step) => moment(step, key("luck", ""), step.luck, "")),
      lucky.length
        ? ""
        : element("p", { class: "gw-faint" }, phraseFor("no swings of luck", "None.")),
    );
  }

  /** @param {State} state */
  function update(state) {
    now = state;
    thinking.update(state.thinking);
    if (state.review?.steps !== rows) {
      rows = state.review?.steps;
      steps = stepsOf(rows ?? []);
      hovered = null;
      if (steps.length) draw();
      else for (const part of [graph, legend, readout, mistakes, swings]) part.replaceChildren();
    }
    const heading = state.review?.rough
      ? phrase("A rough first look")
      : phrase("Luck and decisions");
    // Translators: {heading} is "Luck and decisions" or "A rough first look".
    const words = phrase("{heading}, if the {bot} plays on", { heading: GAP, bot: state.botLabel });
    title.replaceChildren(...inGap(words, element("strong", {}, heading)));
    found.hidden = !steps.length;
    aside.textContent = remarkOn(state, host.language);
    offer.hidden = !aside.textContent;
    take.hidden = !state.elsewhere;
    setAttributes(node, { "data-elsewhere": state.elsewhere });
    showPlace();
  }

  return { node, update };
}

/**
 * @param {State} state
 * @param {import("../../screen/screen.js").Language} language
 */
function remarkOn({ untrained, elsewhere, index: number }, language) {
  const { phrase } = language;
  if (elsewhere) return phrase("The board left the reviewed line after step {number}.", { number });
  return untrained ? untrainedWords(language) : "";
}
