// Covers the table until the next person has the screen.

/** @param {import("../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const heading = element("strong", { class: "gw-headline" });
  // The second half of a double click, or a key held down, belongs to the person before.
  const lift = host.button(
    ({ detail }) => detail < 2 && host.send("lift"),
    { "data-primary": true },
    "Lift the curtain",
  );
  lift.addEventListener("keydown", (event) => event.repeat && event.preventDefault());
  const advice = element("p", {}, "Everybody else, look away.");
  const card = element("div", { class: "gw-dialog" }, host.icon("ghost"), heading, advice, lift);
  const node = element("div", { class: "gw-curtain gw-veil" }, card);
  const before = host.focused();
  host.signal.addEventListener("abort", () => {
    if (host.focused() === lift && before instanceof HTMLInputElement) before.focus();
  });

  /** @param {{seat: number}} state */
  function update({ seat }) {
    heading.textContent = `Pass the screen to seat ${seat}`;
    host.takeFocus(lift);
  }

  return { node, update };
}
