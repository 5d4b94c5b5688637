-- What means harm in the Lenses.
local beasts = require "lib.beasts"
local lantern = require "lib.lantern"

local sometimes = beasts.sometimes
local SMALLEST_GLINT = 14

creature "woolly_bear" {
  "A caterpillar, in the way that a sofa is a cushion. Its bristles come off on whoever hits it from the front, until they are singed.",
  type = "beast", glyph = "W", color = "#d08848", hp = "2d6+60", xp = 8, armour = 1, damage = "2d4+17", stats = { dexterity = 7 }, moves = "chase", speed = 90,
  sight = 5, strikes = "chews", vars = { singed = false }, defeated = "{sequence: The bear curls up, for good. | The bear curls up.}",
  struck = function(g)
    if not g.self.vars.singed and g.member.position == "front" and g.self.distance == 1 then g.member:inflict("rash") end
  end,
  act = function(g)
    if g.self.vars.singed or not g.self:turns_of("burning") then return end
    g.self.vars.singed = true
    g:say("The bristles go up with a smell of hairdressing.", "good")
  end,
}
creature "miller" {
  "A moth of the ordinary kind, as big as an open atlas. It comes to the lantern, and shakes its wings in the nearest face.",
  type = "beast", glyph = "m", color = "#d8c8b0", hp = 22, xp = 3, damage = "1d4+11", inflicts = "dusty", stats = { dexterity = 12 }, moves = "chase",
  speed = 130, sight = 6, crosses = { "chasm" }, strikes = "batters", vars = { seeks_light = true }, act = beasts.seeks_light,
  defeated = "{sequence: The miller comes to pieces like an old map. | The miller drops.}",
}
creature "glint" {
  "A bit of some old sunrise, still bouncing. Hit it and there are two. It has nothing to live on but your lantern.",
  type = "light", glyph = "g", color = "#fff0a0", hp = 40, xp = 3, damage = "1d4+14", pierces = true, stats = { dexterity = 12 }, moves = "chase", speed = 150,
  sight = 5, crosses = { "glass", "chasm", "fire" }, immune = { "burning", "stunned" }, strikes = "slices",
  vars = { split_on = -1, needs_light = true }, defeated = "The glint winks out.",
  struck = function(g)
    local self = g.self
    if self.hp < SMALLEST_GLINT or self.vars.split_on == g.turn or not lantern.shines(g) then return end
    local half = g:spawn("glint", self.row, self.col)
    if not half then return end
    self.hp, self.vars.split_on = math.ceil(self.hp / 2), g.turn
    half.max_hp, half.vars.split_on = self.hp, g.turn
    g:say("The glint breaks in two, and both halves have edges.", "bad")
  end,
  act = function(g)
    if lantern.shines(g) or g.self.distance > 2 then return end
    g:say("With no light to live on, a glint fades by 9.", "good")
    g.self:hurt(9)
  end,
}

local function bluntest_fellow(g)
  local self = g.self
  for _, other in ipairs(beasts.in_sight(g)) do
    if other.id ~= "grinder" and other.id ~= "cocoon" and math.abs(other.row - self.row) + math.abs(other.col - self.col) <= 4 then return other end
  end
end

creature "grinder" {
  "It polishes the lenses, and puts an edge on anything else that keeps still. By itself it is only a nuisance.",
  name = "lens grinder", type = "engine", glyph = "G", color = "#b8a8e0", hp = 54, xp = 8, armour = 3, damage = "1d4+15", stats = { dexterity = 8 },
  moves = "chase", sight = 5, immune = "stunned", strikes = "buffs", drops = { purse = sometimes(60) },
  defeated = "{sequence: The grinder runs down, a note at a time. | The grinder runs down.}",
  tricks = { {
    "whets a friend", every = 2, range = 3, when = bluntest_fellow, warning = "The grinder runs its wheel up to a scream, and looks round for a customer.",
    does = function(g)
      local fellow = bluntest_fellow(g)
      if fellow then fellow:inflict("whetted") end
    end,
  } },
}
creature "reflection" {
  "One of you, left behind in a prism by an earlier glance. It gives back what it was last given, so be ready for it, or give it everything.",
  name = "stray reflection", type = "haunt", glyph = "R", color = "#a8e0f8", hp = 60, xp = 7, stats = { dexterity = 11, strength = 10 },
  moves = "chase", sight = 5, strikes = "mirrors", vars = { given = 0 },
  defeated = "{sequence: The reflection finds out which of you was the copy. | The reflection breaks.}",
  damage = function(g)
    local given = g.self.vars.given
    g.self.vars.given = 0
    return 8 + given
  end,
  struck = function(g, c) g.self.vars.given = g.self.vars.given + c.damage end,
}
creature "cocoon" {
  "It twitches toward the light. Open it now, or it will open itself. It is very dry.",
  type = "nest", glyph = "8", color = "#e8e0d0", hp = 30, xp = 5, sight = 6, heavy = true, drops = { candle_end = 1 },
  defeated = "{sequence: The cocoon was mostly packing. | The cocoon splits.}",
  tricks = { {
    "hatches a miller", every = 3, times = 3, when = function(g) return not g.self:turns_of("burning") end,
    does = function(g) g:spawn("miller", g.self.row, g.self.col) end,
  } },
}
creature "long_shadow" {
  "Cast at sunset, seventy-one years ago, and still lengthening. It falls on everybody, but faintly while an open lantern has over 25 oil.",
  type = "haunt", glyph = "S", color = "#9878d0", hp = 38, xp = 3, damage = "1d3+11", range = 3, targets = "all", moves = "chase", sight = 6, crosses = "chasm",
  immune = "stunned", strikes = "falls across", act = beasts.shuns_light, defeated = "{sequence: The shadow gets to the end of itself. | The shadow lifts.}",
}
