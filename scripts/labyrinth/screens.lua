-- The menu, the rules and the pause.
local courses = require "courses"
local looks = require "looks"
local result = require "result"

local RULES = read "rules.txt"

---@param g Game
---@param course Course
---@return string
local function summary(g, course)
  local best = courses.best_time(g, course)
  return ("%dx%d, %d looks%s"):format(course.width, course.height, course.looks, best and ", best " .. result.time(best) or "")
end

---@param id string
local function difficulty(id)
  return choice(id) {
    courses[id].name,
    detail = function(g) return summary(g, courses[id]) end,
    run = function(g) g.options.difficulty = id end,
  }
end

-- Whoever has named a maze with --set needs no menu.
event "opening" {
  cases = { { when = function(g) return not (g.options.level or g.options.difficulty) end, go = "menu" } },
}

event "menu" {
  "You wake on cold flagstones, with a lantern and a fading map. The only way out is a red door.",
  name = "The Labyrinth", picture = "closed_door",
  choice "next" {
    function(g) return "Climb the ladder: level " .. courses.next_level(g) end,
    detail = function(g) return summary(g, courses.ladder[courses.next_level(g)]) end,
    default = true,
    run = function(g) g.options.level = courses.next_level(g) end,
  },
  difficulty "easy",
  difficulty "hard",
  choice "levels" { "Pick a level", go = ".levels" },
  choice "rules" { "How to play", go = ".rules" },

  step "levels" {
    "Each level is larger than the last. The first teaches the controls.",
    choice "level" {
      "Level {each}",
      each = function()
        local levels = {}
        for level in ipairs(courses.ladder) do
          levels[level] = level
        end
        return levels
      end,
      detail = function(g, c) return summary(g, courses.ladder[c.each]) end,
      run = function(g, c) g.options.level = c.each end,
    },
    choice "back" { "Back", default = true, go = "menu" },
  },
  step "rules" { RULES, choice "back" { "Back", default = true, go = "menu" } },
}

event "pause" {
  "The clock has stopped.",
  name = "Paused", paused = true, set = { paused = true }, run = looks.close,
  choice "resume" { "Carry on", default = true, go = ".over" },
  choice "rules" { "How to play", go = ".rules" },
  choice "give_up" { "Give up this maze", ending = "retired" },

  step "rules" { RULES, paused = true, choice "back" { "Back", default = true, go = "pause" } },
  step "over" { set = { paused = false } },
}

verb "pause" {
  words = { "pause", "p" }, keys = { "p", "space" }, turns = 0, anytime = true,
  help = "Stops the clock, or starts it again.",
  -- Before there is a maze, a pause would take the menu's place.
  when = function(g) return g.board ~= nil end,
  exits = { "pause", "pause.over" },
  run = function(g) g:go(g.vars.paused and "pause.over" or "pause") end,
}
