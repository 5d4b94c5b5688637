-- A small campaign to make your own. In this folder:
--
--   gloam play . --dev --quick   plays it, and takes up each edit as you save it
--   gloam check .                finds mistakes
--   gloam test .                 runs the test below, and the transcripts in tests/
--
-- Every declaration is: kind "id" { "text", field = value }, in any order.
-- stubs/gloam.lua lists every field, and tells your editor about them.

campaign "my_campaign" {
  "Something has been ringing the bell under the old mill.",
  title = "My campaign", api = 2, start = "mill",
  goal = "Get into the undercroft, and stop the bell.",
  -- All that changes during play lives here, and is saved. Scripts see it as g.vars.
  vars = { noise = 0 },
}

-- A drawn board: # is wall, . is floor, and the legend gives the rest.
board "mill" {
  "Flour dust hangs in the lamplight.",
  map = [[
    ###########
    #@./..?...>
    #....%....#
    ###########]],
  legend = {
    ["@"] = { start = true },
    ["/"] = { item = "flail" },
    ["%"] = { item = "loaf" },
    ["?"] = { event = "bin" },
    [">"] = { gate = "undercroft", key = "iron_key" },
  },
}

-- A generated board is different in each run, and gets its gate back by itself.
board "undercroft" {
  "The ringing is very close now.",
  generate = { "rooms", width = 31, height = 15 },
  spawn = { rat = 2, loaf = 1 },
  place = { { "ringer", at = "far" } },
}

item "flail" { "Made for grain, but not fussy.", type = "weapon", damage = "1d6" }
item "loaf" { "Stale, and welcome.", type = "food", heal = 4 }
item "iron_key" { "Cold, and floury.", type = "key" }

creature "rat" { "Fat on spilt grain.", type = "beast", hp = 3, damage = "1d2", moves = "wander" }

creature "ringer" {
  "The last miller, still calling in the carts.",
  type = "boss", hp = 18, damage = "1d4", moves = "guard",
  -- An outcome is text, then effects, then at most one exit.
  defeated = { "The rope slides out of its hands.", ending = "silence" },
}

-- An event starts when the party steps on it, and is spent unless its outcome says stay.
event "bin" {
  "A key lies at the bottom of a deep grain bin.",
  choice "climb" {
    "Climb in after it",
    check = { "strength", "dexterity", dc = 10 },
    success = { "{member} is in and out like a cat.", give = "iron_key" },
    partial = { "{member} gets it, with a clatter.", give = "iron_key", add = { noise = 1 } },
    fail = { "{member} lands badly, and is hauled out.", hurt = 1, stay = true },
  },
  choice "leave" { "Leave it for now", stay = true },
}

-- A command of your own. Text may be a function of g, the game.
verb "listen" {
  function(g)
    return g.vars.noise > 0 and "The bell has stopped. It heard you." or "A bell, slow and patient, under your feet."
  end,
  help = "Listens for the bell.",
}

ending "silence" { "The village sleeps through the night at last.", win = true }

test "a clumsy climb is heard" {
  at = "bin", rolls = { "partial" },
  play = { "climb", "listen" },
  expect = { text = "It heard you", vars = { noise = 1 }, inventory = { iron_key = 1 } },
}
