-- The four ways, as steps on a board.
local compass = {}

compass.SIDES = { "north", "east", "south", "west" }
local MOVES = { north = { -1, 0 }, east = { 0, 1 }, south = { 1, 0 }, west = { 0, -1 } }

---The cell that is one step from another, or so many.
---@param side string
---@param steps? integer
---@return integer row
---@return integer col
function compass.step(row, col, side, steps)
  return row + (steps or 1) * MOVES[side][1], col + (steps or 1) * MOVES[side][2]
end

return compass
