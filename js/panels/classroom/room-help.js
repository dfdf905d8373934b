// The choice of address, and what to try when nobody can connect.

import { setOptions } from "./kept.js";

const CAUSES = [
  ["Another network.", "The phones and this computer must be on the same Wi-Fi. Turn off any VPN."],
  ["The wrong address.", "If this computer has several, try each of them."],
  ["A firewall.", "Allow Python to take incoming connections on this computer."],
  [
    "A network that keeps devices apart,",
    "as school and guest Wi-Fi often does. Start a hotspot, join it with this computer and the " +
      "phones, and click Look again.",
  ],
  [
    "A notebook that runs elsewhere,",
    "as on JupyterHub or Colab. Run it on your own computer, or ask for a proxy and give its " +
      "address: gw.Classroom(address=…).",
  ],
];

/** @param {import("../../screen/screen.js").Host} host */
export function helpView(host) {
  const { element } = host;
  const select = element("select", { class: "gw-field" });
  select.addEventListener("change", () => host.send("address", { address: select.value }));
  const label = element("label", { class: "gw-label" }, "Address", select);
  const none = element("p", { class: "gw-notice" }, "This computer is on no network.");
  const look = host.button(() => host.send("look_again"), {}, "Look again");
  const addresses = element("div", { class: "gw-row" }, label, none, look);
  const causes = CAUSES.map(([cause, cure]) =>
    element("li", {}, element("strong", {}, cause), ` ${cure}`),
  );
  const node = element(
    "details",
    { class: "gw-join-help" },
    element("summary", {}, "Nobody can connect?"),
    addresses,
    element("ul", {}, ...causes),
  );

  /** @param {import("./room.js").Room} room */
  function update({ reachable, interfaces, address }) {
    const found = interfaces ?? [];
    addresses.hidden = !reachable || !interfaces;
    setOptions(
      select,
      found.map(([value, name]) => [value, `${value} (${name})`]),
    );
    select.value = address.split(":")[0];
    label.hidden = !found.length;
    none.hidden = found.length > 0;
    if (!addresses.hidden && !found.length) node.open = true;
  }

  return { node, update };
}
