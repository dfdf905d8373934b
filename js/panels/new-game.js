// The options for a new game.

/** @param {import("../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const field = () => element("select", { class: "gw-field" });
  /** @type {(words: string, select: HTMLSelectElement) => HTMLElement} */
  function labelled(words, select) {
    select.setAttribute("aria-label", words);
    return element("label", {}, element("span", { "aria-hidden": "true" }, words), select);
  }
  const [count, variant] = [field(), field()];
  const seats = element("div", { class: "gw-fields" });
  const sitting = () => [...seats.querySelectorAll("select")].map(({ value }) => value);
  /** @param {MouseEvent} event */
  function begin({ detail }) {
    if (detail > 1) return;
    host.send("start", { variant: variant.value, seats: sitting() });
    const smooth = matchMedia("(prefers-reduced-motion: no-preference)").matches;
    const picture = host.board().querySelector(".gw-stage");
    // Not at once, or the second half of a double click would land on something else.
    const scroll = () =>
      picture?.scrollIntoView({ block: "nearest", behavior: smooth ? "smooth" : "auto" });
    setTimeout(scroll, 400);
  }
  const start = host.button(begin, { "data-primary": true }, "Start a new game");
  const back = host.button(() => host.send("back"), {}, "Back to the previous game");
  const note = element("span", { class: "gw-faint" }, "You can come back to the game on show.");
  const node = element(
    "div",
    { class: "gw-new-game" },
    element("div", { class: "gw-fields" }, labelled("Players", count), labelled("Rules", variant)),
    seats,
    element("div", { class: "gw-row" }, start, back, note),
  );
  /** @type {[string, string][]} */
  let sitters = [];

  /** @param {string[]} chosen A seat beyond these is filled like the last of them. */
  function layOutSeats(chosen) {
    const selects = Array.from({ length: Number(count.value) }, (_, seat) => {
      const select = field();
      select.append(...sitters.map(([key, words]) => new Option(words, key)));
      select.value = chosen[Math.min(seat, chosen.length - 1)];
      return labelled(`Seat ${seat}`, select);
    });
    seats.replaceChildren(...selects);
  }
  count.addEventListener("change", () => layOutSeats(sitting()));

  /**
   * @param {{counts: number[], variants: string[], variant: string, sitters: [string, string][],
   *   seats: string[], earlier: boolean}} state
   */
  function update(state) {
    sitters = state.sitters;
    count.replaceChildren(...state.counts.map((players) => new Option(String(players))));
    count.value = String(state.seats.length);
    variant.replaceChildren(...state.variants.map((name) => new Option(name)));
    variant.value = state.variant;
    layOutSeats(state.seats);
    back.hidden = !state.earlier;
    note.hidden = state.earlier;
  }

  return { node, update };
}
