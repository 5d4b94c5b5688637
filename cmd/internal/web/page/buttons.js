// Buttons that stand for commands: the bar under the story, the pads for steering, and the game's menu.

/** @import {Button, State, Turn} from "../types.js" */
/** @import {Child} from "./dom.js" */
import { make } from "./dom.js";
import { end } from "./end.js";
import { say } from "./words.js";

/** @type {Map<string, Button>} */
let offered = new Map();

/** @param {Turn} turn */
export function noteButtons({ buttons = [] }) {
  offered = new Map(buttons.map((button) => [button.command, button]));
}

/** @param {string} id */
export const isOffered = (id) => offered.has(id);

/** @param {string} id */
export const isReady = (id) => Boolean(offered.get(id)?.ready);

/** @param {Turn} turn */
export const hasOrders = ({ party }) => party.some((member) => member.order);

/**
 * A button for a command, disabled while that does not work.
 * @param {string} id
 * @param {{thing?: string, other?: string, member?: string}} slots
 * @param {Child[]} label
 */
export function commandOn(id, slots, ...label) {
  // A campaign's verb with the same id has taken the command's words.
  const button = make("button", { name: "command", value: id, disabled: !isReady(id) && offered.has(id) }, ...label);
  Object.assign(button.dataset, slots);
  return button;
}

/**
 * A button for a command that takes no noun, if the campaign has that command.
 * @param {string} id
 * @param {Child[]} label
 */
export const command = (id, ...label) => offered.has(id) && commandOn(id, {}, ...label);

/**
 * A button that opens a short menu.
 * @param {string} menu
 * @param {string} thing
 * @param {Child[]} label
 */
export function opener(menu, thing, ...label) {
  const button = make("button", { name: "menu", value: menu, ariaHasPopup: "dialog" }, ...label);
  button.dataset.thing = thing;
  return button;
}

const arrows = { up: "▲", left: "◀", down: "▼", right: "▶" };

/**
 * @param {string} name
 * @param {[string, string, string][]} steps each a command, its way, and its name
 */
const padOf = (name, steps) => make("div", { className: "pad", role: "group", ariaLabel: name || null }, name && make("span", "name", name),
  ...steps.map(([id, way, title]) => Object.assign(commandOn(id, {}, arrows[/** @type {keyof arrows} */ (way)] + "\ufe0e"), { className: way, title, ariaLabel: title })));

/**
 * The campaign's own verbs. Four whose ids differ only by _up, _left, _down and _right make a pad.
 * @returns {Child[]}
 */
function ownVerbs() {
  const verbs = [...offered.values()].filter((button) => button.command.startsWith("verb:"));
  const stems = verbs.flatMap((verb) => verb.command.match(/^(.+)_up$/)?.[1] ?? []).filter((stem) => Object.keys(arrows).every((way) => offered.has(`${stem}_${way}`)));
  const steps = stems.map((stem) => Object.keys(arrows).map((way) => /** @type {[string, string, string]} */ ([`${stem}_${way}`, way, offered.get(`${stem}_${way}`)?.name])));
  return [
    ...steps.map((four) => padOf(four[0][2].replace(/ \S+$/, ""), four)),
    ...verbs.filter((verb) => !steps.flat().some(([id]) => id === verb.command))
      .map((verb) => Object.assign(commandOn(verb.command, {}, verb.name), { title: verb.help ?? "", className: "own" })),
  ];
}

/**
 * On a board these keep their places while a question is open, so that no choice comes up under the pointer.
 * @param {Turn} turn
 * @returns {Child[]}
 */
export function actionsOf(turn) {
  const { mode, pause, pos, room, show, board, typing, choices } = turn;
  const hint = command("hint", say("button_hint"));
  if (pause === "title" || pause === "legacy" || (mode === "ended" && choices.length)) return [];
  if (!board || mode === "puzzle") return [(typing || mode === "puzzle") && pause !== "name" && hint, ...ownVerbs().filter((button) => button instanceof HTMLButtonElement && !button.disabled)];
  if (!pos) return ownVerbs();
  const [wait, map] = [command("wait", say("button_wait")), show.map && command("map", say("button_map"))];
  if (room) return [command("look", say("button_look")), wait, map, hint, ...ownVerbs()];
  const steers = (!show.map || !offered.has("travel")) && offered.has("forward");
  const attack = hasOrders(turn) ? Object.assign(commandOn("attack", {}, say("button_play_round")), { className: "primary" }) : command("attack", say("button_attack"));
  return [
    steers && padOf("", [
      ["turn", "left", say("button_turn_left")], ["forward", "up", say("button_forward")],
      ["back", "down", say("button_backward")], ["turn_right", "right", say("button_turn_right")],
    ]),
    command("explore", say("button_explore")),
    ...offered.has("attack") ? [attack, command("flee", say("button_flee")), wait, command("rest", say("button_rest")), map, hint] : [map],
    command("scan", say("button_search")),
    ...ownVerbs(),
  ];
}

/**
 * What is worth a place in the header, where there is room.
 * @param {State} state
 * @returns {Child[]}
 */
export const shortcutsOf = ({ turn, options }) => [
  turn.party_lines && command("party", say("button_ledger")), command("fame", say("button_fame")),
  options && make("button", { name: "options" }, say("button_options")), command("help", say("button_help")),
];

/**
 * @param {State} state
 * @returns {Child[]}
 */
export const gameMenuOf = (state) => [
  ...shortcutsOf(state), state.turn.party_lines && command("legacy", say("button_legacy")),
  command("save", say("button_save")), command("load", say("button_load")), command("undo", say("button_undo")),
  command("new", say("button_new")) || command("verb:new", say("button_new")), command("retire", say("button_retire")),
  isReady("daily") && command("daily", say("menu_daily")), command("title", say("button_games", Boolean(end.exported?.id))), command("quit", say("button_quit")),
];
