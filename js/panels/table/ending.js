// The end screen: why the game ended, and the scores.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button } = host;
  const { phrase } = host.language;
  const story = element("div", { class: "gw-story", tabindex: -1 });
  const node = element("div", { class: "gw-ending gw-veil" });
  /** @param {boolean} aside */
  function setAside(aside) {
    host.setAttributes(node, { "data-aside": aside });
    (aside ? recall : story).focus({ preventScroll: true });
  }
  const recall = button(() => setAside(false), { "data-primary": true }, phrase("Show the result"));
  const restart = () => host.send("again", { panel: "new-game" });
  const another = button(restart, { "data-primary": true }, phrase("Another game"));
  const players = button(() => host.openTab("new-game"), {}, phrase("Choose the players"));
  const choices = element(
    "div",
    { class: "gw-row" },
    another,
    players,
    button(() => setAside(true), {}, phrase("Look at the board")),
  );
  const attributes = {
    class: "gw-dialog",
    role: "group",
    "aria-label": phrase("The result"),
    tabindex: 0,
  };
  node.append(element("div", attributes, story, choices), recall);

  /** @type {(rows: string[][], winners: number[]) => HTMLElement} */
  function scores([headings, ...rows], winners) {
    const head = headings.map((text) => element("th", { scope: "col" }, text));
    const body = rows.map(([name, ...cells], seat) =>
      element(
        "tr",
        { "data-winner": winners.includes(seat) },
        element("th", { scope: "row" }, name),
        ...cells.map((text) => element("td", {}, text)),
      ),
    );
    return element(
      "table",
      {},
      element("thead", {}, element("tr", {}, ...head)),
      element("tbody", {}, ...body),
    );
  }

  /**
   * @param {{headline: string, why: string, rule: string, table: string[][],
   *   winners: number[], again: boolean, choose: boolean}} state
   */
  function update({ headline, why, rule, table, winners, again, choose }) {
    another.hidden = !again;
    players.hidden = !choose;
    host.setAttributes(story, { "data-won": winners.length > 0 });
    story.replaceChildren(
      host.icon(winners.length ? "cup" : "ghost"),
      element("strong", { class: "gw-headline" }, headline),
      element("p", {}, `${why} `, host.ruleButton(rule)),
      ...(table.length ? [scores(table, winners)] : []),
    );
    host.takeFocus(story);
  }

  return { node, update };
}
