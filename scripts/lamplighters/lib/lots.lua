-- Draws that hang on the seed alone, so that two parties with one seed meet the same lighthouse, however they play.
local lots = {}

local MODULUS, MULTIPLIER = 2147483647, 48271

---Returns a function that draws a number from 0 to one less than a count, in a series of its own for each purpose.
---@param purpose string
---@return fun(count: integer): integer
function lots.series(g, purpose)
  local key, value = g.seed .. " " .. purpose, 1
  for index = 1, #key do value = (value + key:byte(index)) * MULTIPLIER % MODULUS end
  return function(count)
    value = (value + 1) * MULTIPLIER % MODULUS
    return value % count
  end
end

---Returns a function that picks from lists, by such a series.
---@param purpose string
---@return fun(list: any[]): any
function lots.picker(g, purpose)
  local below = lots.series(g, purpose)
  return function(list) return list[below(#list) + 1] end
end

return lots
