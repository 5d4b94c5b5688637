// What is carried and what is nearby, and the menus of what can be done with each thing.

/** @import {Item, Member, State, Thing, Turn} from "../types.js" */
/** @import {Child} from "./dom.js" */
import { commandOn, gameMenuOf, isReady, opener } from "./buttons.js";
import { byId, make } from "./dom.js";
import { guessesOf } from "./party.js";
import { tileRoute } from "./tiles.js";
import { say } from "./words.js";

const mostNearby = 8;

/**
 * What an item is for, and how it compares with others.
 * @param {Item} item
 */
export const factsOf = ({ name, purpose, power = 0, weight }) => say("item_at_a_glance", name, purpose, power, weight);

/** @param {Thing | Item} thing */
const moreFor = ({ ref, name }) => Object.assign(opener("thing", ref, "⋯"), { className: "more", title: say("button_more", name), ariaLabel: say("button_more", name) });

/**
 * @param {Item} item
 * @param {Member[]} party
 */
export function itemOf(item, party) {
  const { name, ref: thing } = item;
  const holder = party.find((member) => member.id === item.equipped_by);
  const equip = () => party.length > 1 ? Object.assign(opener("wearer", thing, say("button_equip")), { disabled: !isReady("equip") }) : commandOn("equip", { thing }, say("button_equip"));
  const [main, ariaLabel] = item.equipped_by ? [commandOn("unequip", { thing }, say("button_unequip")), say("button_unequip_item", name)]
    : item.slot ? [equip(), say("button_equip_item", name)] : [commandOn("use", { thing }, say("button_use")), say("button_use_item", name)];
  return make("li", item.useful ? "useful" : "",
    Object.assign(commandOn("examine", { thing }, say("panel_item", name, item.count)), { title: factsOf(item) }),
    make("small", "", party.length > 1 && holder?.name), Object.assign(main, { ariaLabel }),
    moreFor(item));
}

/**
 * What can be done with a thing nearby, each a command and its words, the likeliest first.
 * @param {Thing} thing
 * @param {boolean | undefined} inRoom
 * @returns {[string, string][]}
 */
function approachesTo({ hostile, talks, kind, type, name, distance, scenery, fixed, closed }, inRoom) {
  if (inRoom && kind === "gate") return [["move", say("nearby_way", name)]];
  const [attack, talk, take, examine, go, open] = /** @type {[string, string][]} */ ([
    ["attack", say("nearby_attack", name)], ["talk", say("nearby_talk", name)], ["take", say("nearby_take", name)],
    ["examine", say("nearby_examine", name)], ["go", say("nearby_go", name)], ["open", say("nearby_open", name)],
  ]);
  const walk = inRoom ? [] : [go];
  if (kind === "creature") return hostile ? [attack, examine] : [...talks ? [talk] : [], examine, ...walk, attack];
  if (kind === "item") return [...scenery || fixed ? [examine] : [take, examine], ...closed ? [open] : [], ["use", say("button_use_item", name)], ...walk];
  if (kind === "event" && type === "trap") return [["disarm", say("nearby_disarm", name)], examine, ...walk];
  return kind === "event" && distance === 0 && !inRoom ? [["here", say("nearby_reopen", name)]] : [go, examine, ...kind === "gate" ? [open] : []];
}

/**
 * @param {[string, string]} approach
 * @param {Thing} thing
 * @param {Child[]} label
 */
const approachButton = ([id], { ref, type }, ...label) => commandOn(id, id === "here" ? {} : { thing: id === "move" ? type : ref }, ...label);

/**
 * @param {Thing} thing
 * @param {Turn} turn
 */
export function nearbyOf(thing, { room }) {
  const [route, approaches] = [tileRoute(thing, thing.locked), approachesTo(thing, room)];
  const picture = route && !room && make("img", { alt: "", hidden: true });
  if (picture) picture.dataset.tile = route;
  const button = approachButton(approaches[0], thing, picture, thing.number ? say("numbered", thing.name, thing.number) : thing.name,
    thing.danger && make("small", "bad", say("nearby_danger", thing.danger)), thing.locked && make("small", "", say("nearby_locked")),
    thing.type === "boss" && make("small", "bad", say("nearby_boss")), thing.visited && make("small", "", say("nearby_visited", thing.kind)));
  return make("span", thing.hostile ? "chip hostile" : "chip", Object.assign(button, { title: approaches[0][1] }), approaches.length > 1 && moreFor(thing));
}

/**
 * In a room, scenery has a button only once the story has named it, since it may be there to be found.
 * @param {Turn} turn
 */
export function nearbyIn({ pos, pause, mode, things, nested = [], places = [], room, description = [], text }) {
  if (!pos || pause || mode !== "explore") return [];
  if (!room) return [...things, ...nested, ...places].slice(0, mostNearby);
  const told = [...description, ...text, byId("story").textContent].join(" ").toLowerCase();
  return [...things, ...nested, ...places].filter(({ scenery, name }) => !scenery || told.includes(name.toLowerCase().replace(/.* /, "")));
}

/**
 * The heading and the buttons of a short menu.
 * @param {State} state
 * @param {string} menu
 * @param {string} thing its ref
 * @returns {[string, Child[]]}
 */
export function menuOf(state, menu, thing) {
  const { turn } = state;
  if (menu === "guess") return guessesOf(turn, thing);
  const item = turn.inventory.find(({ ref }) => ref === thing);
  const nearby = nearbyIn(turn).find(({ ref }) => ref === thing);
  if (nearby) return [nearby.name, approachesTo(nearby, turn.room).map((approach) => approachButton(approach, nearby, approach[1]))];
  if (!item) return [say("button_menu"), gameMenuOf(state)];
  const members = turn.party_lines ? turn.party : [];
  const wearers = members.map(({ id, name }) => commandOn("equip", { thing, member: id }, say("menu_equip_member", name),
    make("small", "", turn.inventory.find((worn) => worn.equipped_by === id && worn.slot === item.slot)?.name)));
  if (menu === "wearer") return [factsOf(item), wearers];
  return [factsOf(item), [
    commandOn("examine", { thing }, say("nearby_examine", item.name)), commandOn("drop", { thing }, say("button_drop_item", item.name)),
    ...item.slot ? wearers : members.map(({ id, name }) => commandOn("use", { thing, other: id }, say("menu_use_on", name))),
    ...nearbyIn(turn).flatMap(({ ref: other, name, kind, hostile }) => [
      commandOn("use", { thing, other }, say("menu_use_on", name)),
      kind === "creature" && !hostile && commandOn("offer", { thing, other }, say("menu_give_to", name)),
      kind === "item" && turn.room && commandOn("put", { thing, other }, say("menu_put_with", name)),
    ]),
  ]];
}
