// The keyboard and the command line. Whether a letter is typed or played depends on the
// mode, and never on where the focus happens to be.

/** @import {State, Turn} from "../types.js" */
import { list, send } from "./connection.js";
import { byId, fill, make } from "./dom.js";
import { hold, letGo } from "./held.js";
import { recalled, remember } from "./tab.js";
import { keepReady, say } from "./words.js";

const line = /** @type {HTMLInputElement} */ (byId("line"));
const enterTag = make("span", "tag enter");
/** A phone shows its keyboard whenever the line has the focus. */
const touch = matchMedia("(pointer: coarse)");
/** @type {Record<string, string>} */
const keyNames = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Enter: "enter", Backspace: "backspace", " ": "space" };

/** @type {Turn | undefined} */
let turn;
let sequence = -1;
/** Whether single keys play. The line can still be borrowed for one command or answer. */
let keyMode = false;
/** @type {string[]} */
let history = [];
let recalledAt = 0;
/** @type {string[]} */
let candidates = [];

const modes = keepReady(() => ({
  answer: { badge: say("badge_answer"), help: say("line_help_answer") },
  command: { badge: say("badge_command"), help: say("line_help_command") },
  typedChoice: { badge: say("badge_command"), help: say("line_help_typed_choice") },
  choice: { badge: say("badge_keys"), help: say("line_help_choice") },
  keys: { badge: say("badge_keys"), help: turn?.show.key_help },
}));
const labels = keepReady(() => ({ keys: say("line_placeholder"), command: say("line_placeholder_command"), enter: say("tag_default") }));

const choiceButtons = () => [...byId("question").querySelectorAll("button")];

/** Tags the one choice that Enter would pick just now, if there is one. */
function tagEnter() {
  const [focused, typed] = [document.activeElement, line.value.trim().toLowerCase()];
  const key = focused instanceof HTMLButtonElement ? focused.name === "choice" && focused.value
    : turn?.choices.find((choice) => !choice.disabled && (typed && (focused === line || !keyMode) ? choice.key.toLowerCase() === typed : choice.default))?.key;
  const button = choiceButtons().find(({ value }) => value === key);
  if (enterTag.parentElement === button) return;
  enterTag.textContent = labels().enter;
  if (button) button.append(enterTag);
  else enterTag.remove();
}

function showMode() {
  const [typing, asking] = [!keyMode || document.activeElement === line, Boolean(turn?.choices.length)];
  const { badge, help } = modes()[turn?.typing ? "answer" : typing ? (asking ? "typedChoice" : "command") : asking ? "choice" : "keys"];
  fill("badge", badge);
  fill("help", help);
  document.body.dataset.keys = String(!typing && !turn?.typing);
  line.placeholder = turn?.typing ? "" : typing ? labels().command : labels().keys;
  tagEnter();
}

/** Puts the focus where the next key is wanted. */
export function restoreFocus() {
  if (!document.querySelector("dialog[open]")) (turn?.typing || (!keyMode && !touch.matches) ? line : byId("main")).focus({ preventScroll: true });
}

/** @param {boolean} wanted */
function setKeyMode(wanted) {
  remember("keys " + turn?.campaign, String((keyMode = wanted)));
  restoreFocus();
  showMode();
}

/** @param {Turn | undefined} asked */
const questionIn = (asked) => JSON.stringify([asked?.choices, asked?.typing]);

/** @param {State} state */
export function followTurn(state) {
  const [before, next, wasKeyMode] = [turn, state.turn, keyMode];
  const moved = sequence !== state.sequence;
  [turn, sequence] = [next, state.sequence];
  const setting = "keys " + next.campaign;
  // As in the terminal, commands are typed unless the campaign is one for keys.
  if ((next.request === "keys" && moved) || (next.show.keys && !recalled(setting))) remember(setting, "true");
  keyMode = recalled(setting) === "true";
  const changed = questionIn(before) !== questionIn(next);
  if (changed) letGo();
  const focused = document.activeElement;
  const answered = moved && byId("question").contains(focused);
  const borrowed = focused === line && keyMode === wasKeyMode && !before?.typing;
  if (!borrowed && (!before || changed || answered || keyMode !== wasKeyMode || focused === document.body || focused?.matches(":disabled"))) restoreFocus();
  showMode();
}

/** @param {string} text */
function setLine(text) {
  remember("draft", (line.value = text));
  tagEnter();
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
  recalledAt = Math.min(Math.max(recalledAt + step, 0), history.length);
  line.value = history[recalledAt] ?? recalled("draft") ?? "";
  forgetCandidates();
}

/** @param {number} step */
function moveAmongChoices(step) {
  const choices = choiceButtons();
  const at = choices.findIndex((choice) => choice === document.activeElement);
  choices.at(at < 0 ? Math.min(step, 0) : (at + step) % choices.length)?.focus();
}

function escape() {
  if (document.body.dataset.cover) byId("back").click();
  else if (keyMode && document.activeElement === line && !turn?.typing) restoreFocus();
  else setKeyMode(!keyMode);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key is taken
 */
function editLine({ key, shiftKey, repeat }) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (key === "Tab" && !shiftKey && line.value && !turn?.typing) complete();
  else if (step && !line.value && turn?.choices.length) moveAmongChoices(step);
  else if (step) recall(step);
  else if (key !== "Enter") return false;
  else if (!repeat) submit();
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key is taken
 */
function pressKey(event) {
  const { target, repeat } = event;
  const key = keyNames[event.key] ?? event.key;
  const arrow = { up: -1, left: -1, down: 1, right: 1 }[key];
  if (target instanceof Element && target.matches("button, summary") && (key === "enter" || key === "space")) return repeat;
  if ((arrow && target instanceof Element && target.matches("#scroll, #page")) || (key === event.key && [...key].length > 1)) return false;
  if (arrow && turn?.choices.length) moveAmongChoices(arrow);
  else if (keyMode && !turn?.typing && key !== ":") {
    if (!repeat) hold(event.code, key, !turn?.choices.length && key !== "enter");
  } else {
    line.focus();
    if (key === "enter" && !repeat) submit();
    return key === "enter" || (key === ":" && keyMode && !turn?.typing);
  }
  return true;
}

document.addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (shortcut || event.isComposing || byId("main").inert || document.querySelector("dialog[open]")) return;
  const pages = { PageUp: -0.5, PageDown: 0.5 }[event.key];
  const read = byId(document.body.dataset.cover === "page" ? "page" : "scroll");
  if (pages) read.scrollBy(0, pages * read.clientHeight);
  else if (event.key === "Escape") escape();
  else if (!(event.target === line ? editLine(event) : pressKey(event))) return;
  event.preventDefault();
});

// Nothing waits for the form's own event, which a portal's frame may forbid.
async function submit() {
  const typed = line.value;
  if (typed.trim() && typed !== history.at(-1)) history = [...history, typed];
  recalledAt = history.length;
  setLine("");
  forgetCandidates();
  restoreFocus();
  if (!(await send({ line: typed, typed: true })) && !line.value) setLine(typed);
}

byId("send").addEventListener("click", submit);
byId("command").addEventListener("submit", (event) => {
  // A phone's keyboard may send no key for Enter.
  event.preventDefault();
  submit();
});

line.addEventListener("input", () => {
  setLine(line.value);
  forgetCandidates();
});
line.addEventListener("pointerdown", () => turn?.typing || touch.matches || setKeyMode(false));
byId("badge").addEventListener("click", () => setKeyMode(!keyMode));
document.addEventListener("focusin", showMode);
document.addEventListener("close", restoreFocus, true);
line.value = recalled("draft") ?? "";
list("history").then((earlier) => (recalledAt = (history = [...earlier, ...history]).length));
