// A member of the party, outside a fight.

/** @import {Member, Names, Turn} from "../types.js" */
/** @import {Child} from "./dom.js" */
import { commandOn, isOffered, opener } from "./buttons.js";
import { make } from "./dom.js";
import { conditionTags, fatigueOf } from "./fight.js";
import { say } from "./words.js";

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
export const healthOf = (name, member) => Object.assign(gauge(name, member.hp, member.max_hp, member.badly_hurt), { className: "gauge health" });

/**
 * @param {Member} member
 * @param {Names} names
 */
const ledgerOf = ({ stats }, names) => Object.entries(stats).map(([id, { low, high }]) =>
  make("span", "", make("abbr", { title: names.stat[id] }, names.short_stat[id]), low === high ? ` ${low}` : ` ${low}–${high}`));

/**
 * A button for each of a member's secrets that is still to be guessed, and a tag for each that is known.
 * @param {Member} member
 */
const secretsOf = ({ id, secrets = [] }) => secrets.map(({ kind, name = "", known = false }) => known ? make("span", "tag", say("secret_held", kind, name, true))
  : Object.assign(opener("guess", `${id} ${kind}`, say("secret_held", kind, name, false)), { className: "guess" }));

/**
 * The heading and the entries of the menu for guessing a secret: the member's tells, and then all that it might be.
 * @param {Turn} turn
 * @param {string} whose a member's id and a kind of secret
 * @returns {[string, Child[]]}
 */
export function guessesOf({ party, secrets = [] }, whose) {
  const member = party.find(({ id }) => whose.startsWith(`${id} `));
  if (!member) return ["", []];
  const kind = whose.slice(member.id.length + 1);
  return [say("guess_title", member.name, kind), [
    ...(member.tells ?? [say("no_tells")]).map((tell) => make("p", "", tell)),
    ...secrets.filter(({ secret }) => secret === kind).map(({ id, name, text }) => commandOn("guess", { thing: `${member.id} ${id}` }, name, make("small", "", text))),
  ]];
}

/**
 * @param {Member} member
 * @param {boolean} leads
 * @param {Names} names
 */
export function memberOf(member, leads, names) {
  const { id, name, skills = [], pools = [], position } = member;
  const otherRank = position === "front" ? "rear" : "front";
  return make("article", "member",
    make("h3", "", commandOn("examine", { thing: id }, name),
      member.race && make("small", "", say("panel_member", names.race[member.race] ?? "", names.calling[member.calling] ?? "", member.level)),
      leads ? member.race && make("span", "tag", say("tag_leads")) : Object.assign(commandOn("lead", { member: id }, say("button_lead")), { ariaLabel: say("button_lead_member", name) })),
    make("div", "gauges", healthOf(say("panel_health"), member), ...pools.map((pool) => gauge(pool.name, pool.now, pool.max))),
    member.about && make("p", "about", member.about),
    make("p", "ledger", ...ledgerOf(member, names)),
    (member.secrets || isOffered("chat")) && make("p", "skills", ...secretsOf(member),
      isOffered("chat") && Object.assign(commandOn("chat", { member: id }, say("button_chat")), { ariaLabel: say("button_chat_member", name) })),
    make("p", "skills",
      position && Object.assign(commandOn(otherRank, { member: id }, say("row_rank", position)), { className: "tag", title: say("button_change_rank", name, position) }),
      ...fatigueOf(member).map((degree) => make("span", "tag bad", degree)), ...conditionTags(member.condition_details),
      ...(member.quirks ?? []).map((quirk) => make("span", { className: "tag", title: quirk.text }, quirk.name)),
      ...skills.map((skill) => skill.purpose === "checks" || !skill.ready ? make("span", "", skill.name) : commandOn("use", { member: id, thing: skill.name }, skill.name))));
}
