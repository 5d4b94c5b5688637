// The open question, and what is read beside the story.

/** @import {Choice, Sprite, State} from "../types.js" */
/** @import {Child} from "./dom.js" */
import { command, isReady } from "./buttons.js";
import { byId, make, prose } from "./dom.js";
import { paragraphsOf } from "./story.js";
import { factsOf } from "./things.js";
import { say } from "./words.js";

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
  const { key, label, odds, disabled } = choice;
  // A label that only describes the picture would give the answer away.
  const captioned = !choice.picture || (label !== key && label !== choice.picture.words);
  return make("button", { name: "choice", value: key, className: choice.leaves ? "choice leaves" : "choice", ariaDisabled: disabled ? "true" : null },
    pictureOf(choice.picture, image),
    make("kbd", "", key),
    make("span", "words",
      captioned && make("span", "label", ...prose(label)),
      choice.quest && make("span", "tag good", say("tag_quest")),
      choice.risky && make("span", "tag bad", say("tag_risky")),
      choice.detail && make("small", "", ...prose(choice.detail)),
      choice.offers && !choice.buys && make("small", "", factsOf(choice.offers)),
      disabled && make("small", "bad", ...prose(say("choice_not_now", disabled))),
      odds && !disabled && make("small", "learnt", say("remark_odds", odds.success, odds.partial))));
}

/**
 * The children of the question's parts, by the ids of their elements.
 * @param {State} state
 * @returns {Record<string, Child[]>}
 */
export function questionOf({ turn, images = {} }) {
  const pictured = turn.choices.some((choice) => choice.picture);
  const amounts = Object.entries({ several: 5, many: 8, crowded: 12 }).flatMap(([name, least]) => (turn.choices.length >= least ? name : []));
  if (turn.choices.some((choice) => choice.buys || choice.sells)) amounts.push("wares");
  const back = isReady("cancel") && command("cancel", say("button_cancel"));
  const tellsToType = turn.text.some((text, index) => text.includes("`") && (turn.page || turn.tones[index] === "hint"));
  const aboutKeys = tellsToType && make("p", "hint about-keys", say("hint_about_keys"));
  return {
    picture: [pictureOf(turn.picture, images[""])],
    reminder: [...paragraphsOf(turn.reminder, turn.reminder_tones), !turn.page && aboutKeys],
    page: turn.page ? [...paragraphsOf(turn.text, turn.tones, true), aboutKeys] : [],
    room: paragraphsOf(turn.description, turn.description_tones),
    prompt: [turn.prompt && make("h2", "", ...prose(turn.prompt)), back],
    question: [turn.choices.length && make("div", ["choices", ...pictured ? ["pictured"] : amounts].join(" "), ...turn.choices.map((choice) => choiceOf(choice, images[choice.key])))],
  };
}

/** What gives way to a question, first to last. layout.css says how each does. */
const yielding = ["buttons", "pictures", "spacing"];

/** Has one thing after another give way, until every choice is in sight. */
export function makeRoom() {
  const [question, { dataset }] = [byId("question"), document.body];
  if (dataset.yielded) dataset.yielded = "";
  for (let count = 1; count <= yielding.length && question.hasChildNodes() && question.scrollHeight > question.clientHeight + 1; count++) {
    dataset.yielded = yielding.slice(0, count).join(" ");
  }
}
