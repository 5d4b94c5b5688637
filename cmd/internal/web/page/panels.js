// The party, the inventory, what is nearby, and the menus of what can be done with each thing.

/** @import {Item, Member, Names, State, Thing, Turn} from "../types.js" */
/** @import {Child} from "./dom.js" */
import { actionsOf, commandOn, gameMenuOf, isReady, opener, shortcutsOf } from "./buttons.js";
import { byId, make, prose } from "./dom.js";
import { conditionTags, enemiesOf, hasOrders, membersOf } from "./fight.js";
import { tileRoute } from "./tiles.js";
import { say } from "./words.js";

const mostNearby = 8;

/**
 * @param {string} name
 * @param {number} now
 * @param {number} max
 * @param {boolean} [low] whether to show it as nearly gone
 */
const gauge = (name, now, max, low) => make("label", "gauge",
  make("span", "", name), make("b", "", `${now}/${max}`), make("meter", { max, value: now, low: low ? now + 0.5 : 0, high: (max * 2) / 3, optimum: max }));

/**
 * @param {string} name
 * @param {Member} member
 */
const healthOf = (name, member) => Object.assign(gauge(name, member.hp, member.max_hp, member.badly_hurt), { className: "gauge health" });

/**
 * @param {Member} member
 * @param {Names} names
 */
const ledgerOf = ({ stats }, names) => Object.entries(stats).map(([id, { low, high }]) =>
  make("span", "", make("abbr", { title: names.stat[id] }, names.short_stat[id]), low === high ? ` ${low}` : ` ${low}–${high}`));

/**
 * @param {Member} member
 * @param {boolean} leads
 * @param {Names} names
 */
function memberOf(member, leads, names) {
  const { id, name, skills = [], pools = [], conditions = [], condition_details: details = [], position } = member;
  const otherRank = position === "front" ? "rear" : "front";
  return make("article", "member",
    make("h3", "", commandOn("examine", { thing: id }, name),
      member.race && make("small", "", say("panel_member", names.race[member.race] ?? "", names.calling[member.calling] ?? "", member.level)),
      leads ? member.race && make("span", "tag", say("tag_leads")) : Object.assign(commandOn("lead", { member: id }, say("button_lead")), { ariaLabel: say("button_lead_member", name) })),
    make("div", "gauges", healthOf(say("panel_health"), member), ...pools.map((pool) => gauge(pool.name, pool.now, pool.max))),
    make("p", "ledger", ...ledgerOf(member, names)),
    make("p", "skills",
      position && Object.assign(commandOn(otherRank, { member: id }, say("row_rank", position)), { className: "tag", title: say("button_change_rank", name, position) }),
      ...conditions.slice(0, conditions.length - details.length).map((degree) => make("span", "tag bad", say("condition", degree))), ...conditionTags(details),
      ...skills.map((skill) => skill.purpose === "checks" || !skill.ready ? make("span", "", skill.name) : commandOn("use", { member: id, thing: skill.name }, skill.name))));
}

/**
 * What an item is for, and how it compares with others.
 * @param {Item} item
 */
export function factsOf({ name, purpose, power = 0, weight }) {
  return say("item_at_a_glance", name, purpose, power, weight);
}

/** @param {Thing | Item} thing */
const moreFor = ({ ref, name }) => Object.assign(opener("thing", ref, "⋯"), { className: "more", title: say("button_more", name), ariaLabel: say("button_more", name) });

/**
 * @param {Item} item
 * @param {Member[]} party
 */
function itemOf(item, party) {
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
function nearbyOf(thing, { room }) {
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
function nearbyIn({ pos, pause, mode, things, nested = [], places = [], room, description = [], text }) {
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

/**
 * What goes in each panel, by the id of its element.
 * @param {State} state
 * @param {string} layout
 * @returns {Record<string, Child[]>}
 */
export function panelsOf(state, layout) {
  const { turn } = state;
  const { party, inventory, names, party_lines: partyLines = 0 } = turn;
  const inStatus = turn.fight && (!partyLines || layout === "immersive");
  const actions = actionsOf(turn);
  const attack = hasOrders(turn) && actions.find((button) => button instanceof HTMLButtonElement && button.value === "attack");
  if (attack) Object.assign(attack, { className: "primary", textContent: say("button_play_round") });
  return {
    party: partyLines && names ? [make("h2", "", say("panel_party")), ...turn.fight ? membersOf(turn) : party.map((member, index) => memberOf(member, index === 0, names))] : [],
    vitals: [...!partyLines ? [] : turn.fight ? membersOf(turn) : party.map((member) => healthOf(member.name, member)), make("button", { name: "side" }, say("button_side", partyLines > 0))],
    inventory: [make("h2", "", say("panel_carried", inventory.length)), make("ul", "", ...inventory.map((item) => itemOf(item, party)))],
    nearby: nearbyIn(turn).map((thing) => nearbyOf(thing, turn)),
    status: [
      turn.fight && enemiesOf(turn), ...inStatus ? membersOf(turn) : [], turn.hazard && make("p", "danger", say("standing_in", turn.hazard)),
      ...turn.status.slice(layout === "board" || layout === "rooms" || turn.mode === "ended" || inStatus ? partyLines : 0).map((text) =>
        make("p", "", ...text.split(/(?<= {2})(?! )/).map((part) => make("span", "", ...prose(part))))),
    ],
    actions,
    menu: turn.campaign ? [...shortcutsOf(state), opener("game", "", say("button_menu"))] : [],
  };
}
