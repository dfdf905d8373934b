// The game as a replay or as code, and its record as a download or an upload.

import { downloadFile } from "../../screen/download.js";

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button, icon } = host;
  const PIECE = 2 ** 20;
  const outcome = element("p", { role: "status" });
  const replay = element("p", { class: "gw-faint" });
  const warning = element("p", { class: "gw-faint" });
  const attributes = { class: "gw-field", readonly: true, "aria-label": "The code", hidden: true };
  const code = element("textarea", { ...attributes, wrap: "off" });
  const chooser = element("input", { type: "file", accept: ".json", hidden: true });
  const row = element(
    "div",
    { class: "gw-row" },
    button(() => download("replay"), {}, icon("play"), "Replay"),
    button(copy, {}, icon("code"), "Copy as code"),
    button(() => download("download"), {}, icon("download"), "Download"),
    button(() => chooser.click(), {}, icon("upload"), "Upload"),
  );
  const node = element(
    "div",
    { class: "gw-share", lang: "en" },
    row,
    replay,
    warning,
    outcome,
    code,
    chooser,
  );
  let limit = 0;
  let revision = -1;

  /** @type {(words: string, failed?: boolean) => void} */
  function say(words, failed = false) {
    outcome.textContent = words;
    outcome.className = failed ? "gw-notice" : "";
  }

  async function copy() {
    const answer = host.ask("code");
    const copied = copyLater(answer.then(({ reply }) => reply.code ?? Promise.reject(reply.error)));
    const { reply } = await answer;
    if (reply.error) return say(reply.error, true);
    code.value = reply.code;
    code.hidden = false;
    if (await copied) return say("Copied. Paste it into a cell to rebuild this game.");
    code.select();
    say("This page may not use the clipboard, so copy the code from here.");
  }

  /** @param {"download" | "replay"} action */
  async function download(action) {
    say("One moment…");
    const { reply } = await host.ask(action);
    if (reply.error) return say(reply.error, true);
    downloadFile(reply.name, reply.text);
    const opener =
      action === "replay" ? "Any browser opens it" : "Upload or gw.load() opens it again";
    say(`Downloaded ${reply.name}. ${opener}.`);
  }

  /** @param {File} file */
  async function upload(file) {
    const { name, size } = file;
    say(`Reading ${name}…`);
    let offset = 0;
    do {
      // Python words the refusal of a file that is too large, but need not be sent any of it.
      const piece = await inBase64(file.slice(offset, size > limit ? 0 : offset + PIECE));
      const { reply } = await host.ask("upload", { name, size, offset, piece });
      if (reply.error) return say(reply.error, true);
      offset += PIECE;
    } while (offset < size);
    say(`Opened ${name}. The game before it is kept under New game.`);
  }

  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await upload(file).catch(() => say(`${file.name} could not be read.`, true));
    chooser.value = "";
  });

  /** @param {{secrets: boolean, shows: string, limit: number, revision: number}} state */
  function update(state) {
    limit = state.limit;
    const secrets = state.secrets ? "every hand and the order of the deck" : "the seed";
    const seen = state.secrets ? `, with ${state.shows} and the comments` : "";
    replay.textContent = `Replay is a web page that anybody can step through${seen}.`;
    warning.textContent = `The code and the download hold all variations and comments, and give away ${secrets}.`;
    // The code is of one position, and the next person at the screen should not find it there.
    if (revision !== state.revision) Object.assign(code, { value: "", hidden: true });
    revision = state.revision;
  }

  return { node, update };
}

/**
 * Safari writes to the clipboard only within the click, so it is handed the text before it is known.
 * @param {Promise<string>} text
 * @returns {Promise<boolean>} Whether it worked.
 */
async function copyLater(text) {
  const blob = text.then((known) => new Blob([known], { type: "text/plain" }));
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/** @param {Blob} blob */
async function inBase64(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
