// What a vote and a question share on the projector: the count so far, and then the bars.

import { element, setAttributes } from "../../screen/dom.js";
import { keptList, setText } from "./kept.js";

/**
 * @typedef {object} Poll
 * @property {boolean} open
 * @property {number} round
 * @property {number} cast
 * @property {number} voters
 * @property {number[]} totals For each round that the bars show.
 *
 * @typedef {object} Bar
 * @property {string} label
 * @property {number[]} counts
 * @property {boolean} [leads]
 * @property {number | null} [chance] Of winning, in points.
 * @property {boolean} [best]
 */

/**
 * @param {string} done Such as "voted".
 * @param {(place: number) => HTMLElement} [playButton] Makes the one for a bar.
 */
export function pollView(done, playButton) {
  const [cast, rest] = [element("strong"), element("span")];
  const fill = element("div");
  const meter = element("div", { class: "gw-poll-meter" }, fill);
  const count = element("div", { class: "gw-poll-count" }, element("p", {}, cast, rest), meter);
  const legend = element("p", { class: "gw-faint" });
  const list = element("ol", { class: "gw-poll-bars", tabindex: 0, "aria-label": "The results" });
  const node = element("div", { class: "gw-poll" }, count, legend, list);
  /** @type {number[]} */
  let totals = [];

  const showBars = keptList(list, (place) => {
    const label = element("strong");
    const hint = element("span", { class: "gw-poll-hint" });
    const tracks = element("div", { class: "gw-poll-tracks" });
    const head = element("div", { class: "gw-poll-label" }, label, hint);
    const play = playButton?.(place);
    const row = element("li", {}, head, tracks, play ?? "");
    const showTracks = keptList(tracks, (round) => track(() => totals[round]));
    /** @param {Bar} bar */
    function show(bar) {
      setText(label, bar.label);
      const chance = bar.chance ?? null;
      setText(hint, chance === null ? "" : `${bar.best ? "★ " : ""}wins ${chance}%`);
      setAttributes(row, { "data-leads": Boolean(bar.leads), "data-best": Boolean(bar.best) });
      play?.setAttribute("aria-label", `Play ${bar.label}`);
      showTracks(bar.counts);
    }
    return { node: row, show };
  });

  /** @type {(poll: Poll, bars: Bar[]) => void} */
  function update(poll, bars) {
    totals = poll.totals;
    setAttributes(node, { "data-open": poll.open });
    setText(cast, poll.cast);
    setText(rest, ` of ${poll.voters} ${poll.cast === 1 ? "has" : "have"} ${done}`);
    fill.style.width = `${(100 * poll.cast) / (poll.voters || 1)}%`;
    const earlier = `Grey: round ${poll.round - 1}.`;
    setText(legend, poll.open ? earlier : `${earlier} Below it: round ${poll.round}.`);
    legend.hidden = poll.round < 2;
    list.hidden = !bars.length;
    showBars(bars);
  }

  return { node, update };
}

/** @param {() => number} total */
function track(total) {
  const [fill, figure] = [element("div"), element("span")];
  const node = element("div", { class: "gw-poll-track" }, element("div", {}, fill), figure);
  /** @param {number} count */
  function show(count) {
    const share = (100 * count) / (total() || 1);
    fill.style.width = `${share}%`;
    setText(figure, `${Math.round(share)}% (${count})`);
  }
  return { node, show };
}
