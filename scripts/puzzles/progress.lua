-- What outlives a run: for each puzzle, a legacy variable with the best score of each cleared sublevel, such as { ["1.2"] = 14 }.
local catalogue = require "catalogue"

local progress = {}

---@alias Place { puzzle: string, level: integer, sublevel: integer, params: table|nil }

---@param place Place
---@return string such as "1.2"
function progress.label(place)
  return place.level .. "." .. place.sublevel
end

---@return table<string, table>
function progress.blank()
  local vars = {}
  for _, id in ipairs(catalogue) do
    vars[id] = {}
  end
  return vars
end

---Every sublevel of a puzzle, in order.
---@param g Game
---@param id string
---@return Place[]
function progress.ladder(g, id)
  local places = {}
  for level, sublevels in ipairs(g:info("puzzle", id).levels) do
    for sublevel = 1, sublevels do
      places[#places + 1] = { puzzle = id, level = level, sublevel = sublevel }
    end
  end
  return places
end

---The sublevel so many rungs above or below another, if there is one.
---@param g Game
---@param place Place
---@param rungs integer
---@return Place|nil
function progress.beside(g, place, rungs)
  local ladder = progress.ladder(g, place.puzzle)
  for index, rung in ipairs(ladder) do
    if progress.label(rung) == progress.label(place) then
      return ladder[index + rungs]
    end
  end
end

---The first sublevel that is not yet cleared, or else the last.
---@param g Game
---@param id string
---@return Place
function progress.next_in(g, id)
  local ladder, scores = progress.ladder(g, id), g.legacy.vars[id]
  for _, place in ipairs(ladder) do
    if not scores[progress.label(place)] then
      return place
    end
  end
  return ladder[#ladder]
end

---@param g Game
---@param id string
---@return integer cleared, integer sublevels, integer points the sum of the best scores
function progress.of(g, id)
  local ladder, scores, cleared, points = progress.ladder(g, id), g.legacy.vars[id], 0, 0
  for _, place in ipairs(ladder) do
    local score = scores[progress.label(place)]
    if score then
      cleared, points = cleared + 1, points + score
    end
  end
  return cleared, #ladder, points
end

---@param g Game
---@return integer cleared, integer sublevels
function progress.overall(g)
  local all_cleared, all_sublevels = 0, 0
  for _, id in ipairs(catalogue) do
    local cleared, sublevels = progress.of(g, id)
    all_cleared, all_sublevels = all_cleared + cleared, all_sublevels + sublevels
  end
  return all_cleared, all_sublevels
end

---Keeps a score at once, rather than when the run ends, so that no way of stopping loses it.
---A rewound run keeps nothing, since a wrong answer shows the right one.
---@param g Game
---@param place Place
---@param score integer
---@return boolean first whether the sublevel had not been cleared before
function progress.clear(g, place, score)
  if g.rewound then
    g:say("This run was rewound, so the sublevel is not cleared. `new` starts one that counts.", "hint")
    return false
  end
  local scores, label = g.legacy.vars[place.puzzle], progress.label(place)
  local best = scores[label]
  scores[label] = math.max(best or score, score)
  g.legacy:keep()
  return not best
end

return progress
