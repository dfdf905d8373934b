// Runs first, while the rest of the page is still arriving, and says so if the page cannot work.
// It must run in the very browsers that it turns away, so it is bundled and has no new syntax.

import { openDoor } from "./door.js";

const door = openDoor();
const progress = /** @type {HTMLElement} */ (document.getElementById("progress"));

/** @param {import("./door.js").Words} reason */
function stop(reason) {
  door.write("words", reason);
  progress.hidden = true;
  document.documentElement.setAttribute("data-stopped", "");
}

function watchLoading() {
  door.write("words", ({ phrase }) => phrase("Loading…"));
  progress.hidden = false;
  document.addEventListener("readystatechange", () => {
    if (document.getElementById("end")) return;
    stop(({ phrase }) =>
      phrase("Only a part of this page has arrived. Reload it, or download it again."),
    );
  });
  window.addEventListener("load", () => {
    if (document.documentElement.matches("[data-stopped], [data-begun]")) return;
    stop(({ phrase }) =>
      phrase(
        "This site does not let the page run. Download the file, and open it from your device.",
      ),
    );
  });
}

const needed = ["WebAssembly", "Worker", "DecompressionStream", "structuredClone"];
const isNewEnough =
  needed.every((name) => name in window) &&
  "supports" in HTMLScriptElement &&
  HTMLScriptElement.supports("importmap");

door.write("title", door.title);
if (isNewEnough) watchLoading();
else {
  stop(({ phrase }) =>
    phrase(
      "This browser is too old for this page, or has WebAssembly switched off. Open the page in " +
        "Chrome or Edge 112, Firefox 114, Safari 16.4 or a later one, or on another device.",
    ),
  );
}
