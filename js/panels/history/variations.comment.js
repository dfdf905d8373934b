// The box for the comment on a step. Each keystroke goes to the game, so there is nothing to save.

/** @typedef {{step: number, here: number[], comment: string, rivalsRead: boolean}} Place */

/** @param {import("../../screen/screen.js").Host} host */
export function commentBox(host) {
  const { element } = host;
  const caption = element("span");
  const text = element("textarea", { class: "gw-field" });
  const refusal = element("p", { class: "gw-notice", role: "alert" });
  const label = element("label", {}, caption, text);
  const node = element("div", { class: "gw-remark" }, label, refusal);
  /** @type {Place} Where the game stands. */
  let place;
  /** The step that the box is for. While somebody writes, the game may move on without it. */
  let step = -1;
  let isWriting = false;
  let unanswered = 0;

  text.addEventListener("focus", () => host.send("pause"));
  text.addEventListener("input", async () => {
    isWriting = true;
    unanswered += 1;
    const { reply } = await host.ask("comment", { step, text: text.value });
    unanswered -= 1;
    refusal.textContent = reply.error ?? "";
  });
  text.addEventListener("blur", () => {
    isWriting = false;
    update(place);
  });

  /** @param {Place} state */
  function update(state) {
    place = state;
    const isAhead = state.step === step && (unanswered > 0 || refusal.textContent);
    if (isWriting || isAhead) return;
    step = state.step;
    const [, index] = state.here;
    caption.textContent = index ? `Comment on step ${index}` : "Comment on the start";
    const warning = state.rivalsRead ? " The other players can read it." : "";
    text.placeholder = `What is worth noting here? It is kept as you type.${warning}`;
    if (text.value !== state.comment) text.value = state.comment;
    refusal.textContent = "";
  }

  return { node, update };
}
