// What a pupil sees until the teacher begins something.

/** @param {import("../../screen/screen.js").Host} host */
export default function mount(host) {
  const { element } = host;
  const node = element(
    "div",
    { class: "gw-waiting", role: "status" },
    host.icon("ghost"),
    element("strong", { class: "gw-headline" }, "You are in!"),
    element("p", {}, "Look for your name on the projector. Your teacher will begin soon."),
  );
  return { node, update() {} };
}
