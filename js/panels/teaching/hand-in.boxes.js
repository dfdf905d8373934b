// What a page adds to the hand-in panel: the hand-in as text to copy, and opening a saved one.

/** @typedef {import("../../screen/screen.js").Host} Host */

/** As MAX_BYTES in ghostwidgets/teaching/homework/hand_in.py. A larger file is not even read. */
const MOST_MEGABYTES = 12;

/**
 * @param {Host} host
 * @param {string} summary
 * @param {Node[]} children
 */
function folded({ element }, summary, ...children) {
  const box = element("div", { class: "gw-hand-in-box" }, ...children);
  return element("details", {}, element("summary", {}, summary), box);
}

/** @param {Host} host */
export function copyBox(host) {
  const { element, button } = host;
  const { phrase } = host.language;
  const looks = { class: "gw-field", rows: 4, readonly: true };
  const text = element("textarea", { ...looks, "aria-label": phrase("Your work as text") });
  const outcome = element("span", { role: "status" });
  const advice = element("p", {}, phrase("Paste all of it into a message to your teacher."));
  const row = element(
    "div",
    { class: "gw-row" },
    button(copy, {}, phrase("Copy the text")),
    outcome,
  );
  const node = folded(host, phrase("No file? Send your work as text"), advice, text, row);
  node.hidden = true;

  async function copy() {
    text.select();
    // The older way also works in a frame, and on a site without HTTPS.
    let isCopied = document.execCommand("copy");
    if (!isCopied && navigator.clipboard) {
      const writing = navigator.clipboard.writeText(text.value);
      isCopied = await writing.then(() => true).catch(() => false);
    }
    outcome.textContent = isCopied
      ? phrase("Copied.")
      : phrase("It is selected. Now copy it yourself.");
  }

  /** With no words, the box is hidden. @type {(words: string, open?: boolean) => void} */
  function show(words, open = false) {
    text.value = words;
    outcome.textContent = "";
    node.hidden = !words;
    node.open = open;
  }

  return { node, show };
}

/**
 * @param {Host} host
 * @param {(words: string, failed?: boolean) => void} say
 */
export function openBox(host, say) {
  const { element, button } = host;
  const { phrase } = host.language;
  const picker = element("input", { type: "file", hidden: true });
  const choose = button(() => picker.click(), {}, host.icon("upload"), phrase("Choose the file"));
  const words = phrase("Or paste the text");
  const looks = { class: "gw-field", rows: 2, spellcheck: "false", placeholder: words };
  const pasted = element("textarea", { ...looks, "aria-label": words });
  const use = button(() => merge(new Blob([pasted.value])), {}, phrase("Open the text"));
  const advice = phrase(
    "Hand in also gives you a copy of your work. Open it here to add it to this one.",
  );
  const node = folded(
    host,
    phrase("Open saved work"),
    element("p", {}, advice),
    element("div", { class: "gw-row" }, choose, picker),
    pasted,
    element("div", { class: "gw-row" }, use),
  );
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await merge(picker.files[0]);
    picker.value = "";
  });

  /** @param {Blob} blob */
  async function merge(blob) {
    if (blob.size > MOST_MEGABYTES * 2 ** 20)
      return say(phrase("That is too large to be saved work."), true);
    const file = await base64Of(blob);
    if (file === undefined) return say(phrase("That file cannot be read."), true);
    const { reply } = await host.ask("merge", { file });
    if (reply.error) return say(reply.error, true);
    say(
      reply.isNew
        ? phrase("Your saved work has been added.")
        : phrase("All of that work was here already."),
    );
    pasted.value = "";
    node.open = false;
  }

  return { node };
}

/**
 * The bytes as they are, since an editor may have saved the text in any encoding.
 * @param {Blob} blob
 * @returns {Promise<string | undefined>}
 */
function base64Of(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(undefined);
    reader.readAsDataURL(blob);
  });
}
