// The buttons and the slider that travel through a game.

/**
 * @typedef {object} State
 * @property {number} index
 * @property {number} last
 * @property {boolean} steps Whether there is a next step that no person has to decide.
 * @property {boolean} playing
 * @property {boolean} people
 * @property {boolean} decided
 * @property {boolean} botMoves
 * @property {boolean} botPlaysOn
 */

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes, icon } = host;
  const { phrase, phraseFor } = host.language;
  const keepStepping = phrase("Keep stepping, until a person has to decide");
  let playing = false;

  /**
   * @param {string} name
   * @param {Parameters<typeof icon>[0]} picture
   * @param {string} title
   * @param {() => void} onClick
   * @param {boolean} [worded]
   */
  function control(name, picture, title, onClick, worded = true) {
    const words = worded ? [element("span", {}, name)] : [];
    const attributes = { "aria-label": name, title, "data-icon": picture };
    return host.button(onClick, attributes, icon(picture), ...words);
  }
  /** @type {(action: string, values?: object) => () => void} */
  const sends = (action, values) => () => host.send(action, values);
  const toggle = () => host.send("play", { on: !playing });

  const first = control(
    phraseFor("the first step", "First"),
    "first",
    phrase("Go to the start"),
    sends("goto", { index: 0 }),
    false,
  );
  const undo = control(phrase("Undo"), "undo", phrase("Go one step back"), sends("undo"));
  const step = control(
    phraseFor("a button that makes the next step", "Step"),
    "step",
    phrase("The next step of this line, or else of chance or a bot"),
    sends("step"),
  );
  const redo = control(
    phrase("Redo"),
    "redo",
    phrase("Go one step on along this line"),
    sends("redo"),
  );
  const last = control(
    phraseFor("the last step", "Last"),
    "last",
    phrase("Go to the end of this line"),
    sends("last"),
    false,
  );
  const play = control(
    phraseFor("a button that lets the game run", "Play"),
    "play",
    keepStepping,
    toggle,
    false,
  );
  const takeBack = control(
    phrase("Take back"),
    "back",
    phrase("Undo your last decision"),
    sends("take_back"),
  );
  const botMove = host.button(
    sends("bot_move"),
    { title: phrase("For the person to move") },
    phraseFor("a button that has a bot make a move", "Bot moves"),
  );
  const botOn = host.button(
    sends("bot_play_on"),
    { title: phrase("For everybody") },
    phrase("Bots play on"),
  );
  const forPeople = element("div", { class: "gw-joined" }, takeBack, botMove, botOn);
  const slider = element("input", {
    type: "range",
    min: 0,
    "aria-label": phrase("Place in the game"),
  });
  const counter = element("span", { class: "gw-counter", "aria-hidden": "true" });
  const node = element(
    "div",
    {
      class: "gw-transport",
      role: "group",
      "aria-label": phraseFor("the steps of a game", "History"),
    },
    element("div", { class: "gw-joined" }, first, undo, step, redo, last),
    play,
    element("div", { class: "gw-scrubber" }, slider, counter),
    forPeople,
  );

  node.addEventListener("keydown", (event) => {
    const pressed = { ArrowLeft: undo, ArrowRight: step, Home: first, End: last }[event.key];
    const plain = !(event.altKey || event.ctrlKey || event.metaKey);
    if (!pressed || !plain || event.target === slider) return;
    event.preventDefault();
    // Jupyter would take these keys on their way up, to move among the cells.
    event.stopPropagation();
    pressed.click();
  });

  // A drag makes more requests than Python can draw, so each waits for the last one's answer.
  let asking = false;
  /** @type {number | null} */
  let wanted = null;
  slider.addEventListener("input", async () => {
    wanted = slider.valueAsNumber;
    if (asking) return;
    asking = true;
    while (wanted !== null) {
      const index = wanted;
      wanted = null;
      const { reply } = await host.ask("goto", { index });
      if (wanted === null && "index" in reply) slider.valueAsNumber = reply.index;
    }
    asking = false;
  });

  /** @param {State} state */
  function update(state) {
    playing = state.playing;
    /** @type {(node: HTMLElement, off: boolean) => void} */
    const disable = (node, off) => setAttributes(node, { "aria-disabled": off && "true" });
    for (const back of [first, undo]) disable(back, state.index === 0 && !state.playing);
    for (const on of [redo, last]) disable(on, state.index === state.last);
    for (const anew of [step, play]) disable(anew, !state.steps && !playing);
    disable(takeBack, !state.decided);
    disable(botMove, !state.botMoves);
    disable(botOn, !state.botPlaysOn);
    forPeople.hidden = !state.people;
    const mode = state.playing ? "pause" : "play";
    if (play.dataset.icon !== mode) play.replaceChildren(icon(mode));
    setAttributes(play, {
      "aria-label": state.playing
        ? phrase("Pause")
        : phraseFor("a button that lets the game run", "Play"),
      title: state.playing ? phrase("Pause") : keepStepping,
      "data-icon": mode,
      "data-primary": state.playing,
    });
    const place = phrase("{number} of {total}", { number: state.index, total: state.last });
    setAttributes(slider, { max: state.last, "aria-valuetext": place });
    if (!asking) slider.valueAsNumber = state.index;
    counter.textContent = `${state.index} / ${state.last}`;
  }

  return { node, update };
}
