-- What legacy points buy.
local lantern = require "lib.lantern"

local function reached(depth) return function(g) return g.vars.depth >= depth end end
local function owns(id) return function(g) return g:has_trait(id) end end
local function buried(count) return function(g) return g.tally.deaths >= count end end

-- Knowing things.
trait "references" { "You know your leader's stats from the start.", name = "References", cost = 5, reveals = "leader" }
trait "medical" { "You know the stats of everyone who signs on.", name = "The Medical", cost = 20, requires = "references", reveals = "party" }
trait "gossip" { "You know the stats of recruits before you hire, and of creatures.", name = "Gossip", cost = 24, requires = "medical", reveals = "others" }
trait "landlady" { "She has had them all as lodgers. You know each member's quirks.", name = "A Word with the Landlady", cost = 6 }
trait "actuary" { "Choices show their odds, by what you know.", name = "The Actuary", cost = 12, predicts = true }
trait "almanac" { "You choose the difficulty, instead of taking the year as it comes.", name = "The Almanac", cost = 10 }
trait "chalk" {
  "The Overflow can be mapped after all.", name = "Wax Chalk", cost = 6,
  deed = "Go into the Overflow", unlocked = function(g) return g:visited("overflow") end,
}
trait "pattern_book" {
  "You start with the keeper's first two notes by heart.", name = "The Pattern Book", cost = 14, on_start = { set = { knows_shaft = true, knows_knot = true } },
  deed = "Learn two of the keeper's notes in one run", unlocked = function(g) return g.vars.knows_shaft and g.vars.knows_knot end,
}

-- Who comes.
trait "subscription" { "Four more points for hiring: about one more pair of hands.", name = "Public Subscription", cost = 16, points = 4 }
trait "bequest" { "Two more again, and three more to choose from.", name = "A Bequest", cost = 34, requires = "subscription", points = 2, roster = 3 }
trait "school_milk" { "Everybody's stats are rolled one higher.", name = "School Milk", cost = 26, rolls = 1 }
trait "rat_treaty" {
  "Rats can be hired, or lead.", name = "The Rat Treaty", cost = 8,
  deed = "Win the race for sprouts", unlocked = function(g) return g.vars.race_won end,
}
trait "darning_circle" {
  "Darners can be hired. They can hurt the Moth without the Unpicker.", name = "The Darning Circle", cost = 14,
  deed = "Reach the Long Stair", unlocked = reached(7),
}
trait "relief" {
  "A fresh member is waiting for you on the Long Stair.", name = "The Relief", cost = 40,
  deed = "Reach the Pump House", unlocked = reached(6),
}

-- The lantern.
trait "wick_scissors" { "`trim` turns the wick down: you see three cells, and burn half the oil.", name = "Wick Scissors", cost = 8 }
trait "last_match" {
  "The first time that the lantern goes out, it comes back with 35 measures.", name = "The Last Match", cost = 10,
  deed = "End a run in the dark", unlocked = function(g) return g.vars.oil == 0 end,
}
trait "tea_cosy" { "Resting burns no more oil than walking, instead of three times as much.", name = "A Cosy for the Lantern", cost = 18 }
trait "dripping_pan" {
  "Every beast that you kill gives oil, so a fight can be a meal.", name = "The Dripping Pan", cost = 20,
  deed = "Defeat twenty creatures in one run", unlocked = function(g) return g.tally.kills >= 20 end,
}
trait "dark_lantern" { "`shutter`, once a landing, leaves every enemy in sight groping for four turns.", name = "The Dark Lantern", cost = 14 }
trait "fire_drill" { "`hurl` throws a flask of oil, alight, at the nearest enemy.", name = "Fire Drill", cost = 10 }
trait "night_school" {
  "A lamp lit in an earlier year can teach somebody a skill.", name = "Night School", cost = 10,
  deed = "Light two lamps in one run", unlocked = function(g) return g.vars.lamps_lit >= 2 end,
}

-- The way down.
trait "waders" { "Water costs nothing to cross, and makes a short cut.", name = "Waders", cost = 8, deed = "Reach the Cisterns", unlocked = reached(4) }
trait "back_stairs" {
  "`downstairs`, in the Guild Cellar, goes straight to the Keeper's Landing, a level the wiser.", name = "The Back Stairs", cost = 12,
  deed = "Reach the Pump House", unlocked = reached(6),
}
trait "slate" { "Each trader lets you have one thing for nothing.", name = "On the Slate", cost = 16 }
trait "hamper" { "Each goods hoist will send down oil, cordial and tea.", name = "Friends of the Guild", cost = 22, deed = "Reach the Cisterns", unlocked = reached(4) }

-- Dying.
trait "not_yet" {
  "Once in each region, somebody who should have died gets up again.", name = "A Dry Pen", cost = 30,
  deed = "Lose four members in one run", unlocked = buried(4),
}
trait "wake" { "When a member dies, the leader inherits one of their skills.", name = "A Decent Wake", cost = 10, deed = "Lose a member", unlocked = buried(1) }
trait "last_one_out" { "The last member standing is healed, and fights like three.", name = "Last One Out", cost = 14, requires = "wake" }

verb "trim" {
  words = { "trim", "trim wick" }, when = owns("wick_scissors"), turns = 0, help = "Turn the wick down to save oil, or up again",
  run = function(g)
    g.vars.wick_low = not g.vars.wick_low
    g:say(g.vars.wick_low and "You turn the wick down to a grain of rice." or "You turn the wick up.")
    lantern.trim(g)
  end,
}

local function enemies_in_sight(g)
  local found = {}
  for _, creature in ipairs(g.board:creatures()) do
    if creature.hostile and creature.visible then found[#found + 1] = creature end
  end
  if #found == 0 then g:refuse("There is no enemy in sight.") end
  table.sort(found, function(a, b) return a.distance < b.distance end)
  return found
end

verb "shutter" {
  when = owns("dark_lantern"), help = "Leave the enemies in sight groping, once a landing",
  run = function(g)
    if g.board.vars.shuttered then g:refuse("They are wise to that here.") end
    for _, creature in ipairs(enemies_in_sight(g)) do creature.stunned, creature.alert = creature.type == "boss" and 2 or 4, 0 end
    g.board.vars.shuttered = true
    g:say("You snap the shutter to, take one step sideways, and open it again. They are all facing the wrong way.", "good")
  end,
}

verb "hurl" {
  words = { "hurl", "hurl oil", "hurl flask" }, when = owns("fire_drill"), help = "Throw a burning flask of oil at the nearest enemy",
  run = function(g)
    local target = enemies_in_sight(g)[1]
    if g:take("oil_flask") == 0 then g:refuse("You have no flask of oil to throw.") end
    g:say("A flask of oil has a short, bright life.", "good")
    target:hurt(target.type == "boss" and "1d6" or "4d6+6")
  end,
}

verb "downstairs" {
  "Behind the third barrel there is a door that the Guild's officers use.",
  when = function(g) return g:has_trait("back_stairs") and g.board ~= nil and g.board.id == "guild_cellar" end,
  help = "Take the back stairs to the Keeper's Landing", xp = 20, travel = "keepers_landing",
}
