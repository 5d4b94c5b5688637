// The story so far, and keeping what is new of it in sight.

/** @import {Passage, State} from "../types.js" */
import { byId, make } from "./dom.js";
import { withFiles } from "./files.js";
import { rowsOf } from "./rows.js";

const mostPassages = 200;
const picture = byId("picture");
let shownVersion = 0;
let shownCampaign = "";

/**
 * @param {string[]} text
 * @param {string[]} tones
 * @param {boolean} [isPage]
 */
export function paragraphsOf(text = [], tones = [], isPage) {
  const paragraphs = [];
  for (let first = 0, next = 1; first < text.length; first = next++) {
    while (tones[first] === "verbatim" && tones[next] === "verbatim") next++;
    paragraphs.push(tones[first] === "verbatim" ? rowsOf(text.slice(first, next), isPage) : make("p", tones[first], ...withFiles(text[first])));
  }
  return paragraphs;
}

/**
 * A page is folded away, so that it pushes nothing out of sight.
 * @param {Passage} passage
 */
function passageOf({ said, text, tones, kind }) {
  if (kind !== "page") return make("article", kind ?? "", said && make("p", "said", said), ...paragraphsOf(text, tones));
  return make("article", kind, make("details", "", make("summary", "said", said || text[0]), ...paragraphsOf(text, tones)));
}

/**
 * Marks the passage that says where play stands, which refusals and pages leave in place.
 * @param {State} state
 */
function markStanding({ turn }) {
  const log = byId("story");
  const last = (/** @type {string} */ selector) => [...log.querySelectorAll(selector)].at(-1);
  const standing = (turn.mode === "ended" && last(":scope > .ending")) || last(":scope > article:not(.refused, .page)");
  log.querySelector(".standing")?.classList.remove("standing");
  standing?.classList.add("standing");
  log.insertBefore(picture, standing ?? null);
}

/** @param {State} state */
export function showStory(state) {
  const [{ turn, story }, log] = [state, byId("story")];
  if (turn.campaign !== shownCampaign) log.replaceChildren(picture);
  shownCampaign = turn.campaign;
  for (const passage of story.filter(({ version }) => version > shownVersion)) {
    // A puzzle's picture stays with its question, to set the answer against.
    if (turn.round && picture.hasChildNodes()) picture.before(Object.assign(picture.cloneNode(true), { id: "" }));
    const element = passageOf(passage);
    // A repeat takes the place of its twin, and is announced again.
    if (element.textContent === log.lastChild?.textContent && log.lastChild !== picture) log.lastChild?.remove();
    log.append(element);
    shownVersion = passage.version;
  }
  while (log.childElementCount > mostPassages) log.firstElementChild?.remove();
  log.classList.toggle("silent", turn.text.length === 0);
  markStanding(state);
}

// Scrolls to the end, unless that would hide the start of what is new. What a run has unlocked matters more still.
function scrollStory() {
  const [scroll, ended] = [byId("scroll"), document.body.dataset.ended === "true"];
  const refusal = !ended && scroll.querySelector("#story:not(.silent) > .refused:last-child");
  const reminded = !ended && scroll.querySelector("#reminder > :not(.about-keys)");
  const unlocked = ended && [...scroll.querySelectorAll(".standing .learnt")].at(-1);
  scroll.scrollTop = scroll.scrollHeight;
  const { top, bottom } = scroll.getBoundingClientRect();
  const start = refusal || (reminded && scroll.querySelector("#story:is(.silent, :has(> .page:last-child))") ? reminded : scroll.querySelector(".standing"));
  const toStart = (start?.getBoundingClientRect().top ?? Infinity) - top - 12;
  scroll.scrollTop += Math.min(Math.max(toStart, unlocked ? unlocked.getBoundingClientRect().bottom + 12 - bottom : -Infinity), 0);
}

// Small pixel pictures grow by one factor, so that their sizes still compare.
export function zoomPictures() {
  for (const shared of [picture, byId("question")]) {
    const images = [...shared.querySelectorAll("img")].filter((image) => image.naturalWidth);
    const room = byId("scroll").clientWidth - 40;
    const share = document.body.dataset.ended === "true" ? 0.13 : 0.22;
    const [wide, high] = shared === picture ? [Math.min(520, room), Math.min(190, innerHeight * share)] : [Math.min(120, room / 3), Math.min(120, innerHeight / 8)];
    const fit = Math.min(...images.map((image) => Math.min(wide / image.naturalWidth, high / image.naturalHeight)));
    for (const image of images) image.width = image.naturalWidth * (fit > 1 ? Math.floor(Math.min(fit, 20)) : fit);
  }
  scrollStory();
}
document.addEventListener("load", ({ target }) => target instanceof HTMLImageElement && target.closest("#tale") && zoomPictures(), true);
