-- What lives on the stairs and means harm. Those who talk are in talkers.lua.
local lantern = require "lib.lantern"

---A `hit` that drinks from the lantern.
local function sips(measures)
  return function(g) lantern.pour(g, -measures) end
end

---A `drops` that is there only some of the time.
local function sometimes(percent)
  return function(g) return g:chance(percent) and 1 or 0 end
end

---An `act` that signals a blow down the row or column that the party shares with it.
local function along_line(reach, warning, attack)
  return function(g)
    local self = g.self
    -- It needs a while between shots, so that stepping back into line is not always punished.
    if g.turn < (self.vars.ready or 0) then return false end
    local down, across = g.row - self.row, g.col - self.col
    if down ~= 0 and across ~= 0 or self.distance > reach or not self.sees_party or not g:chance(40) then return false end
    down, across = down / self.distance, across / self.distance
    local cells = {}
    for step = 1, reach do cells[step] = { self.row + down * step, self.col + across * step } end
    self.vars.ready = g.turn + 5
    g:say(warning, "danger")
    self:signal { cells = cells, damage = attack.damage, hit = attack.hit, miss = attack.miss }
    return true
  end
end

-- The Cellars.

creature "cellar_rat" {
  "Fat on candles. It has never been told no.",
  type = "beast", glyph = "r", color = "#b09078", hp = "1d3+5", xp = 3, damage = "1d3", moves = "wander", strikes = "bites",
  act = function(g)
    -- A good name among rats, or a bad one, gets about.
    if not g.self.vars.told and g.vars.rats ~= 0 then g.self.hostile, g.self.vars.told = g.vars.rats < 0, true end
  end,
}
creature "sipper" {
  "A sort of bat with a sort of straw. It is after the lantern.",
  type = "beast", glyph = "s", color = "#d0a0d0", hp = 4, xp = 2, damage = "1d3", moves = "skirmish", strikes = "jabs",
  hit = sips(4), drops = { candle_end = sometimes(60) },
}
creature "dripping" {
  "Seventy years of candle grease, in the shape of the dog that used to lie there.",
  name = "dripping hound", type = "beast", glyph = "d", color = "#f0e0b0", hp = "1d4+12", xp = 5, damage = "1d4+2", stats = { dexterity = 8 },
  moves = "chase", strikes = "scalds", drops = { candle_end = sometimes(50) },
}
creature "scuttle" {
  "A crab that has moved into a coal scuttle, and will not discuss it.",
  type = "beast", glyph = "c", color = "#d08050", hp = 14, xp = 4, armour = 2, damage = "2d4+2", stats = { dexterity = 7 }, moves = "guard", strikes = "nips",
}
creature "bailiff" {
  "Sent to recover a ladder. The coat and hat have carried on without him.",
  name = "empty bailiff", type = "haunt", glyph = "B", color = "#8898c0", hp = "1d4+32", xp = 6, damage = "2d4+2", moves = "patrol", strikes = "distrains",
  greet = '"Goods to the value," says the hat. The sleeves could lift a piano. It keeps to its round, if you keep off it.',
  drops = { purse = sometimes(70) },
}
creature "cheese" {
  "Laid down to mature, and has.",
  name = "ripe cheese", type = "food", glyph = "o", color = "yellow", hp = 4, damage = 1, hostile = false, moves = "flee", speed = 45,
  xp = 3, drops = "cheese_rind",
  greet = "The cheese sees you too, and sets off. `attack cheese` would make a meal of it.",
}
creature "smut" {
  "A flake of the dark that has come off on its own.",
  type = "haunt", glyph = "u", color = "#9088a0", hp = 14, xp = 1, damage = "2d4+1", moves = "chase", sight = 10, strikes = "smothers",
}

-- The Cisterns.

creature "standing_eel" {
  "It has been practising, and can do nearly a minute.",
  type = "beast", glyph = "e", color = "#78c078", hp = "1d6+33", xp = 5, damage = "2d4+5", stats = { dexterity = 12 }, moves = "ambush", crosses = "water",
  strikes = "bites", drops = { smoked_eel = sometimes(30) },
}
creature "heron" {
  "White, blind, and nine feet tall. It stabs and steps back, so get it against a wall.",
  name = "blind heron", type = "beast", glyph = "h", color = "#e0e8f0", hp = 34, xp = 5, damage = "2d4+5", moves = "skirmish",
  crosses = "water", strikes = "spears",
}
creature "false_lamp" {
  "A friendly light, on a stalk, on a mouth.",
  type = "beast", glyph = "Y", color = "#e8e070", hp = 42, xp = 6, damage = "2d4+5", moves = "ambush", speed = 50, charms = 11, strikes = "gulps at",
  drops = "oil_flask",
}
creature "mangle" {
  "It got out of the wash-house, and has run out of sheets. It is slower than you are.",
  type = "engine", glyph = "m", color = "#a0a8b0", hp = 50, xp = 7, armour = 2, damage = "3d4+4", stats = { dexterity = 6 }, moves = "chase", speed = 80,
  strikes = "wrings",
}
creature "stopcock" {
  "A brass tap on three legs, with the whole reservoir behind it.",
  type = "engine", glyph = "t", color = "#e0b050", hp = 42, xp = 7, armour = 3, damage = "2d4+6", moves = "guard", strikes = "butts",
  drops = { purse = sometimes(50) },
  act = along_line(5, "The stopcock knocks in its pipes, and takes aim. Step aside.", {
    damage = "3d6+3", hit = "The jet arrives like a plank.", miss = "The jet takes the moss off the wall.",
  }),
}
creature "damp" {
  "It rises.",
  name = "rising damp", type = "haunt", glyph = "a", color = "#60a098", hp = 30, xp = 1, damage = "2d4+4", moves = "chase", sight = 10, crosses = "water",
  strikes = "soaks",
}

-- The Lenses.

creature "woolly_bear" {
  "A caterpillar, in the way that a sofa is a cushion.",
  type = "beast", glyph = "W", color = "#d08848", hp = "2d6+58", xp = 10, armour = 1, damage = "3d6+7", stats = { dexterity = 7 }, moves = "chase", speed = 90,
  strikes = "chews",
}
creature "miller" {
  "A moth of the ordinary kind, as big as an open atlas.",
  type = "beast", glyph = "m", color = "#d8c8b0", hp = 18, xp = 3, damage = "2d6+2", stats = { dexterity = 13 }, moves = "chase", speed = 130, sight = 10,
  crosses = "chasm", strikes = "batters", hit = sips(2),
}
creature "glint" {
  "A bit of some old sunrise, still bouncing. It has worn very sharp.",
  type = "light", glyph = "g", color = "#fff0a0", hp = 34, xp = 7, damage = "2d6+7", stats = { dexterity = 13 }, moves = "skirmish", speed = 150,
  crosses = { "glass", "chasm" }, strikes = "slices",
}
creature "grinder" {
  "It polishes the lenses, and anything else that is not yet smooth.",
  name = "lens grinder", type = "engine", glyph = "G", color = "#b8a8e0", hp = 62, xp = 10, armour = 3, damage = "3d6+6", stats = { dexterity = 8 },
  moves = "patrol", strikes = "buffs", drops = { purse = sometimes(60) },
  act = along_line(3, "The grinder runs its wheel up to a scream. Step aside.", {
    damage = "4d6+4", hit = "The wheel comes through at hip height.", miss = "The wheel puts a fine finish on the floor.",
  }),
}
creature "reflection" {
  "One of you, left behind in a prism by an earlier glance. It thinks that you are the copy.",
  name = "stray reflection", type = "haunt", glyph = "R", color = "#a8e0f8", hp = 52, xp = 9, damage = "3d6+5", stats = { dexterity = 12 },
  moves = "guard", charms = 12, strikes = "mirrors",
}
creature "cocoon" {
  "It twitches toward the light. Open it now, or it will open itself.",
  type = "nest", glyph = "8", color = "#e8e0d0", hp = 30, xp = 6, hostile = true, sight = 5, vars = { brood = 3 }, drops = { candle_end = 1 },
  act = function(g)
    local self = g.self
    if self.vars.brood == 0 or not self.sees_party or not g:chance(20) then return end
    self.vars.brood = self.vars.brood - 1
    g:spawn("miller", self.row, self.col)
  end,
}
creature "long_shadow" {
  "Cast at sunset, seventy-one years ago, and still lengthening.",
  type = "haunt", glyph = "S", color = "#9878d0", hp = 42, xp = 2, damage = "3d6+5", moves = "chase", sight = 10, crosses = "chasm", strikes = "falls across",
}
