// What a bot thought of its moves, as a table.

/**
 * @typedef {object} State
 * @property {string} whose
 * @property {number} step
 * @property {boolean} isDrawn Whether the board shows the step at which the bot decided.
 * @property {string} note
 * @property {string[]} columns A plain number has no name.
 * @property {{label: string, chosen: boolean, figures: string[]}[]} moves
 * @property {number} leftOut
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const heading = element("strong");
  const draw = host.button(() => host.send("draw"), { "data-quiet": true }, "Show on the board");
  const note = element("p");
  const table = element("table");
  const more = element("p", { class: "gw-faint" });
  const scrolls = { class: "gw-report", tabindex: 0, role: "group", "aria-label": "The report" };
  const body = element("div", scrolls, note, table, more);
  const unseen = element("p", { class: "gw-faint" });
  unseen.textContent = "To see what a bot thought, choose its seat or All cards under Show.";
  const head = element("div", { class: "gw-reports-head" }, heading, draw);

  /** @param {State["moves"][number]} move */
  function row({ label, chosen, figures }) {
    const star = element("span", { role: "img", "aria-label": "Its choice:" }, "★");
    return element(
      "tr",
      { "data-chosen": chosen },
      element("th", { scope: "row" }, ...(chosen ? [star] : []), label),
      ...figures.map((figure) => element("td", {}, figure)),
    );
  }

  /** @param {State | {unseen: true}} state */
  function update(state) {
    unseen.hidden = !("unseen" in state);
    head.hidden = body.hidden = "unseen" in state;
    if ("unseen" in state) return;
    heading.textContent = `What ${state.whose} thought at step ${state.step}`;
    draw.hidden = state.isDrawn;
    note.textContent = state.note;
    note.hidden = !state.note;
    const names = ["Move", ...state.columns.map((name) => name || "Value")];
    const titles = element("tr", {}, ...names.map((name) => element("th", { scope: "col" }, name)));
    table.replaceChildren(
      element("thead", {}, titles),
      element("tbody", {}, ...state.moves.map(row)),
    );
    table.hidden = !state.moves.length;
    more.textContent = `It rated ${state.leftOut} more, which a report does not keep.`;
    more.hidden = !state.leftOut;
  }

  return { node: element("div", { class: "gw-reports", lang: "en" }, unseen, head, body), update };
}
