// The review's graph: the win chance, above what luck and mistakes did to it.
//
// The step with index n lies between the positions n and n + 1, and the Log numbers it n + 1. Its
// luck or its mistake stands at n, where the move was still to come, and the chance that it left at
// n + 1.

import { element, setAttributes } from "../../screen/dom.js";

/**
 * @typedef {object} Step Chances and changes are in points.
 * @property {number} index
 * @property {number | null} seat Null for a die or a card.
 * @property {number} subject The seat whose chance this is.
 * @property {string} move
 * @property {string} better
 * @property {number} chance
 * @property {number} low
 * @property {number} high
 * @property {number} luck
 * @property {number} loss
 * @property {boolean} mistake Whether the loss is beyond doubt.
 */

/** @typedef {[kind: string, data: string, seat?: {color: string, "stroke-dasharray": string}]} Path */

const DASHES = ["none", "7 4", "2 4", "10 4 2 4"];
const LEAST_SWING = 10;

/**
 * @param {any[][]} rows As play/panels/advice/review.py makes them.
 * @returns {Step[]}
 */
export function stepsOf(rows) {
  return rows.map(
    ([seat, subject, move, better, chance, low, high, luck, loss, mistake], index) => {
      return { index, seat, subject, move, better, chance, low, high, luck, loss, mistake };
    },
  );
}

/**
 * @param {string} tag
 * @param {Record<string, import("../../screen/dom.js").Attribute>} attributes
 * @param {Node[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

/**
 * A strip of the graph. Only its lines stretch: all lettering is laid over them.
 * @param {string} name
 * @param {string} viewBox
 * @param {string[]} scale From top to bottom.
 * @param {Path[]} paths
 * @param {HTMLElement[]} [labels]
 */
function strip(name, viewBox, scale, paths, labels = []) {
  const drawn = paths.map(([kind, d, seat]) => shape("path", { class: kind, d, ...seat }));
  const ticks = scale.map((text) => element("span", {}, text));
  return element(
    "div",
    { class: `gw-strip ${name}` },
    shape("svg", { viewBox, preserveAspectRatio: "none" }, ...drawn),
    element("div", { class: "gw-scale" }, ...ticks),
    ...labels,
  );
}

/**
 * @param {string} kind
 * @param {number} across From 0 to 1.
 * @param {number} down From 0 to 1.
 * @param {string} text
 */
function label(kind, across, down, text) {
  const style = `left: ${across * 100}%; top: ${down * 100}%`;
  return element("span", { class: kind, style }, text);
}

/**
 * What marks one of the costliest moves, in the graph and in the list.
 * @param {Step} step
 * @param {number} rank
 */
export const rankSign = ({ mistake }, rank) => (mistake ? `${rank}` : `${rank}?`);

/** The seats whose chance is drawn. @param {Step[]} steps */
function subjectsOf(steps) {
  return [...new Set(steps.map(({ subject }) => subject))].sort((a, b) => a - b);
}

/** @type {(seat: number, colours: string[]) => NonNullable<Path[2]>} */
const lookOf = (seat, colours) => ({
  color: colours[seat] ?? "",
  "stroke-dasharray": DASHES[seat % DASHES.length],
});

/**
 * Says whose line is which, if there are several.
 * @param {Step[]} steps
 * @param {{names: string[], colours: string[]}} seats
 */
export function seatKeys(steps, { names, colours }) {
  const subjects = subjectsOf(steps);
  if (subjects.length < 2) return [];
  return subjects.map((seat) => {
    const line = shape("path", { class: "gw-curve", d: "M1 4H25", ...lookOf(seat, colours) });
    const sample = shape("svg", { width: 28, height: 8 }, line);
    return element("span", { class: "gw-series" }, sample, names[seat] ?? "");
  });
}

/**
 * @param {Step[]} steps
 * @param {Step[]} named The costliest moves, which get a number.
 * @param {string[]} colours The seats'.
 * @param {import("../../screen/screen.js").Language} language
 */
export function drawGraph(steps, named, colours, { percent }) {
  const count = steps.length;
  const subjects = subjectsOf(steps);
  /** @type {Path[]} */
  const curves = [["gw-grid", `M0 50H${count}`]];
  for (const seat of subjects) {
    const own = steps.filter(({ subject }) => subject === seat);
    /** @param {"chance" | "low" | "high"} figure */
    const points = (figure) => own.map((step) => `${step.index + 1} ${100 - step[figure]}`);
    const line = points("chance").join("L");
    const look = subjects.length > 1 ? lookOf(seat, colours) : undefined;
    if (!look) curves.push(["gw-under", `M1 100L${line}V100Z`]);
    const band = [...points("high"), ...points("low").reverse()].join("L");
    curves.push(["gw-band", `M${band}Z`, look], ["gw-curve", `M${line}h0`, look]);
  }

  const marked = steps.filter((step) => step.mistake || named.includes(step));
  const sizes = [...steps.map(({ luck }) => Math.abs(luck)), ...marked.map(({ loss }) => loss)];
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  const reach = Math.min(100, LEAST_SWING * Math.max(1, Math.ceil(largest / LEAST_SWING)));
  const half = Math.min(0.4, count / 200);
  const lucky = steps.filter(({ luck }) => luck);
  /** @param {Step} step */
  const luckBar = ({ index, luck }) => `M${index - half} 0v${-luck}h${2 * half}V0Z`;
  /** @type {Path[]} */
  const bars = [
    ["gw-grid", `M0 0H${count}`],
    ["gw-luck", lucky.map(luckBar).join("")],
    ["gw-loss", marked.map(({ index, loss }) => `M${index} 0v${loss}`).join("")],
  ];
  // The largest come last, so that they lie on top.
  const rising = [...marked.filter((step) => !named.includes(step)), ...[...named].reverse()];
  const heads = rising.map((step) => {
    const number = named.indexOf(step) + 1;
    const kind = number ? "gw-mistake" : "gw-mistake gw-lesser";
    const text = number ? rankSign(step, number) : "";
    return label(kind, step.index / count, 0.5 + step.loss / reach / 2, text);
  });
  const swings = [`+${reach}`, "0", `−${reach}`];
  return [
    strip("gw-chances", `0 0 ${count} 100`, [percent(1), percent(0.5), percent(0)], curves),
    strip("gw-swings", `0 ${-reach} ${count} ${2 * reach}`, swings, bars, heads),
  ];
}
