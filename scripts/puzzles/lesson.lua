-- The round in hand: posing it, and what follows its answer.
local catalogue = require "catalogue"
local paper = require "paper"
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
  if g.options.paper then
    return ("Round %d of %d   %s"):format(math.min(g.vars.rounds + 1, g.options.paper), g.options.paper, tally)
  elseif not now.puzzle then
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

---Poses the round of a paper that is due, or hands the paper in.
---@param g Game
function lesson.turn_page(g)
  if paper.due(g) then
    lesson.pose(g, paper.due(g))
  else
    g:record("right", g.vars.right)
    g:finish("handed_in")
  end
end

-- Every puzzle shares these two outcomes. A right answer goes straight on, until the end of a level.
lesson.solved = {
  add = { right = 1 },
  exits = { "graduated", "handed_in", "marked.right", unpack(catalogue) },
  run = function(g, c)
    count(g, c.score)
    local now = g.vars.now
    if g.options.paper then
      return lesson.turn_page(g)
    elseif now.params then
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
  exits = { "marked", "handed_in", unpack(catalogue) },
  run = function(g, c)
    g:say(("A right answer was: %s"):format(c.custom and c.custom.explained or c.solution))
    count(g, c.score)
    if g.options.paper then
      return lesson.turn_page(g)
    end
    g:go("marked")
  end,
}

return lesson
