-- A creature, an item and an event for The Last Lamplighters.
mod "thief" { title = "The Wick Thief", blurb = "Something in the cellar is after your oil.", extends = "lamplighters", api = 2 }

local story = require "lib.story"

creature "wick_thief" {
  "It is the size of a ferret, and has other people's wicks wound round its middle.",
  type = "beast", hp = 4, damage = 1, moves = "skirmish", strikes = "nips", drops = "spare_wick",
  hit = { "It gets its nose into the lantern.", run = story.oil(-2) },
}

item "spare_wick" { "Hardly used, and still wet.", type = "tool", weight = 0, consumed = true, use = story.oil(10) }

event "thiefs_nest" {
  "Behind a loose brick is a nest made wholly of wicks. Something in it is snoring.",
  deck = "cellars", once = true,
  choice "ease" {
    "Ease a wick out", check = story.try("creep", 11),
    success = { "The snoring never falters.", give = "spare_wick" },
    partial = { "You get one, and tip the lantern doing it.", give = "spare_wick", run = story.oil(-3) },
    fail = { "The snoring stops.", fight = "wick_thief" },
  },
  choice "leave" { "Put the brick back" },
}

amend.board "guild_cellar" { spawn = { wick_thief = 1 } }

test "a steady hand gets a wick from the nest" {
  at = "thiefs_nest", rolls = "success", play = { "ease" },
  expect = { inventory = { spare_wick = 1 } },
}

test "the thief is in the cellar" {
  expect = { holds = function(g) return #g.board:creatures("wick_thief") == 1 end },
}
