// Tells Python what kind of display a screen is on: dark or light, narrow or wide.

// Two limits, so that a scroll bar that comes and goes cannot flip the layout for ever.
const NARROW_BELOW = 560;
const WIDE_FROM = 580;
const LAYOUT_WAIT_MS = 150;
const DARK = matchMedia("(prefers-color-scheme: dark)");

/** JupyterLab's theme, or marimo's, or else the system's. */
function isDark() {
  const { jpThemeLight, theme } = document.body.dataset;
  if (jpThemeLight) return jpThemeLight === "false";
  return theme === "dark" || (theme !== "light" && DARK.matches);
}

/**
 * Says hello as soon as the width is known, and then reports each change.
 * @param {HTMLElement} room
 * @param {(message: object) => void} send
 * @param {AbortSignal} signal
 * @returns {() => void} Says hello again.
 */
export function watchDisplay(room, send, signal) {
  /** @type {{dark: boolean, narrow: boolean} | undefined} */
  let reported;
  let width = 0;

  /** @param {"hello" | "display"} type */
  function report(type) {
    const dark = isDark();
    const narrow = (width || innerWidth) < (reported?.narrow ? WIDE_FROM : NARROW_BELOW);
    if (type === "display" && dark === reported?.dark && narrow === reported.narrow) return;
    reported = { dark, narrow };
    send({ type, dark, narrow });
  }
  const changed = () => report(reported ? "display" : "hello");

  const sizes = new ResizeObserver(([entry]) => {
    if (!entry.contentRect.width) return;
    width = entry.contentRect.width;
    changed();
  });
  sizes.observe(room);
  // A view that is out of sight has no width, and is painted all the same.
  const timer = setTimeout(changed, LAYOUT_WAIT_MS);
  const themes = new MutationObserver(changed);
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light", "data-theme"] });
  DARK.addEventListener("change", changed, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    sizes.disconnect();
    themes.disconnect();
  });
  return () => report("hello");
}
