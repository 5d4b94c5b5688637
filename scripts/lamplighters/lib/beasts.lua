-- Shorthand for writing creatures.
local lantern = require "lib.lantern"

local beasts = {}

---A `drops` that is there only some of the time.
---@param percent integer
---@return function
function beasts.sometimes(percent)
  return function(g) return g:chance(percent) and 1 or 0 end
end

---How many of a creature there are, given the usual number and the sort of year.
---@param count number
---@return function
function beasts.about(count)
  return function(g)
    local scaled = count * lantern.year(g).crowd
    return math.floor(scaled) + (g:chance(math.floor(scaled % 1 * 100)) and 1 or 0)
  end
end

---A placement of one creature, with one of several sets of companions.
---@param leader string
---@param ... table<string, integer> Each is amounts of creatures and tiles, by id.
---@return table
function beasts.group(leader, ...)
  local sets = { ... }
  return { leader, at = "away", with = function(g) return g:pick(sets) end }
end

---An `act` for what comes to the light: with the lantern shuttered, it cannot find the party.
---@return boolean
function beasts.seeks_light(g)
  if lantern.shines(g) then return false end
  g.self:wander()
  return true
end

---An `act` for what shuns the light: it is faint while a good flame is on it.
function beasts.shuns_light(g)
  local self = g.self
  if lantern.is_bright(g) and self.visible then self:inflict("faint") else self:cure("faint") end
end

---The enemies in sight, the nearest first.
---@return table[]
function beasts.in_sight(g)
  local found = {}
  for _, creature in ipairs(g.board:creatures()) do
    if creature.hostile and creature.visible and creature.charmed == 0 then found[#found + 1] = creature end
  end
  table.sort(found, function(a, b) return a.distance < b.distance end)
  return found
end

return beasts
