// The story so far, and the open question.

/** @import {Choice, Passage, Sprite, State} from "../types.js" */
/** @import {Child} from "./dom.js" */
import { byId, make, prose } from "./dom.js";
import { factsOf } from "./panels.js";
import { say } from "./words.js";

const mostPassages = 200;
let shownVersion = 0;
let shownCampaign = "";

/** @param {Omit<Passage, "version">} passage */
function passageOf({ said, text, tones }) {
  const element = make("article", "", said && make("p", "said", said));
  text.forEach((words, index) => {
    const last = element.lastElementChild;
    if (tones[index] !== "verbatim") element.append(make("p", tones[index], ...prose(words)));
    else if (last instanceof HTMLPreElement) last.append("\n" + words);
    else element.append(make("pre", "", words));
  });
  return element;
}

/**
 * @param {Sprite | undefined} sprite
 * @param {string | undefined} image
 */
function pictureOf(sprite, image) {
  const words = sprite?.words ?? "";
  if (image) return make("img", { src: image, alt: words });
  if (sprite?.art) return make("pre", { role: "img", ariaLabel: words }, sprite.art.join("\n"));
  return words && make("span", "hint", words);
}

/**
 * @param {Choice} choice
 * @param {string | undefined} image
 */
function choiceOf(choice, image) {
  const { key, label, picture, odds, disabled } = choice;
  // A label that only describes the picture would give the answer away.
  const captioned = !picture || (label !== key && label !== picture.words);
  const className = ["choice", choice.default && "default", choice.leaves && "leaves"].filter(Boolean).join(" ");
  return make("button", { name: "key", value: key, className, ariaDisabled: disabled ? "true" : null },
    pictureOf(picture, image),
    make("kbd", "", key),
    make("span", "words",
      captioned && make("span", "label", ...prose(label)),
      choice.quest && make("span", "tag good", say("tag_quest")),
      choice.risky && make("span", "tag bad", say("tag_risky")),
      choice.default && make("span", "tag", say("tag_default")),
      choice.detail && make("small", "", ...prose(choice.detail)),
      choice.offers && make("small", "", factsOf(choice.offers)),
      disabled && make("small", "bad", ...prose(say("choice_not_now", disabled))),
      odds && !disabled && make("small", "learnt", say("remark_odds", odds.success, odds.partial))));
}

/** @param {State} state */
export function showStory({ turn, story }) {
  const log = byId("story");
  if (turn.campaign !== shownCampaign) log.replaceChildren();
  shownCampaign = turn.campaign;
  for (const passage of story.filter(({ version }) => version > shownVersion)) {
    const element = passageOf(passage);
    // A repeat takes the place of its twin, and is announced again.
    if (element.isEqualNode(log.lastChild)) log.lastChild?.remove();
    log.append(element);
    shownVersion = passage.version;
  }
  while (log.childElementCount > mostPassages) log.firstElementChild?.remove();
  log.classList.toggle("silent", turn.text.length === 0);
}

/**
 * The open question and its picture, by the ids of their elements.
 * @param {State} state
 * @returns {Record<string, Child[]>}
 */
export function questionOf({ turn, images = {} }) {
  const pictured = turn.choices.some((choice) => choice.picture);
  return {
    picture: [!turn.page && pictureOf(turn.picture, images[""])],
    question: [
      turn.reminder && passageOf({ text: turn.reminder, tones: turn.reminder_tones ?? [] }),
      turn.prompt && make("h2", "", ...prose(turn.prompt)),
      turn.choices.length && make("div", pictured ? "choices pictured" : "choices", ...turn.choices.map((choice) => choiceOf(choice, images[choice.key]))),
    ],
  };
}

// Scrolls to the end, unless that would hide the start of what is new.
export function scrollStory() {
  const scroll = byId("scroll");
  scroll.scrollTop = scroll.scrollHeight;
  const tops = [...scroll.querySelectorAll("#picture > *, #story:not(.silent) > :last-child, #question")].map((part) => part.getBoundingClientRect().top);
  scroll.scrollTop += Math.min(Math.min(...tops) - scroll.getBoundingClientRect().top - 12, 0);
}

// Small pixel pictures grow by one factor, so that their sizes still compare.
document.addEventListener("load", ({ target }) => {
  if (target instanceof HTMLImageElement && target.closest("#scroll")) {
    const shared = /** @type {HTMLElement} */ (target.closest("#picture, #question"));
    const images = [...shared.querySelectorAll("img")];
    const [wide, high] = shared.id === "picture" ? [520, 190] : [120, 120];
    const fit = Math.min(...images.map((image) => Math.min(wide / image.naturalWidth, high / image.naturalHeight)));
    shared.style.setProperty("--zoom", String(fit > 1 ? Math.floor(Math.min(fit, 20)) : fit));
    scrollStory();
  }
}, true);
