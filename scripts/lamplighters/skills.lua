-- Each skill rests on one of the pairs of stats that checks test.
local lantern = require "lib.lantern"
local story = require "lib.story"

local like = story.PAIRS

---A skill that costs nothing, and is for checks of the kind that is named for it.
local function trade(id, text) skill(id) { text, stats = like[id], bonus = 1 } end

trade("heave", "Lift it, drag it, or lean on it until it agrees.")
trade("climb", "Three limbs on, one off.")
trade("creep", "Be somewhere else, quietly.")
trade("tinker", "Locks, valves and anything with a little door.")
trade("sprint", "Leave, or arrive, first.")
trade("grit", "Put up with it.")
trade("taste", "Find out what it is the short way.")
trade("swim", "Go a long time on one breath.")
trade("recall", "It was in a book, on a left-hand page.")
trade("haggle", "Know the price, and look prepared to walk.")
trade("notice", "See what is there, instead of what should be.")
trade("coax", "A low voice and no hurry.")
trade("sing", "The old morning songs, with most of the words.")
trade("insist", "Plant both feet, and go on meaning it.")
trade("judge", "Have seen one like it, and know how that turned out.")
trade("reason", "Keep hold of a thought until it comes quietly.")
trade("outlast", "Still be there when it is over.")

skill "clout" {
  "One blow, with the feet in it. What is knocked back loses its stroke.", stats = like.climb, cost = { stamina = 1 }, damage = "1d6+1", pushes = 1,
}
skill "trip" { "A brush between the ankles. Down it goes for a turn.", stats = like.creep, cost = { stamina = 1 }, damage = "1d3", stuns = 1 }
skill "loom" { "Be large, close and disappointed.", stats = like.insist, cost = { stamina = 2 }, stuns = 2 }
skill "barge" { "Go through it as if it were a door.", stats = like.heave, cost = { stamina = 2 }, damage = "1d6+1", pushes = 3 }
skill "peashot" { "Made for third-floor windows.", stats = like.sprint, cost = { stamina = 1 }, damage = "1d6+2", range = 5, pierces = true }
skill "brace" {
  "Set the feet, and be furniture: 3 more armour for 12 turns.",
  stats = like.grit, cost = { stamina = 1 }, use = { boost = { armour = 3 }, lasts = 12 },
}
skill "filch" {
  "A dig in the ribs, and a hand in the pocket for twopence.",
  stats = like.creep, cost = { stamina = 1 }, damage = "1d6",
  use = function(g)
    if g.self.vars.robbed then return end
    g.self.vars.robbed = true
    story.pay(g, 2)
  end,
}
skill "unravel" { "Find the loose end. It works on the Moth.", stats = like.tinker, cost = { psy = 2 }, damage = "2d6+1" }

skill "kindle" { "A small fire, where it was not wanted.", stats = like.reason, cost = { mana = 1 }, damage = "1d4+1", range = 4, inflicts = "burning" }
skill "flare" { "A second of noon, in the eyes.", stats = like.tinker, cost = { mana = 2 }, stuns = 2, range = 4 }
skill "sear" { "It stops the bleeding, and the conversation.", stats = like.taste, cost = { mana = 1 }, heal = "1d4+1" }
skill "sunspot" { "All of it at once, on one place.", stats = like.sing, cost = { mana = 3 }, damage = "3d6", range = 5, line = true, inflicts = "burning" }
skill "plumb" {
  "A bead of light on a string. It leans toward the nearest thing worth a look.",
  stats = like.recall, cost = { mana = 1 },
  use = function(g)
    local nearest
    for _, thing in ipairs(g.board:events()) do
      if not thing.visited and (not nearest or thing.distance < nearest.distance) then nearest = thing end
    end
    if not nearest then return g:say("The bead hangs straight down. There is nothing left here but the way on.") end
    local down, across = nearest.row - g.row, nearest.col - g.col
    local way = math.abs(down) > math.abs(across) and (down > 0 and "south" or "north") or (across > 0 and "east" or "west")
    g:say(("The bead leans %s: the %s, %d paces as the rat digs."):format(way, nearest.name, nearest.distance))
  end,
}

skill "stitch" { "Clean it, close it, and don't pick at it.", stats = like.judge, cost = { psy = 1 }, heal = "1d4+3" }
skill "lull" { "There, there. Now bite your friend.", stats = like.coax, cost = { psy = 2 }, charms = 6, range = 3 }
skill "cite" { "Read it the by-law that it is breaking.", stats = like.haggle, cost = { psy = 2 }, stuns = 2, range = 3 }
skill "rouse" {
  "Five o'clock, and a fine day. It is neither, but it heals and refreshes everyone a little.",
  stats = like.sing, cost = { stamina = 2 },
  use = { heal_all = "1d3", run = function(g)
    for _, member in ipairs(g.party) do member.fatigue = member.fatigue - 25 end
  end },
}
skill "size_up" {
  "A long look at a companion, from the boots upward. It reveals one of their stats.",
  name = "size up", stats = like.notice, cost = { psy = 2 },
  use = function(g) g.member:apply { reveal = g:pick { "strength", "dexterity", "constitution", "intelligence", "wisdom", "knowledge", "willpower" } } end,
}

skill "render" {
  "Hold a wrist over the lantern, and think of something else. It gives 4 oil.",
  stats = like.outlast, cost = { health = 3 }, grants = { health = 3 },
  use = function(g)
    if g.vars.oil > 96 then g:refuse("The lantern is as good as full.") end
    lantern.pour(g, 4)
  end,
}
skill "temper" { "Lose it. It hurts both parties.", stats = like.swim, cost = { health = 2 }, damage = "2d6+1" }
