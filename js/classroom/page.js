// A pupil's page: it asks for the room's code and a name, and then shows the pupil's screen.

import { SocketHost } from "../hosts/socket.js";
import { openDoor } from "../page/door.js";

/** @typedef {import("../page/door.js").Words} Words */

// For start.js, which otherwise fetches this again.
document.documentElement.dataset.started = "";

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @type {Words} */
const ENDED = ({ phrase }) => phrase("The lesson has ended");
/** @type {Words} */
const UNREACHABLE = ({ phrase }) =>
  phrase("The room does not answer. Check your Wi-Fi. This page keeps trying.");
/** @type {Record<"full" | "stopped", Words>} What to say while the room has sent the page away. */
const REFUSALS = {
  full: ({ phrase }) =>
    phrase(
      "The room is full: the teacher’s computer can take no more connections. This page keeps trying.",
    ),
  stopped: ({ phrase }) =>
    phrase("The room has stopped. It goes on when the teacher starts it again."),
};
/** @type {Record<string, Words>} By the id of their element. */
const LABELS = {
  "code-label": ({ phrase }) => phrase("Room code"),
  "key-label": ({ phrase }) => phrase("Seat key"),
  "name-label": ({ phrase }) => phrase("Your name"),
  join: ({ phrase }) => phrase("Join"),
  "own-key-label": ({ phrase }) => phrase("Seat key"),
  "own-key-use": ({ phrase }) =>
    phrase(
      "This key gets you your seat back on another device, or if the room’s address changes. Keep it to yourself.",
    ),
};
/** After this many tries, the room may be at another address. */
const TRIES_UNTIL_ADVICE = 3;
/** A QR code may hold more letters than those that are typed. */
const CODE_LENGTH = 6;

/** With it, this is the projector's window, and no pupil's. */
const secret = new URLSearchParams(location.search).get("projector");
/** The page goes on trying, in case the teacher opens the room again. */
let hasEnded = false;
let code = tidied(new URLSearchParams(location.search).get("room") ?? "");
/** It proves who the pupil is. Making it here means that a join sent twice is still one pupil. */
let token = "";
/** Whether the token came from another tab, which may still be using it. */
let isBorrowed = false;
/** @type {{name: string} | {key: string} | undefined} What was typed, until the room has answered. */
let typed;
/** Whether the form asks for a seat's key, in place of a name. */
let isReturning = false;
/** It stands in for the token at another address, where the browser does not have that. */
let seatKey = "";
/** @type {Words} */
let refusal = "";

const door = openDoor({ isShared: Boolean(secret) });
const host = new SocketHost(part("screen"), { opened: join, told, lost, keyed }, door.languageId);

function join() {
  if (secret) return void host.send({ type: "watch", secret, offer: door.chosen });
  host.send({ type: "join", offer: door.chosen, code, token, polite: isBorrowed, ...typed });
}

/** @param {string} key */
function keyed(key) {
  seatKey = part("own-key").textContent = `${key.slice(0, 3)}\u00a0${key.slice(3)}`;
  part("keeping").hidden = false;
}

/** @param {import("../hosts/socket.js").Status} news */
function told({ status, name = "", known, error = "" }) {
  if (status === "outdated") return location.reload();
  if (status === "full" || status === "stopped") {
    refusal = REFUSALS[status];
    return;
  }
  refusal = "";
  const hadEnded = hasEnded;
  hasEnded = status === "ended";
  if (status === "watching") {
    part("door").hidden = part("pupil").hidden = true;
    part("seat").hidden = false;
  } else if (secret) {
    host.stop();
    showDoor({
      heading: ({ phrase }) => phrase("This view has ended"),
      words: ({ phrase }) => phrase("Open the class’s view from the notebook."),
    });
  } else if (hasEnded) {
    showDoor({ heading: ENDED, words: ({ phrase }) => phrase("Your work is with your teacher.") });
  } else if (status === "wrong-code" && hadEnded) {
    host.stop();
    showDoor({
      heading: ENDED,
      words: ({ phrase }) => phrase("To join the next one, type its code."),
      asks: "code",
    });
  } else if (status === "seated") {
    isBorrowed = false;
    keepToken();
    part("name").value = part("key").value = ""; // The next class may get this device.
    askForKey(false);
    if (!seatKey) host.send({ type: "key" });
    part("pupil").textContent = document.title = name;
    part("door").hidden = true;
    part("seat").hidden = false;
  } else if (status === "needs-name") {
    seatKey = "";
    /** @type {Words} */
    const resume = ({ phrase }) => phrase("Go on as {name}", { name: known ?? "" });
    showDoor({ asks: "name", error, resume: known && resume });
    if (known)
      door.write("words", ({ phrase }) => phrase("You have this room open in another tab."));
  } else if (status === "wrong-code") {
    host.stop();
    showDoor({
      asks: "code",
      error: ({ phrase }) => phrase("That is not this room’s code. Look at the projector."),
    });
  } else if (status === "removed") {
    showDoor({
      heading: ({ phrase }) => phrase("You are out of the room"),
      words: ({ phrase }) => phrase("Your teacher can let you back in."),
    });
  } else {
    host.stop();
    /** @type {Words} */
    const words = ({ phrase }) => phrase("Your place is now in another tab or on another device.");
    showDoor({
      heading: ({ phrase }) => phrase("Open somewhere else"),
      words,
      resume: ({ phrase }) => phrase("Use this one"),
    });
  }
  typed = undefined;
}

/** @param {number} tries */
function lost(tries) {
  if (!part("door").hidden && !hasEnded) door.write("words", refusal || UNREACHABLE);
  if (refusal) return door.say(refusal);
  return door.say(({ phrase }) =>
    seatKey && tries >= TRIES_UNTIL_ADVICE
      ? phrase(
          "Connecting again… If the projector shows a new address, go there. Your seat key is {key}.",
          { key: seatKey },
        )
      : phrase("Connecting again…"),
  );
}

/** @param {boolean} on */
function askForKey(on) {
  isReturning = part("name-field").hidden = part("key").required = on;
  part("key-field").hidden = part("name").required = !on;
  door.write("returning", ({ phrase }) =>
    on ? phrase("I have no key") : phrase("I already have a seat"),
  );
}

part("returning").addEventListener("click", () => {
  askForKey(!isReturning);
  door.write("error", "");
  door.write("words", ({ phrase }) =>
    isReturning
      ? phrase("Your key is on the page that you had before, in its tab.")
      : phrase("Give the name that you had. Your teacher can give you your seat back."),
  );
  part(isReturning ? "key" : "name").focus();
});

/**
 * @param {{heading?: Words, words?: Words, asks?: "name" | "code", error?: Words,
 *   resume?: Words}} what With `asks: "code"`, it asks for a name too.
 */
function showDoor({ heading = door.title, words = "", asks, error = "", resume = "" }) {
  for (const [id, text] of Object.entries({ heading, words, error, resume })) door.write(id, text);
  part("door").hidden = false;
  part("seat").hidden = true;
  part("resume").hidden = !resume;
  part("form").hidden = !asks;
  part("code-field").hidden = asks !== "code";
  part("code").required = asks === "code";
  if (asks) part(asks === "name" && isReturning ? "key" : asks).focus();
  else seatKey = "";
}

part("form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (typed) return;
  if (!part("code-field").hidden) useCode(tidied(part("code").value));
  else if (isBorrowed) [token, isBorrowed] = [newToken(), false];
  typed = isReturning ? { key: part("key").value } : { name: part("name").value };
  // The answer may be lost, and the page reloaded.
  keepToken();
  door.write("error", "");
  door.write("words", ({ phrase }) => phrase("Joining…"));
  host.connect();
});

part("resume").addEventListener("click", () => {
  isBorrowed = false;
  host.connect();
});

/** @param {string} given */
function useCode(given) {
  code = given;
  seatKey = "";
  history.replaceState(null, "", `?room=${code}`);
  const [own, shared] = stores().map((store) => store.getItem(storedAs()));
  token = own ?? shared ?? newToken();
  isBorrowed = !own && Boolean(shared);
}

function storedAs() {
  return `gw-room-${code.slice(0, CODE_LENGTH)}`;
}

function keepToken() {
  for (const store of stores().slice(0, isBorrowed ? 0 : 2)) {
    try {
      store.setItem(storedAs(), token);
    } catch {
      // It is full. The token then lasts until the page is reloaded.
    }
  }
}

/** This tab's and the browser's, unless a setting forbids them. */
function stores() {
  try {
    return [sessionStorage, localStorage];
  } catch {
    return [];
  }
}

function newToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} text */
function tidied(text) {
  return text.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

for (const [id, words] of Object.entries(LABELS)) door.write(id, words);
askForKey(false);
document.title = door.title();
door.write("heading", door.title);
if (!secret) {
  door.offerSwitch(() => {
    if (part("seat").hidden) document.title = door.title();
    host.hello();
  });
}

if (secret) host.connect();
else if (code) {
  useCode(code);
  host.connect();
} else showDoor({ asks: "code" });
