// The game as code, and its record as a download or an upload.

/** @param {import("../screen/screen.js").Host} host */
export default function mount(host) {
  const { element, button, icon } = host;
  const PIECE = 2 ** 20;
  const outcome = element("p", { role: "status" });
  const warning = element("p", { class: "gw-faint" });
  const attributes = { class: "gw-field", readonly: true, "aria-label": "The code", hidden: true };
  const code = element("textarea", { ...attributes, wrap: "off" });
  const chooser = element("input", { type: "file", accept: ".json", hidden: true });
  const row = element(
    "div",
    { class: "gw-row" },
    button(copy, {}, icon("code"), "Copy as code"),
    button(download, {}, icon("download"), "Download"),
    button(() => chooser.click(), {}, icon("upload"), "Upload"),
  );
  const node = element("div", { class: "gw-share" }, row, warning, outcome, code, chooser);
  let limit = 0;
  let revision = -1;

  /** @type {(words: string, failed?: boolean) => void} */
  function say(words, failed = false) {
    outcome.textContent = words;
    outcome.className = failed ? "gw-notice" : "";
  }

  async function copy() {
    const { reply } = await host.ask("code");
    if (reply.error) return say(reply.error, true);
    code.value = reply.code;
    code.hidden = false;
    try {
      await navigator.clipboard.writeText(reply.code);
      say("Copied. Paste it into a cell to rebuild this game.");
    } catch {
      code.select();
      say("This page may not use the clipboard, so copy the code from here.");
    }
  }

  async function download() {
    const { reply, buffers } = await host.ask("download");
    if (reply.error) return say(reply.error, true);
    const href = URL.createObjectURL(new Blob(buffers, { type: "application/json" }));
    element("a", { href, download: reply.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    say(`Downloaded ${reply.name}. Upload or gw.load() opens it again.`);
  }

  /** @param {File} file */
  async function upload(file) {
    const { name, size } = file;
    say(`Reading ${name}…`);
    let offset = 0;
    do {
      // Python words the refusal of a file that is too large, but need not be sent any of it.
      const piece = await file.slice(offset, size > limit ? 0 : offset + PIECE).arrayBuffer();
      const pieces = piece.byteLength ? [piece] : [];
      const { reply } = await host.ask("upload", { name, size, offset }, pieces);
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

  /** @param {{secrets: boolean, limit: number, revision: number}} state */
  function update(state) {
    limit = state.limit;
    const secrets = state.secrets ? "every hand and the order of the deck" : "the seed";
    warning.textContent = `The code and the file hold all variations and comments, and give away ${secrets}.`;
    // The code is of one position, and the next person at the screen should not find it there.
    if (revision !== state.revision) Object.assign(code, { value: "", hidden: true });
    revision = state.revision;
  }

  return { node, update };
}
