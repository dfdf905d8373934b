// The comment on the step that is on show.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const node = host.element("p", { class: "gw-comment gw-card" });

  /** @param {{text: string}} state */
  function update({ text }) {
    node.textContent = text;
  }

  return { node, update };
}
