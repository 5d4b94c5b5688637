// Saves and replays as files: downloading one, and opening one.

/** @import {State} from "../types.js" */
/** @import {Child} from "./dom.js" */
import { isReady } from "./buttons.js";
import { post } from "./connection.js";
import { byId, fill, make, onButton, prose } from "./dom.js";
import { end } from "./end.js";
import { keepReady, say } from "./words.js";

const mostFileBytes = 64 << 20;
const picker = /** @type {HTMLInputElement} */ (byId("file"));
const tooLarge = keepReady(() => say("file_too_large", mostFileBytes >> 20));

/** @type {(route: string, name: string, label: string) => HTMLButtonElement} */
const downloader = (route, name, label) => make("button", { name: "download", value: route, title: name }, label);

/**
 * @param {State} state
 * @returns {Child[]}
 */
export function fileButtonsOf({ turn }) {
  const stem = `${turn.campaign}-${turn.turn}`;
  return [
    isReady("save") && downloader("save", stem + ".json", say("button_download_save")),
    isReady("record") && downloader("replay", stem + ".replay", say("button_download_replay")),
    end.exported?.id && !end.exported.built_in && downloader("campaign", end.exported.id + ".zip", say("button_download_campaign")),
    make("button", { name: "open" }, say("button_open")),
  ];
}

/**
 * In an exported page a file that the game has written is in the browser's storage, so its path becomes a button.
 * @param {string} text
 */
export function withFiles(text) {
  if (!end.exported) return prose(text);
  return text.split(/((?:profiles\/\S+\/finished|recorded)\/\S+\.(?:txt|replay))/).flatMap((part, index) => {
    const name = part.replace(/.*\//, "");
    return index % 2 ? downloader("stored?" + new URLSearchParams({ name: part }), name, "⤓ " + name) : prose(part);
  });
}

/** @param {HTMLButtonElement} button */
async function download({ value, title }) {
  const response = await end.request(value);
  if (!response.ok) return void fill("completions", await response.text());
  // As any other type, a browser may give it another ending.
  const href = URL.createObjectURL(new Blob([await response.blob()], { type: "application/octet-stream" }));
  make("a", { href, download: title }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The connection says so if the game has gone.
onButton("download", (button) => download(button).catch(() => {}));
onButton("open", () => picker.click());

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file && file.size > mostFileBytes) fill("completions", tooLarge());
  else if (file) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    await post("open", () => bytes);
  }
  picker.value = "";
});
