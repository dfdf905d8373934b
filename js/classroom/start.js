// Fetches the page's program, and tries again until all of it has come. It is inside the page.
// A script element could neither tell a slow download from a dead one, nor give one up.

import { openDoor } from "../page/door.js";

const SILENCE_MS = 6000;
const RETRY_MS = { least: 500, most: 4000 };
const program = document.currentScript?.dataset.program ?? "";
const door = openDoor({ isShared: new URLSearchParams(location.search).has("projector") });

/** @param {RequestCache} cache */
async function download(cache) {
  const attempt = new AbortController();
  let timer = 0;
  const giveMoreTime = () => {
    clearTimeout(timer);
    timer = setTimeout(() => attempt.abort(), SILENCE_MS);
  };
  giveMoreTime();
  const reply = await fetch(program, { cache, signal: attempt.signal });
  if (reply.status === 410) location.reload(); // The room now runs another version.
  if (!reply.ok || !reply.body) throw new Error(`The room answered ${reply.status}.`);
  const [reader, decoder] = [reply.body.getReader(), new TextDecoder()];
  let text = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    text += decoder.decode(piece.value, { stream: true });
    giveMoreTime();
  }
  clearTimeout(timer);
  return text;
}

/**
 * @param {RequestCache} cache
 * @param {number} pause Before the next try.
 */
async function start(cache, pause) {
  // The page's policy knows the program by its hash, so a damaged one does not run.
  const script = document.createElement("script");
  script.textContent = await download(cache).catch(() => "");
  document.head.append(script);
  script.remove();
  if ("started" in document.documentElement.dataset) return;
  door.write("words", ({ phrase }) => phrase("The page is slow to come. Still trying…"));
  const next = () => start("reload", Math.min(RETRY_MS.most, 2 * pause));
  setTimeout(next, pause * (0.5 + Math.random()));
}

// Behind a proxy's "/room", relative addresses need the closing slash.
if (!location.pathname.endsWith("/")) {
  history.replaceState(null, "", `${location.pathname}/${location.search}`);
}
door.write("heading", door.title);
door.write("words", ({ phrase }) => phrase("Connecting…"));
start("default", RETRY_MS.least);
