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
 * @property {string} bot Who plays on in the hints, such as "expert bot".
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button, setAttributes } = host;
  const { phrase, phraseFor, plural } = host.language;
  const heading = element("p", { class: "gw-activity-title", role: "status" });
  const view = pollView(
    host.language,
    (cast, places) =>
      plural("{count} of {total} has voted", "{count} of {total} have voted", cast, places),
    (place) =>
      button(
        () => host.send("bar", { place }),
        {},
        phraseFor("a button that plays a move", "Play"),
      ),
  );
  const note = element("p", { class: "gw-faint" });
  let hasHints = false;
  // Two buttons, so that the second half of a double click on the first is dropped.
  const close = button(
    () => host.send("close"),
    { "data-primary": true },
    phrase("Close the vote"),
  );
  const winner = button(() => host.send("winner"), { "data-primary": true });
  const again = button(
    () => host.send("again"),
    {},
    phraseFor("a button that repeats a vote", "Vote again"),
  );
  const hints = button(() => host.send("hints", { on: !hasHints }), {}, phrase("Hints"));
  const other = element("select", { class: "gw-field", "aria-label": phrase("Play another move") });
  other.addEventListener("change", () => setAttributes(playOther, { hidden: !other.value }));
  const playOther = button(
    () => host.send("other", { place: Number(other.value) }),
    {},
    phrase("Play it"),
  );
  const others = element("div", { class: "gw-row gw-other-move" }, other, playOther);
  const buttons = element("div", { class: "gw-row" }, close, winner, again, hints, others);
  const node = element("div", { class: "gw-activity gw-vote" }, heading, view.node, note, buttons);

  /** @param {Vote} state */
  function update(state) {
    const { poll, bars } = state;
    view.node.hidden = buttons.hidden = note.hidden = !poll;
    if (!poll) {
      setText(
        heading,
        state.over ? phrase("The game is over") : phrase("The next vote is coming…"),
      );
      return;
    }
    hasHints = state.hints !== "off";
    const leaders = bars.filter((bar) => bar.leads);
    const [title, action] = result(leaders, host.language);
    // Translators: {team} is "The class", or such as "Team Red".
    setText(heading, poll.open ? phrase("{team} votes", { team: state.team }) : title);
    setText(winner, action);
    view.update(poll, bars);
    setText(note, poll.open ? "" : noteOn(state, host.language));
    note.hidden = !note.textContent;
    close.hidden = !poll.open;
    winner.hidden = again.hidden = hints.hidden = poll.open;
    setAttributes(hints, { "aria-pressed": String(hasHints) });
    others.hidden = !state.others.length;
    /** @type {[number, string][]} */
    const moves = [...state.others.entries()];
    setOptions(other, [["", phrase("Another move…")], ...moves]);
    playOther.hidden = !other.value;
  }

  return { node, update };
}

/**
 * The heading, and the words on the button that plays.
 * @param {import("./poll.js").Bar[]} leaders
 * @param {import("../../screen/screen.js").Language} language
 */
function result(leaders, { phrase, phraseFor }) {
  if (leaders.length === 1)
    return [phrase("Most votes: {move}", { move: leaders[0].label }), phrase("Play the winner")];
  return leaders.length
    ? [phraseFor("of votes", "It is a tie"), phrase("Draw lots")]
    : [phrase("Nobody voted"), phrase("Let a bot move")];
}

/**
 * @param {Vote} state
 * @param {import("../../screen/screen.js").Language} language
 */
function noteOn({ hints, bot, secret }, { phrase }) {
  if (hints === "thinking") return phrase("Working out the hints…");
  if (hints === "failed") return phrase("The hints could not be worked out.");
  if (hints === "on")
    return phrase("If the {bot} plays on. ★ is best, or too close to tell.", { bot });
  return secret ? phrase("The moves are not named, since they would show the team’s cards.") : "";
}
