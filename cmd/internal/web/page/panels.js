// The party, the inventory, and the buttons that stand for commands.

/** @import {Item, Member, Names, State, Thing, Turn} from "../types.js" */
/** @import {Child} from "./dom.js" */
import { make, prose } from "./dom.js";
import { isRoom, tileAddress } from "./board.js";
import { say } from "./words.js";

/** The commands that are not taken for an answer while one is being asked for. */
const alwaysCommands = ["help", "hint", "party", "cancel", "quit"];
const mostNearby = 8;
let answering = false;

/**
 * @param {string} line
 * @param {Child[]} label
 */
const command = (line, ...label) => make("button", { name: "line", value: line, disabled: answering && !alwaysCommands.includes(line) }, ...label);

/**
 * @param {string} name
 * @param {number} now
 * @param {number} max
 * @param {boolean} [low] whether to show it as nearly gone
 */
const gauge = (name, now, max, low) => make("label", "gauge",
  make("span", "", name), make("b", "", `${now}/${max}`), make("meter", { max, value: now, low: low ? now + 0.5 : 0, high: (max * 2) / 3, optimum: max }));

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
  const { id, name, skills = [], pools = [], conditions = [] } = member;
  const health = Object.assign(gauge(say("panel_health"), member.hp, member.max_hp, member.badly_hurt), { className: "gauge health" });
  return make("article", "member",
    make("h3", "", command(`examine ${id}`, name),
      make("small", "", say("panel_member", names.race[member.race] ?? "", names.calling[member.calling] ?? "", member.level)),
      leads ? make("span", "tag", say("tag_leads")) : Object.assign(command(`lead ${id}`, say("button_lead")), { ariaLabel: say("button_lead_member", name) })),
    make("div", "gauges", health, ...pools.map((pool) => gauge(pool.name, pool.now, pool.max))),
    make("p", "ledger", ...ledgerOf(member, names)),
    make("p", "skills",
      ...conditions.map((condition) => make("span", "tag bad", say("condition", condition))),
      ...skills.map((skill) => skill.purpose === "checks" || !skill.ready ? make("span", "", skill.name) : command(`have ${id} use ${skill.id}`, skill.name))));
}

/**
 * What an item is for, and how it compares with others.
 * @param {Item} item
 */
export function factsOf({ name, purpose, power = 0, weight }) {
  return say("item_at_a_glance", name, purpose, power, weight);
}

/**
 * @param {Item} item
 * @param {Member[]} party
 */
function itemOf(item, party) {
  const { name, ref } = item;
  const holder = party.find((member) => member.id === item.equipped_by);
  /** @type {(verb: string, label: string, ariaLabel: string) => Child} */
  const button = (verb, label, ariaLabel) => Object.assign(command(`${verb} ${ref}`, label), { ariaLabel });
  return make("li", item.useful ? "useful" : "",
    Object.assign(command(`examine ${ref}`, say("panel_item", name, item.count)), { title: factsOf(item) }),
    make("small", "", holder?.name),
    item.equipped_by ? button("unequip", say("button_unequip"), say("button_unequip_item", name))
      : item.slot ? button("equip", say("button_equip"), say("button_equip_item", name))
        : button("use", say("button_use"), say("button_use_item", name)),
    button("drop", say("button_drop"), say("button_drop_item", name)));
}

/**
 * The verb of a click on a thing, and that in words.
 * @param {Thing} thing
 */
function approachOf({ hostile, talks, kind, name }) {
  if (hostile) return ["attack", say("nearby_attack", name)];
  if (talks) return ["talk to", say("nearby_talk", name)];
  if (kind === "item") return ["take", say("nearby_take", name)];
  return kind === "creature" ? ["examine", say("nearby_examine", name)] : ["go to", say("nearby_go", name)];
}

/**
 * @param {Thing} thing
 * @param {string} campaign
 */
function nearbyOf(thing, campaign) {
  const address = tileAddress(thing, thing.locked, campaign);
  const [verb, title] = approachOf(thing);
  const button = command(`${verb} ${thing.ref}`, address && make("img", { src: address, alt: "" }), thing.name,
    thing.danger && make("small", "bad", say("nearby_danger", thing.danger)), thing.locked && make("small", "", say("nearby_locked")),
    thing.type === "boss" && make("small", "bad", say("nearby_boss")), thing.visited && make("small", "", say("nearby_visited", thing.kind)));
  return Object.assign(button, { title, className: thing.hostile ? "hostile" : "" });
}

/** @param {Turn} turn */
function actionsOf(turn) {
  const hint = command("hint", say("button_hint"));
  if (["member", "skill", "puzzle", "text"].includes(turn.pause ?? "")) return [hint, command("cancel", say("button_cancel"))];
  if (turn.mode !== "explore" || !turn.party_lines || isRoom(turn)) return [];
  return [
    command("explore", say("button_explore")), command("attack", say("button_attack")), command("wait", say("button_wait")),
    command("rest", say("button_rest")), command("map", say("button_map")), hint,
  ];
}

/**
 * What goes in each panel, by the id of its element.
 * @param {State} state
 * @param {string} layout
 * @param {string} cover is set while a page or the whole map has the room
 * @returns {Record<string, Child[]>}
 */
export function panelsOf({ turn, options }, layout, cover) {
  const covered = cover && (layout === "board" || layout === "immersive");
  answering = Boolean(turn.typing) || turn.mode === "puzzle";
  const { party, inventory, names, party_lines: partyLines = 0 } = turn;
  const nearby = turn.pos && !turn.pause ? [...turn.things, ...(turn.places ?? [])].slice(0, mostNearby) : [];
  return {
    party: partyLines && names ? [make("h2", "", say("panel_party")), ...party.map((member, index) => memberOf(member, index === 0, names))] : [],
    inventory: [make("h2", "", say("panel_carried", inventory.length)), make("ul", "", ...inventory.map((item) => itemOf(item, party)))],
    nearby: nearby.map((thing) => nearbyOf(thing, turn.campaign)),
    status: turn.status.slice(layout === "board" || turn.mode === "ended" ? partyLines : 0).map((text) => make("p", "", ...prose(text))),
    actions: covered ? [make("button", { name: "back" }, say("button_back"), " ", make("kbd", "", say("button_back_key")))] : actionsOf(turn),
    menu: turn.campaign ? [
      partyLines && command("party", say("button_ledger")), partyLines && command("legacy", say("button_legacy")), command("fame", say("button_fame")),
      options && make("button", { name: "options" }, say("button_options")), command("help", say("button_help")),
      command("title", say("button_games")), command("quit", say("button_quit")),
    ] : [],
  };
}
