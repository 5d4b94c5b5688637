-- What means harm in the Cisterns.
local beasts = require "lib.beasts"
local lantern = require "lib.lantern"

local sometimes = beasts.sometimes
local EEL_STANDS = 3

creature "standing_eel" {
  "It has been practising, and can do nearly a minute on dry land. It would rather that you came to it.",
  type = "beast", glyph = "e", color = "#78c078", hp = "1d4+20", xp = 4, damage = "1d3+7", stats = { dexterity = 12 }, moves = "ambush", crosses = "water",
  strikes = "bites", drops = { smoked_eel = sometimes(30) }, vars = { standing = 0 },
  defeated = "{sequence: The eel goes back to lying down. | The eel lies down.}",
  tricks = { { "reels in", damage = "1d2+4", range = 3, pushes = -2, every = 4, when = function(g) return g.self.distance > 1 end } },
  act = function(g)
    local self = g.self
    self.vars.standing = self.distance <= 2 and g.board:tile(self.row, self.col) ~= "water" and self.vars.standing + 1 or 0
    if self.vars.standing < EEL_STANDS then return end
    self.vars.standing = 0
    g:say("The eel's minute is up.", "good")
    self:inflict("upturned")
    return true
  end,
}
creature "heron" {
  "White, blind, and nine feet tall. It fishes over the heads of the front rank, for whoever thinks that they are safe.",
  name = "blind heron", type = "beast", glyph = "h", color = "#e0e8f0", hp = 22, xp = 4, damage = "1d3+7", range = 2, targets = "back", moves = "chase",
  sight = 5, crosses = "water", strikes = "spears", defeated = "{sequence: The heron folds up in four places. | The heron folds.}",
}
creature "false_lamp" {
  "A friendly light, on a stalk, on a mouth. It is winking at your lantern, and takes no interest in a shut one.",
  type = "beast", glyph = "Y", color = "#e8e070", hp = 24, xp = 5, damage = "1d3+6", moves = "ambush", strikes = "gulps at",
  vars = { seeks_light = true }, drops = "oil_flask", defeated = "{sequence: The light goes out. It had been a nice light. | The light goes out.}",
  tricks = { { "winks at", range = 4, inflicts = "charmed", every = 4, when = lantern.shines, warning = "The false lamp turns a warm, homely yellow." } },
}
creature "mangle" {
  "It got out of the wash-house, and has run out of sheets. Once it is rolling it cannot steer, or tell friend from washing.",
  type = "engine", glyph = "m", color = "#a0a8b0", hp = 28, xp = 5, armour = 2, damage = "1d3+5", stats = { dexterity = 6 }, moves = "chase", speed = 80,
  sight = 5, heavy = true, strikes = "wrings",
  defeated = "{sequence: The mangle gives up a sock, and stops. | The mangle gives up the other sock. | The mangle stops.}",
  tricks = { {
    "rolls over", damage = "1d4+11", range = 4, line = true, every = 3, warning = "The mangle's handle starts to go round by itself.",
    miss = { "The mangle runs its rollers out over where you were, and strips a cog.", hurt = 8, inflict = "stunned", lasts = 2 },
  } },
}
creature "stopcock" {
  "A brass tap on three legs, good for two jets. It needs a clear shot, room to aim, and a light to aim at.",
  type = "engine", glyph = "t", color = "#e0b050", hp = 28, xp = 5, armour = 3, damage = "1d3+6", moves = "chase", sight = 5, heavy = true, strikes = "butts",
  immune = { "burning", "stunned" }, crosses = "fire", drops = { purse = sometimes(50) }, defeated = "The stopcock is turned off.",
  tricks = { {
    "hoses", damage = "1d4+11", range = 5, pushes = 1, inflicts = "wet", every = 2, times = 2, when = function(g) return g.self.distance > 1 end,
    warning = "The stopcock knocks in its pipes, and takes aim.",
  } },
}
creature "damp" {
  "It rises. The longer that it is left the worse it gets, and only a fire really sees it off.",
  name = "rising damp", type = "haunt", glyph = "a", color = "#60a098", hp = 24, xp = 3, damage = "1d2+4", moves = "chase", sight = 5, crosses = "water",
  strikes = "soaks", defeated = "{sequence: The damp leaves a tidemark. | The damp dries.}",
  act = function(g)
    if g.self.distance <= 1 then g.self:inflict("rising") end
  end,
}
