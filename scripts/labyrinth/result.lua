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
---@param best integer|nil
---@return string
local function verdict(g, best)
  if g.rewound then
    return "rewound, so it does not count"
  elseif not g.timed then
    return "not timed"
  elseif g.daily then
    return "by your own clock"
  end
  return not best and "your first" or g.elapsed < best and "a new best; it was " .. result.time(best) or "your best is " .. result.time(best)
end

---@param g Game
---@return string
function result.describe(g)
  local course = courses.chosen(g.options)
  return table.concat({
    "The red door swings open on daylight.",
    ("|Maze    %s, %dx%d"):format(course.name, course.width, course.height),
    ("|Time    %s (%s)"):format(result.time(g.elapsed), verdict(g, courses.best_time(g, course))),
    -- The step through the door ends the run before on_turn can count it.
    ("|Steps   %d (the shortest way takes %d)"):format(g.vars.steps + 1, g.vars.shortest),
    ("|Looks   %d of %d"):format(course.looks - g.vars.looks, course.looks),
  }, "\n")
end

---@param g Game
---@param c { won: boolean }
function result.keep(g, c)
  local course = courses.chosen(g.options)
  g.vars.escaped = c.won
  if c.won and g.timed and not g.rewound then
    g:record(course.id, g.elapsed)
    g.legacy.vars[course.id] = math.min(courses.best_time(g, course) or math.huge, g.elapsed)
  elseif c.won then
    g.legacy.vars[course.id] = g.legacy.vars[course.id] or 0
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
