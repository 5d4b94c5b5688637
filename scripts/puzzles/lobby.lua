-- The screens between rounds.
local catalogue = require "catalogue"
local lesson = require "lesson"
local progress = require "progress"

local lobby = {
  function(g) return not g.options.paper and "Pick a puzzle. In a round, `hint` helps and `cancel` steps back." or nil end,
  name = "Puzzle Rounds", set = { now = {} },
  cases = { { when = function(g) return g.options.paper ~= nil end, go = "paper" } },
}

for _, id in ipairs(catalogue) do
  lobby[#lobby + 1] = choice(id) {
    function(g) return g:info("puzzle", id).name end,
    detail = function(g)
      local cleared, sublevels, points = progress.of(g, id)
      local bar = ("#"):rep(cleared) .. ("."):rep(sublevels - cleared)
      return ("[%s] %d of %d%s"):format(bar, cleared, sublevels, cleared > 0 and ", " .. points .. " points" or "")
    end,
    exits = id,
    run = function(g) lesson.pose(g, progress.next_in(g, id)) end,
  }
end
lobby[#lobby + 1] = choice "finish" { "Finish for now", ending = "finished" }

event "lobby" (lobby)

event "paper" {
  "A paper's rounds come in order.", name = "Puzzle Rounds",
  choice "back" { "Back to the round", default = true, exits = catalogue, run = lesson.turn_page },
  choice "finish" { "Give up the rest", ending = "finished" },
}

---A choice that poses the sublevel so many rungs from the one just played.
---@param id string
---@param label string
---@param rungs integer
---@param default boolean|nil
local function climb(id, label, rungs, default)
  return choice(id) {
    label, default = default, exits = catalogue,
    when = function(g) return not g.vars.now.params and progress.beside(g, g.vars.now, rungs) ~= nil end,
    run = function(g) lesson.pose(g, progress.beside(g, g.vars.now, rungs)) end,
  }
end

local function another()
  return choice "another" { "Another like that", default = true, exits = catalogue, run = function(g) lesson.pose(g, g.vars.now) end }
end

event "marked" {
  name = "Puzzle Rounds",
  another(),
  climb("easier", "An easier one", -1),
  choice "puzzles" { "Pick another puzzle", go = "lobby" },
  choice "finish" { "Finish for now", ending = "finished" },

  step "right" {
    function(g)
      local now = g.vars.now
      if not now.params then
        return progress.beside(g, now, 1) and ("That ends level %d."):format(now.level) or "That is the top of this ladder."
      end
    end,
    climb("next", "On to the next level", 1, true),
    another(),
    choice "puzzles" { "Pick another puzzle", go = "lobby" },
    choice "finish" { "Finish for now", ending = "finished" },
  },
}
