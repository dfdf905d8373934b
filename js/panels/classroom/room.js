// How to join: the QR code, the address and the room's code. When large, it also has the pupils.

import { setText } from "./kept.js";
import { classesView } from "./room-classes.js";
import { helpView } from "./room-help.js";
import { openerView } from "./room-opener.js";
import { pupilsView } from "./room-pupils.js";
import { waitingView } from "./room-waiting.js";

/**
 * @typedef {object} Room
 * @property {boolean} desk False in the class's view.
 * @property {boolean} joining Whether it is large with nothing to go back to.
 * @property {number} count Of the pupils who are in.
 * @property {boolean} large
 * @property {string} url
 * @property {string} address
 * @property {string} code
 * @property {string[]} qr Rows of 0 and 1.
 * @property {boolean} reachable Whether it is meant for other devices.
 * @property {[address: string, name: string][] | null} interfaces Null behind a proxy.
 * @property {boolean} locked
 * @property {import("./room-pupils.js").Pupil[]} pupils
 * @property {number[]} waiting The ids of those who need a seat.
 * @property {"" | "offer" | "same"} greeting The offer is of the first of `earlier`.
 * @property {import("./room-classes.js").Earlier[]} earlier
 * @property {boolean} isKept Whether it has a file.
 * @property {string[]} teams
 * @property {string} notSaved
 * @property {string | null} notice
 */

const SVG = "http://www.w3.org/2000/svg";
/** A scanner needs this many light squares round the code. */
const MARGIN = 3;

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button, setAttributes } = host;
  const { phrase } = host.language;
  const [qr, squares] = [
    document.createElementNS(SVG, "svg"),
    document.createElementNS(SVG, "path"),
  ];
  setAttributes(qr, {
    class: "gw-qr",
    role: "img",
    "aria-label": phrase("A QR code that opens the room"),
  });
  qr.append(squares);
  const address = element("a", { class: "gw-join-address", target: "_blank", rel: "noreferrer" });
  const code = element("strong", { class: "gw-join-code" });
  let isLarge = false;
  const enlarge = button(() => host.send("enlarge", { on: !isLarge }), { class: "gw-button" });
  const steps = element(
    "div",
    { class: "gw-join-steps" },
    // Translators: the address stands below this line.
    element("p", { class: "gw-join-words" }, phrase("Scan the code, or go to")),
    address,
    // Translators: this follows the address, and the code stands below it.
    element("p", { class: "gw-join-words" }, phrase("and type the room code")),
    code,
  );
  const [classes, waiting, opener] = [classesView(host), waitingView(host), openerView(host)];
  const [pupils, help] = [pupilsView(host, classes.newClass), helpView(host)];
  const more = element("div", { class: "gw-join-more" }, classes.earlier, help.node);
  const notice = element("p", { class: "gw-notice", role: "alert" });
  const node = element("div", { class: "gw-join" });
  node.append(qr, steps, enlarge, opener.node, notice, pupils.node, more);
  const whole = element("div", {}, classes.greeting, node, waiting.node);

  /** @param {Room} state */
  function update(state) {
    isLarge = state.large;
    setAttributes(node, { "data-large": isLarge, "data-reachable": state.reachable });
    const side = state.qr.length + 2 * MARGIN;
    setAttributes(qr, { viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}` });
    setAttributes(squares, { d: outline(state.qr) });
    setText(address, state.address);
    setAttributes(address, { href: state.url });
    setText(code, `${state.code.slice(0, 3)} ${state.code.slice(3)}`);
    setAttributes(node, { "data-watched": !state.desk });
    setText(
      enlarge,
      isLarge ? phrase("Back to the lesson") : phrase("Pupils: {number}", { number: state.count }),
    );
    enlarge.hidden = state.joining;
    opener.update(state);
    const notSaved =
      state.notSaved && `${phrase("The room is not being saved.")} ${state.notSaved}`;
    setText(notice, state.notice || notSaved);
    classes.update(state);
    waiting.update(state);
    pupils.node.hidden = more.hidden = !isLarge;
    if (!isLarge) return;
    pupils.update(state);
    help.update(state);
  }

  return { node: whole, update };
}

/** @param {string[]} rows */
function outline(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return runs.join("");
}
