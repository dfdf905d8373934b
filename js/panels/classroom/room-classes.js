// Which class is in the room: the same as before, a new one, or an earlier one to go on with.

import { keptList, setText } from "./kept.js";
import { twiceButton } from "./twice.js";

/** @typedef {{file: string, time: number, pupils: number}} Earlier `time` is in seconds. */

/** @param {import("../../screen/screen.js").Host} host */
export function classesView(host) {
  const { element, button } = host;
  const { code, phrase, phraseFor, plural } = host.language;
  const dates = new Intl.DateTimeFormat(code === "en" ? "en-GB" : code, {
    ...{ weekday: "long", day: "numeric", month: "long" },
    ...{ hour: "2-digit", minute: "2-digit" },
  });
  /** @param {Earlier} earlier */
  const described = ({ time, pupils }) =>
    [dates.format(time * 1000), plural("{count} pupil", "{count} pupils", pupils)].join(", ");
  /** @type {import("./room.js").Room} */
  let room;
  const newClassButton = () =>
    twiceButton(
      () => host.send("new_class"),
      phrase("New class"),
      () => (room.isKept ? "" : phrase("Lose this class’s work?")),
    );
  /** @param {number} place */
  const goOnWith = (place) => host.send("go_on", { file: room.earlier[place].file });

  const words = element("p");
  const goOn = button(() => goOnWith(0), { "data-primary": true }, phrase("Go on with that class"));
  const decline = button(() => host.send("stay"), {}, phrase("No, a new class"));
  const same = button(() => host.send("stay"), {}, phrase("Same class"));
  const another = newClassButton();
  const greeting = element("div", { class: "gw-row gw-join-news", role: "status" });
  greeting.append(words, goOn, decline, another, same);

  const list = element("ul");
  const earlier = element("details", { class: "gw-join-earlier" });
  earlier.append(element("summary", {}, phrase("Earlier classes")), list);
  const showEarlier = keptList(list, (place) => {
    const when = element("span");
    const remove = () => host.send("delete", { file: room.earlier[place].file });
    const row = element("li", { class: "gw-row" }, when);
    row.append(
      button(() => goOnWith(place), {}, phraseFor("with an earlier class", "Go on")),
      twiceButton(remove, phrase("Delete"), () => phrase("Delete for good?")),
    );
    return { node: row, show: (/** @type {Earlier} */ one) => setText(when, described(one)) };
  });
  const newClass = newClassButton();

  /** @param {import("./room.js").Room} given */
  function update(given) {
    room = given;
    const isOffer = room.greeting === "offer";
    greeting.hidden = !room.greeting;
    const details = isOffer ? described(room.earlier[0]) : "";
    // Translators: {details} is a date and a number of pupils.
    const offer = phrase("A room was never closed: {details}.", { details });
    const stays = plural(
      "The class from before is still here, with {count} pupil.",
      "The class from before is still here, with {count} pupils.",
      room.count,
    );
    setText(words, isOffer ? offer : stays);
    goOn.hidden = decline.hidden = !isOffer;
    another.hidden = same.hidden = isOffer;
    newClass.hidden = !room.pupils.length || room.greeting === "same";
    earlier.hidden = !room.large || !room.earlier.length;
    showEarlier(room.earlier);
  }

  return { greeting, earlier, newClass, update };
}
