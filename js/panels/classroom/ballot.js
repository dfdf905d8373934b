// Tells a pupil whether to vote, and what they have voted for.

/**
 * @typedef {object} Ballot
 * @property {string} team Empty if the class is one team.
 * @property {"waiting" | "open" | "closed"} phase
 * @property {boolean} [again]
 * @property {string} [choice]
 * @property {string[]} [leaders]
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const [headline, detail] = [element("strong"), element("span")];
  const team = element("span", { class: "gw-ribbon-tag" });
  const words = element("p", {}, headline, detail);
  const node = element("div", { class: "gw-ribbon gw-ballot", role: "status" }, words, team);

  /** @param {Ballot} state */
  function update(state) {
    [headline.textContent, detail.textContent] = wordsFor(state);
    team.textContent = state.team;
    const tone = state.choice ? "done" : "act";
    host.setAttributes(node, { "data-tone": state.phase === "open" && tone });
  }

  return { node, update };
}

/** @param {Ballot} state */
function wordsFor({ phase, again, choice, leaders = [] }) {
  if (phase === "waiting") return ["Watch the board", "Your next vote is coming."];
  if (phase === "open" && choice) return [`✓ Your vote: ${choice}`, "You can change it."];
  if (phase === "open") return [again ? "Vote again" : "Vote now", "Tap your move."];
  const result = leaders.length > 1 ? "It is a tie" : `Most votes: ${leaders[0]}`;
  return [
    leaders.length ? result : "The vote has closed",
    choice ? `Your vote was: ${choice}` : "You did not vote.",
  ];
}
