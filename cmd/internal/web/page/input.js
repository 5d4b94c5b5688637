// The keyboard and the command line. Keys act at once unless the line has the focus.

/** @import {Turn} from "../types.js" */
import { isRoom } from "./board.js";
import { answer, busy, list, send } from "./connection.js";
import { byId, fill, make } from "./dom.js";
import { keepReady, say } from "./words.js";

const line = /** @type {HTMLInputElement} */ (byId("line"));
/** @type {Record<string, string>} */
const keyNames = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Enter: "enter", Backspace: "backspace", " ": "space" };

/** @type {Turn | undefined} */
let turn;
/** Whether the player has chosen the line, and not just borrowed it for one command or answer. */
let atPrompt = sessionStorage.atPrompt === "true";
let history = await list("history");
let recalled = history.length;
/** @type {string[]} */
let candidates = [];

const modes = keepReady(() => ({
  answer: { badge: say("badge_answer"), help: say("line_help_answer") },
  command: { badge: say("badge_command"), help: say("line_help_command") },
  choice: { badge: say("badge_keys"), help: say("line_help_choice") },
  keys: { badge: say("badge_keys"), help: turn?.show.key_help },
}));
const placeholder = keepReady(() => say("line_placeholder"));

function showMode() {
  const typing = document.activeElement === line;
  const { badge, help } = modes()[turn?.typing ? "answer" : typing ? "command" : turn?.choices.length ? "choice" : "keys"];
  fill("badge", badge);
  fill("help", help);
  line.placeholder = typing ? "" : placeholder();
}

/** @param {boolean} wanted */
function setPrompt(wanted) {
  sessionStorage.atPrompt = atPrompt = wanted;
  (wanted ? line : byId("main")).focus({ preventScroll: true });
}

const restoreFocus = () => (atPrompt || turn?.typing ? line : byId("main")).focus({ preventScroll: true });

/** @param {Turn} next */
export function followTurn(next) {
  const before = turn;
  turn = next;
  if (next.request === "keys" || (before && next.show.keys && !before.show.keys)) setPrompt(false);
  else if (isRoom(next) && !next.show.keys && !sessionStorage.atPrompt) setPrompt(true);
  if (!before || next.typing !== before.typing || document.activeElement === document.body) restoreFocus();
  showMode();
}

/** @param {string} text */
function setLine(text) {
  sessionStorage.draft = line.value = text;
}

function forgetCandidates() {
  candidates = [];
  fill("completions");
}

// Each Tab tries the next candidate.
async function complete() {
  const typed = line.value;
  if (!candidates.length) {
    const found = await list("complete?line=" + encodeURIComponent(typed));
    if (line.value !== typed) return;
    candidates = found;
  }
  const next = (candidates.indexOf(typed) + 1) % candidates.length;
  setLine(candidates[next] ?? typed);
  if (candidates.length < 2) return forgetCandidates();
  fill("completions", ...candidates.slice(next, next + 8).map((text) => make("span", "", text)));
}

/** @param {number} step */
function recall(step) {
  recalled = Math.min(Math.max(recalled + step, 0), history.length);
  line.value = history[recalled] ?? sessionStorage.draft ?? "";
  forgetCandidates();
}

/** @param {KeyboardEvent} event */
function editLine(event) {
  if (event.key === "Tab" && !event.shiftKey && line.value && !turn?.typing) complete();
  else if (event.key === "ArrowUp" || event.key === "ArrowDown") recall(event.key === "ArrowUp" ? -1 : 1);
  else if (event.key === "Escape") setPrompt(false);
  else return;
  event.preventDefault();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const key = keyNames[event.key] ?? event.key;
  const choices = [...byId("question").querySelectorAll("button")];
  const onButton = event.target instanceof HTMLButtonElement;
  const arrow = { up: -1, left: -1, down: 1, right: 1 }[key];
  if (onButton && (key === "enter" || key === "space")) return;
  if (arrow && event.target === byId("scroll")) return;
  if (arrow && choices.length) {
    const at = choices.findIndex((choice) => choice === event.target);
    choices.at(at < 0 ? Math.min(arrow, 0) : (at + arrow) % choices.length)?.focus();
  } else if (key === "Escape") {
    const back = byId("actions").querySelector("[name=back]");
    if (back instanceof HTMLElement) back.click();
    else setPrompt(true);
  } else if (key === ":") line.focus();
  else if (key === event.key && [...key].length > 1) return;
  else if (turn?.typing) return line.focus();
  // A held key must not run on after it is let go, nor answer the question that it walks into.
  else if (!event.repeat || !(busy() || choices.length)) send({ key });
  event.preventDefault();
}

document.addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (shortcut || event.isComposing || byId("main").inert || document.querySelector("dialog[open]")) return;
  const pages = { PageUp: -0.5, PageDown: 0.5 }[event.key];
  if (pages) byId("scroll").scrollBy(0, pages * byId("scroll").clientHeight);
  else if (event.target === line) editLine(event);
  else pressKey(event);
});

byId("command").addEventListener("submit", async (event) => {
  event.preventDefault();
  const typed = line.value;
  if (typed.trim() && typed !== history.at(-1)) history = [...history, typed];
  recalled = history.length;
  setLine("");
  forgetCandidates();
  restoreFocus();
  if (!(await send({ line: typed, typed: true })) && !line.value) setLine(typed);
});

// A button named "line" or "key" plays its value. The second click of a double click would land on the next question.
document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button || button.closest("dialog")) return;
  if (button.value && event.detail !== 2) answer({ [button.name]: button.value });
  if (event.detail > 0 && !document.querySelector("dialog[open]")) restoreFocus();
});

line.addEventListener("input", () => {
  sessionStorage.draft = line.value;
  forgetCandidates();
});
line.addEventListener("pointerdown", () => turn?.typing || setPrompt(true));
line.addEventListener("focus", showMode);
line.addEventListener("blur", showMode);
line.value = sessionStorage.draft ?? "";
