// A vote on the projector, with the teacher's buttons.

import { setOptions, setText } from "./kept.js";
import { pollView } from "./poll.js";

/**
 * @typedef {object} Vote
 * @property {import("./poll.js").Poll | null} poll Null while no person has to decide.
 * @property {boolean} [over]
 * @property {string} team
 * @property {boolean} secret Whether the moves are left unnamed.
 * @property {import("./poll.js").Bar[]} bars
 * @property {string[]} others Every legal move.
 * @property {"off" | "thinking" | "on" | "failed"} hints
 * @property {string} bot Who plays on in the hints.
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button, setAttributes } = host;
  const heading = element("p", { class: "gw-activity-title", role: "status" });
  const view = pollView("voted", (place) => button(() => host.send("bar", { place }), {}, "Play"));
  const note = element("p", { class: "gw-faint" });
  let hasHints = false;
  // Two buttons, so that the second half of a double click on the first is dropped.
  const close = button(() => host.send("close"), { "data-primary": true }, "Close the vote");
  const winner = button(() => host.send("winner"), { "data-primary": true });
  const again = button(() => host.send("again"), {}, "Vote again");
  const hints = button(() => host.send("hints", { on: !hasHints }), {}, "Hints");
  const other = element("select", { class: "gw-field", "aria-label": "Play another move" });
  other.addEventListener("change", () => setAttributes(playOther, { hidden: !other.value }));
  const playOther = button(() => host.send("other", { place: Number(other.value) }), {}, "Play it");
  const others = element("div", { class: "gw-row gw-other-move" }, other, playOther);
  const buttons = element("div", { class: "gw-row" }, close, winner, again, hints, others);
  const node = element("div", { class: "gw-activity gw-vote" }, heading, view.node, note, buttons);

  /** @param {Vote} state */
  function update(state) {
    const { poll, bars } = state;
    view.node.hidden = buttons.hidden = note.hidden = !poll;
    if (!poll) {
      setText(heading, state.over ? "The game is over" : "The next vote is coming…");
      return;
    }
    hasHints = state.hints !== "off";
    const leaders = bars.filter((bar) => bar.leads);
    const [title, action] = result(leaders);
    setText(heading, poll.open ? `${state.team} votes` : title);
    setText(winner, action);
    view.update(poll, bars);
    setText(note, poll.open ? "" : noteOn(state));
    note.hidden = !note.textContent;
    close.hidden = !poll.open;
    winner.hidden = again.hidden = hints.hidden = poll.open;
    setAttributes(hints, { "aria-pressed": String(hasHints) });
    others.hidden = !state.others.length;
    /** @type {[number, string][]} */
    const moves = [...state.others.entries()];
    setOptions(other, [["", "Another move…"], ...moves]);
    playOther.hidden = !other.value;
  }

  return { node, update };
}

/**
 * The heading, and the words on the button that plays.
 * @param {import("./poll.js").Bar[]} leaders
 */
function result(leaders) {
  if (leaders.length === 1) return [`Most votes: ${leaders[0].label}`, "Play the winner"];
  return leaders.length ? ["It is a tie", "Draw lots"] : ["Nobody voted", "Let a bot move"];
}

/** @param {Vote} state */
function noteOn({ hints, bot, secret }) {
  if (hints === "thinking") return "Working out the hints…";
  if (hints === "failed") return "The hints could not be worked out.";
  if (hints === "on") return `If the ${bot} bot plays on. ★ is best, or too close to tell.`;
  return secret ? "The moves are not named, since they would show the team’s cards." : "";
}
