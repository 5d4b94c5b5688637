// The pictures of things, for the map and for buttons.

/** @import {Look} from "../types.js" */
import { end } from "./end.js";

/** @type {Map<string, {image: HTMLImageElement, edition: string}>} */
const tiles = new Map();
/** @type {(() => void)[]} */
const watchers = [];
let edition = "";

/** @param {string} next names the campaign as it is now; a tile of another edition is fetched again */
export function setEdition(next) {
  edition = next;
}

/** @param {() => void} watcher is called when a tile has come or changed */
export const watchTiles = (watcher) => watchers.push(watcher);

/**
 * The route of a look's tile, or "" if it has none.
 * @param {Look} look
 * @param {boolean | undefined} locked
 */
export function tileRoute({ sprite, kind, color }, locked) {
  const id = sprite || (kind === "party" ? kind : kind === "gate" && (locked ? "locked_gate" : kind));
  return id ? "tile?" + new URLSearchParams({ sprite: id, color }) : "";
}

/**
 * @param {string} route
 * @param {{image: HTMLImageElement}} tile
 */
async function load(route, tile) {
  const [response, image] = [await end.request(route), new Image()];
  if (response.status === 200) {
    const reader = new FileReader();
    reader.readAsDataURL(await response.blob());
    await new Promise((done) => (reader.onload = done));
    if (reader.result === tile.image.src) return;
    image.src = String(reader.result);
    await image.decode();
  }
  tile.image = image;
  for (const watcher of watchers) watcher();
}

/**
 * A tile as far as it is known. It has no width until it has come.
 * @param {string} route
 */
export function tileAt(route) {
  const tile = tiles.get(route) ?? { image: new Image(), edition: "" };
  if (route && tile.edition !== edition) {
    tiles.set(route, Object.assign(tile, { edition }));
    // A tile that cannot be had or shown leaves the thing its glyph.
    load(route, tile).catch(() => {});
  }
  return tile.image;
}

/** Gives each img with a data-tile its picture. */
export function dressButtons() {
  for (const element of document.querySelectorAll("img[data-tile]")) {
    const [shown, { src }] = [/** @type {HTMLImageElement} */ (element), tileAt(element.getAttribute("data-tile") ?? "")];
    if (src && shown.src !== src) shown.src = src;
    shown.hidden = !src;
  }
}
watchTiles(dressButtons);
