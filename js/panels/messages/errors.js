// A bot's traceback, or the widget's own.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const { phrase } = host.language;
  const headline = element("strong");
  const trace = element("pre", { tabindex: 0, lang: "en" });
  const advice = element(
    "span",
    {},
    phrase("Mend the bot in a cell, and set the widget’s bots again."),
  );
  let bot = false;
  const act = host.button(() => host.send(bot ? "retry" : "dismiss"), { "data-primary": true });
  const row = element("div", { class: "gw-row" }, advice, act);
  const node = element("div", { class: "gw-errors gw-card", role: "alert" }, headline, trace, row);

  /** @param {{headline: string, traceback: string, bot: boolean}} state */
  function update(state) {
    bot = state.bot;
    headline.textContent = state.headline;
    trace.textContent = state.traceback;
    trace.hidden = !state.traceback;
    trace.scrollTop = trace.scrollHeight;
    advice.hidden = !bot;
    act.textContent = bot ? phrase("Try again") : phrase("Dismiss");
  }

  return { node, update };
}
