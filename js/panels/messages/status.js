// What happens next, what has just happened, and why a click was refused.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const { phrase } = host.language;
  const prompt = element("p", { class: "gw-prompt", tabindex: -1 });
  const resume = host.button(
    () => host.send("continue"),
    { "data-primary": true },
    phrase("Continue"),
  );
  const undo = host.button(() => host.send("undo"), {}, host.icon("undo"), phrase("Undo"));
  const latest = element("p", { class: "gw-latest" });
  const notice = element("p", { class: "gw-notice", role: "alert" });
  const spoken = element("div", { class: "gw-unseen", role: "status", "aria-live": "polite" });
  const lines = element("div", { class: "gw-status-lines" }, prompt, latest, notice);
  const node = element("div", { class: "gw-status" }, lines, undo, resume, spoken);
  const said = { events: "", notice: "", prompt: "" };

  /**
   * @param {{prompt: string, paused: boolean, undo: boolean, events: [string, string][],
   *   notice: [string, string] | null}} state
   */
  function update(state) {
    const events = state.events.map(([text]) => text).join(" ");
    const refusal = state.notice?.[0] ?? "";
    prompt.textContent = state.prompt;
    latest.textContent = latest.title = events;
    latest.hidden = Boolean(refusal);
    undo.hidden = !state.undo;
    resume.hidden = !state.paused;
    if (refusal !== said.notice) {
      notice.replaceChildren(...(refusal && state.notice ? describe(state.notice) : []));
    }
    const news = [events !== said.events && events, state.prompt !== said.prompt && state.prompt];
    if (news.some(Boolean)) spoken.textContent = news.filter(Boolean).join(" ");
    Object.assign(said, { events, notice: refusal, prompt: state.prompt });
  }

  /** @param {[string, string]} notice */
  const describe = ([text, rule]) => [`${text} `, host.ruleButton(rule)];

  return { node, update };
}
