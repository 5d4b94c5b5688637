// Lays the window out for each state that the game sends.

/** @import {State, Turn} from "../types.js" */
import { showBoard } from "./board.js";
import { noteButtons } from "./buttons.js";
import { noteQuestion } from "./clicks.js";
import { connect } from "./connection.js";
import { byId, fill, onButton, open, prose } from "./dom.js";
import { end } from "./end.js";
import { fileButtonsOf } from "./files.js";
import { followTurn } from "./input.js";
import { offerOptions } from "./options.js";
import { panelsOf } from "./panels.js";
import { makeRoom, questionOf } from "./question.js";
import { showStory, zoomPictures } from "./story.js";
import { menuOf } from "./things.js";
import { dressButtons, setEdition } from "./tiles.js";
import { showView } from "./view.js";
import { editionOf, fixedLabels, inWords, say } from "./words.js";

const shortMenu = /** @type {HTMLDialogElement} */ (byId("short-menu"));
/** @type {State | undefined} */
let state;
let receivedAt = 0;
/** The sequence whose page or whole map the player has put away. */
let dismissed = -1;
/** Whether a narrow window shows the party in place of the pictures. */
let sideShown = false;

/** @param {Turn} turn */
function layoutOf({ pause, mode, show, chart, description }) {
  if (pause === "title" || pause === "intro") return "title";
  if (mode === "puzzle") return "reading";
  if (description) return "rooms";
  if (show.map && chart) return "board";
  return show.view ? "immersive" : "reading";
}

/** @param {State} shown */
function coverOf({ turn, sequence }) {
  sideShown &&= !turn.choices.length && !turn.typing;
  if (sequence !== dismissed && (turn.page || turn.request === "map")) return turn.page ? "page" : "map";
  return sideShown ? "side" : "";
}

function showClock() {
  const clock = state?.turn.clock;
  byId("clock").hidden = !clock;
  if (!clock || byId("main").inert) return;
  const seconds = Math.floor((clock.milliseconds + (clock.running ? performance.now() - receivedAt : 0)) / 1000);
  fill("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}

/** @param {State} shown */
async function present(shown) {
  const { turn } = shown;
  const [layout, cover] = [layoutOf(turn), coverOf(shown)];
  const { language, title, parts } = await inWords(shown, () => {
    noteButtons(turn);
    return { language: say("window_language"), title: say("window_title", turn.campaign && turn.title), parts: { ...panelsOf(shown, layout), ...questionOf(shown) } };
  });
  if (shown.version !== state?.version) return;
  document.getElementById("cover")?.remove();
  for (const { element, text, label } of fixedLabels()) {
    if (text) fill(element, ...prose(text));
    if (label && label !== element.ariaLabel) element.ariaLabel = label;
  }
  const marks = {
    layout, cover, ended: turn.mode === "ended", headed: Boolean(turn.title), view: turn.show.view, chart: Boolean(turn.chart),
    asking: Boolean(turn.choices.length || turn.typing), party: Boolean(turn.party_lines || turn.inventory.length || layout === "rooms"),
  };
  for (const [name, value] of Object.entries(marks)) if (document.body.dataset[name] !== String(value)) document.body.dataset[name] = String(value);
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  document.title = end.exported?.id ? end.exported.title : title;
  fill("title", turn.title || end.exported?.title);
  fill("goal", ...prose((turn.mode !== "ended" && turn.goal) || ""));
  fill("around", turn.around?.join(" "));
  setEdition(editionOf(shown));
  showStory(shown);
  for (const [id, children] of Object.entries(parts)) {
    if (!fill(id, ...children)) continue;
    if (id === "question") noteQuestion();
    if (id === "question" || id === "page" || id === "room") byId(id).scrollTop = 0;
  }
  dressButtons();
  makeRoom();
  showBoard(turn, cover === "map" || !(turn.show.view || turn.party_lines));
  showView(turn);
  zoomPictures();
}

/**
 * @param {State} shown
 * @param {HTMLButtonElement} button
 */
async function openMenu(shown, { value, dataset }) {
  const [[heading, buttons], files] = await inWords(shown, () => /** @type {const} */ ([menuOf(shown, value, dataset.thing ?? ""), value === "game" ? fileButtonsOf(shown) : []]));
  fill("short-menu-title", heading);
  fill("entries", ...buttons, ...files);
  open(shortMenu);
}

/** @param {boolean} side whether the party is then on show */
function putAway(side) {
  if (!state) return;
  [sideShown, dismissed] = [side, state.sequence];
  present(state);
}

// A click on a dialog itself is one on its backdrop.
shortMenu.addEventListener("click", ({ target }) => target === shortMenu && shortMenu.close());
// Closing its dialog is all that it does.
onButton("close", () => {});
onButton("options", () => offerOptions(state?.options ?? []));
onButton("menu", (button) => state && openMenu(state, button));
onButton("side", () => putAway(!sideShown));
onButton("back", () => putAway(sideShown && document.body.dataset.cover !== "side"));

connect(async (next) => {
  const fresh = next.version !== state?.version;
  if (next.sequence !== state?.sequence) shortMenu.close();
  [state, receivedAt] = [next, performance.now()];
  showClock();
  if (!fresh) return;
  await present(next);
  if (!performance.getEntriesByName("first screen").length) performance.mark("first screen");
  followTurn(next);
});
setInterval(showClock, 100);
addEventListener("resize", makeRoom);
new ResizeObserver(zoomPictures).observe(byId("tale"));
// Past one of layout.css's widths, WebKit can keep the old styles until the next click, which then misses. Switching a sheet off and on renews them.
for (const width of [700, 1050]) {
  matchMedia(`(max-width: ${width}px)`).addEventListener("change", () => {
    for (const disabled of [true, false]) document.styleSheets[0].disabled = disabled;
    makeRoom();
  });
}
