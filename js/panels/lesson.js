// A lesson's words, goal, hints and verdict, or else the menu of lessons.

/**
 * @typedef {{title: string, lessons: [number, string, string, boolean][]}} Chapter
 * @typedef {object} State
 * @property {number} number
 * @property {string} place
 * @property {string} title
 * @property {[string, number][]} text Pieces, each with the number of its ring, or 0.
 * @property {string} task
 * @property {string} hint
 * @property {number} hints
 * @property {"" | "passed" | "failed" | "broken"} result
 * @property {string} message
 * @property {string[]} rules
 * @property {boolean} next
 * @property {boolean} several
 * @property {Chapter[] | null} menu
 */

const HEADLINES = { passed: "✓ Well done!", failed: "✗ Not quite.", broken: "Lesson error" };

/** @param {import("../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, setAttributes } = host;
  /** @type {State | undefined} */
  let shown;

  /**
   * The second half of a double click would land on whatever the first brought up.
   * @param {() => number} lesson
   */
  const opening = (lesson) => (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2) host.send("open", { number: lesson() });
  };
  const current = () => shown?.number ?? 0;
  const following = () => current() + 1;
  const hintButton = host.button(() => host.send("hint"), {}, "Hint");
  const again = host.button(opening(current), {}, "Try again");
  const next = host.button(opening(following), {}, "Next", host.icon("step"));
  const toMenu = host.button(() => host.send("menu"), { "data-quiet": true }, "All lessons");

  const place = element("p", { class: "gw-faint" });
  const title = element("p", { class: "gw-lesson-title", role: "heading", "aria-level": 2 });
  const text = element("p", { class: "gw-lesson-text" });
  const verdict = element("div", { class: "gw-lesson-verdict", role: "status" });
  const task = element("p", { class: "gw-lesson-task" });
  const hint = element("p", { class: "gw-lesson-hint", role: "status" });
  const buttons = element("div", { class: "gw-row" }, hintButton, again, next);
  const page = element(
    "div",
    { class: "gw-lesson-page", role: "group", tabindex: -1 },
    element("div", { class: "gw-lesson-head" }, title, place, toMenu),
    element("div", { class: "gw-lesson-body" }, text, verdict),
    element("div", { class: "gw-lesson-goal" }, element("div", {}, task, hint), buttons),
  );
  const node = element("div", { class: "gw-lesson" });

  /** @param {State} state */
  function update(state) {
    const before = shown;
    const focused = node.contains(host.focused());
    shown = { ...state }; // The console patches its state in place.
    if (state.menu) {
      node.replaceChildren(menu(state.menu));
      if (focused) node.querySelectorAll("button")[state.number]?.focus();
      return;
    }
    if (!page.isConnected) node.replaceChildren(page);
    describe(state);
    if (state.hint !== before?.hint) hint.textContent = state.hint && `Hint: ${state.hint}`;
    const judged = state.result !== before?.result || state.message !== before?.message;
    if (judged) judge(state);
    if (!before) return;
    if (before.menu || before.number !== state.number || (judged && !state.result)) {
      // From here a screen reader reads on into the text, and Tab leads to the board.
      if (focused) page.focus();
    } else if (judged) {
      const onward = [next, toMenu, again].find((one) => one.hasAttribute("data-primary"));
      host.takeFocus(onward ?? again);
      if (node.contains(host.focused())) reveal();
    }
  }

  /** A verdict that lies above the top of the window would go unread. */
  function reveal() {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    page.scrollIntoView({ block: "nearest", behavior: still ? "auto" : "smooth" });
  }

  /** @param {State} state */
  function describe(state) {
    const passed = state.result === "passed";
    title.textContent = state.title;
    place.textContent = state.place;
    text.replaceChildren(...state.text.flatMap(pointed));
    task.replaceChildren(...(state.task ? [element("b", {}, "Goal"), ` ${state.task}`] : []));
    hintButton.hidden = !state.hints;
    next.hidden = !state.next;
    toMenu.hidden = !state.several;
    setAttributes(page, { "aria-label": `Lesson: ${state.title}`, "data-result": state.result });
    setAttributes(again, { "data-primary": state.result === "failed" });
    setAttributes(next, { "data-primary": passed && state.next });
    setAttributes(toMenu, { "data-primary": passed && state.several && !state.next });
  }

  /**
   * @param {[string, number]} piece
   * @returns {(Node | string)[]}
   */
  function pointed([words, number]) {
    if (number) return [element("mark", { "data-ring": number }, words)];
    const gap = () => element("span", { class: "gw-lesson-gap" }, " ");
    return words.split("\n\n").flatMap((part, index) => (index ? [gap(), part] : [part]));
  }

  /** @param {State} state */
  function judge({ result, message, rules }) {
    if (!result) {
      verdict.replaceChildren();
      return;
    }
    const words = element(result === "broken" ? "pre" : "p", {}, message);
    const links = rules.length && result !== "broken" ? rules.map(host.ruleButton) : [];
    const headline = element("strong", {}, HEADLINES[result]);
    verdict.replaceChildren(element("div", { class: "gw-row" }, headline, ...links), words);
  }

  /** @param {Chapter[]} chapters */
  function menu(chapters) {
    const lists = chapters.map(({ title, lessons }) =>
      element(
        "div",
        {},
        element("p", { class: "gw-lesson-title", role: "heading", "aria-level": 2 }, title),
        element("ol", {}, ...lessons.map((lesson, index) => element("li", {}, row(lesson, index)))),
      ),
    );
    return element("div", { class: "gw-lesson-menu" }, ...lists);
  }

  /**
   * @param {Chapter["lessons"][number]} lesson
   * @param {number} index
   */
  function row([number, name, goal, passed], index) {
    const tick = passed ? { role: "img", "aria-label": "Passed:", "data-passed": true } : {};
    return host.button(
      opening(() => number),
      { class: "gw-lesson-row" },
      element("span", { class: "gw-lesson-number", ...tick }, passed ? "✓" : `${index + 1}`),
      element("b", {}, name),
      " ",
      element("span", { class: "gw-faint" }, goal),
    );
  }

  return { node, update };
}
