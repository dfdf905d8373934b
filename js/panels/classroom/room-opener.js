// Opens the room to phones, in one of two ways, and tells the teacher when they cannot reach it.

import { keptList, setText } from "./kept.js";

/**
 * @typedef {object} Network
 * @property {"closed" | "wifi" | "proxy" | "tunnel"} way
 * @property {"" | "starting" | "open" | "stalled" | "failed"} tunnel
 * @property {string} problem The tunnel's.
 * @property {string} failure Why the room has stopped.
 * @property {string} enclosure Such as "on JupyterHub".
 * @property {boolean} unvisited Whether the address has been up for a while, and nobody is in.
 * @property {boolean} full Whether a connection has just been refused.
 * @property {number} stranded How many have not followed the room to its new address.
 * @property {[old: number, newcomer: number][]} returned Those who have, with a name and no key.
 *
 * @typedef {import("./room.js").Room & {network?: Network | null}} Room Only the desk has `network`.
 * @typedef {[label: string, action: string, values?: object]} Choice
 * @typedef {{words: string, choices?: Choice[], isBad?: boolean}} News
 */

const LONG_ADDRESS = 26;
const MOST_ADDRESSES = 3;

/** @param {import("../../screen/screen.js").Host} host */
export function openerView(host) {
  const { element, button, setAttributes } = host;
  const { phrase } = host.language;
  /** @type {(label: string, action: string, meaning: HTMLElement) => HTMLElement} */
  function way(label, action, meaning) {
    const open = button(() => host.send(action), { "data-primary": true }, label);
    return element("div", { class: "gw-way" }, open, meaning);
  }
  const doubt = element("span", { lang: "en" });
  const wifi = phrase(
    "Unencrypted. Phones must be on this computer’s Wi-Fi, and it must let devices meet.",
  );
  const internet = phrase(
    "Encrypted. Works on any Wi-Fi and on mobile data. Names and answers cross Cloudflare’s " +
      "servers, which can read them.",
  );
  const ways = element(
    "div",
    { class: "gw-ways" },
    element("p", {}, phrase("Only this computer can join so far.")),
    way(phrase("Open to phones on this Wi-Fi"), "open", element("p", {}, wifi, doubt)),
    way(phrase("Open over the internet"), "tunnel", element("p", {}, internet)),
  );
  const list = element("div", { class: "gw-network-news", role: "status", lang: "en" });
  const node = element("div", { class: "gw-join-closed gw-network" }, list, ways);

  const showNews = keptList(list, () => {
    const [words, choices] = [element("p"), element("div", { class: "gw-row" })];
    const row = element("div", { class: "gw-row" }, words, choices);
    const showChoices = keptList(choices, () => {
      /** @type {Choice} */
      let choice;
      const made = button(() => host.send(choice[1], choice[2]), {});
      /** @param {Choice} given */
      function show(given) {
        choice = given;
        setText(made, given[0]);
      }
      return { node: made, show };
    });
    /** @param {News} news */
    function show(news) {
      setText(words, news.words);
      showChoices(news.choices ?? []);
      setAttributes(row, { "data-bad": Boolean(news.isBad) });
    }
    return { node: row, show };
  });

  /** @param {Room} room */
  function update(room) {
    const { network } = room;
    const isClosed = network?.way === "closed" && !network.tunnel && !network.failure;
    const news = network ? newsOf(room, network) : [];
    ways.hidden = !isClosed || (!room.large && room.count > 0);
    list.hidden = !news.length;
    node.hidden = ways.hidden && list.hidden;
    const enclosure = network?.enclosure;
    setText(doubt, enclosure ? ` This notebook runs ${enclosure}, where that seldom works.` : "");
    setAttributes(node, { "data-long-address": room.address.length > LONG_ADDRESS });
    showNews(news);
  }

  return { node, update };
}

/**
 * @param {Room} room
 * @param {Network} network
 * @returns {News[]}
 */
function newsOf(room, network) {
  if (network.failure) {
    const words = `The room has stopped (${network.failure}). No work is lost.`;
    return [{ words, choices: [["Start it again", "revive"]], isBad: true }];
  }
  const words = "This computer can take no more connections, so some phones have to wait.";
  const full = network.full ? { words, isBad: true } : undefined;
  const reach = tunnelNews(network) ?? wifiNews(room, network);
  return [reach, full, moveNews(room, network)].flatMap((news) => news ?? []);
}

/**
 * @param {Network} network
 * @returns {News | undefined}
 */
function tunnelNews({ tunnel, problem, way }) {
  if (tunnel === "starting") {
    const words = "Getting an address from Cloudflare. That takes some seconds…";
    return { words, choices: [["Cancel", "close_tunnel"]] };
  }
  if (!problem) return;
  /** @type {Choice} */
  const wifi = [way === "wifi" ? "Stay on this Wi-Fi" : "Use this Wi-Fi, unencrypted", "open"];
  return { words: problem, choices: [["Get a new address", "tunnel"], wifi], isBad: true };
}

/**
 * @param {Room} room
 * @param {Network} network
 * @returns {News | undefined}
 */
function wifiNews({ reachable, interfaces, address, large }, { way, unvisited }) {
  if (way !== "wifi") return;
  if (!reachable) return { words: "This computer is on no network.", isBad: true };
  if (!unvisited || !large) return;
  const others = (interfaces ?? []).filter(([host]) => host !== address.split(":")[0]);
  /** @type {Choice[]} */
  const choices = others
    .slice(0, MOST_ADDRESSES)
    .map(([host, name]) => [`${host} (${name.slice(0, 20)})`, "address", { address: host }]);
  choices.push(["Open over the internet", "tunnel"]);
  const advice = others.length ? "Try another address, or" : "If phones cannot connect, try";
  return { words: `Nobody is in yet. ${advice} the internet, through Cloudflare.`, choices };
}

/**
 * @param {Room} room
 * @param {Network} network
 * @returns {News | undefined}
 */
function moveNews({ pupils, reachable }, { stranded, returned }) {
  if (returned.length) {
    const names = returned.map(([old]) => pupils.find(({ id }) => id === old)?.name);
    const words = `Back at the new address, with a name but no seat key: ${names.join(", ")}.`;
    return { words, choices: [["Give them their seats", "give_back", { pairs: returned }]] };
  }
  if (!stranded || !reachable) return;
  const who = stranded === 1 ? "1 pupil" : `${stranded} pupils`;
  const words = `The address has changed. ${who} must scan the code again`;
  return { words: `${words}, and tap “I already have a seat”.` };
}
