-- The result screen, and what is kept of a run.
local courses = require "courses"

local result = {}

---@param milliseconds integer
---@return string such as "1:07.3"
function result.time(milliseconds)
  local tenths = math.floor(milliseconds / 100)
  return ("%d:%02d.%d"):format(math.floor(tenths / 600), math.floor(tenths / 10) % 60, tenths % 10)
end

---@param g Game
---@return string
function result.describe(g)
  local course = courses.chosen(g.options)
  local best = g.legacy.vars[course.id]
  local verdict = not best and "your first" or g.elapsed < best and "a new best; it was " .. result.time(best) or "your best is " .. result.time(best)
  return table.concat({
    "The red door swings open on daylight.",
    ("|Maze    %s, %dx%d"):format(course.name, course.width, course.height),
    ("|Time    %s (%s)"):format(result.time(g.elapsed), verdict),
    -- The step through the door ends the run before on_turn can count it.
    ("|Steps   %d (the shortest way takes %d)"):format(g.vars.steps + 1, g.vars.shortest),
    ("|Looks   %d of %d"):format(course.looks - g.vars.looks, course.looks),
  }, "\n")
end

---@param g Game
---@param c { won: boolean }
function result.keep(g, c)
  local id = courses.chosen(g.options).id
  if c.won then
    g:record(id, g.elapsed)
    g.legacy.vars[id] = math.min(g.legacy.vars[id] or math.huge, g.elapsed)
    g.vars.escaped = true
  end
end

---Ten points for each step of the shortest way, less one for each second and ten for each look.
---@param g Game
---@return integer
function result.score(g)
  local looks_used = courses.chosen(g.options).looks - g.vars.looks
  return g.vars.escaped and math.max(10 * (g.vars.shortest - looks_used) - math.floor(g.elapsed / 1000), 1) or 0
end

return result
