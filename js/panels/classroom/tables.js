// The teacher's overview of the tables. Click a pupil and then a seat to move them there.

import { keptList, setText } from "./kept.js";

/**
 * @typedef {object} Seat
 * @property {number | null} pupil
 * @property {string} name
 * @property {string} colour
 * @property {boolean} bot
 * @property {boolean} online
 * @property {boolean} turn
 * @property {boolean} won
 *
 * @typedef {{seats: Seat[], summary: string, over: boolean, slow: boolean}} Table
 *
 * @typedef {object} Overview
 * @property {string} title
 * @property {Table[]} tables
 * @property {boolean} paused
 * @property {number | null} projected
 * @property {number} games
 * @property {number} ended
 * @property {number | null} won Null unless the players win or lose together.
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button, setAttributes } = host;
  const { phrase, phraseFor } = host.language;
  /** @type {Overview} */
  let state;
  /** The id of the pupil who is about to be moved. @type {number | null} */
  let chosen = null;
  const chosenSeat = () =>
    state.tables.flatMap(({ seats }) => seats).find(({ pupil }) => chosen && pupil === chosen);

  const title = element("p", { class: "gw-activity-title" });
  const pause = button(() => host.send("pause", { on: !state.paused }), {});
  const all = button(() => host.send("project", { table: null }), {}, phrase("All tables"));
  const advice = element("p", { role: "status" });
  const toBot = button(() => finish("bot", { on: !chosenSeat()?.bot }), {});
  const help = element("div", { class: "gw-row gw-tables-help" }, advice, toBot);
  const grid = element("ul", { class: "gw-tables" });
  const head = element("div", { class: "gw-row gw-activity-head" }, title, all, pause);
  const node = element("div", { class: "gw-activity" }, head, grid, help);

  /** @type {(action: string, values: object) => void} */
  function finish(action, values) {
    host.send(action, { pupil: chosen, ...values });
    chosen = null;
    update(state);
  }

  /** @type {(table: number, seat: number) => void} */
  function onSeat(table, seat) {
    const { pupil } = state.tables[table - 1].seats[seat];
    if (chosen && chosen !== pupil) return finish("move", { table, seat });
    chosen = chosen ? null : pupil;
    update(state);
  }

  /** @type {(table: number, place: number) => {node: Element, show: (seat: Seat) => void}} */
  function seatView(table, place) {
    const swatch = element("span", { class: "gw-swatch" });
    const [name, note] = [element("span"), element("small")];
    const made = button(() => onSeat(table, place), { class: "gw-place" }, swatch, name, note);
    /** @param {Seat} seat */
    function show(seat) {
      swatch.style.background = seat.colour;
      setText(name, seat.name || phrase("Bot"));
      setText(note, noteOn(seat, host.language));
      setAttributes(made, { "data-turn": seat.turn, "data-away": !seat.online });
      setAttributes(made, { "aria-pressed": String(seat.pupil !== null && seat.pupil === chosen) });
    }
    return { node: made, show };
  }

  const showTables = keptList(grid, (place) => {
    const table = place + 1;
    const named = { "aria-label": phrase("Show table {number}", { number: table }) };
    const project = button(
      () => host.send("project", { table }),
      named,
      phraseFor("show a table", "Show"),
    );
    const again = button(() => host.send("deal", { table }), {}, phrase("New game"));
    const top = element(
      "div",
      {},
      element("strong", {}, phrase("Table {number}", { number: table })),
      again,
      project,
    );
    const [seats, summary] = [element("div", { class: "gw-places" }), element("p")];
    const card = element("li", {}, top, seats, summary);
    const showSeats = keptList(seats, (seat) => seatView(table, seat));
    /** @param {Table} given */
    function show(given) {
      showSeats(given.seats);
      setText(summary, given.slow ? phrase("Nobody has moved for a while.") : given.summary);
      setAttributes(summary, { title: given.summary });
      again.hidden = !given.over;
      setAttributes(card, { "data-over": given.over, "data-slow": given.slow });
      setAttributes(card, { "data-projected": table === state.projected });
    }
    return { node: card, show };
  });

  /** @param {Overview} given */
  function update(given) {
    state = given;
    const seat = chosenSeat();
    if (!seat) chosen = null;
    setText(
      title,
      state.projected
        ? phrase("Table {number}", { number: state.projected })
        : headline(state, host.language),
    );
    setText(pause, state.paused ? phraseFor("after a pause", "Go on") : phrase("Pause all"));
    setAttributes(pause, { "data-primary": state.paused });
    all.hidden = !state.projected;
    const usual = phrase("Click a pupil to move them, or to let a bot play for them.");
    setText(advice, seat ? phrase("Click a seat for {name}, or:", { name: seat.name }) : usual);
    setAttributes(advice, { class: seat ? "" : "gw-faint" });
    setText(toBot, seat?.bot ? phrase("Give the seat back") : phrase("Let a bot play"));
    toBot.hidden = !seat;
    showTables(state.tables);
  }

  return { node, update };
}

/**
 * @param {Overview} state
 * @param {import("../../screen/screen.js").Language} language
 */
function headline({ title, paused, games, ended, won }, { phrase, plural }) {
  if (paused) return phrase("{title}: paused", { title });
  if (!ended) return title;
  // Translators: {count} of the {total} games have ended.
  const finished = plural(
    "{title}: {count} of {total} finished",
    "{title}: {count} of {total} finished",
    ended,
    { title, total: games },
  );
  if (won === null) return finished;
  // Translators: how many of the finished games were won.
  const wins = plural("{count} won", "{count} won", won);
  return `${finished}, ${wins}`;
}

/**
 * @param {Seat} seat
 * @param {import("../../screen/screen.js").Language} language
 */
function noteOn({ pupil, bot, online, won }, { phraseFor }) {
  if (won) return phraseFor("beside a pupil's name", "won");
  if (pupil === null) return "";
  return bot
    ? phraseFor("beside a pupil's name", "bot plays")
    : online
      ? ""
      : phraseFor("beside a pupil's name", "away");
}
