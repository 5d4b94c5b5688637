// What goes in each panel around the story.

/** @import {State} from "../types.js" */
/** @import {Child} from "./dom.js" */
import { actionsOf, opener, shortcutsOf } from "./buttons.js";
import { make, prose } from "./dom.js";
import { enemiesOf, membersOf } from "./fight.js";
import { healthOf, memberOf } from "./party.js";
import { itemOf, nearbyIn, nearbyOf } from "./things.js";
import { say } from "./words.js";

/**
 * The panels' children, by the ids of their elements.
 * @param {State} state
 * @param {string} layout
 * @returns {Record<string, Child[]>}
 */
export function panelsOf(state, layout) {
  const { turn } = state;
  const { party, inventory, names, party_lines: partyLines = 0 } = turn;
  const inStatus = turn.fight && (!partyLines || layout === "immersive");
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
    actions: actionsOf(turn),
    menu: turn.campaign ? [...shortcutsOf(state), opener("game", "", say("button_menu"))] : [],
  };
}
