// Runs first, while the rest of the page is still arriving, and says so if the page cannot work.
// It must run in the very browsers that it turns away, so it is no module and has no new syntax.

(() => {
  const words = /** @type {HTMLElement} */ (document.getElementById("words"));
  const progress = /** @type {HTMLElement} */ (document.getElementById("progress"));

  /** @param {string} reason */
  function stop(reason) {
    words.textContent = reason;
    progress.hidden = true;
    document.documentElement.setAttribute("data-stopped", "");
  }

  const needed = ["WebAssembly", "Worker", "DecompressionStream", "structuredClone"];
  const isNewEnough =
    needed.every((name) => name in window) &&
    "supports" in HTMLScriptElement &&
    HTMLScriptElement.supports("importmap");
  if (!isNewEnough) {
    stop(
      "This browser is too old for this page, or has WebAssembly switched off. Open the page in " +
        "Chrome or Edge 112, Firefox 114, Safari 16.4 or a later one, or on another device.",
    );
    return;
  }
  words.textContent = "Loading…";
  progress.hidden = false;
  document.addEventListener("readystatechange", () => {
    if (document.getElementById("end")) return;
    stop("Only a part of this page has arrived. Reload it, or download it again.");
  });
  window.addEventListener("load", () => {
    if (document.documentElement.matches("[data-stopped], [data-begun]")) return;
    stop("This site does not let the page run. Download the file, and open it from your device.");
  });
})();
