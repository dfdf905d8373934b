// The Hints switch, the win chance with its interval, and the best moves with their reasons.

import { aroundGap, GAP, inGap } from "../gaps.js";
import { thinker, untrainedWords } from "./thinking.js";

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
 * @property {string | null} whose Null for a team.
 * @property {string} bot
 * @property {boolean} untrained
 * @property {string[]} bots
 * @property {Record<string, string>} botLabels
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

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes, button } = host;
  const { phrase, phraseFor, plural, percent } = host.language;
  /** @type {Record<string, string>} */
  const standings = { best: phrase("Best:"), tied: phrase("About as good:") };
  const level = percent(0.95);
  /** @param {number} points */
  const share = (points) => percent(points / 100);
  /** @type {State} */
  let now;
  /** @type {State["seat"] | undefined} */
  let reader;
  let showsAll = false;
  let drawn = "";
  const thinking = thinker(host);

  const knob = element("span", { class: "gw-knob", "aria-hidden": "true" });
  const flip = () => host.send("switch", { on: !now.on });
  const toggle = button(flip, { class: "gw-switch", role: "switch" }, knob, phrase("Hints"));
  const offer = element("span", { class: "gw-faint" });
  const figure = element("strong", { class: "gw-odds-figure" });
  const range = element("span", { class: "gw-odds-range gw-faint" });
  const parts = ["gw-odds-fill", "gw-odds-span"].map((name) => element("span", { class: name }));
  const bar = element("span", { class: "gw-odds-bar", "aria-hidden": "true" }, ...parts);
  const gauge = element("div", { class: "gw-gauge" }, figure, " ", bar, range);

  const [beforeBot, afterBot] = [element("span"), element("span")];
  const bots = element("select", {
    class: "gw-field",
    "aria-label": phrase("The bot that plays on"),
  });
  bots.addEventListener("change", () => host.send("bot", { bot: bots.value }));
  const meaning = element("p", {}, beforeBot, bots, afterBot);
  const list = element("div", {
    class: "gw-best",
    role: "group",
    "aria-label": phrase("Best moves"),
  });
  const verdict = element("p", { class: "gw-faint", role: "status" });
  const more = button(showMore, { "data-quiet": true });
  const why = element("p", { class: "gw-why" });
  const untrained = element("p", { class: "gw-faint" }, untrainedWords(host.language));
  const asks = phrase("Look up a move");
  const wanted = element("input", { class: "gw-field", "aria-label": asks, placeholder: asks });
  wanted.addEventListener("keydown", ({ key }) => key === "Enter" && lookUp());
  const found = element("div", { class: "gw-best gw-found", role: "status" });
  const go = button(lookUp, { "data-quiet": true }, phrase("Look up"));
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
    if (!listed) return why.replaceChildren();
    const words = phrase("{label}: {text}", { label: GAP, text: listed.reason });
    why.replaceChildren(...inGap(words, element("b", {}, listed.label)));
  }

  /** @param {Listed} listed */
  function moveButton(listed) {
    const { move, label, reason, points, standing, targets } = listed;
    const sign = { class: "gw-sign", role: "img", "aria-label": standings[standing] };
    const [chance, low, high] = points?.map(share) ?? [];
    // The move's own text is fuller than its label, but it is English.
    const name = host.language.id === "en" ? move : label;
    const title =
      low === high
        ? name
        : phrase("{move} ({level} interval: {low} to {high})", { move: name, level, low, high });
    const made = button(
      ({ detail }) => detail < 2 && host.send("play", { move }),
      { "data-standing": standing, title, "aria-disabled": !now.playable && "true" },
      standing in SIGNS ? element("span", sign, SIGNS[standing] ?? "") : element("span"),
      element("strong", {}, label),
      " ",
      element("b", {}, chance ?? ""),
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
    more.textContent = showsAll ? phraseFor("show fewer moves", "Fewer") : phrase("All moves");
    setAttributes(more, { hidden: !now.moves.length, "aria-expanded": String(showsAll) });
    setAttributes(body, { "data-all": showsAll });
    setAttributes(list, { "data-note": now.waitsFor });
    search.hidden = !showsAll || !now.legal;
    const words = verdictOn(now, host.language);
    if (verdict.textContent !== words) verdict.textContent = words;
  }

  function showChance() {
    const [chance, low, high] = now.chance?.points ?? [0, 0, 0];
    const playouts = now.chance?.playouts;
    const ends = { level, low: share(low), high: share(high) };
    const interval = playouts
      ? plural(
          "{level} interval: {low} to {high}, from {count} playout",
          "{level} interval: {low} to {high}, from {count} playouts",
          playouts,
          ends,
        )
      : phrase("{level} interval: {low} to {high}, from the expert’s network", ends);
    const varies = now.chance && !now.chance.exact;
    figure.textContent = now.chance ? share(chance) : "–";
    const exact = now.chance ? phraseFor("of a win chance", "exact") : "";
    range.textContent = varies ? `${low}–${ends.high}` : exact;
    setAttributes(gauge, {
      style: `--gw-chance: ${chance}%; --gw-low: ${low}%; --gw-high: ${high}%`,
      "data-empty": !varies,
      title: varies && interval,
    });
    // Translators: {bot} is a list to choose from, with entries such as "expert bot".
    const team = phrase("The team’s win chance, if the {bot} plays on", { bot: GAP });
    const own =
      now.whose &&
      phrase("{name}’s win chance, if the {bot} plays on", { name: now.whose, bot: GAP });
    [beforeBot.textContent, afterBot.textContent] = aroundGap(own || team);
    untrained.hidden = !now.untrained;
    if (!bots.length) bots.append(...now.bots.map((name) => new Option(now.botLabels[name], name)));
    if (bots.value !== now.bot) bots.value = now.bot;
  }

  /** @param {State} state */
  function update(state) {
    // What one person has looked up may name their cards.
    if (state.seat !== reader) wanted.value = "";
    [now, reader] = [state, state.seat];
    const asked = state.thinking.status !== "idle";
    setAttributes(toggle, { "aria-checked": String(state.on) });
    const none = state.over ? phrase("The game has ended.") : "";
    const gives = state.over
      ? phrase("Review the game")
      : phrase("Win chance, best moves and odds");
    offer.textContent = state.on ? none : gives;
    offer.hidden = asked;
    gauge.hidden = body.hidden = !asked;
    thinking.update(state.thinking);
    if (state.on) showChance();
    showMoves();
  }

  return { node: element("div", { class: "gw-hints" }, head, body), update };
}

/**
 * @param {State} state
 * @param {import("../../screen/screen.js").Language} language
 */
function verdictOn({ legal, tied, lead }, { phrase, plural, decimal }) {
  if (!lead) return "";
  if (legal === 1) return phrase("The only move.");
  const [ahead, margin] = lead;
  if (!ahead && !margin) {
    return tied < legal
      ? plural("{count} move comes to the same.", "{count} moves come to the same.", tied)
      : phrase("All moves come to the same.");
  }
  const points = margin ? `${decimal(ahead)} ± ${decimal(margin)}` : decimal(ahead);
  // Translators: {points} is such as "2.5 ± 0.4", in points of a percentage.
  if (tied) return phrase("Leads by {points} points: too close to call.", { points });
  return phrase("Leads by {points} points: clearly best.", { points });
}
