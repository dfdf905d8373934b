// Which class is in the room: the same as before, a new one, or an earlier one to go on with.

import { keptList, setText } from "./kept.js";
import { twiceButton } from "./twice.js";

/** @typedef {{file: string, time: number, pupils: number}} Earlier `time` is in seconds. */

const WHEN = new Intl.DateTimeFormat("en-GB", {
  ...{ weekday: "long", day: "numeric", month: "long" },
  ...{ hour: "2-digit", minute: "2-digit" },
});

/** @param {number} count */
export const pupilCount = (count) => (count === 1 ? "1 pupil" : `${count} pupils`);
/** @param {Earlier} earlier */
const described = ({ time, pupils }) => `${WHEN.format(time * 1000)}, ${pupilCount(pupils)}`;

/** @param {import("../../screen/screen.js").Host} host */
export function classesView(host) {
  const { element, button } = host;
  /** @type {import("./room.js").Room} */
  let room;
  const newClassButton = () =>
    twiceButton(
      () => host.send("new_class"),
      "New class",
      () => (room.isKept ? "" : "Lose this class’s work?"),
    );
  /** @param {number} place */
  const goOnWith = (place) => host.send("go_on", { file: room.earlier[place].file });

  const words = element("p");
  const goOn = button(() => goOnWith(0), { "data-primary": true }, "Go on with that class");
  const decline = button(() => host.send("stay"), {}, "No, a new class");
  const same = button(() => host.send("stay"), {}, "Same class");
  const another = newClassButton();
  const greeting = element("div", { class: "gw-row gw-join-news", role: "status" });
  greeting.append(words, goOn, decline, another, same);

  const list = element("ul");
  const earlier = element("details", { class: "gw-join-earlier" });
  earlier.append(element("summary", {}, "Earlier classes"), list);
  const showEarlier = keptList(list, (place) => {
    const when = element("span");
    const remove = () => host.send("delete", { file: room.earlier[place].file });
    const row = element("li", { class: "gw-row" }, when);
    row.append(
      button(() => goOnWith(place), {}, "Go on"),
      twiceButton(remove, "Delete", () => "Delete for good?"),
    );
    return { node: row, show: (/** @type {Earlier} */ one) => setText(when, described(one)) };
  });
  const newClass = newClassButton();

  /** @param {import("./room.js").Room} given */
  function update(given) {
    room = given;
    const isOffer = room.greeting === "offer";
    greeting.hidden = !room.greeting;
    setText(
      words,
      isOffer
        ? `A room was never closed: ${described(room.earlier[0])}.`
        : `The class from before is still here, with ${pupilCount(room.count)}.`,
    );
    goOn.hidden = decline.hidden = !isOffer;
    another.hidden = same.hidden = isOffer;
    newClass.hidden = !room.pupils.length || room.greeting === "same";
    earlier.hidden = !room.large || !room.earlier.length;
    showEarlier(room.earlier);
  }

  return { greeting, earlier, newClass, update };
}
