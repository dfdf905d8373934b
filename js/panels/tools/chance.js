// The next die or card: its exact odds, a choice of its result, and a lab that rolls it many times.

import { GAP, inGap } from "../gaps.js";

/**
 * @typedef {object} Group The results that do the same thing.
 * @property {string} words
 * @property {[string, number]} odds As a fraction and as a share.
 * @property {[move: string, fraction: string, share: number, words: string][]} results
 * @property {number} rolled How often it came up in the lab.
 *
 * @typedef {{faces: string[], cells: number[][]}} Grid
 * @typedef {{groups: Group[], grid: Grid | null, rolls: number, latest: string, waits: boolean,
 *   fixed: {move: string, by: "undo" | "script"} | null}} State
 */

const SHADES = 4;
const SMALL_CHANCE = 0.25;

/** @param {number} share */
const cssLength = (share) => `${(share * 100).toFixed(1)}%`;

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button } = host;
  const { phrase, phraseFor, plural, decimal, percent } = host.language;
  const waits = element("input", { type: "checkbox" });
  waits.addEventListener("change", () => host.send("wait", { on: waits.checked }));
  const idle = element("p", {}, phrase("When a die or a card is next, its odds are shown here."));
  const why = element("span");
  const afresh = button(() => host.send("afresh"), { "data-primary": true }, phrase("Roll afresh"));
  const fixed = element("p", { class: "gw-fixed gw-row" }, why, afresh);
  const tries = [1, 10, 1000].map((times) => {
    const words = decimal(times, 0);
    const label = { "aria-label": plural("Try it once", "Try it {count} times", times) };
    return button(() => host.send("try", { times }), label, `${words}×`);
  });
  const clear = button(
    () => host.send("clear"),
    { "data-quiet": true },
    phraseFor("empty the tally", "Clear"),
  );
  const lab = element(
    "div",
    { class: "gw-row", role: "group", "aria-label": phrase("Dice lab") },
    element("strong", {}, phrase("Dice lab")),
    element("div", { class: "gw-joined" }, ...tries),
    clear,
  );
  const legend = element("p", { class: "gw-faint", role: "status" });
  const bars = element("div", { class: "gw-tally" });
  const grid = element("div", { class: "gw-dice-grid" });
  const list = element("div", { class: "gw-results" });
  const choose = element("p", {}, element("strong", {}, phrase("Choose the result")));
  const parts = [lab, legend, bars, grid, choose, list];
  const label = element(
    "label",
    { class: "gw-label" },
    waits,
    phrase("Wait for me at every die and card"),
  );
  const node = element("div", { class: "gw-chance" }, idle, fixed, ...parts, label);
  let listed = "";

  /** @param {State} state */
  function showBars({ groups, rolls, grid }) {
    const shares = groups.flatMap(({ odds, rolled }) => [odds[1], rolls ? rolled / rolls : 0]);
    // A bar's track stands for certainty. Small chances are drawn larger, and so have no track.
    const enlarged = groups.every(({ odds }) => odds[1] < SMALL_CHANCE);
    const longest = enlarged ? 1.1 * Math.max(...shares) : 1;
    host.setAttributes(bars, { "data-enlarged": enlarged });
    const rows = groups.flatMap(({ words, odds: [fraction, exact], rolled }, index) => {
      const bar = element("span", { class: "gw-tally-bar", "data-exact": !rolls });
      bar.style.setProperty("--gw-exact", cssLength(exact / longest));
      bar.style.setProperty("--gw-filled", cssLength((rolls ? rolled / rolls : exact) / longest));
      const key = grid ? [cell("span", index)] : [];
      const named = phrase("{label}: {text}", { label: words, text: GAP });
      return [
        element("span", {}, ...key, ...inGap(named, element("strong", {}, fraction))),
        bar,
        element("span", { class: "gw-faint" }, rolls ? `${rolled}×` : ""),
        element("span", {}, percent(rolls ? rolled / rolls : exact, 1)),
      ];
    });
    bars.replaceChildren(...rows);
  }

  /**
   * A letter as well as a colour says which group it is.
   * @param {"span" | "td"} tag
   * @param {number} group
   */
  function cell(tag, group) {
    const looks = { class: "gw-dice-cell", "data-shade": group % SHADES };
    return element(tag, looks, String.fromCharCode(97 + group));
  }

  /** @param {Grid} grid */
  function gridTable({ faces, cells }) {
    const heads = faces.map((face) => element("th", { scope: "col" }, element("span", {}, face)));
    const rows = cells.map((row, at) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, faces[at]),
        ...row.map((group) => cell("td", group)),
      ),
    );
    const ways = plural(
      "The {count} way for two dice to fall",
      "The {count} ways for two dice to fall, all equally likely",
      faces.length ** 2,
    );
    const top = element("tr", {}, element("td"), ...heads);
    return element("table", {}, element("caption", {}, ways), element("tbody", {}, top, ...rows));
  }

  /** @param {State} state */
  function showResults({ groups, grid: dice }) {
    const results = groups.flatMap((group) => group.results);
    if (listed === JSON.stringify([results, dice])) return;
    listed = JSON.stringify([results, dice]);
    const hadFocus = list.contains(host.focused());
    const buttons = results.map(([move, fraction, , words]) =>
      button(() => host.send("choose", { move }), {}, words, " ", element("span", {}, fraction)),
    );
    list.replaceChildren(...buttons);
    grid.replaceChildren(...(dice ? [gridTable(dice)] : []));
    if (hadFocus) buttons[0]?.focus({ preventScroll: true });
  }

  /** @param {State} state */
  function update(state) {
    const { groups, rolls, latest } = state;
    waits.checked = state.waits;
    idle.hidden = groups.length > 0;
    for (const part of parts) part.hidden = !groups.length;
    grid.hidden = !state.grid;
    fixed.hidden = !state.fixed;
    if (state.fixed) {
      const { move, by } = state.fixed;
      why.textContent =
        by === "undo"
          ? phrase("The next result is fixed as “{move}”: it came up before an undo.", { move })
          : phrase("The next result is fixed as “{move}”: a script has set it.", { move });
    }
    clear.hidden = !rolls;
    const exact = state.fixed
      ? phrase("The exact odds of a fresh roll. Trying it does not move the game.")
      : phrase("The exact odds. Trying it does not move the game.");
    legend.textContent = rolls
      ? plural(
          "{count} try, the last “{move}”. The lines mark the exact odds.",
          "{count} tries, the last “{move}”. The lines mark the exact odds.",
          rolls,
          { move: latest },
        )
      : exact;
    showBars(state);
    showResults(state);
  }

  return { node, update };
}
