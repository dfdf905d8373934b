// Asks Python for the next step, once the delay is over and the last motion has ended.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const REST_AFTER_MOTION = 200;
  let waiting = new AbortController();
  host.signal.addEventListener("abort", () => waiting.abort());

  /** @param {{revision: number, delay: number}} state */
  function update({ revision, delay }) {
    waiting.abort();
    waiting = new AbortController();
    const { signal } = waiting;
    /** @type {(milliseconds: number, then: () => void) => void} */
    const after = (milliseconds, then) => {
      const timer = setTimeout(then, milliseconds);
      signal.addEventListener("abort", () => clearTimeout(timer));
    };
    const tick = () => host.send("tick", { revision });
    const rest = () => after(Math.min(REST_AFTER_MOTION, delay * 1000), tick);
    after(delay * 1000, () => {
      const board = host.board();
      if (!board.querySelector("[data-moving]")) tick();
      else board.addEventListener("gw-settled", rest, { once: true, signal });
    });
  }

  return { update };
}
