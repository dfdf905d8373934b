// Tells a pupil where they sit and when it is their turn.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const { phrase } = host.language;
  const swatch = element("span", { class: "gw-swatch" });
  const [headline, place] = [element("strong"), element("span", { class: "gw-ribbon-tag" })];
  const back = host.button(() => host.send("back"), { "data-primary": true }, phrase("I am back"));
  const words = element("p", {}, headline);
  const node = element("div", { class: "gw-ribbon gw-own-seat" }, swatch, words, back, place);

  /** @param {{table: number, colour: string, colourName: string, turn: boolean, bot: boolean}} state */
  function update({ table, colour, colourName, turn, bot }) {
    swatch.style.background = colour;
    // The seat goes by the pupil's name everywhere else, so the colour must not read as a name.
    const own = host.language.id === "en" ? colourName.toLowerCase() : colourName;
    // Translators: {colour} is the name of a seat, such as "Red", with its capital.
    const plays = phrase("You play {colour}.", { colour: own });
    const usual = turn ? `${phrase("Your turn!")} ${plays}` : plays;
    headline.textContent = bot ? phrase("A bot plays for you") : usual;
    place.textContent = phrase("Table {number}", { number: table });
    back.hidden = !bot;
    host.setAttributes(node, { "data-tone": turn && "act" });
  }

  return { node, update };
}
