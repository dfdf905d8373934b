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
    [headline.textContent, detail.textContent] = wordsFor(state, host.language);
    team.textContent = state.team;
    const tone = state.choice ? "done" : "act";
    host.setAttributes(node, { "data-tone": state.phase === "open" && tone });
  }

  return { node, update };
}

/**
 * @param {Ballot} state
 * @param {import("../../screen/screen.js").Language} language
 */
function wordsFor({ phase, again, choice, leaders = [] }, { phrase, phraseFor }) {
  if (phase === "waiting") return [phrase("Watch the board"), phrase("Your next vote is coming.")];
  if (phase === "open" && choice) {
    const vote = phrase("Your vote: {move}", { move: choice });
    return [`✓ ${vote}`, phrase("You can change it.")];
  }
  if (phase === "open")
    return [
      again ? phraseFor("to a pupil", "Vote again") : phrase("Vote now"),
      phrase("Tap your move."),
    ];
  const result =
    leaders.length > 1
      ? phraseFor("of votes", "It is a tie")
      : phrase("Most votes: {move}", { move: leaders[0] });
  return [
    leaders.length ? result : phrase("The vote has closed"),
    choice ? phrase("Your vote was: {move}", { move: choice }) : phrase("You did not vote."),
  ];
}
