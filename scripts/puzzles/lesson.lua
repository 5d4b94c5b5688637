-- The round in hand: posing it, and what follows its answer.
local catalogue = require "catalogue"
local progress = require "progress"

local lesson = {}

---@param g Game
---@param place Place
function lesson.pose(g, place)
  g.vars.now = place
  g:pose { place.puzzle, level = place.level, sublevel = place.sublevel, params = place.params }
end

---@param g Game
---@return string
function lesson.status(g)
  local now, tally = g.vars.now, "Right: {right} of {rounds}   Points: {points}"
  if not now.puzzle then
    return tally
  end
  return (now.params and "Custom round" or "Level " .. progress.label(now)) .. "   " .. tally
end

---@param g Game
---@param score integer
local function count(g, score)
  g.vars.rounds, g.vars.points = g.vars.rounds + 1, g.vars.points + score
  g:say(("Score for the round: %d."):format(score), "hint")
end

-- Every puzzle shares these two outcomes. A right answer goes straight on, until the end of a level.
lesson.solved = {
  add = { right = 1 },
  exits = { "graduated", "marked.right", unpack(catalogue) },
  run = function(g, c)
    count(g, c.score)
    local now = g.vars.now
    if now.params then
      return g:go("marked.right")
    end
    local first = progress.clear(g, now, c.score)
    local cleared, sublevels = progress.overall(g)
    local above = progress.beside(g, now, 1)
    if first and cleared == sublevels then
      g:finish("graduated")
    elseif above and above.level == now.level then
      lesson.pose(g, above)
    else
      g:go("marked.right")
    end
  end,
}

lesson.failed = {
  go = "marked",
  run = function(g, c)
    g:say(("A right answer was: %s"):format(c.custom and c.custom.explained or c.solution))
    count(g, c.score)
  end,
}

return lesson
