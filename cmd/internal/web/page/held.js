// Keys that are held down. A keyboard repeats only the last key pressed, which is unfair
// to one of two players, so the page repeats them all itself, at one rate.

import { busy, send } from "./connection.js";

const [delayMilliseconds, repeatMilliseconds] = [240, 110];
/** @type {Map<string, {key: string, since: number}>} */
const held = new Map();
/** @type {ReturnType<typeof setInterval> | undefined} */
let timer;
let beats = 0;

function repeat() {
  if (!held.size) timer = void clearInterval(timer);
  // A held key must not run on after it is let go.
  if (busy()) return;
  const due = [...held].filter(([, { since }]) => performance.now() - since >= delayMilliseconds);
  // Each goes first in turn.
  for (const [code, { key }] of ++beats % 2 ? due : due.reverse()) send({ key }, () => held.has(code));
}

/**
 * Plays a key that has just gone down.
 * @param {string} code is the key's place on the keyboard
 * @param {string} key
 * @param {boolean} repeats
 */
export function hold(code, key, repeats) {
  send({ key });
  if (!repeats) return;
  held.set(code, { key, since: performance.now() });
  timer ??= setInterval(repeat, repeatMilliseconds);
}

/** Forgets the held keys, so that none answers the question that it has walked into. */
export const letGo = () => held.clear();

document.addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", letGo);
