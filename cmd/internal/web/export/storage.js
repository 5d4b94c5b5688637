// An exported game's files, in the browser's IndexedDB. A file is kept in pieces, so that a turn only adds one.
// Whichever tab opened the game last owns it, and every write checks that, so two tabs cannot mix their turns.

/** @import {Change} from "../types.js" */

const mostPieces = 64;
const owner = String(crypto.getRandomValues(new Uint32Array(2)));
/** @type {IDBDatabase | undefined} */
let database;
let game = "";
/** What could not be stored yet. It is tried again with each turn.
 * @type {Change[]} */
let unstored = [];

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const resultOf = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

/**
 * Does some work wholly or not at all.
 * @template Result
 * @param {(games: IDBObjectStore, pieces: IDBObjectStore) => Promise<Result>} work
 */
async function transact(work) {
  const transaction = /** @type {IDBDatabase} */ (database).transaction(["games", "pieces"], "readwrite", { durability: "relaxed" });
  const done = new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
  const worked = work(transaction.objectStore("games"), transaction.objectStore("pieces"));
  worked.catch(() => transaction.abort()).catch(() => {});
  return (await Promise.all([worked, done]))[0];
}

/** @type {(pieces: IDBObjectStore, change: Change) => void} */
function apply(pieces, { name, keep, data }) {
  if (keep <= 0) pieces.delete(IDBKeyRange.bound([game, name], [game, name, Infinity]));
  if (keep === 0 || data.length) pieces.put(data, [game, name, keep]);
}

/**
 * Takes a game's files over, and reads them. It is the same game if its id is the same, and either its address or its title.
 * @param {{id: string, title: string}} settings
 * @returns {Promise<[string, Uint8Array][]>} none if the browser refuses storage
 */
export async function takeOver({ id, title }) {
  try {
    const opening = indexedDB.open("gloam", 1);
    opening.onupgradeneeded = () => ["games", "pieces"].forEach((name) => opening.result.createObjectStore(name));
    database = await resultOf(opening);
    const names = [["at", id, location.pathname.replace(/index\.html?$/, "")], ["titled", id, title]];
    return await transact(async (games, pieces) => {
      game = (await resultOf(games.get(names[0]))) ?? (await resultOf(games.get(names[1]))) ?? owner;
      for (const name of names) games.put(game, name);
      games.put(owner, ["owner", game]);
      const range = IDBKeyRange.bound([game], [game, []]);
      const [keys, values] = await Promise.all([resultOf(pieces.getAllKeys(range)), resultOf(pieces.getAll(range))]);
      /** @type {Map<string, Uint8Array[]>} */
      const files = new Map();
      keys.forEach((key, index) => {
        const [, name] = /** @type {string[]} */ (key);
        files.set(name, files.get(name) ?? []).get(name)?.push(values[index]);
      });
      return [...files].map(([name, parts]) => {
        const data = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
        parts.reduce((at, part) => (data.set(part, at), at + part.length), 0);
        // Many small pieces are slow to read, so they are joined with the next turn.
        if (parts.length > mostPieces) unstored.push({ name, keep: 0, data });
        return [name, data];
      });
    });
  } catch {
    database = undefined;
    return [];
  }
}

/**
 * Stores some changes, after any that could not be stored before.
 * @param {Change[]} changes
 * @returns {Promise<"stored" | "refused" | "full" | "elsewhere">}
 */
export async function store(changes) {
  if (!database) return "refused";
  for (const change of changes) {
    if (change.keep <= 0) unstored = unstored.filter(({ name }) => name !== change.name);
    unstored.push(change);
  }
  try {
    const owned = await transact(async (games, pieces) => {
      const mine = (await resultOf(games.get(["owner", game]))) === owner;
      if (mine) for (const change of unstored) apply(pieces, change);
      return mine;
    });
    unstored = [];
    return owned ? "stored" : "elsewhere";
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
  }
}
