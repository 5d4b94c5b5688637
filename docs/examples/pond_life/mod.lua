-- A gift, a failing, a knack and a relic for The Last Lamplighters.
mod "pond" { title = "Pond Life", blurb = "Some of the party are a little damp.", extends = "lamplighters", api = 2 }

local book = require "secrets.book"
local lantern = require "lib.lantern"
local powers = require "builds.powers"

skill "croak" { "One note, from very deep down. It stuns.", stats = { "vitality", "spirit" }, stuns = 2, range = 4 }

book.gift "froggy" {
  "Was a tadpole until quite late, and has kept in touch.",
  call = "croak", kinds = { "swim", "sprint" }, on_road = { heal = 2 },
  check = "{member} crouches very low before starting.",
  fight = "{member} clears the enemy in one hop, without meaning to.",
  road = "{member} takes the stairs six at a time, with both feet together.",
  talk = "{member} loses the thread when a fly goes past.",
}

book.failing "sniffly" {
  "Has had the same cold since the sun stuck.",
  kinds = { "creep", "taste" }, in_fight = { tire = 15 }, on_road = { oil = -4 },
  check = "{member} stops, mouth open, and then says that it has gone.",
  fight = "{member} fights with one sleeve held ready.",
  road = "Something from {member}'s direction blows the lantern out.",
  talk = "{member} says that it is dothing, and dot to bention it.",
}

powers.declare_knack "gills" {
  "Adds 2 to checks that begin with vitality.",
  on_try = function(_, roll, it)
    if roll.primary ~= "vitality" then return end
    it.say("{owner} has stopped needing to breathe.")
    roll.total = roll.total + 2
  end,
}
amend.race "mudlark" { knacks = "gills" }

powers.declare_relic "jam_jar" {
  "The first kill of each landing gives 5 oil.",
  on_kill = function(g, _, it)
    if not it.once() then return end
    it.say("Something is caught in the jam jar.")
    lantern.pour(g, 5)
  end,
}

test "talk draws out a tell" {
  before = function(g) g:join { name = "Ann", race = "mudlark", calling = "porter", quirks = { "froggy", "sniffly" } } end,
  play = { "talk to ann" }, expect = { text = "That was a tell" },
}
