// The worker of an exported page. It comes after Go's wasm_exec.js and unpack.js, and worker_js.go is the other side of host.

/** @type {import("../types.js").Change[]} */
const changes = [];
/** @type {(stored: [string, Uint8Array][]) => void} */
let takeStored;
/** @type {Promise<[string, Uint8Array][]>} */
const stored = new Promise((take) => (takeStored = take));

/**
 * Every message takes along what has changed, for the page to store before it goes on.
 * @param {object} message
 * @param {ArrayBuffer[]} [transfer]
 */
const post = (message, transfer = []) => postMessage({ ...message, changes: changes.splice(0) }, { transfer });

/** @type {Record<string, any>} */
const host = {
  /** @type {(name: string, keep: number, data: Uint8Array) => void} */
  change(name, keep, data) {
    // A snapshot is written while the player is idle, when no answer is due.
    if (changes.push({ name, keep, data }) === 1) setTimeout(() => changes.length && post({}));
  },
  /** @type {(id: number, status: number, kind: string, body: Uint8Array<ArrayBuffer>) => void} */
  respond: (id, status, kind, body) => post({ id, status, kind, body }, [body.buffer]),
  show: (/** @type {string} */ state) => post({ state }),
  fail: (/** @type {unknown} */ why) => post({ failed: String(why) }),
};

/** @param {{engine: string, campaign: string, settings: string}} page */
async function start({ engine, campaign, settings }) {
  const go = new (/** @type {any} */ (globalThis).Go)();
  const { instance } = await WebAssembly.instantiate(await unsqueeze(bytesOf(engine)), go.importObject);
  Object.assign(globalThis, { host: Object.assign(host, { settings, campaign: bytesOf(campaign), files: await stored }) });
  await go.run(instance);
  host.fail("");
}

onmessage = ({ data }) => {
  if (data.engine) start(data).catch(host.fail);
  else if (data.stored) takeStored(data.stored);
  else if (data.watch) host.watch(data.watch);
  else if (data.route === "campaign") host.respond(data.id, 200, "application/zip", host.campaign.slice());
  else host.request(data.id, data.route, data.body);
};
