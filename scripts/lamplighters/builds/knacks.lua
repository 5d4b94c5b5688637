-- What a level can bring besides a skill. Many turn a hidden stat into something, and are only as good as it is.
local blows = require "builds.blows"
local food = require "builds.food"
local lantern = require "lib.lantern"
local powers = require "builds.powers"
local rolls = require "builds.rolls"
local story = require "lib.story"

-- What a knack can bring besides its rule, by the words for it.
local PERKS = {
  ["+3 health"] = { hp = 3 }, ["+1 armour"] = { armour = 1 },
  ["+1 wind"] = { pools = { stamina = 1 } }, ["+1 glim"] = { pools = { mana = 1 } }, ["+1 nerve"] = { pools = { psy = 1 } },
}

---Declares a knack. One whose rule is no help in a fight has a perk too, or a late offer would be three that were passed over for doing nothing.
---@param id string
---@param perk? string A key of PERKS.
---@return fun(fields: table)
local function knack(id, perk)
  return function(fields)
    if perk then
      fields[1] = ("%s; %s."):format(fields[1]:sub(1, -2), perk)
      for field, value in pairs(PERKS[perk]) do fields[field] = value end
    end
    powers.declare_knack(id)(fields)
  end
end

---So many parts of a stat, and at least 1.
local function share(member, stat, parts) return math.max(math.floor(member:stat(stat) / parts), 1) end

---A knack of using one stat in checks of another.
local function stand_in(stat, replaced, line)
  return {
    ("Checks use %s for %s, if higher."):format(stat, replaced),
    on_try = function(_, roll, it)
      if rolls.substitute(roll, replaced, it.owner:stat(stat)) then it.say(line) end
    end,
  }
end

---An `on_hit` that adds a share of a stat to some blows.
---@param applies fun(g, c): boolean
local function harder(applies, stat, parts, line)
  return function(g, c, it)
    if not (blows.stands(g.self) and applies(g, c)) then return end
    it.mention(line)
    blows.add(g, g.self, share(it.owner, stat, parts), it.source)
  end
end

local function target_is(...)
  local conditions = { ... }
  return function(g) return blows.is(g.self, unpack(conditions)) end
end

---Rules that bring an item on each new landing.
local function provides(id, line)
  return { on_arrive = function(g, _, it)
    it.say(line)
    g:give(id)
  end }
end

---A knack of knowing the skills for several kinds of check that share a stat.
local function schooling(stat, skills)
  return { ("Learns %s and %s, for checks of %s."):format(table.concat(skills, ", ", 1, #skills - 1), skills[#skills], stat), skills = skills }
end

local function refill(member, pool)
  local reserve = member:pool(pool)
  if reserve and reserve.now < reserve.max then member:apply { restore = { [pool] = 1 } } end
end

-- Schoolings, which some callings share.
knack("hard_school", "+3 health") (schooling("strength", { "heave", "climb", "insist" }))
knack("misspent_youth", "+3 health") (schooling("dexterity", { "creep", "tinker", "sprint" }))
knack("evening_classes", "+3 health") (schooling("intelligence", { "reason", "recall", "notice" }))
knack("wide_reading", "+3 health") (schooling("knowledge", { "haggle", "judge", "taste" }))
knack("chapel_upbringing", "+3 health") (schooling("willpower", { "grit", "coax", "outlast" }))

-- Porters.
knack("brute_force", "+1 wind") (stand_in("strength", "dexterity", "{owner} finds that it can be done by force."))
knack "wide_load" {
  "Blows also deal another enemy a quarter of strength.",
  on_hit = function(g, _, it)
    local neighbour = blows.stands(g.self) and blows.around(g, g.self)[1]
    if not neighbour then return end
    it.mention("{owner} turns round, and the backswing finds somebody.")
    blows.add(g, neighbour, share(it.owner, "strength", 4), it.source)
  end,
}
knack "warmed_up" { "Being hurt restores 1 wind.", on_hurt = function(_, _, it) refill(it.owner, "stamina") end }
knack "firemans_lift" {
  "Once a landing, saves a dying friend, for 5 health.",
  name = "fireman's lift",
  party = { on_dying = function(_, c, it)
    if c.member.hp > 0 or c.member == it.owner or it.owner.hp <= 5 or not it.once() then return end
    it.say("{owner} gets {member} over one shoulder, and out of it.")
    c.member.hp, c.member.position = 1, "back"
    it.owner:hurt(5, "a rescue")
  end },
}

-- Sweeps.
knack("the_thin_way", "+1 wind") (stand_in("dexterity", "strength", "{owner} finds a way that needs no lifting."))
knack "first_up" {
  "First blow at each enemy adds half their dexterity.",
  on_hit = harder(function(g) return blows.first(g.self, "swept") end, "dexterity", 2, "{owner} is in before it is ready."),
}
knack "face_full_of_soot" {
  "Each enemy that hurts them is stunned, once.",
  on_hurt = function(g, _, it)
    if not blows.first(g.self, "sooted") then return end
    it.mention("Hitting {owner} raises a good deal of soot.")
    g.self:inflict("stunned", 1)
  end,
}
knack("perks", "+1 wind") {
  "Each check that they pass also finds 2 pence.",
  on_check = function(g, c, it)
    if c.result ~= "success" then return end
    it.say("Something has stuck to {owner}'s sleeve.")
    story.pay(g, 2)
  end,
}

-- Wickmen.
knack "slow_match" {
  "Kindle also sets fire to the floor under its target.",
  on_hit = function(g, c, it)
    if c.source ~= "kindle" or not blows.stands(g.self) then return end
    it.mention("{owner}'s fire takes root.")
    g.board:lay("fire", g.self.row, g.self.col)
  end,
}
knack "second_hand_light" {
  "Whatever dies alight restores 1 glim.",
  name = "second-hand light",
  party = { on_kill = function(g, _, it)
    if blows.is(g.self, "burning") then refill(it.owner, "mana") end
  end },
}
knack "hot_spot" {
  "Blows at anything alight add a third of intelligence.",
  on_hit = harder(target_is("burning"), "intelligence", 3, "{owner} works out where it is hottest."),
}
knack("last_drop", "+1 glim") {
  "Each flask gives extra oil: half their willpower.",
  party = { on_flask = function(g, _, it)
    it.say("{owner} outstares the flask.")
    lantern.pour(g, share(it.owner, "willpower", 2))
  end },
}

-- Copyists.
knack("by_the_book", "+1 nerve") (stand_in("knowledge", "wisdom", "{owner} has read about this."))
knack("fair_copy", "+1 nerve") {
  "+3 to a check straight after a friend's success.",
  on_try = function(g, roll, it)
    local model = g.vars.last_success
    if not model or model == it.owner then return end
    it.say(("{owner} does it just as %s would: +3."):format(model.name))
    roll.total = roll.total + 3
  end,
}
knack "small_print" {
  "Blows at the stunned add half their knowledge.",
  on_hit = harder(target_is("stunned"), "knowledge", 2, "{owner} draws its attention to the small print."),
}
knack("prompter", "+3 health") {
  "Friends' checks use this member's knowledge, if higher.",
  party = { on_try = function(_, roll, it)
    if rolls.substitute(roll, "knowledge", it.owner:stat("knowledge")) then it.say("{owner} supplies the word, in a whisper.") end
  end },
}

-- Nurses.
knack "ward_round" {
  "Each kill heals the worst hurt: a fifth of wisdom.",
  party = { on_kill = function(g, _, it)
    local patient = food.worst_hurt(g)
    if patient.hp == patient.max_hp then return end
    it.mention("{owner} uses the pause to do a round.")
    patient:heal(share(it.owner, "wisdom", 5))
  end },
}
knack("up_you_get", "+1 nerve") {
  "A friend who failed gets +4 on their next check.",
  party = {
    on_try = function(_, roll, it)
      if not roll.member.vars.encouraged then return end
      it.say("{owner} tells {member} that last time didn't count: +4.")
      roll.member.vars.encouraged, roll.total = false, roll.total + 4
    end,
    on_check = function(_, c, it)
      if c.result == "fail" and c.member ~= it.owner then c.member.vars.encouraged = true end
    end,
  },
}
knack("invalid_cookery", "+1 nerve") {
  "Food heals more, by half their knowledge.",
  party = { on_meal = function(_, meal, it)
    if meal.member.hp == meal.member.max_hp then return end
    it.say("{owner} has done something to it with a nutmeg.")
    meal.member:heal(share(it.owner, "knowledge", 2))
  end },
}
knack "kindest_thing" {
  "Blows finish anything left with under half their wisdom.",
  on_hit = function(g, _, it)
    local creature = g.self
    if not blows.stands(creature) or 2 * creature.hp >= it.owner:stat("wisdom") or creature.type == "boss" then return end
    it.mention("{owner} says that this won't hurt, and is quick.")
    blows.hurt(g, creature, creature.hp)
  end,
}

-- Knockers.
knack "long_arm" {
  "Weapon blows from the back rank do double.",
  on_hit = function(g, c, it)
    if it.owner.position ~= "back" or not (blows.stands(g.self) and blows.by_weapon(c)) then return end
    it.mention("{owner} raps twice, over everybody's heads.")
    blows.add(g, g.self, c.damage, it.source)
  end,
}
knack "rude_awakening" {
  "The first peashot at each enemy stuns it.",
  on_hit = function(g, c, it)
    if c.source ~= "peashot" or not blows.first(g.self, "woken") then return end
    it.mention("{owner} gets it in the ear.")
    g.self:inflict("stunned", 1)
  end,
}
knack "bright_and_early" {
  "Each new landing heals everyone by their spirit.",
  party = { on_arrive = function(g, _, it)
    if story.worst_wound(g) == 0 then return end
    it.say("{owner} announces a lovely day.")
    g:apply { heal_all = share(it.owner, "spirit", 1) }
  end },
}
knack("knock_again", "+1 wind") {
  "Unless tired, rerolls a failed check, and is then tired.",
  on_retry = function(g, roll, it)
    if not rolls.fails(roll) or it.owner.fatigue >= 40 then return end
    it.say("{owner} has never taken the first no.")
    rolls.again(g, roll)
    it.owner.fatigue = 60
  end,
}

-- Darners.
knack "loose_end" {
  "Each blow at one enemy adds 1 more, to 5.",
  on_hit = function(g, _, it)
    local creature = g.self
    if not blows.stands(creature) then return end
    local pulled = creature.vars.pulled or 0
    creature.vars.pulled = math.min(pulled + 1, 5)
    if pulled == 0 then return end
    it.mention("{owner} has hold of an end, and keeps pulling.")
    blows.add(g, creature, pulled, it.source)
  end,
}
knack "rag_bag" { "Makes a plaster on each new landing.", party = provides("plaster", "{owner} has run something up on the way down.") }
knack "dropped_stitch" {
  "Each check that they pass frays the Moth by 2%.",
  on_check = function(g, c, it)
    if c.result ~= "success" then return end
    it.say("{owner} pockets a grey thread. Far below, a row goes.")
    g.vars.frayed = g.vars.frayed + 2
  end,
}
knack "invisible_mending" {
  "When hurt, mends up to a sixth of their dexterity.",
  on_hurt = function(_, c, it)
    it.mention("{owner} darns it while it is fresh.")
    it.owner.hp = it.owner.hp + math.min(c.damage - 1, share(it.owner, "dexterity", 6))
  end,
}

-- Townies.
knack("regular_customer", "+3 health") { "Traders charge a third less." }
knack("stiff_upper_lip", "+1 armour") (stand_in("willpower", "endurance", "{owner} has queued for longer than this."))

-- Mudlarks.
knack("low_tide", "+3 health") {
  "Each new landing, finds pence: a fifth of their vitality.",
  party = { on_arrive = function(g, _, it)
    it.say("{owner} has an arm down the drain already.")
    story.pay(g, share(it.owner, "vitality", 5))
  end },
}
knack "slippery_customer" {
  "Each enemy that hurts them slithers, once.",
  on_hurt = function(g, _, it)
    if not blows.first(g.self, "slipped") then return end
    it.mention("It cannot get a grip on {owner}, and loses its feet.")
    g.self:inflict("slithering", 3)
  end,
}

-- Clinkers.
knack "red_hot" {
  "At half health or less, blows set enemies alight.",
  on_hit = function(g, _, it)
    if 2 * it.owner.hp > it.owner.max_hp or not blows.stands(g.self) then return end
    it.mention("{owner} has begun to glow at the knuckles.")
    g.self:inflict("burning")
  end,
}
knack "boiler_plate" { "Proof against fire, wax, rash, dust and charms.", immune = { "burning", "waxed", "rash", "dusty", "charmed" } }

-- Owlers.
knack "stoop" {
  "At 40 oil or less, blows add half their wisdom.",
  on_hit = harder(lantern.is_low, "wisdom", 2, "{owner} comes out of the dusk without a sound."),
}
knack("night_watch", "+3 health") { "Nothing comes looking for you until the lantern is out." }

-- Tallows.
knack "guttering" {
  "Each blow that hurts them gives 1 oil.",
  on_hurt = function(g, _, it)
    it.mention("{owner} runs a little, and holds it over the lantern.")
    lantern.sip(g, -1)
  end,
}
knack "topped_up" {
  "Each flask poured heals them by their vitality.",
  party = { on_flask = function(_, _, it)
    if it.owner.hp == it.owner.max_hp then return end
    it.say("{owner} is allowed to lick the flask.")
    it.owner:heal(share(it.owner, "vitality", 1))
  end },
}

-- Rats.
condition "gnawed" { "Each dose takes 2 from its armour.", adjective = "gnawed", stacks = 5, armour = -2 }
knack "chisel_teeth" {
  "Each blow takes 2 armour off the enemy, for good.",
  on_hit = function(g)
    if blows.stands(g.self) then g.self:inflict("gnawed") end
  end,
}
knack "cheek_pouches" { "Produces a crust on each new landing.", party = provides("crust", "{owner} has been keeping something by.") }
