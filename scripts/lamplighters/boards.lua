-- Three regions of three landings, and the Lantern Room. In each region the middle landing is one
-- of two. There is no way back up, so each part of the Unpicker opens a gate, and none can be left behind.
local beasts = require "lib.beasts"
local rings = require "lib.rings"

local cellars, cisterns, lenses = beasts.groups("cellar_rat"), beasts.groups("damp"), beasts.groups("miller")

local LAMP, NEAR_LAMP = { "cold_lamp", at = "middle" }, { "cold_lamp", at = "near" }

board "guild_cellar" {
  [[The door shuts overhead. Oil goes fast until a landing's lamp is lit. Two chutes lead on: the Forcing Beds have a sporting fixture,
    and the Coal Hole has oil and things sitting on it.]],
  name = "the Guild Cellar", vars = { depth = 1, has_page = true },
  generate = { "rooms", width = 33, height = 15, loops = 25 },
  wall = "brick", floor = "flags", ceiling = "#382418", light = "#ffc070",
  gates = { { "forcing_beds", name = "chute to the Forcing Beds", one_way = true }, { "coal_hole", name = "chute to the Coal Hole", one_way = true } },
  deck = { "cellars", "company" }, every = 38,
  spawn = { barrel = 4, crust = 1, purse = 1 },
  place = {
    NEAR_LAMP, { "poker", at = "dead_end", chance = 60 }, { "cockerel", at = "away", chance = 30 }, { "cheese", at = "far", chance = 40 },
    cellars(100, "scuttle", { cellar_rat = 1 }),
  },
  -- The first few steps always bring a check, so that the ledger has something in it.
  on_turn = { exits = "threshold", run = function(g, c)
    if c.action == "move" and g.turn >= 3 and not g.vars.stepped_off then
      g.vars.stepped_off = true
      g:draw("threshold")
    end
  end },
}

board "coal_hole" {
  "You arrive with a quantity of coal. The Guild keeps its reserve oil here, because nobody would come and get it.",
  name = "the Coal Hole", vars = { depth = 2 },
  generate = { "rooms", width = 33, height = 15, loops = 50 }, terrain = { soot = 6 },
  wall = "coal_face", floor = "flags", ceiling = "#181418", light = "#ffb060",
  gates = { { "keepers_landing", name = "drop to the Keeper's Landing", one_way = true } },
  deck = { "cellars", "company" }, every = 42,
  spawn = { oil_flask = 1, purse = 1, crust = 1 },
  place = {
    LAMP, { "shaft_note", at = "away" }, { "coal_shovel", at = "dead_end" }, { "stokers_apron", at = "away", chance = 50 },
    cellars(100, "dripping", { scuttle = 1, spill = 4 }, { smut = 1, sipper = 1, spill = 4 }), cellars(70, "smut", { sipper = 2, spill = 3 }),
  },
}

board "keepers_landing" {
  "Somebody lived here. There is a mat, and two hooks by the door, one of them low down. The trap in the floor has its latch on the ceiling.",
  name = "the Keeper's Landing", vars = { depth = 3 },
  generate = { "rooms", width = 37, height = 17, loops = 20 },
  wall = "panelling", floor = "boards", ceiling = "#403020", light = "#ffd090",
  gates = { { "cisterns", name = "trap to the Cisterns", key = "cedar_pole", one_way = true } },
  deck = { "cellars", "company" }, every = 42,
  spawn = { crust = 1, plaster = 1, purse = 1, candle_end = 1, oil_flask = 1 },
  place = {
    NEAR_LAMP, { "wardrobe", at = "far" }, { "chandler", at = "near" }, { "gas_meter", at = "dead_end" }, { "hoist", at = "dead_end" },
    { "sampler", at = "away", chance = 50 },
    cellars(100, "bailiff", { cellar_rat = 2 }, { smut = 1, sipper = 1, spill = 3 }, { dripping = 1, spill = 4 }),
    cellars(30, "dripping", { scuttle = 1 }),
  },
}

board "cisterns" {
  [[The town's water, in the dark, thinking. A sign points two ways. The Eel Market wants a token and then your money; the Overflow is free,
    has things washed up in it, and has never been mapped.]],
  name = "the Cisterns", vars = { depth = 4, has_page = true },
  generate = { "cave", width = 45, height = 21 }, terrain = { water = 16 },
  wall = "wet_rock", floor = "silt", ceiling = "#102424", light = "#c0f0d0",
  gates = {
    { "eel_market", name = "turnstile to the Eel Market", key = "market_token", one_way = true },
    { "overflow", name = "weir to the Overflow", one_way = true },
  },
  deck = { "cisterns", "company" }, every = 60,
  spawn = { oil_flask = 1, smoked_eel = 1, candle_end = 1, purse = 1 },
  place = {
    LAMP, { "market_token", at = "dead_end" }, { "postman", at = "away" }, { "eel_spear", at = "far", chance = 50 },
    cisterns(100, "heron", { standing_eel = 1 }, { damp = 1, spill = 3 }, { bailiff = 1 }), cisterns(50, "mangle", { sipper = 1 }, { false_lamp = 1 }),
  },
}

board "eel_market" {
  "Duckboards, jar lamps, and forty people who came down in other years and found that they could make a living. The back stalls are less well run.",
  name = "the Eel Market", vars = { depth = 5 }, map = "maps/eel_market.txt",
  wall = "wet_rock", floor = "boards", ceiling = "#143028", light = "#c0f0d0",
  legend = {
    ["@"] = { start = true, facing = "east" }, ["~"] = { tile = "water" }, ["="] = { tile = "stall" }, ["Y"] = { tile = "jar_lamp" },
    ["W"] = { creature = "eel_wife" }, ["D"] = { creature = "dentist" }, ["e"] = { creature = "standing_eel" }, ["m"] = { creature = "mangle" },
    ["H"] = { creature = "heron" },
    ["L"] = { event = "cold_lamp" }, ["n"] = { event = "knot_note" }, ["h"] = { event = "hiring_bench" },
    ["%"] = { item = "smoked_eel" }, ["$"] = { item = "purse" }, ["!"] = { item = "oil_flask" },
    [">"] = { gate = "pump_house", name = "slide to the Pump House", one_way = true },
  },
  deck = { "cisterns", "company" }, every = 66,
}

board "pump_house" {
  "The pumps stopped with the sun, in the middle of a stroke. The sluice at the far end has a ring in it, well out of reach.",
  name = "the Pump House", vars = { depth = 6 },
  generate = { "cave", width = 47, height = 21 }, terrain = { water = 12 },
  wall = "glazed", floor = "silt", ceiling = "#182c30", light = "#b0e8e0",
  gates = { { "long_stair", name = "sluice to the Long Stair", key = "brass_hook", one_way = true } },
  deck = { "cisterns", "company" }, every = 42,
  spawn = { candle_end = 1, smoked_eel = 1, cordial = 1, purse = 1 },
  place = {
    LAMP, { "great_pump", at = "far" }, { "valve_locker", at = "dead_end" }, { "hoist", at = "dead_end" }, { "stopcock_key", at = "away", chance = 60 },
    cisterns(100, "stopcock", { heron = 2, damp = 2 }, { heron = 2, stopcock = 1, standing_eel = 1 }, { false_lamp = 1, stopcock = 1, heron = 2 }),
    cisterns(100, "mangle", { dripping = 1, damp = 2, mangle = 1, spill = 4 }, { dripping = 2, heron = 2 }),
  },
}

board "long_stair" {
  [[The stair winds outward from a well with a pink smudge at the bottom. Wool has grown over both doors. Behind one is the Gallery, bright and
    full of edges; behind the other the Nap, where it is dark and things are mostly asleep.]],
  name = "the Long Stair", vars = { depth = 7, has_page = true },
  generate = { rings, width = 43, height = 19, params = { glass = 15 } },
  legend = { ["@"] = { start = true }, ["="] = { tile = "glass" }, ["_"] = { tile = "chasm" } }, terrain = { chasm = 6 },
  wall = "brass", floor = "grating", ceiling = "#181028", light = "#e0d0ff",
  gates = {
    { "gallery", name = "door to the Gallery", key = "camphor", one_way = true },
    { "nap", name = "door to the Nap", key = "camphor", one_way = true },
  },
  deck = { "lenses", "company" }, every = 42,
  spawn = { oil_flask = 1, barley_sugar = 1, candle_end = 1, purse = 1 },
  place = {
    LAMP, { "linen_press", at = "far" }, { "optician", at = "middle" },
    lenses(100, "woolly_bear", { miller = 2, reflection = 1, spill = 3 }, { grinder = 1, glint = 1, woolly_bear = 1 }),
    lenses(100, "glint", { long_shadow = 1, woolly_bear = 1 }, { grinder = 1, miller = 2, long_shadow = 1 }),
  },
}

board "gallery" {
  "Ring within ring of prisms. Your one lantern is four hundred lanterns, and so is everything that has noticed it.",
  name = "the Gallery", vars = { depth = 8 },
  generate = { rings, width = 43, height = 19, params = { glass = 85 } },
  legend = { ["@"] = { start = true }, ["="] = { tile = "glass" }, ["_"] = { tile = "chasm" } },
  wall = "brass", floor = "grating", ceiling = "#282048", light = "#f0f0ff",
  gates = { { "watch_room", name = "hatch to the Watch Room", one_way = true } },
  deck = { "lenses", "company" }, every = 42,
  spawn = { oil_flask = 1, barley_sugar = 1, cordial = 1 },
  place = {
    LAMP, { "rub_note", at = "away" }, { "mirror_safe", at = "far" }, { "glass_sabre", at = "away" },
    lenses(100, "grinder", { glint = 2, reflection = 1 }, { reflection = 2, miller = 1 }),
    lenses(100, "reflection", { glint = 1, long_shadow = 1 }, { long_shadow = 1, miller = 2 }),
  },
}

board "nap" {
  "Walls, floor and ceiling are knitted. It is warm for the first time, and your feet make no sound. Nor do anyone else's.",
  name = "the Nap", vars = { depth = 8 },
  generate = { "plain", width = 41, height = 19, walls = 12 }, terrain = { dark = 10 },
  wall = "felt", floor = "fluff", ceiling = "#282430", light = "#e8c8d0",
  gates = { { "watch_room", name = "hole to the Watch Room", one_way = true } },
  deck = { "lenses", "company" }, every = 42,
  spawn = { oil_flask = 2, barley_sugar = 1, mothball = 1 },
  place = {
    LAMP, { "rub_note", at = "away" }, { "felt_coat", at = "far" },
    lenses(100, "cocoon", { woolly_bear = 1, long_shadow = 1, spill = 4 }, { cocoon = 1, long_shadow = 2 }),
    lenses(100, "woolly_bear", { woolly_bear = 1, grinder = 1, spill = 3 }, { cocoon = 1, woolly_bear = 1, spill = 3 }),
  },
}

board "watch_room" {
  "The keeper's workroom, swept and tidy. Beyond the far door something the size of a chapel is breathing, slowly, so as not to wake anyone.",
  name = "the Watch Room", vars = { depth = 9 }, map = "maps/watch_room.txt",
  wall = "brass", floor = "boards", ceiling = "#302040", light = "#ffd8c0",
  legend = {
    ["@"] = { start = true, facing = "east" }, ["="] = { tile = "glass" }, ["_"] = { tile = "chasm" },
    ["B"] = { event = "bench" }, ["L"] = { event = "cold_lamp" }, ["H"] = { event = "hoist" }, ["K"] = { event = "kettle" },
    ["r"] = { creature = "reflection" }, ["g"] = { creature = "grinder" }, ["x"] = { creature = "glint" }, ["S"] = { creature = "long_shadow" },
    ["!"] = { item = "oil_flask" }, ["c"] = { item = "cordial" },
    [">"] = {
      gate = "lantern_room", name = "door to the Lantern Room", one_way = true, when = function(g) return g:opened("bench") > 0 end,
      blocked = "A card is pinned to it: NOT WITHOUT THE UNPICKER, PLEASE. THE BENCH IS BEHIND YOU.",
    },
  },
}

board "lantern_room" {
  "The bottom of the lighthouse, which is the top. The floor is glass, and pink light gets out round the edges of what is lying on it.",
  name = "the Lantern Room", vars = { depth = 10, lit = true }, map = "maps/lantern_room.txt",
  wall = "felt", floor = "grating", ceiling = "#482838", light = "#ffc8b0",
  legend = { ["@"] = { start = true, facing = "east" }, ["'"] = { tile = "dawn_crack" }, ["M"] = { creature = "moth" } },
  on_arrive = function(g, c)
    local moth = g.board:creatures("moth")[1]
    if c.first and g.vars.frayed > 0 then
      moth.max_hp = math.ceil(moth.max_hp * (100 - math.min(g.vars.frayed, 50)) / 100)
      g:say("It is ragged at the edges already, thanks to what you did on the way.", "good")
    end
  end,
}
