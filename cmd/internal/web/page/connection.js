// Talking to the game. It plays a move only if the move names the latest
// sequence, so a move that is sent twice, or from a stale tab, does nothing.

/** @import {Move, State} from "../types.js" */
import { byId, fill, make, prose } from "./dom.js";
import { end } from "./end.js";
import { keepReady, say } from "./words.js";

/** @type {State | undefined} */
let latest;
/** @type {(state: State) => Promise<void>} */
let show;
let stopListening = () => {};
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let showing = Promise.resolve();
let waiting = 0;

/** @type {() => Record<string, string | undefined>} */
const banners = keepReady(() => end.exported ? {
  crashed: say("page_crashed"), elsewhere: say("page_elsewhere"), closed: say("page_closed"), again: say("button_play_here"),
  refused: say("page_storage_refused"), full: say("page_storage_full"),
} : { gone: say("window_lost", latest?.reopen ?? ""), closed: say("window_closed", latest?.reopen ?? "") });
let lostBecause = "gone";

export const busy = () => waiting > 0;

/** @param {string} [message] is empty while all is well */
function report(message = "") {
  fill("gone", ...prose(message), message && end.exported && make("button", { onclick: () => location.reload() }, banners().again));
  byId("main").inert = byId("menu").inert = message !== "";
}

/** @param {State} state */
async function adopt(state) {
  if (latest && state.version < latest.version) return;
  if (!state.closed) report("");
  // Until it is on show, a click still answers the state before it.
  latest = { ...state, sequence: latest?.sequence ?? state.sequence };
  await show(state);
  latest = state;
  fill("notice", banners()[end.storage ?? ""]);
  if (state.closed) report(banners().closed);
  document.body.ariaBusy = String(busy());
}

/**
 * Shows states one after another, since each may have to wait for its words.
 * @param {State} state
 */
function receive(state) {
  if (state.closed) stopListening();
  return (showing = showing.then(() => adopt(state)).catch(reportError));
}

function lose(why = lostBecause) {
  lostBecause = why;
  if (latest && !latest.closed) report(banners()[why]);
}

// A hidden tab lets go: that stops the clock, and a browser allows a site only six connections.
function listen() {
  stopListening();
  if (!latest || !(document.hidden || latest.closed)) stopListening = end.listen(receive, lose);
}

/** @param {(state: State) => Promise<void>} onState */
export function connect(onState) {
  show = onState;
  document.addEventListener("visibilitychange", listen);
  listen();
}

/**
 * Plays a move after those that are waiting. It resolves to undefined if the move was not played.
 * @param {Move} move
 * @param {() => boolean} [stillWanted] is asked when the move's turn comes
 * @returns {Promise<State | undefined>}
 */
export const send = (move, stillWanted) => post("move", () => JSON.stringify({ sequence: latest?.sequence, ...move }), stillWanted);

/**
 * Posts to a route that answers with a state, after the moves that are waiting.
 * @param {string} route
 * @param {() => string | Uint8Array<ArrayBuffer>} body is asked for when its turn comes
 * @param {() => boolean} stillWanted
 * @returns {Promise<State | undefined>}
 */
export function post(route, body, stillWanted = () => true) {
  document.body.ariaBusy = String(++waiting > 0);
  const sent = queue.then(async () => {
    try {
      if (!stillWanted()) return;
      const response = await end.request(route, body());
      if (!response.ok && response.status !== 409) return void fill("completions", await response.text());
      const state = await response.json();
      await receive(state);
      return response.ok ? state : undefined;
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      lose();
      listen();
    } finally {
      document.body.ariaBusy = String(--waiting > 0);
    }
  });
  queue = sent.catch(reportError);
  return sent;
}

/**
 * Plays a move only if the game is still as it is on screen.
 * @param {Move} move
 */
export const answer = (move) => send({ ...move, sequence: latest?.sequence });

/**
 * @param {string} route
 * @returns {Promise<string[]>}
 */
export const list = (route) => end.request(route).then((response) => response.json()).catch(() => []);
