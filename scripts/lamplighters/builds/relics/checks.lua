-- Relics that bend checks and the ledger.
local lantern = require "lib.lantern"
local powers = require "builds.powers"
local rolls = require "builds.rolls"
local story = require "lib.story"

local relic = powers.declare_relic

local function known_exactly(member, stat)
  local known = member:known(stat)
  return known ~= nil and known.low == known.high
end

relic "bent_sixpence" {
  "Once a landing, a failed check is rolled again.",
  on_retry = function(g, roll, it)
    if not (rolls.fails(roll) and it.once()) then return end
    it.say("The sixpence comes down on its edge. Best of two.")
    rolls.again(g, roll)
  end,
}

relic "hairnet" {
  "The wearer's failed checks become partial successes, for 3 health each.",
  worn = true,
  on_verdict = function(_, roll, it)
    if not rolls.fails(roll) or it.owner.hp <= 3 then return end
    it.say("The hairnet catches {owner}, by the hair.")
    it.owner:hurt(3, "a hairnet")
    rolls.make_partial(roll)
  end,
}

relic "elbow_grease" {
  "Over 40 oil, a partial success burns 7 and becomes a success.",
  name = "pot of elbow grease",
  on_verdict = function(g, roll, it)
    if not rolls.is_partial(roll) or lantern.is_low(g) then return end
    it.say("A dab of elbow grease does the rest.")
    lantern.pour(g, -7)
    roll.total = roll.dc
  end,
}

relic "apron_string" {
  "Whoever has most of a check's first stat helps anyone else who tries it: +2.",
  on_try = function(g, roll, it)
    local best = roll.member
    for _, member in ipairs(g.party) do
      if member:stat(roll.primary) > best:stat(roll.primary) then best = member end
    end
    if best == roll.member then return end
    it.say(("The apron string tugs %s over to help."):format(best.name))
    roll.total = roll.total + 2
  end,
}

relic "red_pencil" {
  "A check that falls short reveals its first stat exactly.",
  on_verdict = function(_, roll, it)
    if roll.total >= roll.dc or known_exactly(roll.member, roll.primary) then return end
    it.say("The red pencil gives a mark out of twenty.")
    roll.member:apply { reveal = roll.primary }
  end,
}

relic "certificate" {
  "Checks get +2 if you know their first stat exactly. Reveals one stat each landing.",
  name = "framed certificate",
  on_try = function(_, roll, it)
    if not known_exactly(roll.member, roll.primary) then return end
    it.say("{member} has a certificate for this.")
    roll.total = roll.total + 2
  end,
  on_arrive = function(g, _, it)
    local member = g:pick(g.party)
    for _, stat in ipairs(g.rng:shuffle { "strength", "dexterity", "constitution", "intelligence", "wisdom", "knowledge" }) do
      if not known_exactly(member, stat) then
        it.say("The certificate has a new line on it.")
        return member:apply { reveal = stat }
      end
    end
  end,
}

relic "swear_box" {
  "Every failed check pays 3 pence.",
  on_check = function(g, c, it)
    if c.result ~= "fail" then return end
    it.say("{member} says a word, and the swear box rings.")
    story.pay(g, 3)
  end,
}

relic "dunces_cap" {
  "When the wearer fails a check, its first stat rises by 2, for good.",
  name = "dunce's cap", worn = true,
  on_verdict = function(_, roll, it)
    if not rolls.fails(roll) then return end
    it.say("Under the dunce's cap, something sinks in.")
    it.owner:apply { train = { [roll.primary] = 2 } }
  end,
}
