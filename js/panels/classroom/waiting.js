// What a pupil sees until the teacher begins something, or gives them a seat.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const { phrase } = host.language;
  const words = element("p");
  const node = element(
    "div",
    { class: "gw-waiting", role: "status" },
    host.icon("ghost"),
    element("strong", { class: "gw-headline" }, phrase("You are in!")),
    words,
  );

  /** @param {{forSeat: boolean}} state */
  function update({ forSeat }) {
    words.textContent = forSeat
      ? phrase("A game is going on. Your teacher will give you a seat.")
      : phrase("Look for your name on the projector. Your teacher will begin soon.");
  }

  return { node, update };
}
