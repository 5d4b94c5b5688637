-- Every relic, knack and people, each by what would not happen without it.
local burning = require "lib.burning"
local powers = require "builds.powers"
local relics = require "builds.relics"
local rules = require "builds.rules"

local STURDY, ROW, COL = 200, 7, 8

local function recruit(g, name, who)
  local stats = { luck = 10 }
  for _, stat in ipairs(powers.STATS) do stats[stat] = (who.stats or {})[stat] or 10 end
  local member = g:join { name = name, race = who.race or "townie", calling = who.calling or "porter", stats = stats, skills = who.skills, quirks = {} }
  member.max_hp, member.position = STURDY, "front"
  member.hp = STURDY
  return member
end

---Sets the scene: Ann and Bob, both ordinary but for `who`, in the emptied Lantern Room.
local function stage(g, who)
  g:find("moth"):remove()
  for _, cell in ipairs(g.board:cells("dawn_crack")) do g.board:set_tile(cell.row, cell.col, "grating") end
  g:move_to(ROW, COL)
  g.vars.sparing = true
  local strangers = g.party
  local ann, bob = recruit(g, "Ann", who), recruit(g, "Bob", {})
  for _, stranger in ipairs(strangers) do stranger:apply { leave = true } end
  return ann, bob
end

---Something to hit, so many steps east and south.
local function foe(g, east, south, id)
  local creature = g:spawn(id or "heron", ROW + (south or 0), COL + (east or 1))
  creature.max_hp = 100
  creature.hp = 100
  return creature
end

-- These put a moment to the rules, with `g.self` as the engine would have it.
local function about(g, creature, member)
  return setmetatable({ self = creature, member = member }, { __index = function(_, key)
    local value = g[key]
    if type(value) ~= "function" then return value end
    return function(_, ...) return value(g, ...) end
  end })
end

local function hit(g, member, creature, source)
  local before = creature.hp
  rules.on_hit(about(g, creature, member), { member = member, damage = 6, source = source or "ladder_rung" })
  return before - (creature.exists and creature.hp or 0)
end

local function hurt(g, member, creature)
  rules.on_hurt(about(g, creature, member), { member = member, damage = 6 })
  return creature
end

---A check's total, against a dc of 12. Its dice are lower than any could be, so that a second roll shows.
local function total(g, member, first, primary)
  return rules.adjust_check(g, { member = member, primary = primary or "strength", secondary = "spirit", dc = 12, dice = -50, total = first })
end

local function checked(g, member, result) rules.on_check(g, { member = member, result = result }) end
local function arrive(g) rules.on_arrive(g, { first = true }) end
local function is(creature, condition) return creature:turns_of(condition) ~= nil end

local function alight(creature)
  creature:inflict("burning")
  return creature
end

local function stunned(creature)
  creature:inflict("stunned", 3)
  return creature
end

local function oil_after(g, oil, turns, action)
  g.vars.oil, g.vars.burn, g.vars.wick = oil, 5, 5
  for _ = 1, turns do burning.turn(g, { action = action }) end
  return g.vars.oil
end

local function known(member, stat) return member:known(stat) and member:known(stat).low == member:known(stat).high end
local function spend(member, pool) member:apply { restore = { [pool] = -99 } } end

-- Each is a function of g, Ann and Bob that is true only if Ann has the relic or the knack, and perhaps who Ann is.
local PROOFS = {
  bent_sixpence = function(g, ann) return total(g, ann, 0) > 50 and total(g, ann, 0) == 0 end,
  hairnet = function(g, ann, bob) return total(g, ann, 0) == 8 and ann.hp == STURDY - 3 and total(g, bob, 0) == 0 end,
  elbow_grease = function(g, ann) return total(g, ann, 8) == 12 and g.vars.oil == 93 and total(g, ann, 7) == 7 end,
  apron_string = { stats = { strength = 15 }, function(g, ann, bob) return total(g, bob, 10) == 12 and total(g, ann, 10) == 10 end },
  red_pencil = function(g, ann) return total(g, ann, 11) and known(ann, "strength") end,
  certificate = function(g, ann)
    ann:apply { reveal = "strength" }
    return total(g, ann, 10) == 12 and total(g, ann, 10, "wisdom") == 10
  end,
  swear_box = function(g, ann) return checked(g, ann, "fail") or g.vars.pence == 9 end,
  dunces_cap = function(g, ann) return total(g, ann, 0) and ann:stat("strength") == 12 end,
  penny_slot = function(g) return oil_after(g, 26, 5) == 28 and g.vars.pence == 5 end,
  blue_chimney = function(g) return oil_after(g, 40, 25) == 37 end,
  burglars_mask = function(g, ann) return hit(g, ann, foe(g)) == 0 and oil_after(g, 40, 0) and hit(g, ann, foe(g, 2)) == 3 end,
  burning_glass = function(g, ann) return hit(g, ann, foe(g)) and is(g:find("heron"), "burning") end,
  toasting_fork = function(g) return oil_after(g, 50, 0) and alight(foe(g)):hurt(100) or g.vars.oil == 55 end,
  nightcap = function(g) return oil_after(g, 50, 60, "rest") == 50 and #g.board:creatures() == 1 end,
  flint_ring = function(g, ann) return hit(g, ann, foe(g)) and is(g:find("heron"), "burning") and g.vars.oil == 99 end,
  leaky_ladle = function(g, ann) return hit(g, ann, foe(g)) and g.board:tile(ROW, COL + 1) == "spill" and g.vars.oil == 98 end,
  bellows = function(g)
    local near = foe(g, 2)
    alight(foe(g)):hurt(100)
    return is(near, "burning") and near.hp == 96
  end,
  bath_sponge = function(g, ann) return is(hurt(g, ann, foe(g)), "sodden") end,
  galvanic_belt = function(g, ann)
    local wet, near = foe(g), foe(g, 2)
    wet:inflict("wet")
    return hit(g, ann, wet) and is(wet, "stunned") and near.hp == 97
  end,
  toffee_hammer = function(g, ann) return hit(g, ann, stunned(foe(g))) == 6 and hit(g, ann, foe(g, 2)) == 0 end,
  bedspring = function(g, ann) return hurt(g, ann, foe(g)).col == COL + 3 end,
  pincushion = function(g, ann) return hurt(g, ann, foe(g)).hp == 94 end,
  dance_card = function(g, ann, bob)
    ann.hp, bob.position = 100, "back"
    return hurt(g, ann, foe(g)) and ann.position == "back" and bob.position == "front"
  end,
  stone_bottle = function(g, ann, bob)
    ann.hp, bob.hp, bob.position = 10, 10, "back"
    return foe(g):hurt(100) or bob.hp == 50 and ann.hp == 10
  end,
  tablecloth = function(g, ann, bob)
    bob.hp = 10
    return powers.signal(g, "on_meal", { member = ann, health = 4 }) or bob.hp == 14
  end,
  mincer = function(g) return foe(g):hurt(100) or foe(g):hurt(100) or g:count("pasty") == 1 end,
  savings_book = function(g) return arrive(g) or g.vars.pence == 8 end,
  return_ticket = function(g, ann) return ann:apply { die = true } or ann.in_party and ann.hp == 100 and not g:has("return_ticket") end,
  hand_me_down = { stats = { knowledge = 18 }, function(_, ann, bob) return ann:apply { die = true } or bob:stat("knowledge") == 18 end },

  hard_school = function(_, ann) return ann:has("insist") end,
  misspent_youth = function(_, ann) return ann:has("sprint") end,
  evening_classes = function(_, ann) return ann:has("notice") end,
  wide_reading = function(_, ann) return ann:has("judge") end,
  chapel_upbringing = function(_, ann) return ann:has("outlast") end,
  brute_force = { stats = { strength = 18 }, function(g, ann) return total(g, ann, 10, "dexterity") == 14 end },
  wide_load = { stats = { strength = 16 }, function(g, ann)
    local near = foe(g, 2)
    return hit(g, ann, foe(g)) and near.hp == 96
  end },
  warmed_up = function(g, ann) return spend(ann, "stamina") or hurt(g, ann, foe(g)) and ann:pool("stamina").now == 1 end,
  firemans_lift = function(_, ann, bob) return bob:apply { die = true } or bob.in_party and ann.hp == STURDY - 5 end,
  the_thin_way = { stats = { dexterity = 18 }, function(g, ann) return total(g, ann, 10) == 14 end },
  first_up = function(g, ann) return hit(g, ann, foe(g)) == 5 and hit(g, ann, g:find("heron")) == 0 end,
  face_full_of_soot = function(g, ann) return is(hurt(g, ann, foe(g)), "stunned") end,
  perks = function(g, ann) return checked(g, ann, "success") or g.vars.pence == 8 end,
  slow_match = { skills = "kindle", function(g, ann) return hit(g, ann, foe(g), "kindle") and g.board:tile(ROW, COL + 1) == "fire" end },
  second_hand_light = { calling = "wickman", function(g, ann) return spend(ann, "mana") or alight(foe(g)):hurt(100) or ann:pool("mana").now == 1 end },
  hot_spot = function(g, ann) return hit(g, ann, alight(foe(g))) == 3 end,
  last_drop = function(g) return oil_after(g, 50, 0) and powers.signal(g, "on_flask") or g.vars.oil == 55 end,
  by_the_book = { stats = { knowledge = 18 }, function(g, ann) return total(g, ann, 10, "wisdom") == 14 end },
  fair_copy = function(g, ann, bob) return total(g, ann, 10) == 10 and (checked(g, bob, "success") or total(g, ann, 10) == 13) end,
  small_print = function(g, ann) return hit(g, ann, stunned(foe(g))) == 5 end,
  prompter = { stats = { knowledge = 18 }, function(g, _, bob) return total(g, bob, 10, "knowledge") == 14 end },
  ward_round = function(g, _, bob)
    bob.hp = 10
    return foe(g):hurt(100) or bob.hp == 12
  end,
  up_you_get = function(g, _, bob) return checked(g, bob, "fail") or total(g, bob, 10) == 14 and total(g, bob, 10) == 10 end,
  invalid_cookery = function(g, _, bob)
    bob.hp = 10
    return powers.signal(g, "on_meal", { member = bob, health = 4 }) or bob.hp == 15
  end,
  kindest_thing = function(g, ann)
    local creature = foe(g)
    creature.hp = 4
    return hit(g, ann, creature) == 4
  end,
  long_arm = function(g, ann)
    ann.position = "back"
    return hit(g, ann, foe(g)) == 6 and hit(g, ann, g:find("heron"), "clout") == 0
  end,
  rude_awakening = { skills = "peashot", function(g, ann) return hit(g, ann, foe(g), "peashot") and is(g:find("heron"), "stunned") end },
  bright_and_early = function(g, _, bob)
    bob.hp = 10
    return arrive(g) or bob.hp == 20
  end,
  knock_again = function(g, ann) return total(g, ann, 0) > 50 and total(g, ann, 0) == 0 end,
  loose_end = function(g, ann)
    local creature = foe(g)
    for _ = 1, 7 do hit(g, ann, creature) end
    return creature.hp == 100 - (1 + 2 + 3 + 4 + 5 + 5)
  end,
  rag_bag = function(g)
    local plasters = g:count("plaster")
    return arrive(g) or g:count("plaster") == plasters + 1
  end,
  dropped_stitch = function(g, ann) return checked(g, ann, "success") or g.vars.frayed == 2 end,
  invisible_mending = { stats = { dexterity = 18 }, function(g, ann)
    ann.hp = 10
    return hurt(g, ann, foe(g)) and ann.hp == 13
  end },
  stiff_upper_lip = { stats = { willpower = 18 }, function(g, ann) return total(g, ann, 10, "endurance") == 14 end },
  low_tide = function(g) return arrive(g) or g.vars.pence == 8 end,
  slippery_customer = function(g, ann) return is(hurt(g, ann, foe(g)), "slithering") end,
  red_hot = function(g, ann)
    ann.hp = 100
    return hit(g, ann, foe(g)) and is(g:find("heron"), "burning")
  end,
  boiler_plate = function(_, ann) return not is(alight(ann), "burning") end,
  stoop = function(g, ann) return oil_after(g, 40, 0) and hit(g, ann, foe(g)) == 5 end,
  night_watch = function(g)
    for _ = 1, 60 do oil_after(g, 5, 5) end
    return #g.board:creatures() == 0
  end,
  guttering = function(g, ann) return oil_after(g, 50, 0) and hurt(g, ann, foe(g)) and g.vars.oil == 51 end,
  topped_up = function(g, ann)
    ann.hp = 10
    return powers.signal(g, "on_flask") or ann.hp == 20
  end,
  chisel_teeth = function(g, ann) return hit(g, ann, foe(g)) and is(g:find("heron"), "gnawed") end,
  cheek_pouches = function(g) return arrive(g) or g:has("crust") end,
}

local IS_RELIC = {}
for _, id in ipairs(powers.RELICS) do IS_RELIC[id] = true end

local function bestow(g, member, id)
  if IS_RELIC[id] then g:give(id) else member:add_quirk(id) end
end

---A test that a proof comes out as expected.
local function trial(name, who, expected, proof)
  test(name) {
    board = "lantern_room",
    before = function(g) g.board.vars.proved = proof(g, stage(g, who)) and true or false end,
    expect = { holds = function(g) return g.board.vars.proved == expected end },
  }
end

for id, proof in pairs(PROOFS) do
  local who = type(proof) == "table" and proof or { proof }
  trial("without " .. id .. ", nothing comes of it", who, false, who[1])
  trial(id .. " does what it says", who, true, function(g, ann, bob)
    bestow(g, ann, id)
    return who[1](g, ann, bob)
  end)
end

---A test of typed lines, on the stage.
local function played(who, prepare, fields)
  fields.board, fields.before = "lantern_room", function(g) prepare(g, stage(g, who)) end
  return fields
end

local function nothing() end

test "flash powder stuns, once a landing" (played({}, function(g) return g:give("flash_powder") and foe(g, 3) end, {
  play = { "flash", "flash" }, expect = { refused = true, text = { "birdie", "stunned", "next landing" } },
}))
test "a regular customer pays less" (played({}, function(g, ann) return ann:add_quirk("regular_customer") or foe(g, 1, 0, "chandler") end, {
  play = { "buy flask" }, expect = { vars = { pence = 2 } },
}))

test "a knack shows what is known of its stat" (played({ stats = { strength = 17 } }, function(_, ann)
  ann:apply { reveal = "strength" }
  ann:add_quirk("wide_load")
  ann:notice("wide_load")
end, { expect = { text = "a quarter of strength; strength 17" } }))

-- Rules that meet.
trial("a hairnet and elbow grease make a success of a failure", {}, true, function(g, ann)
  return g:give("hairnet") and g:give("elbow_grease") and total(g, ann, 0) == 12
end)
trial("the red pencil earns a certificate", {}, true, function(g, ann)
  return g:give("red_pencil") and g:give("certificate") and total(g, ann, 10) == 10 and total(g, ann, 10) == 12
end)
trial("the swear box feeds the penny slot", {}, true, function(g, ann)
  g.vars.pence = 0
  return g:give("swear_box") and g:give("penny_slot") and (checked(g, ann, "fail") or oil_after(g, 26, 5) == 28)
end)
trial("the bellows light what the toasting fork cooks", {}, true, function(g)
  local near = foe(g, 2)
  near.hp, g.vars.oil = 4, 50
  return g:give("bellows") and g:give("toasting_fork") and (alight(foe(g)):hurt(100) or g.vars.oil == 60)
end)
trial("a sponge, a belt and a toffee hammer soak, stun and crack", {}, true, function(g, ann, bob)
  local creature = g:give("bath_sponge") and g:give("galvanic_belt") and g:give("toffee_hammer") and foe(g)
  return hit(g, bob, hurt(g, ann, creature)) == 6
end)
test "a ladle and a burning glass set the floor on fire" (played({}, function(g, ann)
  return g:give("leaky_ladle") and g:give("burning_glass") and hit(g, ann, foe(g))
end, { play = { "wait" }, expect = { holds = function(g) return g.board:tile(ROW, COL + 1) == "fire" end } }))

-- The engine's own blows and checks reach the rules.
test "a real blow is struck with a flint ring, and taken on a pincushion" (played({}, function(g)
  return g:give("flint_ring") and g:give("pincushion") and foe(g):inflict("pinned", 20)
end, { play = { "ann attack heron, bob guard ann", "ann attack heron, bob guard ann" }, expect = { text = { "strikes a light", "pins first" } } }))
test "a real check rings the swear box" {
  before = { give = "swear_box" }, at = "wooden_spoon", rolls = "fail", play = { "object" }, expect = { text = "swear box rings" },
}

-- Getting them.
trial("no relic is given twice, and then there is oil", {}, true, function(g)
  for _ = 0, #powers.RELICS do relics.give(g) end
  for _, id in ipairs(powers.RELICS) do
    if g:count(id) ~= 1 then return false end
  end
  return g:count("oil_flask") == 2
end)

local function relics_held(g)
  local held = 0
  for _, id in ipairs(powers.RELICS) do held = held + g:count(id) end
  return held
end

for place, left in pairs { lost_property = { pence = 6, oil = 100 }, pawnshop = { pence = 1, oil = 100 }, cabinet = { pence = 6, oil = 92 } } do
  test("one relic is to be had at the " .. place) { at = place, play = { "1" }, expect = { vars = left, holds = function(g) return relics_held(g) == 1 end } }
end

test "relics lists what each does, and who wears it" (played({}, function(g) return g:give("hairnet") and g:give("mincer") end, {
  play = { "relics" }, expect = { text = { "hairnet (Ann): The wearer's", "becomes a pasty" } },
}))

test "equip all prefers a relic to a plain charm" (played({}, function(g, ann, bob)
  ann:equip(g:give("spectacles"))
  bob:equip(g:give("truss"))
  g:give("pincushion")
end, { play = { "equip all" }, expect = { holds = function(g) return g:find("pincushion").holder ~= nil end } }))

-- Peoples.
test "a townie scraps the cheapest spare" (played({}, function(g)
  for _, thing in ipairs(g.inventory) do thing:remove() end
  return oil_after(g, 50, 0) and g:give("pendulum") and g:give("poker")
end, { play = { "scrap" }, expect = { text = "Oil +7", inventory = { poker = 0, pendulum = 1 } } }))
test "the Unpicker is not scrap" (played({}, function(g) return oil_after(g, 50, 0) and g:give("unpicker") end, {
  play = { "scrap unpicker" }, expect = { refused = true, inventory = { unpicker = 1 } },
}))
trial("a mudlark hits double in oil", { race = "mudlark" }, true, function(g, ann, bob)
  local creature = foe(g)
  return hit(g, ann, creature) == 0 and (creature:inflict("slithering") or hit(g, ann, creature) == 6 and hit(g, bob, creature) == 0)
end)
test "a clinker can be stoked" (played({ race = "clinker" }, function(_, ann) ann.hp = 10 end, {
  play = { "stoke" }, expect = { text = "Oil -5", holds = function(g) return g.leader.hp == 110 end },
}))
test "a clinker can be stoked by name" (played({ race = "clinker" }, function(_, ann) ann.hp = 10 end, {
  play = { "stoke ann" }, expect = { text = "Oil -5", holds = function(g) return g.leader.hp == 110 end },
}))
trial("an owler is better in a poor light", { race = "owler" }, true, function(g, ann)
  return total(g, ann, 10) == 10 and oil_after(g, 40, 0) and total(g, ann, 10) == 13
end)
trial("a tallow burns down once a landing, and not to nothing", { race = "tallow" }, true, function(g, ann)
  ann.max_hp = 7
  if oil_after(g, 11, 5) ~= 10 then return false end
  ann.max_hp = 20
  return oil_after(g, 11, 5) == 22 and ann.max_hp == 18 and oil_after(g, 11, 5) == 10
end)
test "a rat pays the cousins" (played({ race = "rat" }, function(g) return g:give("crust") and foe(g, 4) end, {
  play = { "whistle" }, expect = { inventory = { crust = 0 }, holds = function(g) return g:find("heron").hp == 89 end },
}))

-- Food.
local function larder(g, _, bob)
  g:apply { give = { "crust", "smoked_eel", "barley_sugar" } }
  bob.hp = STURDY - 7
end

test "food is carried, and goes to whoever is worst hurt" (played({}, larder, {
  play = { "eat crust" }, expect = { inventory = { crust = 0, smoked_eel = 1 }, holds = function(g) return g.party[2].hp == STURDY - 3 end },
}))
test "eat picks what suits the wound" (played({}, larder, { play = { "eat" }, expect = { inventory = { crust = 1, smoked_eel = 0, barley_sugar = 1 } } }))
test "food keeps while nobody is hurt" (played({}, function(g) g:give("crust") end, {
  play = { "eat crust" }, expect = { refused = true, inventory = { crust = 1 } },
}))
test "an empty pack is no meal" (played({}, nothing, { play = { "eat" }, expect = { refused = true, text = "nothing to eat" } }))

test "a relic that answers blows is not put on at the back" {
  before = function(g)
    g.party[1].position, g.party[2].position = "back", "front"
    g:give("pincushion")
  end,
  play = { "look" }, expect = { holds = function(g) return g.party[2]:equipped("charm").id == "pincushion" end },
}
