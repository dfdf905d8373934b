// The pieces that several panels are built from.

import { element } from "./dom.js";

/**
 * A button. Switch it off with `aria-disabled`, which lets it keep the focus.
 * @param {(event: MouseEvent) => void} onClick
 * @param {Record<string, import("./dom.js").Attribute>} attributes
 * @param {(Node | string)[]} children
 */
export function button(onClick, attributes, ...children) {
  const made = element(
    "button",
    { type: "button", class: "gw-button", ...attributes },
    ...children,
  );
  made.addEventListener("click", (event) => {
    if (made.getAttribute("aria-disabled") !== "true") onClick(event);
  });
  return made;
}

/**
 * Whether a key sends a form. With Shift or Ctrl, Enter runs a notebook's cell.
 * @param {KeyboardEvent} event
 */
export function isPlainEnter({ key, shiftKey, ctrlKey, metaKey, isComposing, repeat }) {
  return key === "Enter" && !(shiftKey || ctrlKey || metaKey || isComposing || repeat);
}

const ICONS = {
  first: "M6 5v14M19 5l-9 7 9 7z",
  last: "M18 5v14M5 5l9 7-9 7z",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4",
  step: "M9 5l7 7-7 7",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  back: "M11 6l-6 6 6 6M19 6l-6 6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  enter: "M20 5v8H5M10 8l-5 5 5 5",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  download: "M12 4v11M7 10l5 5 5-5M4 20h16",
  upload: "M12 15V4M7 9l5-5 5 5M4 20h16",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 10v1.5M14.5 10v1.5",
  book: "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  cup: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3.5c0 4 1.5 5.5 4 6M17 5h3.5c0 4-1.5 5.5-4 6M12 14v6M8 21h8",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const space = "http://www.w3.org/2000/svg";
  const [picture, path] = [
    document.createElementNS(space, "svg"),
    document.createElementNS(space, "path"),
  ];
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("class", "gw-icon");
  picture.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  picture.append(path);
  return picture;
}

/**
 * @param {string} rule Its id.
 * @param {() => void} open
 * @param {import("./language.js").Language} language
 * @param {string} [words] Needed only where several stand together.
 */
export function ruleButton(rule, open, { id, phrase }, words) {
  // A rule's id is made of English words.
  const which = words ?? (id === "en" ? rule : "");
  const name = which ? phrase("Rule: {rule}", { rule: which }) : phrase("Rule");
  const looks = { class: "gw-rule-button", "aria-label": name, title: phrase("Read the rule") };
  return button(open, looks, icon("book"), words ?? phrase("Rule"));
}

/**
 * A rule's sentences, each with its mark.
 * @param {[string, string | null][]} sentences
 * @param {import("./language.js").Language} language
 */
export function ruleText(sentences, { phrase }) {
  /** @type {Record<string, [name: string, meaning: string]>} */
  const marks = {
    Reported: [
      phrase("Reported"),
      phrase("Reviews or fan implementations say so. It was not checked against a printed copy."),
    ],
    Ruling: [phrase("Ruling"), phrase("No source settles this, so it is our decision.")],
  };
  const parts = sentences.flatMap(([text, mark]) => {
    if (!mark) return [`${text} `];
    const [name, meaning] = marks[mark];
    const label = element("span", { class: "gw-mark", title: meaning }, name);
    return [label, " ", element("span", { class: "gw-marked" }, text), " "];
  });
  return element("p", { class: "gw-rule-text" }, ...parts);
}

/**
 * Scrolls a box, and never the page, until something in it shows.
 * @param {HTMLElement} box It must be positioned.
 * @param {Element | null | undefined} inner
 */
export function reveal(box, inner) {
  // Measuring at once would make the browser lay out the page before the canvas is painted.
  requestAnimationFrame(() => {
    if (!(inner instanceof HTMLElement && inner.isConnected)) return;
    const top = inner.offsetTop - 8;
    const bottom = top + inner.offsetHeight + 16 - box.clientHeight;
    box.scrollTop = Math.min(top, Math.max(bottom, box.scrollTop));
  });
}

/**
 * Makes a box of many buttons one stop for the Tab key, with the arrow keys to move inside it.
 * Call it again when the buttons have changed.
 * @param {HTMLElement} box
 * @param {string} preferred Selects the button at which Tab arrives.
 */
export function rove(box, preferred) {
  const buttons = [...box.querySelectorAll("button")].filter(({ hidden }) => !hidden);
  const stop = box.querySelector(preferred) ?? buttons[0];
  for (const one of buttons) one.tabIndex = one === stop ? 0 : -1;
  box.onkeydown = (event) => {
    const shift = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
    if (!shift) return;
    event.preventDefault();
    buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + shift]?.focus();
  };
}
