// A slide's words, on the projector and on a phone. Its first paragraph is its heading.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const node = element("div", { class: "gw-slide" });

  /** @param {{paragraphs: string[]}} state */
  function update({ paragraphs: [heading, ...others] }) {
    node.replaceChildren(
      element("p", { class: "gw-activity-title", role: "heading", "aria-level": 2 }, heading),
      ...others.map((text) => element("p", {}, text)),
    );
  }

  return { node, update };
}
