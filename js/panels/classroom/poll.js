// What a vote and a question share on the projector: the count so far, and then the bars.

import { element, setAttributes } from "../../screen/dom.js";
import { aroundGap, GAP } from "../gaps.js";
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
 * @param {import("../../screen/screen.js").Language} language
 * @param {(cast: number, places: {count: string, total: number}) => string} progress Says how many
 *   have taken part.
 * @param {(place: number) => HTMLElement} [playButton] Makes the one for a bar.
 */
export function pollView(language, progress, playButton) {
  const { phrase, percent } = language;
  const [before, cast, after] = [element("span"), element("strong"), element("span")];
  const fill = element("div");
  const meter = element("div", { class: "gw-poll-meter" }, fill);
  const count = element(
    "div",
    { class: "gw-poll-count" },
    element("p", {}, before, cast, after),
    meter,
  );
  const legend = element("p", { class: "gw-faint" });
  const list = element("ol", {
    class: "gw-poll-bars",
    tabindex: 0,
    "aria-label": phrase("The results"),
  });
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
    const showTracks = keptList(tracks, (round) => track(() => totals[round], language));
    /** @param {Bar} bar */
    function show(bar) {
      setText(label, bar.label);
      const chance = typeof bar.chance === "number" && percent(bar.chance / 100);
      // Translators: beside a move, the chance of winning after it.
      const wins = chance ? phrase("wins {chance}", { chance }) : "";
      setText(hint, wins && bar.best ? `★ ${wins}` : wins);
      setAttributes(row, { "data-leads": Boolean(bar.leads), "data-best": Boolean(bar.best) });
      play?.setAttribute("aria-label", phrase("Play {move}", { move: bar.label }));
      showTracks(bar.counts);
    }
    return { node: row, show };
  });

  /** @type {(poll: Poll, bars: Bar[]) => void} */
  function update(poll, bars) {
    totals = poll.totals;
    setAttributes(node, { "data-open": poll.open });
    setText(cast, poll.cast);
    const [first, last] = aroundGap(progress(poll.cast, { count: GAP, total: poll.voters }));
    setText(before, first);
    setText(after, last);
    fill.style.width = `${(100 * poll.cast) / (poll.voters || 1)}%`;
    const earlier = phrase("Grey: round {number}.", { number: poll.round - 1 });
    const latest = phrase("Below it: round {number}.", { number: poll.round });
    setText(legend, poll.open ? earlier : `${earlier} ${latest}`);
    legend.hidden = poll.round < 2;
    list.hidden = !bars.length;
    showBars(bars);
  }

  return { node, update };
}

/**
 * @param {() => number} total
 * @param {import("../../screen/screen.js").Language} language
 */
function track(total, { percent }) {
  const [fill, figure] = [element("div"), element("span")];
  const node = element("div", { class: "gw-poll-track" }, element("div", {}, fill), figure);
  /** @param {number} count */
  function show(count) {
    const share = (100 * count) / (total() || 1);
    fill.style.width = `${share}%`;
    setText(figure, `${percent(share / 100)} (${count})`);
  }
  return { node, show };
}
