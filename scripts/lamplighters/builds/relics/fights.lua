-- Relics of fire, water, pushes, stuns and ranks.
local blows = require "builds.blows"
local lantern = require "lib.lantern"
local powers = require "builds.powers"

local relic = powers.declare_relic

condition "sodden" { "It is wet through, and its blows do 2 less.", adjective = "sodden", lasts = 3, damage = -2, cures = "burning" }

relic "flint_ring" {
  "The wearer's blows set enemies alight, for 1 oil a time.",
  worn = true,
  on_hit = function(g, _, it)
    local creature = g.self
    if not blows.stands(creature) or blows.is(creature, "burning") or g.vars.oil == 0 then return end
    creature:inflict("burning")
    if not blows.is(creature, "burning") then return end
    it.mention("The flint ring strikes a light off it.")
    lantern.sip(g, 1)
  end,
}

relic "leaky_ladle" {
  "The wearer's first blow at each enemy slops 2 oil under it.",
  worn = true,
  on_hit = function(g, _, it)
    local creature = g.self
    if g.vars.oil < 2 or not blows.first(creature, "ladled") then return end
    g.board:lay("spill", creature.row, creature.col)
    if g.board:tile(creature.row, creature.col) ~= "spill" then return end
    it.mention("The ladle dribbles oil round its feet.")
    lantern.sip(g, 2)
  end,
}

relic "bellows" {
  "When something dies alight, enemies within two steps take 4 and catch fire.",
  name = "pair of bellows",
  on_kill = function(g, _, it)
    local near = blows.is(g.self, "burning") and blows.around(g, g.self) or {}
    if #near > 0 then it.say("The bellows cough, and the fire moves house.") end
    for _, creature in ipairs(near) do
      if blows.stands(creature) then creature:inflict("burning") end
      blows.add(g, creature, 4, it.source)
    end
  end,
}

relic "bath_sponge" {
  "Whatever hurts the wearer is soaked: it hits for 2 less, and will not burn.",
  worn = true,
  on_hurt = function(g, _, it)
    if not blows.stands(g.self) then return end
    it.mention("It gets the bath sponge, and all that was in it.")
    g.self:inflict("sodden")
  end,
}

relic "galvanic_belt" {
  "The wearer's blows also shock a nearby enemy for half, and stun anything wet.",
  worn = true,
  on_hit = function(g, c, it)
    local creature = g.self
    if not blows.stands(creature) then return end
    local neighbour, wet = blows.around(g, creature)[1], blows.is_wet(g, creature)
    if neighbour or wet then it.mention("The galvanic belt crackles, and {owner}'s hair stands up.") end
    if wet then
      creature:cure("sodden")
      creature:cure("wet")
      creature:inflict("stunned", 1)
    end
    if neighbour then blows.add(g, neighbour, c.damage / 2, it.source) end
  end,
}

relic "toffee_hammer" {
  "Blows do double to anything stunned or on its back.",
  on_hit = function(g, c, it)
    if not (blows.stands(g.self) and blows.is(g.self, "stunned", "upturned")) then return end
    it.mention("While it is keeping still, the toffee hammer has a turn.")
    blows.add(g, g.self, c.damage, it.source)
  end,
}

relic "bedspring" {
  "Whatever hurts the wearer from close by is thrown back two steps, into whatever is there.",
  worn = true,
  on_hurt = function(g, _, it)
    local creature = g.self
    if not blows.stands(creature) or creature.distance > 1 or creature.type == "boss" then return end
    it.mention("The bedspring takes it personally.")
    creature:push(2)
  end,
}

relic "pincushion" {
  "Whatever hurts the wearer takes as much itself. A guard draws more blows.",
  worn = true,
  on_hurt = function(g, c, it)
    it.mention("It finds the pincushion, pins first.")
    blows.add(g, g.self, c.damage, it.source)
  end,
}

relic "dance_card" {
  "Anyone hurt to half health in front changes places with somebody fitter behind.",
  on_hurt = function(g, c, it)
    local hurt = c.member
    if hurt.position ~= "front" or 2 * hurt.hp > hurt.max_hp then return end
    local partner = hurt
    for _, member in ipairs(g.party) do
      if member.position == "back" and member.hp > partner.hp and 2 * member.hp > member.max_hp then partner = member end
    end
    if partner == hurt then return end
    it.say(("The dance card says %s. %s sits this one out."):format(partner.name, hurt.name))
    partner.position, hurt.position = "front", "back"
  end,
}

relic "stone_bottle" {
  "Whenever an enemy falls, the back rank regains a fifth of its health.",
  name = "hot-water bottle",
  on_kill = function(g, _, it)
    for _, member in ipairs(g.party) do
      if member.position == "back" and member.hp < member.max_hp then
        it.mention("The hot-water bottle goes along the back rank.")
        member:heal(math.ceil(member.max_hp / 5))
      end
    end
  end,
}
