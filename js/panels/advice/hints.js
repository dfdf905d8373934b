// The Hints switch, the win chance with its interval, and the best moves with their reasons.

import { thinker, UNTRAINED } from "./thinking.js";

/**
 * @typedef {[chance: number, low: number, high: number]} Points
 * @typedef {object} Listed
 * @property {string} move
 * @property {string} label A short form of the move.
 * @property {string} reason
 * @property {Points | null} points Null until playouts have rated the move.
 * @property {string} standing
 * @property {string[]} targets
 */

/**
 * @typedef {object} State All but the first three are left out while hints are off.
 * @property {boolean} on
 * @property {import("./thinking.js").Thinking} thinking
 * @property {boolean} over
 * @property {string} whose
 * @property {string} bot
 * @property {boolean} untrained
 * @property {string[]} bots
 * @property {{points: Points, playouts: number, exact: boolean} | null} chance
 * @property {Listed[]} moves
 * @property {number} legal
 * @property {number} tied
 * @property {[ahead: number, margin: number] | null} lead Of the first move over the second.
 * @property {number | string} seat Whose view is on show.
 * @property {string} waitsFor Why no move is listed.
 * @property {boolean} playable
 */

const FEW = 4;
/** @type {Record<string, string>} */
const SIGNS = { best: "★", tied: "=" };
/** @type {Record<string, string>} */
const WORDS = { best: "Best:", tied: "About as good:" };

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes, button } = host;
  /** @type {State} */
  let now;
  /** @type {State["seat"] | undefined} */
  let reader;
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
  const why = element("p", { class: "gw-why" });
  const untrained = element("p", { class: "gw-faint" }, UNTRAINED);
  const asks = "Look up a move";
  const wanted = element("input", { class: "gw-field", "aria-label": asks, placeholder: asks });
  wanted.addEventListener("keydown", ({ key }) => key === "Enter" && lookUp());
  const found = element("div", { class: "gw-best gw-found", role: "status" });
  const go = button(lookUp, { "data-quiet": true }, "Look up");
  const row = element("div", { class: "gw-advice-line" }, wanted, go);
  const search = element("div", { class: "gw-look-up" }, row, found);
  const body = element(
    "div",
    { class: "gw-advice" },
    meaning,
    untrained,
    list,
    why,
    search,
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

  /** @param {Listed | undefined} listed The move whose reason is told. */
  function tell(listed = now.moves?.[0]) {
    why.replaceChildren(
      ...(listed ? [element("b", {}, `${listed.label}:`), ` ${listed.reason}.`] : []),
    );
  }

  /** @param {Listed} listed */
  function moveButton(listed) {
    const { move, label, reason, points, standing, targets } = listed;
    const sign = { class: "gw-sign", role: "img", "aria-label": WORDS[standing] };
    const varies = points && points[1] < points[2];
    const title = varies ? `${move} (95% interval: ${points[1]}% to ${points[2]}%)` : move;
    const made = button(
      ({ detail }) => detail < 2 && host.send("play", { move }),
      { "data-standing": standing, title, "aria-disabled": !now.playable && "true" },
      standing in SIGNS ? element("span", sign, SIGNS[standing] ?? "") : element("span"),
      element("strong", {}, label),
      " ",
      element("b", {}, points ? `${points[0]}%` : ""),
      " ",
      element("span", { class: "gw-faint gw-reason" }, reason),
    );
    made.onpointerenter = made.onfocus = () => {
      pointAt(targets);
      tell(listed);
    };
    made.onpointerleave = made.onblur = () => {
      pointAt([]);
      tell();
    };
    return made;
  }

  async function lookUp() {
    if (!wanted.value.trim()) return found.replaceChildren();
    const { reply } = await host.ask("look_up", { move: wanted.value });
    found.replaceChildren(reply.error ? element("p", {}, reply.error) : moveButton(reply));
  }

  function showMoves() {
    const moves = now.on ? now.moves.slice(0, showsAll ? undefined : FEW) : [];
    const drawing = JSON.stringify([moves, now.playable]);
    if (drawing !== drawn) {
      const hadFocus = list.contains(host.focused());
      drawn = drawing;
      pointAt([]);
      tell();
      found.replaceChildren();
      list.replaceChildren(...moves.map(moveButton));
      if (hadFocus) list.querySelector("button")?.focus({ preventScroll: true });
    }
    if (!now.on) return;
    more.textContent = showsAll ? "Fewer" : "All moves";
    setAttributes(more, { hidden: !now.moves.length, "aria-expanded": String(showsAll) });
    setAttributes(body, { "data-all": showsAll });
    setAttributes(list, { "data-note": now.waitsFor });
    search.hidden = !showsAll || !now.legal;
    const words = verdictOn(now);
    if (verdict.textContent !== words) verdict.textContent = words;
  }

  function showChance() {
    const [chance, low, high] = now.chance?.points ?? [0, 0, 0];
    const playouts = now.chance?.playouts;
    const source = playouts ? `${playouts.toLocaleString("en")} playouts` : "the expert’s network";
    const varies = now.chance && !now.chance.exact;
    figure.textContent = now.chance ? `${chance}%` : "–";
    range.textContent = varies ? `${low}–${high}%` : now.chance ? "exact" : "";
    setAttributes(gauge, {
      style: `--gw-chance: ${chance}%; --gw-low: ${low}%; --gw-high: ${high}%`,
      "data-empty": !varies,
      title: varies && `95% interval: ${low}% to ${high}%, from ${source}`,
    });
    whose.textContent = `${now.whose}’s win chance, if the `;
    untrained.hidden = !now.untrained;
    if (!bots.length) bots.append(...now.bots.map((name) => new Option(name)));
    if (bots.value !== now.bot) bots.value = now.bot;
  }

  /** @param {State} state */
  function update(state) {
    // What one person has looked up may name their cards.
    if (state.seat !== reader) wanted.value = "";
    [now, reader] = [state, state.seat];
    const asked = state.thinking.status !== "idle";
    setAttributes(toggle, { "aria-checked": String(state.on) });
    const none = state.over ? "The game has ended." : "";
    const gives = state.over ? "Review the game" : "Win chance, best moves and odds";
    offer.textContent = state.on ? none : gives;
    offer.hidden = asked;
    gauge.hidden = body.hidden = !asked;
    thinking.update(state.thinking);
    if (state.on) showChance();
    showMoves();
  }

  return { node: element("div", { class: "gw-hints" }, head, body), update };
}

/** @param {State} state */
function verdictOn({ legal, tied, lead }) {
  if (!lead) return "";
  if (legal === 1) return "The only move.";
  const [ahead, margin] = lead;
  if (!ahead && !margin) return `${tied < legal ? "" : "All "}${tied} moves come to the same.`;
  const leads = `Leads by ${ahead.toFixed(1)}${margin ? ` ± ${margin.toFixed(1)}` : ""} points`;
  return `${leads}: ${tied ? "too close to call" : "clearly best"}.`;
}
