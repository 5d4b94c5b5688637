-- The Cisterns: the town's water, and what has dropped into it.
local story = require "lib.story"

local try, oil, pence = story.try, story.oil, story.pence

event "wishes" {
  "You are under the town wishing well. The pennies have made a hill, and each is still muttering what it was thrown for. It is nearly all the same wish.",
  name = "the underside of the well", deck = "cisterns", once = true,
  choice "dive" {
    "Dive for a handful", check = try("swim", 13),
    success = { "{member} comes up with both fists full, wanting very much to see a sunrise.", run = pence(12) },
    partial = { "{member} gets a few, and spends an hour wishing for a pony.", charm = 20, run = pence(6) },
    fail = { "Somebody up there throws a half-brick, and wishes.", hurt = "1d6+1" },
  },
  choice "add" {
    "Add to it", "It is a great many pennies now. Sooner or later it must come to the price.", cost = { pence = 3 },
    run = function(g) g.legacy.vars.well = g.legacy.vars.well + 1 end,
    cases = { { "It comes to the price. For a count of ten it is a quarter to six on a May morning, and the lantern drinks it.",
      when = function(g) return g.legacy.vars.well % 2 == 0 end, heal_all = 99, run = oil(60) } },
  },
}
