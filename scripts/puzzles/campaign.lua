-- Puzzle rounds. There is no board: play starts at an event, and comes back to it whenever nothing else is open.
local catalogue = require "catalogue"
local lesson = require "lesson"
local progress = require "progress"
local teacher = require "teacher"
require "lobby"
require "tests"

for _, id in ipairs(catalogue) do
  require("rounds." .. id)
end

campaign "puzzles" {
  title = "Puzzle Rounds",
  blurb = "Think like a computer: fourteen puzzles, never the same twice.",
  api = 2, version = "1.1",
  rules = read "rules.txt",

  start = "lobby",
  party = false, map = false, view = false,
  without = { "map", "stats", "legacy" },

  -- `now` is the round in hand: { puzzle, level, sublevel }, and `params` too if a teacher set it. `sheet` lists a paper's rounds.
  vars = { now = {}, points = 0, rounds = 0, right = 0, sheet = {} },
  legacy_vars = progress.blank(),
  status = lesson.status,
  score = function(g) return g.vars.points end,
  points = function() return 0 end,
  retired = "finished",
  daily = { options = { paper = 10 } },
  records = { right = { "Right answers in a paper" } },
  on_start = { run = teacher.set_round, exits = catalogue },
}

local function report(g)
  if g.options.paper then
    return "Right answers: {right} of {rounds}. Points: {points}."
  end
  local cleared, sublevels = progress.overall(g)
  return ("Right answers: {right} of {rounds}. Points: {points}. You have cleared %d of the %d sublevels, and that is kept."):format(cleared, sublevels)
end

ending "finished" { report, name = "pencils down" }
ending "graduated" {
  function(g) return "That was the last sublevel of the last puzzle. Nothing is left to teach you.\n" .. report(g) end,
  name = "top of the class", win = true,
}
