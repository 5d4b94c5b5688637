-- Shorthand for writing creatures.
local lantern = require "lib.lantern"
local year = require "lib.year"

local beasts = {}

---A `drops` that is there only some of the time, and never from what the dark has sent: a party cannot live off those.
---@param percent integer
---@return function
function beasts.sometimes(percent)
  return function(g) return not g.self.vars.prowling and g:chance(percent) and 1 or 0 end
end

---Returns what makes a region's groups: placements of one creature, with one of several sets of companions.
---Each set is amounts of creatures and tiles, by id.
---@param straggler string What tags along with a group, the oftener the worse the year.
---@return fun(chance: integer, leader: string, ...: table<string, integer>): table
function beasts.groups(straggler)
  return function(chance, leader, ...)
    local sets = { ... }
    return { leader, at = "away", chance = chance, with = function(g)
      local with = { [straggler] = g:chance(year.of(g).stragglers) and 1 or 0 }
      for id, count in pairs(g:pick(sets)) do with[id] = (with[id] or 0) + count end
      return with
    end }
  end
end

---An `act` for what comes to the light: with the lantern shuttered, it cannot find the party.
---@return boolean
function beasts.seeks_light(g)
  if lantern.shines(g) then return false end
  if g.self.alert > 0 then g.self:wander() end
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
