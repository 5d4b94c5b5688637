-- The trail of paint through the Overflow.
local compass = require "lib.compass"

local drips = {}

-- How much of the way can be read from one spot, in straight stretches.
local LEGS_READ = 4

---The shortest way from the party to the red door, in straight stretches.
---@return { side: string, steps: integer }[]
local function legs_to_door(g)
  local door, legs = g.board:cells("red_door")[1], {}
  for _, side in ipairs(door and g.board:path(g.row, g.col, door.row, door.col) or {}) do
    if #legs == 0 or legs[#legs].side ~= side then legs[#legs + 1] = { side = side, steps = 0 } end
    legs[#legs].steps = legs[#legs].steps + 1
  end
  return legs
end

---Whoever painted the door carried the tin there by the shortest way, and slopped it at every corner.
function drips.lay(g, c)
  if not c.first then return end
  local row, col, legs = g.row, g.col, legs_to_door(g)
  for index = 1, #legs - 1 do
    row, col = compass.step(row, col, legs[index].side, legs[index].steps)
    g.board:set_tile(row, col, "red_drip")
  end
end

---The next of the way out, as a line that can be typed.
---@return string
function drips.trail(g)
  local legs, moves = legs_to_door(g), {}
  for index = 1, math.min(#legs, LEGS_READ) do moves[index] = legs[index].side .. " " .. legs[index].steps end
  return ("The drips lead %s the red door: `%s`."):format(#legs > LEGS_READ and "toward" or "to", table.concat(moves, ". "))
end

return drips
