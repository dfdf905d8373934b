// Steps through an exported game. It runs in a page of its own, with no kernel.

/** @typedef {{layers: number[], description: string}} Step */

const PAUSE_MS = 1100;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{layers: string[], steps: Step[]}} */
const game = JSON.parse(byId("game").textContent ?? "");
const last = game.steps.length - 1;
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const lines = [...byId("log").children].map(addButton);
let index = 0;
let timer = 0;

/** @param {Element} line @param {number} number */
function addButton(line, number) {
  const button = document.createElement("button");
  button.type = "button";
  button.tabIndex = -1;
  button.append(...line.childNodes);
  button.onclick = () => travel(number);
  return line.appendChild(button);
}

/** @param {number} wanted */
function show(wanted) {
  lines[index].removeAttribute("aria-current");
  lines[index].tabIndex = -1;
  index = Math.max(0, Math.min(last, wanted));
  const step = game.steps[index];
  // The layers are SVG in which the exporter has already escaped all text.
  byId("layers").innerHTML = step.layers.map((layer) => game.layers[layer]).join("");
  byId("picture").setAttribute("aria-label", step.description);
  byId("happened").textContent = lines[index].querySelector("span")?.textContent ?? "";
  byId("comment").textContent = lines[index].querySelector("em")?.textContent ?? "";
  byId("counter").textContent = `${index} / ${last}`;
  slider.value = String(index);
  for (const id of ["first", "back"]) byId(id).ariaDisabled = String(index === 0);
  for (const id of ["step", "last"]) byId(id).ariaDisabled = String(index === last);
  lines[index].setAttribute("aria-current", "step");
  lines[index].tabIndex = 0;
  // scrollIntoView would move the whole page too.
  byId("log").scrollTop = lines[index].offsetTop - byId("log").clientHeight / 2;
  if (index === last) pause();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = byId("play").dataset.play ?? "";
}

function play() {
  if (index === last) show(0);
  timer = setInterval(() => show(index + 1), PAUSE_MS);
  byId("play").textContent = byId("play").dataset.pause ?? "";
}

/** @param {number} wanted */
function travel(wanted) {
  pause();
  show(wanted);
}

/** @type {[id: string, key: string, destination: () => number][]} */
const journeys = [
  ["first", "Home", () => 0],
  ["back", "ArrowLeft", () => index - 1],
  ["step", "ArrowRight", () => index + 1],
  ["last", "End", () => last],
];
for (const [id, key, destination] of journeys) {
  byId(id).onclick = () => travel(destination());
  document.addEventListener("keydown", (event) => {
    if (event.key !== key || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    travel(destination());
  });
}
byId("play").onclick = () => (timer ? pause() : play());
slider.max = String(last);
slider.oninput = () => travel(slider.valueAsNumber);
document.body.classList.remove("still");
show(0);

export {};
