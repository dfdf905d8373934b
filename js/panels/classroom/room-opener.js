// Opens the room to phones.

/** @param {import("../../screen/screen.js").Host} host */
export function openerView(host) {
  const { element, button } = host;
  const open = button(() => host.send("open"), { "data-primary": true }, "Open to phones");
  const closed = element("p", {}, "Only this computer can join so far.");
  const node = element("div", { class: "gw-row gw-join-closed" }, closed, open);

  /** @param {import("./room.js").Room} room */
  function update({ reachable, large, count }) {
    node.hidden = reachable || (!large && count > 0);
  }

  return { node, update };
}
