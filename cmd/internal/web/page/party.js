// A member of the party, outside a fight.

/** @import {Member, Names} from "../types.js" */
import { commandOn } from "./buttons.js";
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
    make("p", "ledger", ...ledgerOf(member, names)),
    make("p", "skills",
      position && Object.assign(commandOn(otherRank, { member: id }, say("row_rank", position)), { className: "tag", title: say("button_change_rank", name, position) }),
      ...fatigueOf(member).map((degree) => make("span", "tag bad", degree)), ...conditionTags(member.condition_details),
      ...skills.map((skill) => skill.purpose === "checks" || !skill.ready ? make("span", "", skill.name) : commandOn("use", { member: id, thing: skill.name }, skill.name))));
}
