// Tells a pupil where they sit and when it is their turn.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const swatch = element("span", { class: "gw-swatch" });
  const [headline, place] = [element("strong"), element("span", { class: "gw-ribbon-tag" })];
  const back = host.button(() => host.send("back"), { "data-primary": true }, "I am back");
  const words = element("p", {}, headline);
  const node = element("div", { class: "gw-ribbon gw-own-seat" }, swatch, words, back, place);

  /** @param {{table: number, colour: string, colourName: string, turn: boolean, bot: boolean}} state */
  function update({ table, colour, colourName, turn, bot }) {
    swatch.style.background = colour;
    // The seat goes by the pupil's name everywhere else, so the colour must not read as a name.
    const usual = `${turn ? "Your turn! " : ""}You play ${colourName.toLowerCase()}.`;
    headline.textContent = bot ? "A bot plays for you" : usual;
    place.textContent = `Table ${table}`;
    back.hidden = !bot;
    host.setAttributes(node, { "data-tone": turn && "act" });
  }

  return { node, update };
}
