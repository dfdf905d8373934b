// Asks a pupil's name, says where the work is saved, and downloads the hand-in.

import { downloadFile } from "../../screen/download.js";
import { copyBox, openBox } from "./hand-in.boxes.js";

/**
 * @typedef {object} State
 * @property {string} title
 * @property {string} pupil Empty until a name has been given.
 * @property {string} visit The tab in which that name was given.
 * @property {string} where Says where the work is saved.
 * @property {boolean} inBrowser Whether it is kept in the browser, and not in a file.
 * @property {string} remark About the work that was found.
 * @property {string} notSaved Why the work could not be saved, if it could not.
 * @property {boolean} inTask Then only that warning is shown.
 */

/** Stands for this tab of the browser, also after a reload. Empty if nothing can be stored. */
function thisVisit() {
  try {
    const visit = sessionStorage.getItem("gw-visit") ?? Math.random().toString(36).slice(2);
    sessionStorage.setItem("gw-visit", visit);
    return visit;
  } catch {
    return "";
  }
}

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button } = host;
  const { phrase, phraseFor, plural } = host.language;
  const visit = thisVisit();
  let isFirst = true;
  let isKept = true;
  const title = element("p", { class: "gw-lesson-title", role: "heading", "aria-level": 2 });
  const box = element("input", { class: "gw-field", autocomplete: "name", maxlength: 500 });
  const start = button(
    () => sendName(false),
    { "data-primary": true },
    phraseFor("begin the homework", "Start"),
  );
  const other = button(
    () => sendName(false),
    { "data-primary": true },
    phrase("Start as another pupil"),
  );
  const correct = button(() => sendName(true), {}, phrase("Only correct my name"));
  const cancel = button(() => askName(false), { "data-quiet": true }, phrase("Cancel"));
  const label = element("label", { class: "gw-label" }, phrase("Your name"), box);
  const nameForm = element("div", { class: "gw-row" }, label, start, other, correct, cancel);

  const pupil = element("b");
  const change = button(() => askName(true), { "data-quiet": true }, phrase("Not you?"));
  const handIn = button(
    download,
    { "data-primary": true },
    host.icon("download"),
    phrase("Hand in"),
  );
  const bar = element("div", { class: "gw-row gw-hand-in-bar" }, pupil, change, handIn);

  const saved = element("p", { role: "status" });
  const outcome = element("p", { role: "status" });
  const remark = element("p", { class: "gw-notice" });
  const copying = copyBox(host);
  const opening = openBox(host, say);
  const extras = element("div", { class: "gw-hand-in-extras" }, copying.node, opening.node);
  const parts = [title, nameForm, bar, outcome, remark, saved, extras];
  const node = element("div", { class: "gw-hand-in" }, ...parts);
  saved.dataset.always = "";
  box.addEventListener("keydown", (event) => {
    // Never a correction, which would give one pupil's work to the next at this computer.
    if (event.key === "Enter" && !event.isComposing) sendName(false);
  });

  /** @type {(words: string, failed?: boolean) => void} */
  function say(words, failed = false) {
    outcome.textContent = words;
    outcome.className = failed ? "gw-notice" : "gw-hand-in-done";
  }

  /** @param {boolean} asking */
  function askName(asking) {
    nameForm.hidden = !asking;
    bar.hidden = asking;
    box.value = pupil.textContent ?? "";
    say("");
    copying.show("");
    if (asking) box.select();
    else change.focus({ preventScroll: true });
  }

  /** @param {boolean} rename */
  async function sendName(rename) {
    const { reply } = await host.ask("name", { name: box.value, rename, visit });
    if (reply.error) say(reply.error, true);
    else askName(false);
  }

  async function download() {
    const { reply } = await host.ask("download");
    if (reply.error) return say(reply.error, true);
    downloadFile(reply.name, reply.text, "application/json");
    const sentences = [
      phrase("Give your teacher the file {file}, from your downloads.", { file: reply.name }),
    ];
    // A frame may block the download, and does not tell.
    const isInDoubt = Boolean(reply.toCopy) && (window !== window.top || !isKept);
    if (isInDoubt) sentences.push(phrase("If no file came, send the text below."));
    if (reply.left) {
      sentences.push(
        plural("{count} task is not finished.", "{count} tasks are not finished.", reply.left),
        phrase("You can go on, and hand in again."),
      );
    }
    say(sentences.join(" "));
    copying.show(reply.toCopy, isInDoubt);
  }

  /** @param {State} state */
  function update(state) {
    const named = Boolean(state.pupil);
    // The kernel has outlived the last pupil's visit, so this may be somebody else.
    if (isFirst && named && state.visit && state.visit !== visit) host.send("leave");
    isFirst = false;
    isKept = !state.notSaved;
    // What was handed in is out of date once the work goes on.
    if (state.inTask || !named) copying.show("");
    if (state.inTask) say("");
    extras.hidden = !state.inBrowser;
    remark.textContent = state.remark;
    node.hidden = state.inTask && !state.notSaved;
    if (named !== start.hidden || !named) {
      nameForm.hidden = named;
      bar.hidden = !named;
    }
    host.setAttributes(node, { "data-in-task": state.inTask });
    title.textContent = state.title;
    if (!named && pupil.textContent) box.value = "";
    pupil.textContent = state.pupil;
    title.hidden = start.hidden = named;
    correct.hidden = other.hidden = cancel.hidden = !named;
    saved.className = state.notSaved ? "gw-notice" : "gw-faint";
    if (state.notSaved) {
      const warning = phrase("Your work is not being saved, so hand in before you stop.");
      saved.textContent = `${warning} ${state.notSaved}`;
    } else if (named) {
      saved.textContent = state.where;
    } else
      saved.textContent = phrase(
        "Type your full name, so that your teacher knows whose work it is.",
      );
  }

  return { node, update };
}
