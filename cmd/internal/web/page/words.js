// The page's own words. They come from the game, in the language of the campaign in play.

/** @import {State} from "../types.js" */
import { end } from "./end.js";

/** A request may have 64 KB, and a character takes up to three bytes. */
const mostAskedCharacters = 20_000;
/** @type {Map<string, {edition: string, words: string}>} */
const known = new Map();
/** @type {Set<string>} */
const missing = new Set();
/** @type {((state: State) => unknown)[]} */
const rehearsals = [];
let edition = "";

/**
 * Names the campaign as it is now. Under --dev, any move may have taken up an edit.
 * @param {State} state
 */
export const editionOf = ({ turn, sequence }) => `${turn.campaign}/${turn.marks?.includes("dev") ? sequence : ""}`;

/**
 * A message of content/std/messages. Use it under inWords or keepReady, and write its id
 * out, so that a test can hold the call to the catalogue.
 * @param {string} id
 * @param {(string | number | boolean)[]} args
 */
export function say(id, ...args) {
  const message = JSON.stringify([id, ...args]);
  const found = known.get(message);
  if (found?.edition !== edition) missing.add(message);
  return found?.words ?? args.join(" ");
}

/**
 * Has the words that a function says fetched with each state, for what cannot wait for them later.
 * @template {(state: State) => unknown} Rehearsal
 * @param {Rehearsal} rehearsal
 */
export function keepReady(rehearsal) {
  rehearsals.push(rehearsal);
  return rehearsal;
}

/** @param {string[]} messages */
async function learn(messages) {
  const body = `[${messages}]`;
  if (body.length > mostAskedCharacters && messages.length > 1) {
    await learn(messages.splice(messages.length / 2));
    return learn(messages);
  }
  // The connection says so if the program has gone.
  const response = await end.request("words", body).catch(() => undefined);
  if (response && !response.ok) return console.error(await response.text());
  const answers = /** @type {string[]} */ (await response?.json().catch(() => []) ?? []);
  answers.forEach((words, index) => known.set(messages[index], { edition, words }));
}

/**
 * Builds something for a state. If it said anything new, that is fetched, and it is built again.
 * @template Built
 * @param {State} state
 * @param {() => Built} build
 */
export async function inWords(state, build) {
  edition = editionOf(state);
  missing.clear();
  for (const rehearsal of rehearsals) rehearsal(state);
  const built = build();
  if (!missing.size) return built;
  await learn([...missing]);
  return build();
}

/** What index.html asks for: an element's text by data-say, and its ARIA label by data-say-label. */
const labelled = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-say], [data-say-label]")]);
export const fixedLabels = keepReady(() => labelled.map((element) => {
  const [text, label] = [element.dataset.say, element.dataset.sayLabel].map((id) => id && say(id));
  return { element, text, label };
}));
