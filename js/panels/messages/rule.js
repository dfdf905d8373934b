// The rule that an event or a refusal cites.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const { phrase } = host.language;
  const close = () => host.send("close");
  const body = element("div");
  const node = element(
    "div",
    { class: "gw-rule gw-card", role: "note", tabindex: -1 },
    body,
    host.button(
      close,
      { "aria-label": phrase("Close the rule"), "data-quiet": true },
      host.icon("close"),
    ),
  );
  node.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  /** @type {Element | null} */
  let opener = null;
  host.signal.addEventListener("abort", () => {
    if (node.contains(host.focused()) && opener instanceof HTMLElement) opener.focus();
  });

  /** @param {{id: string, title: string, sentences: [string, string | null][]}} rule */
  function update({ id, title, sentences }) {
    const heading = element("strong", {}, title);
    const forCode = host.board().dataset.mode === "analyse" ? [element("code", {}, id)] : [];
    body.replaceChildren(heading, host.ruleText(sentences), ...forCode);
    // Only the view in which it was asked for takes the focus.
    const isAskedHere = host.board().querySelector(".gw-rule-button:focus");
    if (isAskedHere) {
      opener = host.focused();
      node.focus({ preventScroll: true });
    }
    // By the next frame, a presented picture has made room for it.
    if (isAskedHere || host.board().matches(":hover")) {
      requestAnimationFrame(() => node.scrollIntoView({ block: "nearest" }));
    }
  }

  return { node, update };
}
