-- Rounds set from the command line, such as --set puzzle=sums --set count=9.
local catalogue = require "catalogue"
local lesson = require "lesson"
local paper = require "paper"
local progress = require "progress"

local teacher = {}

option "puzzle" { "The puzzle to go straight to.", values = catalogue }

-- These are loose: a number out of range reaches the script, and is moved into the puzzle's own range.
option "level" { "The level of its ladder.", min = 1, max = 3, loose = true }
option "sublevel" { "The sublevel of that level.", min = 1, max = 4, loose = true }

local PARAMETERS = { "count", "top", "negatives", "capitals", "shift", "size" }
option "count" { "A custom round: how many numbers, letters, steps or things.", name = "how many", min = 1, max = 20, loose = true }
option "top" { "A custom round: the largest number.", name = "largest number", min = 3, max = 999, loose = true }
option "negatives" { "A custom round: the percentage of numbers below zero.", min = 0, max = 100, loose = true }
option "capitals" { "A custom round: the percentage of capital letters.", min = 0, max = 100, loose = true }
option "shift" { "A custom round of ciphers: the longest shift.", name = "longest shift", min = 1, max = 25, loose = true }
option "size" { "A custom round of shapes: the squares in a shape.", name = "squares", min = 4, max = 10, loose = true }

---Without --set puzzle: the first that takes every given parameter, and has sublevels left to clear if any does.
---@param g Game
---@return string
local function likeliest_puzzle(g)
  local fallback
  for _, id in ipairs(catalogue) do
    local takes, fits = g:info("puzzle", id).params, true
    for _, name in ipairs(PARAMETERS) do
      fits = fits and (takes[name] or not g.options[name])
    end
    local cleared, sublevels = progress.of(g, id)
    if fits and cleared < sublevels then
      return id
    end
    fallback = fallback or fits and id
  end
  return fallback or catalogue[1]
end

---@param g Game
---@param id string
---@return table<string, integer>|nil
local function custom_params(g, id)
  local takes, params = g:info("puzzle", id).params, {}
  for _, name in ipairs(PARAMETERS) do
    if takes[name] then
      params[name] = g.options[name]
    elseif g.options[name] then
      g:say(("The puzzle %s has no use for %s, so it is left out."):format(id, name), "hint")
    end
  end
  return next(params) and params
end

---@param g Game
---@param name string
---@param most integer
---@return integer
local function rung(g, name, most)
  local given = g.options[name] or 1
  local valid = math.min(math.max(given, 1), most)
  if valid ~= given then
    g:say(("The value of %s must be from 1 to %d, so %d becomes %d."):format(name, most, given, valid), "hint")
  end
  return valid
end

---Goes straight to a round if any option is set, or the run is quick.
---@param g Game
function teacher.set_round(g)
  if g.options.paper then
    paper.set(g)
    return lesson.turn_page(g)
  end
  local wanted = g.quick
  for _, name in ipairs(g:ids("option")) do
    wanted = wanted or g.options[name]
  end
  if not wanted then
    return
  end
  local id = g.options.puzzle or likeliest_puzzle(g)
  local place = { puzzle = id, params = custom_params(g, id) }
  if g.options.level or g.options.sublevel then
    local levels = g:info("puzzle", id).levels
    place.level = rung(g, "level", #levels)
    place.sublevel = rung(g, "sublevel", levels[place.level])
  elseif not place.params then
    place = progress.next_in(g, id)
  end
  lesson.pose(g, place)
  g:say("`hint` helps, and `cancel` steps back to the list of puzzles.", "hint")
end

return teacher
