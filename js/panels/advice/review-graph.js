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
 * @property {number} loss Zero unless it is a clear mistake.
 */

const DASHES = ["", "7 4", "2 4", "10 4 2 4"];
const LEAST_SWING = 10;

/**
 * @param {any[][]} rows As play/panels/advice/review.py makes them.
 * @returns {Step[]}
 */
export function stepsOf(rows) {
  return rows.map(([seat, subject, move, better, chance, low, high, luck, loss], index) => {
    return { index, seat, subject, move, better, chance, low, high, luck, loss };
  });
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
 * @param {[string, string, string?][]} paths Each a class, its data and its dashes.
 * @param {HTMLElement[]} labels
 */
function strip(name, viewBox, scale, paths, labels) {
  const drawn = paths.map(([kind, d, dashes]) =>
    shape("path", { class: kind, d, "stroke-dasharray": dashes || null }),
  );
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
 * @param {Step[]} steps
 * @param {Step[]} named The mistakes that get a number.
 * @param {{names: string[], colours: string[]}} seats
 */
export function drawGraph(steps, named, { names, colours }) {
  const count = steps.length;
  const subjects = [...new Set(steps.map(({ subject }) => subject))].sort((a, b) => a - b);
  /** @type {[string, string, string?][]} */
  const curves = [["gw-grid", `M0 50H${count}`]];
  const labels = [];
  for (const [place, seat] of subjects.entries()) {
    const own = steps.filter(({ subject }) => subject === seat);
    /** @param {"chance" | "low" | "high"} figure */
    const points = (figure) => own.map((step) => `${step.index + 1} ${100 - step[figure]}`);
    const line = points("chance").join("L");
    if (subjects.length === 1) curves.push(["gw-under", `M1 100L${line}V100Z`]);
    curves.push(["gw-band", `M${[...points("high"), ...points("low").reverse()].join("L")}Z`]);
    curves.push(["gw-curve", `M${line}h0`, DASHES[place % DASHES.length]]);
    if (subjects.length === 1) continue;
    const peak = own.reduce((best, step) => (step.chance > best.chance ? step : best));
    const across = (peak.index + 1) / count;
    const name = label("gw-series", across, 1 - peak.chance / 100, names[seat] ?? "");
    name.style.setProperty("--gw-seat", colours[seat] ?? "");
    name.style.setProperty("--gw-across", `${across}`);
    labels.push(name);
  }

  const largest = steps.reduce((most, { luck, loss }) => Math.max(most, Math.abs(luck), loss), 0);
  const reach = Math.min(100, LEAST_SWING * Math.max(1, Math.ceil(largest / LEAST_SWING)));
  const half = Math.min(0.4, count / 200);
  const lucky = steps.filter(({ luck }) => luck);
  const mistakes = steps.filter(({ loss }) => loss);
  /** @param {Step} step */
  const luckBar = ({ index, luck }) => `M${index - half} 0v${-luck}h${2 * half}V0Z`;
  /** @type {[string, string][]} */
  const bars = [
    ["gw-grid", `M0 0H${count}`],
    ["gw-luck", lucky.map(luckBar).join("")],
    ["gw-loss", mistakes.map(({ index, loss }) => `M${index} 0v${loss}`).join("")],
  ];
  const heads = mistakes.map((step) => {
    const number = named.indexOf(step) + 1;
    const kind = number ? "gw-mistake" : "gw-mistake gw-lesser";
    return label(kind, step.index / count, 0.5 + step.loss / reach / 2, number ? `${number}` : "");
  });
  const swings = [`+${reach}`, "0", `−${reach}`];
  return [
    strip("gw-chances", `0 0 ${count} 100`, ["100%", "50%", "0%"], curves, labels),
    strip("gw-swings", `0 ${-reach} ${count} ${2 * reach}`, swings, bars, heads),
  ];
}
