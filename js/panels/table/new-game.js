// The options for a new game: who plays, under which names and rules.

import { isPlainEnter } from "../../screen/controls.js";
import { draftOf, keepDraft } from "../../screen/drafts.js";

/**
 * @typedef {object} State
 * @property {Record<string, string[]>} colours What the seats are called, by number of players.
 * @property {[name: string, words: string][]} variants
 * @property {string} variant
 * @property {[string, string][]} sitters
 * @property {string[]} seats
 * @property {string[]} names
 * @property {number} longest
 * @property {boolean} earlier
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button } = host;
  const { phrase } = host.language;
  /** @param {string} words */
  const field = (words) => element("select", { class: "gw-field", "aria-label": words });
  /** @type {(words: string, ...fields: HTMLElement[]) => HTMLElement} */
  const captioned = (words, ...fields) =>
    element("div", {}, element("span", { "aria-hidden": "true" }, words), ...fields);
  const [count, variant] = [field(phrase("Players")), field(phrase("Rules"))];
  const seats = element("div", { class: "gw-fields gw-sitters" });
  const sitting = () => [...seats.querySelectorAll("select")].map(({ value }) => value);
  const names = () => [...seats.querySelectorAll("input")].map(({ value }) => value);
  const form = () => ({ variant: variant.value, seats: sitting(), names: names() });
  const refusal = element("p", { class: "gw-notice", role: "alert", hidden: true });
  /** All that the form began with. What is entered is a draft for just that. */
  let subject = "";

  /** @param {"start" | "reseat"} action */
  async function submit(action) {
    const draft = subject;
    const { reply } = await host.ask(action, form());
    refusal.textContent = reply.error ?? "";
    refusal.hidden = !reply.error;
    if (!reply.error) keepDraft(draft, null);
    return !reply.error;
  }

  async function begin() {
    if (!(await submit("start"))) return;
    const smooth = matchMedia("(prefers-reduced-motion: no-preference)").matches;
    const picture = host.board().querySelector(".gw-stage");
    // Not at once, or the second half of a double click would land on something else.
    const scroll = () =>
      picture?.scrollIntoView({ block: "nearest", behavior: smooth ? "smooth" : "auto" });
    setTimeout(scroll, 400);
  }
  const start = button(
    ({ detail }) => detail < 2 && begin(),
    { "data-primary": true },
    phrase("Start a new game"),
  );
  const reseat = button(() => submit("reseat"), {}, phrase("Use these players now"));
  const back = button(() => host.send("back"), {}, phrase("Back to the previous game"));
  const note = element(
    "span",
    { class: "gw-faint" },
    phrase("You can come back to the game on show."),
  );
  const options = [captioned(phrase("Players"), count), captioned(phrase("Rules"), variant)];
  const node = element(
    "div",
    { class: "gw-new-game" },
    element("div", { class: "gw-fields" }, ...options),
    seats,
    refusal,
    element("div", { class: "gw-row" }, start, reseat, back, note),
  );
  /** @type {State} */
  let now;

  /**
   * @param {string[]} chosen A seat beyond these is filled like the last of them.
   * @param {string[]} named
   */
  function layOutSeats(chosen, named) {
    const rows = now.colours[count.value].map((colour, seat) => {
      const select = field(phrase("Who plays {colour}", { colour }));
      select.append(...now.sitters.map(([key, words]) => new Option(words, key)));
      select.value = chosen[Math.min(seat, chosen.length - 1)];
      const name = element("input", {
        class: "gw-field",
        type: "text",
        maxlength: now.longest,
        placeholder: phrase("Name"),
        autocomplete: "off",
        "aria-label": phrase("Name for {colour}", { colour }),
      });
      name.value = named[seat] ?? "";
      return captioned(colour, name, select);
    });
    seats.replaceChildren(...rows);
    // The seats' fields line up, after the longest colour of any game.
    const letters = Object.values(now.colours).flatMap((all) => all.map(({ length }) => length));
    seats.style.setProperty("--gw-letters", String(Math.max(...letters)));
    offerReseating();
  }

  function offerReseating() {
    const renamed = names().some((name, seat) => name.trim() !== (now.names[seat] ?? ""));
    const replaced = sitting().some((sitter, seat) => sitter !== now.seats[seat]);
    reseat.hidden = !(renamed || replaced) || names().length !== now.seats.length;
  }
  count.addEventListener("change", () => layOutSeats(sitting(), names()));
  seats.addEventListener("input", offerReseating);
  for (const type of ["input", "change"]) {
    node.addEventListener(type, () => keepDraft(subject, JSON.stringify(form())));
  }
  seats.addEventListener("keydown", (event) => {
    if (event.target instanceof HTMLInputElement && isPlainEnter(event)) begin();
  });

  /** @param {State} state */
  function update(state) {
    now = state;
    const { earlier, ...given } = state;
    back.hidden = !earlier;
    note.hidden = earlier;
    const before = subject;
    subject = `new game ${JSON.stringify(given)}`;
    if (subject === before) return;
    /** @type {ReturnType<typeof form>} */
    const entered = JSON.parse(draftOf(subject) ?? "null") ?? state;
    count.replaceChildren(...Object.keys(state.colours).map((players) => new Option(players)));
    count.value = String(entered.seats.length);
    variant.replaceChildren(...state.variants.map(([name, words]) => new Option(words, name)));
    variant.value = entered.variant;
    layOutSeats(entered.seats, entered.names);
  }

  return { node, update };
}
