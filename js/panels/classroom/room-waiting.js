// Those who joined during a card game. They see no hand until the teacher seats them.

import { keptList, setText } from "./kept.js";

const MOST_LISTED = 3;

/** @param {import("../../screen/screen.js").Host} host */
export function waitingView(host) {
  const { element, button } = host;
  const { phrase, phraseFor } = host.language;
  /** @type {import("./room.js").Room} */
  let room;
  const list = element("div", { class: "gw-row" });
  const all = button(() => host.send("seat"), {});
  const words = element("p", {}, phrase("Waiting for a seat:"));
  const node = element("div", { class: "gw-row gw-join-news", role: "status" }, words, list, all);

  /**
   * Who had the name first, if this one was given a number.
   * @param {import("./room-pupils.js").Pupil} pupil
   */
  function namesakeOf({ id, name }) {
    const plain = name.replace(/ \(\d+\)$/, "").toLowerCase();
    return room.pupils.find((it) => it.id !== id && !it.removed && it.name.toLowerCase() === plain);
  }

  const showWaiting = keptList(list, () => {
    let [id, namesakeId] = [0, 0];
    const seat = button(() => host.send("seat", { pupil: id }), { "data-primary": true });
    const move = button(() => host.send("device", { pupil: namesakeId, newcomer: id }), {});
    /** @param {import("./room-pupils.js").Pupil} pupil */
    function show(pupil) {
      const namesake = namesakeOf(pupil);
      [id, namesakeId] = [pupil.id, namesake?.id ?? 0];
      // Translators: a button that gives this pupil a seat.
      setText(seat, phraseFor("a button", "Seat {name}", { name: pupil.name }));
      setText(move, namesake ? phrase("It is {name}’s new device", { name: namesake.name }) : "");
      move.hidden = !namesake;
    }
    return { node: element("div", { class: "gw-row" }, seat, move), show };
  });

  /** @param {import("./room.js").Room} given */
  function update(given) {
    room = given;
    const waiting = room.pupils.filter(({ id }) => room.waiting.includes(id));
    node.hidden = !waiting.length;
    showWaiting(waiting.slice(0, MOST_LISTED));
    setText(all, phrase("Seat all {number}", { number: waiting.length }));
    all.hidden = waiting.length < 2;
  }

  return { node, update };
}
