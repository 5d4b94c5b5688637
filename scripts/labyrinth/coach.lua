-- The first level's lessons, each told once, in order, when its moment comes.
local courses = require "courses"
local maze = require "maze"

local coach = {}

local LESSONS = {
  { "Find the red door. Press w to walk and s to step back; at the prompt, type `forward` and `back`.", due = function() return true end },
  { "Press a and d to turn, or drag the mouse; at the prompt, type `left` and `right`.", due = function(g) return g.vars.steps >= 1 end },
  { "Press m, or type `map`, for a short look at the map. Each look is counted.", due = function(g) return g.vars.steps >= 4 end },
  { "The clock is running. Press p, or type `pause`, to stop it.", due = function(g) return g.vars.steps >= 6 end },
  { "Nearly there. Walk into the red door to finish.", due = function(g) return #maze.way_out(g) <= 3 end },
}

---@param g Game
function coach.advise(g)
  local lesson = LESSONS[g.vars.lesson]
  if courses.chosen(g.options).teaches and lesson and lesson.due(g) then
    g:say(lesson[1], "hint")
    g.vars.lesson = g.vars.lesson + 1
  end
end

return coach
