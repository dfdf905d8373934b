// The Hints switch, the win chance with its interval, and the best moves.

import { thinker } from "./thinking.js";

/**
 * @typedef {[chance: number, low: number, high: number]} Points
 * @typedef {{move: string, points: Points, standing: string, targets: string[]}} Listed
 * @typedef {object} State All but the first two are left out while hints are off.
 * @property {boolean} on
 * @property {import("./thinking.js").Thinking} thinking
 * @property {boolean} over
 * @property {string} whose
 * @property {string} bot
 * @property {string[]} bots
 * @property {{points: Points, playouts: number} | null} chance
 * @property {Listed[]} moves
 * @property {number} legal
 * @property {number} tied
 * @property {boolean} playable
 */

const FEW = 4;
/** @type {Record<string, string>} */
const SIGNS = { best: "★", tied: "=" };

/** @param {import("../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes, button } = host;
  /** @type {State} */
  let now;
  let showsAll = false;
  let drawn = "";
  const thinking = thinker(host);

  const knob = element("span", { class: "gw-knob", "aria-hidden": "true" });
  const flip = () => host.send("switch", { on: !now.on });
  const toggle = button(flip, { class: "gw-switch", role: "switch" }, knob, "Hints");
  const offer = element("span", { class: "gw-faint" });
  const figure = element("strong", { class: "gw-odds-figure" });
  const range = element("span", { class: "gw-odds-range gw-faint" });
  const parts = ["gw-odds-fill", "gw-odds-span"].map((name) => element("span", { class: name }));
  const bar = element("span", { class: "gw-odds-bar", "aria-hidden": "true" }, ...parts);
  const gauge = element("div", { class: "gw-gauge" }, figure, " ", bar, range);

  const whose = element("span");
  const bots = element("select", { class: "gw-field", "aria-label": "The bot that plays on" });
  bots.addEventListener("change", () => host.send("bot", { bot: bots.value }));
  const meaning = element("p", {}, whose, bots, " bot plays on");
  const list = element("div", { class: "gw-best", role: "group", "aria-label": "Best moves" });
  const verdict = element("p", { class: "gw-faint", role: "status" });
  const more = button(showMore, { "data-quiet": true });
  const body = element(
    "div",
    { class: "gw-advice" },
    meaning,
    list,
    element("div", { class: "gw-advice-line" }, verdict, more, thinking.button),
    thinking.advice,
  );
  const head = element("div", { class: "gw-hints-head" }, toggle, offer, gauge);

  function showMore() {
    showsAll = !showsAll;
    showMoves();
  }

  /** @param {string[]} ids Of the targets that get a ring. */
  function pointAt(ids) {
    for (const target of host.board().querySelectorAll(".gw-target")) {
      const id = target.getAttribute("data-target") ?? "";
      setAttributes(target, { "data-hinted": ids.includes(id) });
    }
  }

  /** @param {Listed} listed */
  function moveButton({ move, points: [chance, low, high], standing, targets }) {
    const sign = element(
      "span",
      { class: "gw-sign", "aria-hidden": "true" },
      SIGNS[standing] ?? "",
    );
    const word = element("span", { class: "gw-faint" }, standing in SIGNS ? standing : "");
    const interval = element("span", { class: "gw-faint gw-best-range" }, `${low}–${high}`);
    const made = button(
      ({ detail }) => detail < 2 && host.send("play", { move }),
      { "data-standing": standing, title: move, "aria-disabled": !now.playable && "true" },
      sign,
      ...[
        element("strong", {}, move),
        " ",
        word,
        " ",
        element("b", {}, `${chance}%`),
        " ",
        interval,
      ],
    );
    made.onpointerenter = made.onfocus = () => pointAt(targets);
    made.onpointerleave = made.onblur = () => pointAt([]);
    return made;
  }

  function showMoves() {
    const moves = now.on ? now.moves.slice(0, showsAll ? undefined : FEW) : [];
    const drawing = JSON.stringify([moves, now.playable]);
    if (drawing !== drawn) {
      const hadFocus = list.contains(host.focused());
      drawn = drawing;
      pointAt([]);
      list.replaceChildren(...moves.map(moveButton));
      if (hadFocus) list.querySelector("button")?.focus({ preventScroll: true });
    }
    if (!now.on) return;
    const all = `Show ${now.moves.length}`;
    more.textContent = showsAll ? `Show ${FEW}` : all;
    setAttributes(more, { hidden: now.moves.length <= FEW, "aria-expanded": String(showsAll) });
    const words = verdictOn(now);
    if (verdict.textContent !== words) verdict.textContent = words;
  }

  function showChance() {
    const [chance, low, high] = now.chance?.points ?? [0, 0, 0];
    const playouts = now.chance?.playouts.toLocaleString("en");
    figure.textContent = now.chance ? `${chance}%` : "–";
    range.textContent = now.chance ? `${low}–${high}%` : "";
    setAttributes(gauge, {
      style: `--gw-chance: ${chance}%; --gw-low: ${low}%; --gw-high: ${high}%`,
      "data-empty": !now.chance,
      title: playouts && `95% interval: ${low}% to ${high}%, from ${playouts} playouts`,
    });
    whose.textContent = `${now.whose}’s win chance, if the `;
    if (!bots.length) bots.append(...now.bots.map((name) => new Option(name)));
    if (bots.value !== now.bot) bots.value = now.bot;
  }

  /** @param {State} state */
  function update(state) {
    now = state;
    const asked = state.thinking.status !== "idle";
    setAttributes(toggle, { "aria-checked": String(state.on) });
    const none = state.over ? "The game has ended." : "";
    offer.textContent = state.on ? none : "Win chance, best moves and odds";
    offer.hidden = asked;
    gauge.hidden = body.hidden = !asked;
    thinking.update(state.thinking);
    if (state.on) showChance();
    showMoves();
  }

  return { node: element("div", { class: "gw-hints" }, head, body), update };
}

/** @param {State} state */
function verdictOn({ legal, tied }) {
  if (!legal) return "";
  if (legal === 1) return "The only move.";
  if (!tied) return "One move is clearly best.";
  return `${tied < legal ? "" : "All "}${tied} moves are tied.`;
}
