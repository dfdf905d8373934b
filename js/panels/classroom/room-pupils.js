// Who has joined. A click on a name opens what the teacher can do about that pupil.

import { keptList, setOptions, setText } from "./kept.js";

/** @typedef {{id: number, name: string, online: boolean, removed: boolean, team: number | null}} Pupil */

/**
 * @param {import("../../screen/screen.js").Host} host
 * @param {HTMLElement} newClass A button, to go beside the lock.
 */
export function pupilsView(host, newClass) {
  const { element, button, setAttributes } = host;
  const { phrase, phraseFor, plural } = host.language;
  /** @type {import("./room.js").Room} */
  let room;
  let chosenId = 0;
  const chosen = () => room.pupils.find(({ id }) => id === chosenId);
  /** @type {(action: string, values: object) => void} */
  function act(action, values) {
    host.send(action, { pupil: chosenId, ...values });
    choose(0);
  }

  const count = element("p", { class: "gw-activity-title", role: "status" });
  const lock = button(() => host.send("lock", { on: !room.locked }), {});
  const list = element("ul", { class: "gw-pupils", "aria-label": phrase("The pupils") });

  const name = element("input", {
    class: "gw-field",
    "aria-label": phrase("The pupil’s name"),
    size: 14,
  });
  const renaming = element("form", { class: "gw-joined" }, name);
  renaming.append(element("button", { type: "submit", class: "gw-button" }, phrase("Rename")));
  renaming.addEventListener("submit", (event) => {
    event.preventDefault();
    act("rename", { name: name.value });
  });
  const remove = button(() => act("remove", { on: !chosen()?.removed }), {});
  const team = element("select", { class: "gw-field", "aria-label": phrase("Team") });
  team.addEventListener("change", () =>
    host.send("team", { pupil: chosenId, team: Number(team.value) }),
  );
  const device = element("select", { class: "gw-field" });
  const move = button(
    () => device.value && act("device", { newcomer: Number(device.value) }),
    {},
    phrase("Move their place there"),
  );
  const asking = element(
    "label",
    { class: "gw-label" },
    phrase("Joined again on a new device, as"),
    device,
  );
  const moving = element("div", { class: "gw-row" }, asking, move);
  const editor = element(
    "div",
    { class: "gw-row gw-pupil-editor" },
    renaming,
    remove,
    team,
    moving,
  );
  const head = element("div", { class: "gw-row gw-activity-head" }, count, lock, newClass);
  const node = element("div", { class: "gw-join-pupils" }, head, list, editor);

  /** @param {number} id 0 for nobody. */
  function choose(id) {
    chosenId = id;
    name.value = chosen()?.name ?? "";
    update(room);
  }

  const showPupils = keptList(list, (place) => {
    const [words, note] = [element("span"), element("small")];
    const toggle = () => choose(room.pupils[place] === chosen() ? 0 : room.pupils[place].id);
    const chip = button(toggle, { class: "gw-place" }, words, note);
    /** @param {Pupil} pupil */
    function show({ id, name, online, removed, team }) {
      setText(words, name);
      const ownTeam = team === null ? "" : room.teams[team];
      setText(
        note,
        removed
          ? phraseFor("beside a pupil's name", "removed")
          : online
            ? ownTeam
            : phraseFor("beside a pupil's name", "away"),
      );
      setAttributes(chip, { "aria-pressed": String(id === chosenId) });
      setAttributes(chip, { "data-away": removed || !online });
    }
    return { node: element("li", {}, chip), show };
  });

  /** @param {import("./room.js").Room} given */
  function update(given) {
    room = given;
    const present = room.pupils.filter(({ removed }) => !removed);
    const pupils = present.length
      ? plural("{count} pupil", "{count} pupils", present.length)
      : phrase("Nobody yet");
    // Translators: the room is locked. {pupils} is such as "12 pupils" or "Nobody yet".
    setText(count, room.locked ? phrase("{pupils}, locked", { pupils }) : pupils);
    setText(lock, room.locked ? phrase("Unlock the room") : phrase("Lock the room"));
    showPupils(room.pupils);
    const pupil = chosen();
    editor.hidden = !pupil;
    if (!pupil) return;
    setText(
      remove,
      pupil.removed ? phrase("Readmit") : phraseFor("take a pupil out of the room", "Remove"),
    );
    setOptions(team, [...room.teams.entries()]);
    team.value = String(pupil.team);
    team.hidden = pupil.team === null;
    /** @type {[number, string][]} */
    const others = present.filter((each) => each !== pupil).map(({ id, name }) => [id, name]);
    setOptions(device, [["", "…"], ...others.reverse()]);
    moving.hidden = pupil.removed || !others.length;
  }

  return { node, update };
}
