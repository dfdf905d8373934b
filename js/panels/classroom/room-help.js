// The way in that is open, the choice of address, and what to try when nobody can connect.

import { setOptions, setText } from "./kept.js";

const WAYS = {
  closed: "",
  wifi: "On this Wi-Fi, unencrypted. ",
  proxy: "Through your proxy. ",
  tunnel: "Over the internet, encrypted, through Cloudflare. ",
};
const ON_WIFI = [
  ["Another network.", "Phones must be on this computer’s Wi-Fi. Turn off any VPN."],
  ["A firewall.", "Allow Python to take incoming connections."],
  [
    "School or guest Wi-Fi, JupyterHub or WSL.",
    "Open the room over the internet, where the traffic crosses Cloudflare’s servers. Or start " +
      "a hotspot.",
  ],
];
const CAUSES = {
  closed: [["The room is not open.", "Choose one of the two ways above."]],
  wifi: ON_WIFI,
  proxy: [["The proxy.", "It must pass WebSockets too, and take its own path off each request."]],
  tunnel: [
    ["A new address.", "It can take a minute to reach every phone."],
    ["A filter.", "If the school blocks trycloudflare.com, use mobile data or this Wi-Fi."],
  ],
};

/** @param {import("../../screen/screen.js").Host} host */
export function helpView(host) {
  const { element, button } = host;
  const select = element("select", { class: "gw-field" });
  select.addEventListener("change", () => host.send("address", { address: select.value }));
  const label = element("label", { class: "gw-label" }, "Address", select);
  const look = button(() => host.send("look_again"), {}, "Look again");
  const toTunnel = button(() => host.send("tunnel"), {}, "Switch to the internet");
  const toWifi = button(() => host.send("open"), {}, "Switch to this Wi-Fi, unencrypted");
  const choices = element("div", { class: "gw-row" }, label, look, toTunnel, toWifi);
  const [summary, causes] = [element("summary"), element("ul")];
  const node = element("details", { class: "gw-join-help", lang: "en" }, summary, choices, causes);
  let shownWay = "";

  /** @param {import("./room-opener.js").Room} room */
  function update({ interfaces, address, network }) {
    const [found, way] = [interfaces ?? [], network?.way ?? "closed"];
    setText(summary, `${WAYS[way]}Nobody can connect?`);
    setOptions(
      select,
      found.map(([value, name]) => [value, `${value} (${name})`]),
    );
    select.value = address.split(":")[0];
    label.hidden = !found.length;
    look.hidden = toTunnel.hidden = way !== "wifi";
    toWifi.hidden = way !== "tunnel";
    choices.hidden = toTunnel.hidden && toWifi.hidden;
    if (way === shownWay) return;
    shownWay = way;
    causes.replaceChildren(
      ...CAUSES[way].map(([cause, cure]) =>
        element("li", {}, element("strong", {}, cause), ` ${cure}`),
      ),
    );
  }

  return { node, update };
}
