// A pupil's page: it asks for the room's code and a name, and then shows the pupil's screen.

import { SocketHost } from "../hosts/socket.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const ENDED = "The lesson has ended";
const UNREACHABLE = "The room does not answer. Check your Wi-Fi. This page keeps trying.";

/** With it, this is the projector's window, and no pupil's. */
const secret = new URLSearchParams(location.search).get("projector");
/** The page goes on trying, in case the teacher opens the room again. */
let hasEnded = false;
let code = tidied(new URLSearchParams(location.search).get("room") ?? "");
/** It proves who the pupil is. Making it here means that a join sent twice is still one pupil. */
let token = "";
/** Whether the token came from another tab, which may still be using it. */
let isBorrowed = false;
/** The name that has been typed, until the room has answered. */
let typedName = "";

const host = new SocketHost(part("screen"), { opened: join, told, lost });

function join() {
  if (secret) return void host.send({ type: "watch", secret });
  host.send({ type: "join", code, token, polite: isBorrowed, name: typedName || undefined });
}

/** @param {import("../hosts/socket.js").Status} news */
function told({ status, name = "", known, error = "" }) {
  const hadEnded = hasEnded;
  hasEnded = status === "ended";
  if (status === "watching") {
    part("door").hidden = part("pupil").hidden = true;
    part("seat").hidden = false;
  } else if (secret) {
    host.stop();
    showDoor({ heading: "This view has ended", words: "Open the class’s view from the notebook." });
  } else if (hasEnded) {
    showDoor({ heading: ENDED, words: "Your work is with your teacher." });
  } else if (status === "wrong-code" && hadEnded) {
    host.stop();
    showDoor({ heading: ENDED, words: "To join the next one, type its code.", asks: "code" });
  } else if (status === "seated") {
    isBorrowed = false;
    keepToken();
    part("name").value = ""; // The next class may get this device.
    part("pupil").textContent = document.title = name;
    part("door").hidden = true;
    part("seat").hidden = false;
  } else if (status === "needs-name") {
    showDoor({ asks: "name", error, resume: known && `Go on as ${known}` });
    if (known) part("words").textContent = "You have this room open in another tab.";
  } else if (status === "wrong-code") {
    host.stop();
    showDoor({ asks: "code", error: "That is not this room’s code. Look at the projector." });
  } else if (status === "removed") {
    showDoor({ heading: "You are out of the room", words: "Your teacher can let you back in." });
  } else {
    host.stop();
    const words = "Your place is now in another tab or on another device.";
    showDoor({ heading: "Open somewhere else", words, resume: "Use this one" });
  }
  typedName = "";
}

function lost() {
  if (!part("door").hidden && !hasEnded) part("words").textContent = UNREACHABLE;
}

/**
 * @param {{heading?: string, words?: string, asks?: "name" | "code", error?: string,
 *   resume?: string}} what With `asks: "code"`, it asks for a name too.
 */
function showDoor({ heading = "Join the class", words = "", asks, error = "", resume = "" }) {
  for (const [id, text] of Object.entries({ heading, words, error, resume })) {
    part(id).textContent = text;
  }
  part("door").hidden = false;
  part("seat").hidden = true;
  part("resume").hidden = !resume;
  part("form").hidden = !asks;
  part("code-field").hidden = asks !== "code";
  part("code").required = asks === "code";
  if (asks) part(asks).focus();
}

part("form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (typedName) return;
  if (!part("code-field").hidden) useCode(tidied(part("code").value));
  else if (isBorrowed) [token, isBorrowed] = [newToken(), false];
  typedName = part("name").value;
  // The answer may be lost, and the page reloaded.
  keepToken();
  part("error").textContent = "";
  part("words").textContent = "Joining…";
  host.connect();
});

part("resume").addEventListener("click", () => {
  isBorrowed = false;
  host.connect();
});

/** @param {string} given */
function useCode(given) {
  code = given;
  history.replaceState(null, "", `?room=${code}`);
  const [own, shared] = stores().map((store) => store.getItem(`gw-room-${code}`));
  token = own ?? shared ?? newToken();
  isBorrowed = !own && Boolean(shared);
}

function keepToken() {
  for (const store of stores().slice(0, isBorrowed ? 0 : 2)) {
    try {
      store.setItem(`gw-room-${code}`, token);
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

/** @param {string} typed */
function tidied(typed) {
  return typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

if (secret) host.connect();
else if (code) {
  useCode(code);
  host.connect();
} else showDoor({ asks: "code" });
