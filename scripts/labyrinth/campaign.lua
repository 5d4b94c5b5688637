-- The labyrinth: one walker, the first-person picture alone, and a clock.
local coach = require "coach"
local courses = require "courses"
local looks = require "looks"
local maze = require "maze"
local result = require "result"
require "scenery"
require "screens"
require "tests"

campaign "labyrinth" {
  title = "The Labyrinth",
  blurb = "Find the red door, against the clock.",
  api = 2, version = "1.1",
  rules = read "rules.txt",
  goal = "Find the red door, and walk into it.",

  menu = "opening",
  start = "labyrinth",
  party = "solo", map = false, sight = 9,
  keys = true,
  key_help = "w s walk, a d turn, m map, p pause, ? more",
  bindings = {
    w = "forward", s = "back", a = "turn left", d = "turn right",
    up = "forward", down = "back", left = "turn left", right = "turn right",
  },
  -- Commands that find their own way would be cheating, and there is nothing to carry or fight.
  without = {
    "explore", "go", "travel", "attack", "take", "drop", "equip", "unequip", "use", "talk", "open", "close", "put", "here",
    "inventory", "party", "stats", "legacy",
  },

  vars = { looks = 0, shortest = 0, steps = 0, lesson = 1, paused = false, escaped = false },
  legacy_vars = courses.no_best_times(),
  records = courses.records(),
  score = result.score,
  points = function() return 0 end,
  daily = { options = { level = 5 }, race = true },

  status = function(g)
    local course = courses.chosen(g.options)
    local best = courses.best_time(g, course)
    return ("%s   Looks left: %d%s"):format(course.name, g.vars.looks, best and "   Best: " .. result.time(best) or "")
  end,

  on_turn = function(g, c)
    if c.action ~= "wait" then
      g.vars.steps = g.vars.steps + 1
      looks.close(g)
    end
    coach.advise(g)
  end,
  on_face = function(g)
    looks.close(g)
    coach.advise(g)
  end,
  on_tick = looks.close,
  on_end = result.keep,
}

option "difficulty" { "easy is 13x13 with 10 looks at the map, and the default; hard is 41x21 with 3.", values = { "easy", "hard" } }
option "level" { "A rung of the ladder, in place of a difficulty. Level 1 teaches the controls.", min = 1, max = #courses.ladder }

board "labyrinth" {
  name = "the labyrinth",
  generate = maze.rows,
  legend = maze.legend,
  ceiling = "#1c2040", light = "#fff0d0",
  on_arrive = function(g)
    local course = courses.chosen(g.options)
    g.vars.looks, g.vars.shortest = course.looks, #maze.way_out(g)
    g.display.clock = true
    if course.teaches then
      coach.advise(g)
    else
      g:say("Somewhere in these walls is a red door. The clock is running.")
    end
  end,
}

tile "red_door" {
  glyph = "D", color = "#d8241a", pattern = "door", solid = true, opaque = true, lit = 2,
  bump = { ending = "escaped" },
}

verb "open_door" {
  words = { "open door", "open red door", "open the door", "open the red door" },
  help = "Opens the red door, if you are beside it. Walking into it does the same.",
  cases = { { when = function(g) return #maze.way_out(g) > 1 end, "The red door is not within reach.", refuse = true } },
  ending = "escaped",
}

ending "escaped" { result.describe, name = "out of the labyrinth", win = true, picture = "open_door" }
ending "retired" { "You sit down against the wall, and wait to be found.", name = "lost in the labyrinth" }
