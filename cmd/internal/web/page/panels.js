// The party, the inventory, and the buttons that stand for commands.

/** @import {Item, Member, State, Thing, Turn} from "../types.js" */
/** @import {Child} from "./dom.js" */
import { fill, make, prose } from "./dom.js";
import { isRoom, tileAddress } from "./board.js";

/** The commands that are not taken for an answer while one is being asked for. */
const alwaysCommands = ["help", "hint", "party", "cancel", "quit"];
const dangers = ["", "slight", "fair", "dangerous", "deadly"];
const mostNearby = 8;
let answering = false;

/**
 * @param {string} line
 * @param {Child[]} label
 */
const command = (line, ...label) => make("button", { name: "line", value: line, disabled: answering && !alwaysCommands.includes(line) }, ...label);

/** @param {string} id */
const spaced = (id) => id.replaceAll("_", " ");

/**
 * @param {string} name
 * @param {number} now
 * @param {number} max
 */
const gauge = (name, now, max) => make("label", name === "HP" ? "gauge health" : "gauge",
  make("span", "", name), make("b", "", `${now}/${max}`), make("meter", { max, value: now, low: max / 3, high: (max * 2) / 3, optimum: max }));

/** @param {Member} member */
const ledgerOf = ({ stats }) => Object.entries(stats).map(([id, { low, high }]) =>
  make("span", "", make("abbr", { title: spaced(id) }, id.slice(0, 3)), low === high ? ` ${low}` : ` ${low}–${high}`));

/**
 * @param {Member} member
 * @param {number} index
 */
function memberOf(member, index) {
  const { id, name, skills = [], pools = [], conditions = [] } = member;
  return make("article", "member",
    make("h3", "", command(`examine ${id}`, name),
      make("small", "", `${spaced(member.race)} ${spaced(member.calling)}, level ${member.level}`),
      index ? Object.assign(command(`lead ${id}`, "Lead"), { ariaLabel: `Let ${name} lead` }) : make("span", "tag", "leads")),
    make("div", "gauges", gauge("HP", member.hp, member.max_hp), ...pools.map((pool) => gauge(pool.name ?? spaced(pool.id), pool.now, pool.max))),
    make("p", "ledger", ...ledgerOf(member)),
    make("p", "skills",
      ...conditions.map((condition) => make("span", "tag bad", condition)),
      ...skills.map((skill) => skill.purpose === "checks" || !skill.ready ? make("span", "", skill.name) : command(`have ${id} use ${skill.id}`, skill.name))));
}

/**
 * @param {Item} item
 * @param {Member[]} party
 */
function itemOf(item, party) {
  const holder = party.find((member) => member.id === item.equipped_by);
  const verbs = [item.equipped_by ? "unequip" : item.slot ? "equip" : "use", "drop"];
  return make("li", item.useful ? "useful" : "",
    command(`examine ${item.ref}`, item.name, item.count > 1 && ` ×${item.count}`),
    make("small", "", holder?.name),
    ...verbs.map((verb) => Object.assign(command(`${verb} ${item.ref}`, verb), { ariaLabel: `${verb} ${item.name}` })));
}

/** @param {Thing} thing */
function nearbyOf(thing) {
  const address = tileAddress(thing, thing.locked);
  const verb = thing.hostile ? "attack" : thing.talks ? "talk to" : thing.kind === "item" ? "take" : thing.kind === "creature" ? "examine" : "go to";
  const button = command(`${verb} ${thing.ref}`, address && make("img", { src: address, alt: "" }), thing.name,
    thing.danger && make("small", "bad", dangers[thing.danger]), thing.locked && make("small", "", "locked"));
  return Object.assign(button, { title: `${verb} ${thing.name}`, className: thing.hostile ? "hostile" : "" });
}

/** @param {Turn} turn */
function actionsOf(turn) {
  if (["member", "skill", "puzzle", "text"].includes(turn.pause ?? "")) return [command("hint", "Hint"), command("cancel", "Step back")];
  if (turn.mode !== "explore" || !turn.party_lines || isRoom(turn)) return [];
  return ["Explore", "Attack", "Wait", "Rest", "Map", "Hint"].map((label) => command(label.toLowerCase(), label));
}

/**
 * @param {State} state
 * @param {string} layout
 * @param {string} cover is set while a page or the whole map has the room
 */
export function showPanels({ turn, options }, layout, cover) {
  const covered = cover && (layout === "board" || layout === "immersive");
  answering = Boolean(turn.typing) || turn.mode === "puzzle";
  const { party, inventory, party_lines: partyLines = 0 } = turn;
  const nearby = turn.pos && !turn.pause ? [...turn.things, ...(turn.places ?? [])].slice(0, mostNearby) : [];
  fill("party", ...(partyLines ? [make("h2", "", "The party"), ...party.map(memberOf)] : []));
  fill("inventory", make("h2", "", inventory.length ? "Carried" : "Nothing carried"), make("ul", "", ...inventory.map((item) => itemOf(item, party))));
  fill("nearby", ...nearby.map(nearbyOf));
  fill("status", ...turn.status.slice(layout === "board" || turn.mode === "ended" ? partyLines : 0).map((text) => make("p", "", ...prose(text))));
  fill("actions", ...(covered ? [make("button", { name: "back" }, "Back ", make("kbd", "", "Esc"))] : actionsOf(turn)));
  fill("menu", ...(turn.campaign ? [
    partyLines && command("party", "Ledger"), partyLines && command("legacy", "Legacy"), command("fame", "Hall of Fame"),
    options && make("button", { name: "options" }, "Options"), command("help", "Help"), command("title", "Games"), command("quit", "Quit"),
  ] : []));
}
