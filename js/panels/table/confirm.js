// Asks before a click shows cards that somebody at the table should not see.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const { phrase } = host.language;
  /** @param {boolean} yes */
  const answer = (yes) => host.send("answer", { yes });
  // The second half of a double click is no answer.
  const yes = host.button(({ detail }) => detail < 2 && answer(true), {}, phrase("Show the cards"));
  const no = host.button(() => answer(false), { "data-primary": true }, phrase("Keep them hidden"));
  const words = element("p");
  const title = phrase("The game is not over");
  const card = element(
    "div",
    { class: "gw-dialog", role: "alertdialog", "aria-label": title },
    element("strong", { class: "gw-headline" }, title),
    words,
    element("div", { class: "gw-row" }, yes, no),
  );
  const node = element("div", { class: "gw-confirm gw-veil" }, card);
  node.addEventListener("keydown", ({ key }) => key === "Escape" && answer(false));
  const opener = host.focused();
  host.signal.addEventListener("abort", () => {
    if (node.contains(host.focused()) && opener instanceof HTMLElement) opener.focus();
  });

  /** @param {{question: string}} state */
  function update({ question }) {
    words.textContent = question;
    card.setAttribute("aria-description", question);
    // Only the view in which somebody clicked takes the focus.
    if (host.board().matches(":focus-within, :hover")) {
      no.focus({ preventScroll: true });
      card.scrollIntoView({ block: "nearest" });
    }
  }

  return { node, update };
}
