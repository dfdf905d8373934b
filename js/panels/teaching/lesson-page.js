// The words of one lesson or task: its text, goal, hints and verdict, and the buttons that lead on.

/**
 * @typedef {object} Page
 * @property {number} number
 * @property {string} place
 * @property {string} title
 * @property {[string, string][]} text Pieces, each with the sign of its ring, or "".
 * @property {string} task
 * @property {string} note Which attempt counts.
 * @property {string} hint
 * @property {number} hints
 * @property {"" | keyof ReturnType<typeof headlines>} result
 * @property {string} message
 * @property {[string, string][]} rules Each rule's id and title.
 * @property {string} again The words on that button, or "" for none.
 * @property {boolean} next
 * @property {string} all The words on the button that leads to the list, or "" for none.
 *
 * @typedef {import("../../screen/screen.js").Host} Host
 */

/** @param {Host["language"]} language */
const headlines = ({ phrase }) => ({
  passed: ["✓", phrase("Well done!")],
  failed: ["✗", phrase("Not quite.")],
  late: ["✓", phrase("Right, but only your first answer scores.")],
  broken: [phrase("Lesson error")],
  recorded: [phrase("Your answer is recorded.")],
  won: ["✓", phrase("You won!")],
  lost: ["✓", phrase("You played to the end.")],
});

/**
 * Fills a panel with a page, or with a list that leads to the pages.
 * @param {Host} host
 * @param {HTMLElement} panel
 * @param {{node: HTMLElement, sendUnsent: () => boolean}} form Where a question is answered.
 */
export function lessonPage(host, panel, form) {
  const { element, setAttributes, button } = host;
  const { phrase, phraseFor } = host.language;
  /** @type {Page | undefined} */
  let shown;

  const hintButton = button(() => host.send("hint"), {}, phrase("Hint"));
  const again = button(() => host.send("again"), {});
  /**
   * An answer that was typed and not sent would be lost, so the first click sends that instead.
   * @type {(action: string, values?: object) => void}
   */
  function leave(action, values) {
    if (!form.sendUnsent()) host.send(action, values);
  }
  /** @param {MouseEvent} event The second half of a double click would skip a lesson. */
  const onwards = ({ detail }) => detail < 2 && leave("open", { number: (shown?.number ?? 0) + 1 });
  const next = button(onwards, {}, phraseFor("the next lesson or task", "Next"), host.icon("step"));
  const toList = button(() => leave("menu"), { "data-quiet": true });

  const place = element("p", { class: "gw-faint" });
  const title = element("p", { class: "gw-lesson-title", role: "heading", "aria-level": 2 });
  const text = element("p", { class: "gw-lesson-text" });
  const verdict = element("div", { class: "gw-lesson-verdict", role: "status" });
  const task = element("p", { class: "gw-lesson-task" });
  const hint = element("p", { class: "gw-lesson-hint", role: "status" });
  const note = element("p", { class: "gw-faint" });
  const buttons = element("div", { class: "gw-row" }, hintButton, again, next);
  const node = element(
    "div",
    { class: "gw-lesson-page", role: "group", tabindex: -1 },
    element("div", { class: "gw-lesson-head" }, title, place, toList),
    element("div", { class: "gw-lesson-body" }, text, form.node, verdict),
    element("div", { class: "gw-lesson-goal" }, element("div", {}, task, note, hint), buttons),
  );

  /**
   * @param {HTMLElement} list
   * @param {number} last The row to which the keyboard returns.
   */
  function showList(list, last) {
    const hadFocus = panel.contains(host.focused());
    panel.replaceChildren(list);
    if (hadFocus) list.querySelectorAll("button")[last]?.focus();
  }

  /** @param {Page} page */
  function showPage(page) {
    const hadFocus = panel.contains(host.focused());
    const fromList = panel.hasChildNodes() && !panel.contains(node);
    if (!panel.contains(node)) panel.replaceChildren(node);
    const before = shown;
    shown = { ...page }; // The screen patches its state in place.
    describe(page);
    if (page.hint !== before?.hint)
      hint.textContent = page.hint && phrase("Hint: {hint}", { hint: page.hint });
    const opened = fromList || (before && before.number !== page.number);
    const judged = page.result !== before?.result || page.message !== before?.message;
    if (judged || opened) judge(page);
    if (opened || (before && judged && !page.result)) {
      // From here a screen reader reads on into the text, and Tab leads to the board.
      if (hadFocus) node.focus({ preventScroll: true });
      if (hadFocus) reveal(host.board());
    } else if (before && judged) {
      host.takeFocus([next, toList].find((one) => one.hasAttribute("data-primary")) ?? again);
      if (node.contains(host.focused())) reveal(node);
    }
  }

  /**
   * Words that lie above the top of the window would go unread.
   * @param {HTMLElement} part
   */
  function reveal(part) {
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
    const block = part === node ? "nearest" : "start";
    requestAnimationFrame(() => part.scrollIntoView({ block, behavior }));
  }

  /** @param {Page} page */
  function describe(page) {
    const done = !["", "failed", "broken"].includes(page.result);
    title.textContent = page.title;
    place.textContent = page.place;
    text.replaceChildren(...page.text.flatMap(pointed));
    task.replaceChildren(...(page.task ? [element("b", {}, phrase("Goal")), ` ${page.task}`] : []));
    note.textContent = page.result === "late" ? "" : page.note;
    again.textContent = page.again;
    toList.textContent = page.all;
    setAttributes(node, { "aria-label": page.title, "data-result": page.result });
    setAttributes(hintButton, { hidden: !page.hints });
    setAttributes(again, { hidden: !page.again, "data-primary": page.result === "failed" });
    setAttributes(next, { hidden: !page.next, "data-primary": done && page.next });
    setAttributes(toList, { hidden: !page.all, "data-primary": done && !page.next && !!page.all });
  }

  /**
   * @param {[string, string]} piece
   * @returns {(Node | string)[]}
   */
  function pointed([words, sign]) {
    if (sign) return [element("mark", { "data-ring": sign }, words)];
    const gap = () => element("span", { class: "gw-lesson-gap" }, " ");
    return words.split("\n\n").flatMap((part, index) => (index ? [gap(), part] : [part]));
  }

  /** @param {Page} page */
  function judge({ result, message, rules }) {
    if (!result) return verdict.replaceChildren();
    const broken = result === "broken";
    const links = broken ? [] : rules.map(([id, name]) => host.ruleButton(id, name));
    verdict.replaceChildren(
      element("strong", {}, headlines(host.language)[result].join(" ")),
      element(broken ? "pre" : "p", {}, message),
      ...(links.length ? [element("div", { class: "gw-row" }, ...links)] : []),
    );
  }

  return { showPage, showList };
}

/** @param {Host["language"]} language */
const standings = ({ phraseFor }) => ({
  passed: ["✓", phraseFor("how a task stands", "Passed")],
  failed: ["✗", phraseFor("how a task stands", "Not yet right")],
  missed: ["✗", phraseFor("how a task stands", "First answer wrong")],
  broken: ["…", phraseFor("how a task stands", "Not judged")],
  recorded: ["✓", phraseFor("how a task stands", "Answered")],
  won: ["✓", phraseFor("how a task stands", "Won")],
  lost: ["✓", phraseFor("how a task stands", "Played")],
  started: ["…", phraseFor("how a task stands", "Begun")],
});

/** @typedef {"" | keyof ReturnType<typeof standings>} Standing */

/** @param {Standing} result */
export const isDone = (result) => !["", "started", "failed"].includes(result);

/**
 * One line of a list of lessons or tasks, which opens number `number`.
 * @param {Host} host
 * @param {[number: number, title: string, about: string, result: Standing]} row
 * @param {number} index Its place in the list.
 */
export function lessonRow(host, [number, title, about, result], index) {
  const { element } = host;
  const [sign, meaning] = result ? standings(host.language)[result] : [`${index + 1}`, ""];
  const mark = result ? { role: "img", "aria-label": `${meaning}:`, "data-result": result } : {};
  const opener = host.button(
    () => host.send("open", { number }),
    { class: "gw-lesson-row" },
    element("span", { class: "gw-lesson-number", ...mark }, sign),
    element("b", {}, title),
    " ",
    element("span", { class: "gw-faint" }, about),
  );
  return element("li", {}, opener);
}
