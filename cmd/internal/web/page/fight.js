// A fight: a row for each enemy and each member, and what a click on one means.

/** @import {Cell, Condition, Member, Move, Thing, Turn} from "../types.js" */
/** @import {Child} from "./dom.js" */
import { hasOrders, isReady } from "./buttons.js";
import { make } from "./dom.js";
import { say } from "./words.js";

/** @param {Thing} thing */
const isFighter = ({ kind, hostile, max_hp: most, conditions }) => kind === "creature" && Boolean(hostile || most || conditions);

/** @param {Thing} thing */
export const windsUp = ({ intent }) => Boolean(intent) && intent?.do !== "move" && intent?.do !== "wait";

/**
 * A click on an enemy or a member answers the question of whom, and otherwise attacks the one or lists the other's orders.
 * @param {Turn} turn
 * @param {{thing: string} | {member: string}} clicked
 * @returns {Move | undefined}
 */
function moveOn({ pause, choices }, clicked) {
  const [command, id] = "thing" in clicked ? ["attack", clicked.thing] : ["orders", clicked.member];
  const choice = pause === "target" && choices.find((target) => target.id === id);
  if (choice) return { choice: choice.key };
  return isReady(command) && (pause !== "target" || command === "orders") ? { command, ...clicked } : undefined;
}

/**
 * What a click on the map means in a fight, or false if it means what it does elsewhere.
 * @param {Turn} turn
 * @param {Cell} cell
 * @returns {Move | undefined | false}
 */
export function moveAt(turn, { row, col }) {
  const enemy = turn.things.find((thing) => thing.hostile && row >= thing.row && row < thing.row + thing.height && col >= thing.col && col < thing.col + thing.width);
  if (turn.aim) return { choice: `${row} ${col}` };
  if (enemy && turn.fight) return moveOn(turn, { thing: enemy.ref });
  // A slip of the hand must not walk away from orders that are waiting.
  return turn.pause === "order" || turn.pause === "target" || hasOrders(turn) ? undefined : false;
}

/**
 * @param {Move | undefined} move
 * @param {string} className
 * @param {Child[]} children
 */
function rowOf(move, className, ...children) {
  const { choice, command, ...slots } = move ?? {};
  const button = make("button", { name: choice ? "choice" : "command", value: choice ?? command ?? "", className: `fighter ${className}`, disabled: !move }, ...children);
  Object.assign(button.dataset, slots);
  return button;
}

/**
 * A bar of health, with what is about to be lost hatched.
 * @param {number} now
 * @param {number} most
 * @param {number} [losing]
 */
function barOf(now, most, losing = 0) {
  const [kept, lost] = [Math.max(now - losing, 0), Math.min(losing, now)].map((health, index) => {
    const part = make("span", index ? "lost" : "kept");
    part.style.width = `${(100 * health) / most}%`;
    return part;
  });
  return make("span", "bar", kept, lost);
}

/** @param {Condition[]} [conditions] */
export const conditionTags = (conditions = []) => conditions.map(({ name, doses = 0, turns, harmful }) => make("span", harmful ? "tag bad" : "tag good", say("row_condition", name, doses, turns)));

/**
 * A member's degree of fatigue in words, if any. It comes before the conditions that pass.
 * @param {Member} member
 */
export const fatigueOf = ({ conditions = [], condition_details: details = [] }) => conditions.slice(0, conditions.length - details.length).map((degree) => say("condition", degree));

/**
 * The enemies, by name, since an order of distance would change at every step.
 * @param {Turn} turn
 */
export function enemiesOf(turn) {
  const enemies = turn.things.filter(isFighter).sort((a, b) => a.name.localeCompare(b.name) || (a.number ?? 0) - (b.number ?? 0));
  return enemies.length > 0 && make("div", "side scrolls", ...enemies.map((enemy) => rowOf(moveOn(turn, { thing: enemy.ref }), "enemy",
    make("b", "", say("numbered", enemy.name, enemy.number ?? 0)), barOf(enemy.hp ?? enemy.health ?? 0, enemy.max_hp ?? 100),
    make("span", "figures", enemy.max_hp && `${enemy.hp}/${enemy.max_hp}`),
    make("span", "remarks",
      enemy.intent && make("span", windsUp(enemy) ? "danger" : "hint", windsUp(enemy) && "! ", enemy.intent.text),
      ...conditionTags(enemy.conditions), enemy.shielded && make("small", "", say("row_shielded"))))));
}

/** @param {Turn} turn */
export const membersOf = (turn) => turn.party.map((member, place) => {
  const { id, name, hp, max_hp: most, position, incoming, order, pools = [] } = member;
  return rowOf(moveOn(turn, { member: id }), member.badly_hurt ? "friend hurt" : "friend",
    make("b", "", !turn.choices.length && place < 9 && make("kbd", "", String(place + 1)), name), barOf(hp, most, incoming?.high), make("span", "figures", `${hp}/${most}`),
    make("span", "remarks",
      position && make("span", "tag", say("row_rank", position)),
      incoming && make("span", "danger", say("row_incoming", incoming.low, incoming.high, incoming.low < incoming.high)),
      ...conditionTags(member.condition_details), ...fatigueOf(member).map((degree) => make("small", "", degree)),
      ...pools.map((pool) => make("small", "pool", say("pool_status", pool.name, pool.now, pool.max)))),
    order && make("span", "order", order));
});
