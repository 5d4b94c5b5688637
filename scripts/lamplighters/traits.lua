-- What legacy points buy.
local lantern = require "lib.lantern"

local function reached(depth) return function(g) return g.vars.depth >= depth end end
local function owns(id) return function(g) return g:has_trait(id) end end
local function buried(count) return function(g) return g.tally.deaths >= count end end

-- Knowing things.
trait "references" { "You know your leader's stats.", name = "References", cost = 5, reveals = "leader" }
trait "medical" { "You know the whole party's stats.", name = "The Medical", cost = 24, requires = "references", reveals = "party" }
trait "gossip" { "You know recruits' and creatures' stats.", name = "Gossip", cost = 30, requires = "medical", reveals = "others" }
trait "landlady" { "One failing is known, and two right guesses will do.", name = "The Landlady", cost = 12 }
trait "actuary" { "Choices show their odds, and their risks without a lamp.", name = "The Actuary", cost = 12, predicts = true }
trait "almanac" { "You choose the difficulty.", name = "The Almanac", cost = 10 }
trait "chalk" {
  "The Overflow can be mapped after all.", name = "Wax Chalk", cost = 6,
  deed = "Go into the Overflow", unlocked = function(g) return g:visited("overflow") end,
}
trait "pattern_book" {
  "You know the keeper's first two notes.", name = "The Pattern Book", cost = 20, on_start = { set = { knows_shaft = true, knows_knot = true } },
  deed = "Learn two of the keeper's notes in one run", unlocked = function(g) return g.vars.knows_shaft and g.vars.knows_knot end,
}

-- Who comes.
trait "subscription" { "4 more hiring points: one more member.", name = "Public Subscription", cost = 30, points = 4 }
trait "bequest" { "2 more hiring points, and 3 more recruits.", name = "A Bequest", cost = 50, requires = "subscription", points = 2, roster = 3 }
trait "school_milk" { "Everybody's stats are rolled one higher.", name = "School Milk", cost = 44, rolls = 1 }
trait "rat_treaty" {
  "Rats can be hired, or lead.", name = "The Rat Treaty", cost = 8,
  deed = "Win the race for sprouts", unlocked = function(g) return g.vars.race_won end,
}
trait "darning_circle" {
  "Darners, who can unravel the Moth, sign on.", name = "The Darning Circle", cost = 14,
  deed = "Reach the Long Stair", unlocked = reached(7),
}
trait "relief" {
  "A fresh member waits on the Long Stair.", name = "The Relief", cost = 56,
  deed = "Reach the Pump House", unlocked = reached(6),
}

-- The lantern.
trait "wick_scissors" { "`trim` saves a third of the oil, but checks are harder.", name = "Wick Scissors", cost = 8 }
trait "last_match" {
  "The lantern comes back from empty, once.", name = "The Last Match", cost = 10,
  deed = "End a run in the dark", unlocked = function(g) return g.vars.oil == 0 end,
}
trait "reflector" {
  "A cold lamp costs no extra oil.", name = "The Tin Reflector", cost = 30,
  deed = "Reach the Pump House", unlocked = reached(6),
}
trait "tea_cosy" { "Resting burns no more oil than walking.", name = "The Lantern Cosy", cost = 26 }
trait "dripping_pan" {
  "Every beast that you kill gives oil.", name = "The Dripping Pan", cost = 32,
  deed = "Defeat twenty creatures in one run", unlocked = function(g) return g.tally.kills >= 20 end,
}
trait "dark_lantern" { "The first `shutter` of each landing stuns all in sight.", name = "The Dark Lantern", cost = 14 }
trait "fire_drill" { "`hurl` throws a burning flask of oil.", name = "Fire Drill", cost = 10 }
trait "night_school" {
  "Lamps lit in earlier years teach skills.", name = "Night School", cost = 10,
  deed = "Light two lamps in one run", unlocked = function(g) return g.vars.lamps_lit >= 2 end,
}

trait "lamp_by_lamp" {
  "Each lamp burning on your way frays the Moth.", name = "Lamp by Lamp", cost = 40,
  deed = "Light three lamps in one run", unlocked = function(g) return g.vars.lamps_lit >= 3 end,
}

-- The way down.
trait "waders" { "Water costs nothing to wade.", name = "Waders", cost = 8, deed = "Reach the Cisterns", unlocked = reached(4) }
trait "back_stairs" {
  "`backstairs` skips to the third landing, which `ladder` goes past.", name = "The Back Stairs", cost = 12,
  deed = "Reach the Pump House", unlocked = reached(6),
}
trait "slate" { "Each trader gives you one thing free.", name = "On the Slate", cost = 22 }
trait "hamper" { "Each hoist sends down oil, cordial and tea.", name = "Friends of the Guild", cost = 34, deed = "Reach the Cisterns", unlocked = reached(4) }

-- Dying.
trait "not_yet" {
  "One death in each region doesn't count.", name = "A Dry Pen", cost = 48,
  deed = "Lose four members in one run", unlocked = buried(4),
}
trait "wake" { "The leader inherits a skill from the dead.", name = "A Decent Wake", cost = 10, deed = "Lose a member", unlocked = buried(1) }
trait "last_one_out" { "The last one alive is healed, and hits harder.", name = "Last One Out", cost = 14, requires = "wake" }

verb "trim" {
  words = { "trim", "trim wick" }, when = owns("wick_scissors"), turns = 0, help = "Turn the wick down to save oil, or up again",
  run = function(g)
    g.vars.wick_low = not g.vars.wick_low
    g:say(g.vars.wick_low and "You turn the wick down to a grain of rice. Checks are 2 harder by it." or "You turn the wick up.")
    lantern.trim(g)
  end,
}

verb "backstairs" {
  "Behind the third barrel there is a door that the Guild's officers use.",
  when = function(g) return g:has_trait("back_stairs") and g.board ~= nil and g.board.id == "guild_cellar" end,
  words = { "backstairs", "back stairs" }, help = "Take the back stairs to the Keeper's Landing", xp = 20, travel = "keepers_landing",
}
