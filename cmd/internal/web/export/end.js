// The end of the line in an exported page: the engine in a worker, and the browser's storage.
// Nothing that the worker says is passed on before what it has changed is stored.

/** @import {Change, End, State} from "../types.js" */
import { byId } from "../page/dom.js";
import { store, takeOver } from "./storage.js";

/** @param {string} name */
function takeText(name) {
  const element = byId("exported-" + name);
  element.remove();
  return element.textContent ?? "";
}

const game = JSON.parse(takeText("settings"));
game.hall = new URLSearchParams(location.search).get("hall") ?? game.hall;
/** @type {Map<number, {resolve: (response: Response) => void, reject: (error: Error) => void}>} */
const pending = new Map();
/** @type {{onState: (state: State) => void, onLost: (why: string) => void} | undefined} */
let listener;
/** Why the game cannot go on in this tab, or "". */
let lost = "";
let lastID = 0;
let inOrder = Promise.resolve();
let begin = () => {};
/** @type {Promise<void>} */
const begun = new Promise((resolve) => (begin = resolve));
/** @type {Worker | undefined} */
let worker;

/**
 * @param {string} why
 * @param {string} [detail]
 */
function lose(why, detail = "") {
  lost ||= why;
  worker?.terminate();
  for (const { reject } of pending.values()) reject(new TypeError(lost));
  pending.clear();
  const waiting = document.getElementById("waiting");
  if (waiting) Object.assign(waiting, { className: "bad", textContent: `${waiting.dataset.failed}\n${detail}` });
  listener?.onLost(lost);
}

/** @param {Change[]} changes */
async function keep(changes) {
  const result = await store(changes);
  if (result === "elsewhere") lose(result);
  else end.storage = result;
}

/** @param {{changes: Change[], id?: number, status?: number, kind?: string, body?: Uint8Array<ArrayBuffer>, state?: string, failed?: string}} message */
async function receive({ changes, id = 0, status, kind = "", body, state, failed }) {
  if (changes.length && !lost) await keep(changes);
  if (lost) return;
  if (failed !== undefined) return lose("crashed", failed);
  if (state) {
    begin();
    listener?.onState(JSON.parse(state));
  }
  pending.get(id)?.resolve(new Response(status === 204 ? null : body, { status, headers: { "Content-Type": kind } }));
  pending.delete(id);
}

/** @type {End} */
export const end = {
  storage: "stored",
  exported: game,

  async request(route, body) {
    await begun;
    if (lost) throw new TypeError(lost);
    worker?.postMessage({ id: ++lastID, route, body: typeof body === "string" ? new TextEncoder().encode(body) : body });
    return new Promise((resolve, reject) => pending.set(lastID, { resolve, reject }));
  },

  listen(onState, onLost) {
    const returning = Boolean(listener);
    listener = { onState, onLost };
    // Another tab may have taken the game over meanwhile.
    if (returning && !lost) inOrder = inOrder.then(() => keep([]));
    let watching = true;
    begun.then(() => worker?.postMessage({ watch: 1 }));
    return () => {
      if (watching) begun.then(() => worker?.postMessage({ watch: -1 }));
      watching = false;
    };
  },
};

try {
  worker = new Worker(URL.createObjectURL(new Blob([JSON.parse(takeText("worker"))], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => (inOrder = inOrder.then(() => receive(data)).catch(reportError));
  worker.onerror = (event) => lose("crashed", event.message);
  worker.postMessage({ engine: takeText("engine"), campaign: takeText("campaign"), settings: JSON.stringify(game) });
  takeOver(game).then((stored) => worker?.postMessage({ stored }));
} catch (error) {
  lose("crashed", String(error));
}
