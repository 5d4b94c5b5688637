-- The rat race: two players, one keyboard. It has no party, so the rats are creatures, moved by verbs.
local controls = require "controls"
local maze_file = require "maze_file"
local mazes = require "mazes"
local race = require "race"
local rival = require "rival"
require "sprites"
require "tests"

campaign "ratrace" {
  "Eat the most sprouts (@). Jen moves with w a s d, and Paul with i j k l.",
  title = "The Rat Race",
  blurb = "Two rats, one keyboard, and not enough sprouts.",
  api = 2, version = "1.1",
  rules = read "rules.txt",
  goal = "Eat more sprouts than the other rat.",

  start = "maze",
  party = false, fog = false, view = false,
  keys = true,
  key_help = "Jen wasd, Paul ijkl, m mazes, c computer, ? more",
  without = { "inventory", "party", "stats", "legacy" },

  vars = { listed_on_turn = 0 },
  status = race.status,
  score = race.best_score,
  points = function() return 0 end,
  input = controls.read_letters,
  read_map = function(g, c) return maze_file.read(c.lines) end,
  on_turn = rival.take_turn,
}

option "maze" { "Which maze to race in. A random one is the same for both rats.", values = mazes.names, default = "classic" }
option "opponent" { "Who plays Paul. A sleepy computer misses one move in three.", values = { "human", "computer", "sleepy" }, default = "human" }

board "maze" {
  name = "the rat race",
  generate = mazes.rows,
  legend = {
    J = { creature = "jen" },
    P = { creature = "paul" },
    ["@"] = { item = "sprout" },
    [maze_file.OUTSIDE] = { tile = "outside" },
    [maze_file.WALLED_IN] = { tile = "walled_in_sprout" },
  },
  on_arrive = { run = race.finish_if_all_eaten, exits = race.endings },
}

tile "wall" { like = "wall", color = "#7f8fb0" }
tile "floor" { name = "hallway", color = "#5a5648" }
tile "outside" { glyph = " ", solid = true }
tile "walled_in_sprout" { glyph = "@", color = "grey", solid = true }

item "sprout" { "A Brussels sprout. There is no accounting for rats.", glyph = "@", color = "green" }
creature "jen" { "A quick rat, moved by w, a, s and d.", name = "Jen", glyph = "J", color = "amber", sprite = "rat", vars = { eaten = 0 } }
creature "paul" { "A hungry rat, moved by i, j, k and l.", like = "jen", name = "Paul", glyph = "P", color = "cyan" }

ending "jen_wins" { race.announce, name = "Jen wins", win = true, continue = true }
ending "paul_wins" { race.announce, name = "Paul wins", win = true, continue = true }
ending "tie" { race.announce, name = "a tie", continue = true }
ending "retired" { "The rats agree that they never liked sprouts.", name = "called off" }
