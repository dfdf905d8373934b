// Nobody scrolls on a projector, so a review whose words are long lists fewer of its moments.

/**
 * Gives a function to call whenever the words have changed.
 * @param {import("../../screen/screen.js").Host} host
 * @param {HTMLElement[]} lists The more important first. Each keeps its first moment.
 */
export function keepInRoom(host, lists) {
  const board = host.board();
  const side = /** @type {HTMLElement} */ (board.querySelector(".gw-side"));

  function trim() {
    const rows = lists.map((list) => [...list.querySelectorAll("button")]);
    for (const row of rows.flat()) row.hidden = false;
    if (!board.matches('[data-mode="present"][data-fit="beside"]')) return;
    for (const row of rows.flatMap((own) => own.slice(1)).reverse()) {
      if (side.scrollHeight <= side.clientHeight) return;
      row.hidden = row !== host.focused();
    }
  }

  let frame = 0;
  function soon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(trim);
  }
  const sizes = new ResizeObserver(soon);
  for (const part of [side, ...side.children]) sizes.observe(part);
  host.signal.addEventListener("abort", () => sizes.disconnect());
  return soon;
}
