// Lays the window out for each state that the program sends.

/** @import {State, Turn} from "../types.js" */
import { isRoom, showBoard } from "./board.js";
import { connect } from "./connection.js";
import { byId, fill, prose } from "./dom.js";
import { followTurn } from "./input.js";
import { offerOptions } from "./options.js";
import { panelsOf } from "./panels.js";
import { questionOf, scrollStory, showStory } from "./story.js";
import { showView } from "./view.js";
import { fixedLabels, inWords, say } from "./words.js";

/** @type {State | undefined} */
let state;
let receivedAt = 0;
/** The sequence whose page or whole map the player has put away. */
let dismissed = -1;

/** @param {Turn} turn */
function layoutOf({ pause, mode, show, chart }) {
  if (pause === "title" || pause === "intro") return "title";
  if (mode === "puzzle") return "reading";
  if (show.map && chart) return "board";
  return show.view ? "immersive" : "reading";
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
  const { turn, sequence } = shown;
  const layout = layoutOf(turn);
  const cover = sequence === dismissed ? "" : turn.page ? "page" : turn.request === "map" ? "map" : "";
  const room = isRoom(turn);
  const { language, title, parts } = await inWords(shown, () => ({
    language: say("window_language"),
    title: say("window_title", turn.campaign && turn.title),
    parts: { ...panelsOf(shown, layout, cover), ...questionOf(shown) },
  }));
  if (shown.version !== state?.version) return;
  for (const { element, text, label } of fixedLabels()) {
    if (text) fill(element, ...prose(text));
    if (label && label !== element.ariaLabel) element.ariaLabel = label;
  }
  Object.assign(document.body.dataset, {
    layout, cover, room, ended: turn.mode === "ended", view: turn.show.view,
    asking: Boolean(turn.choices.length || turn.typing),
    party: Boolean(turn.party_lines || turn.inventory.length || room),
  });
  [document.documentElement.lang, document.title] = [language, title];
  fill("title", turn.title);
  fill("goal", ...prose((turn.mode !== "ended" && turn.goal) || ""));
  fill("around", turn.around?.join(" "));
  showBoard(turn, cover === "map" || !(turn.show.view || turn.party_lines));
  showStory(shown);
  for (const [id, children] of Object.entries(parts)) fill(id, ...children);
  showView(turn);
  scrollStory();
}

document.addEventListener("click", ({ target }) => {
  const name = target instanceof Element && target.closest("button")?.name;
  if (name === "options") offerOptions(state?.options ?? []);
  if (name === "back" && state) {
    dismissed = state.sequence;
    present(state);
  }
});

connect(async (next) => {
  const fresh = next.version !== state?.version;
  [state, receivedAt] = [next, performance.now()];
  showClock();
  if (!fresh) return;
  await present(next);
  followTurn(next.turn);
});
setInterval(showClock, 100);
new ResizeObserver(scrollStory).observe(byId("scroll"));
