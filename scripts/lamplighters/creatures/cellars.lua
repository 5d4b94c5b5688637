-- What means harm in the Cellars. Each does one thing, and its description hints at the answer. In every region they
-- see less far than the party does, so that it can get ready, and so that a group comes on together.
local beasts = require "lib.beasts"
local lantern = require "lib.lantern"

local sometimes = beasts.sometimes

creature "cellar_rat" {
  "Fat on candles. It goes between legs to whoever looks poorliest, and thinks again if somebody is standing over them.",
  type = "beast", glyph = "r", color = "#b09078", hp = "1d2+4", xp = 2, damage = "1d2+3", targets = "weakest", moves = "chase", sight = 5,
  strikes = "bites", defeated = "{sequence: The rat is told no. | The rat remembers an appointment. | The rat drops.}",
  act = function(g)
    -- A good name among rats, or a bad one, gets about.
    if not g.self.vars.told and g.vars.rats ~= 0 then g.self.hostile, g.self.vars.told = g.vars.rats < 0, true end
  end,
}
creature "sipper" {
  "A sort of bat with a sort of straw. It is after the lantern, and has no other way of finding you.",
  type = "beast", glyph = "s", color = "#d0a0d0", hp = 8, xp = 2, moves = "chase", sight = 5, vars = { seeks_light = true }, act = beasts.seeks_light,
  tricks = { { "sips 5 oil past", damage = 1, hit = function(g) lantern.pour(g, -5) end, warning = "The sipper uncoils its straw." } },
  drops = { candle_end = sometimes(60) }, defeated = "{sequence: The sipper comes down like an umbrella. | The sipper drops.}",
}
creature "dripping" {
  "Seventy years of candle grease, in the shape of the dog that used to lie there. It slobbers on boots, and is wary of fire.",
  name = "dripping hound", type = "beast", glyph = "d", color = "#f0e0b0", hp = "1d4+12", xp = 3, damage = "1d2+3", stats = { dexterity = 8 },
  moves = "chase", sight = 5, strikes = "scalds", drops = { candle_end = sometimes(50) },
  defeated = "{sequence: The hound lies down where it used to, and sets. | The hound sets.}",
  tricks = { { "slobbers on", damage = 1, inflicts = "waxed", every = 4, targets = "front", warning = "The hound's jaws run with hot wax." } },
  act = function(g)
    if not g.self:turns_of("burning") then return end
    g:say("The hound drips like a candle, and comes on.", "good")
    g.self:hurt(6)
  end,
}
creature "scuttle" {
  "A crab that has moved into a coal scuttle, and will not discuss it. It only leans out to tip its coals, and leans too far.",
  type = "beast", glyph = "c", color = "#d08050", hp = 12, xp = 3, armour = 9, damage = "1d2+2", stats = { dexterity = 7 }, moves = "chase",
  sight = 5, strikes = "nips", defeated = "{sequence: The scuttle is to let. | The scuttle goes out.}",
  tricks = { {
    "tips hot coals on", damage = "1d2+5", radius = 1, every = 3,
    warning = "The scuttle rears up, rattling with hot coals.",
    miss = { "The coals go everywhere that you aren't, and the scuttle goes over after them.", inflict = "upturned", lasts = 3 },
  } },
}
creature "bailiff" {
  "Sent to recover a ladder. The coat and hat have carried on without him. It serves its papers on whoever hangs back, unless somebody else takes them.",
  name = "empty bailiff", type = "haunt", glyph = "B", color = "#8898c0", hp = "1d4+22", xp = 5, damage = "1d3+5", moves = "chase", sight = 5,
  strikes = "distrains",
  greet = '"Goods to the value," says the hat. The sleeves could lift a piano.',
  defeated = "{sequence: The coat folds itself, and the hat sits on top. | The coat folds.}",
  drops = { purse = sometimes(70) },
  tricks = { {
    "hauls forward", damage = "1d2+3", targets = "back", every = 3, warning = "The bailiff licks a thumb that isn't there, and finds {member}'s name.",
    when = function(g)
      for _, member in ipairs(g.party) do
        if member.position == "back" then return true end
      end
    end,
    hit = { "{member} is hauled out to the front by the collar.", run = function(g) g.member.position = "front" end },
  } },
}
creature "smut" {
  "A flake of the dark that has come off on its own. A good flame takes most of the weight out of it.",
  type = "haunt", glyph = "u", color = "#c0b0e0", hp = 11, xp = 2, damage = "1d2+7", moves = "chase", sight = 5, strikes = "smothers",
  act = beasts.shuns_light, defeated = "{sequence: The smut comes out with a little spit. | The smut comes out.}",
}
creature "cheese" {
  "Laid down to mature, and has.",
  name = "ripe cheese", type = "food", glyph = "o", color = "yellow", hp = 4, damage = 1, hostile = false, moves = "flee", speed = 45,
  xp = 2, drops = "cheese_rind",
  greet = "The cheese sees you too, and sets off. `attack cheese` for a meal.",
}
