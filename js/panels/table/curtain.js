// Covers the table until the next person has the screen.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const { phrase } = host.language;
  const heading = element("strong", { class: "gw-headline" });
  const lift = host.button(
    () => host.send("lift"),
    { "data-primary": true },
    phrase("Lift the curtain"),
  );
  const advice = element("p", {}, phrase("Everybody else, look away."));
  const card = element("div", { class: "gw-dialog" }, host.icon("ghost"), heading, advice, lift);
  const node = element("div", { class: "gw-curtain gw-veil" }, card);
  const before = host.focused();
  host.signal.addEventListener("abort", () => {
    if (host.focused() === lift && before instanceof HTMLInputElement) before.focus();
  });

  /** @param {{name: string}} state */
  function update({ name }) {
    heading.textContent = phrase("Pass the screen to {name}", { name });
    host.takeFocus(lift);
  }

  return { node, update };
}
