-- The generator of the Lenses: rings within rings, round a well.

local ROWS_APART, COLS_APART = 3, 5
local RINGS = 2

---Draws one ring, with a gap in each side, and one baffle across the walk outside it.
---A walk is a loop, so a single baffle lengthens the way round without cutting it.
local function draw_ring(rng, rows, ring, params)
  local top, left = 1 + ring * ROWS_APART, 1 + ring * COLS_APART
  local bottom, right = params.height + 1 - top, params.width + 1 - left
  local function wall() return rng:chance(params.glass) and "=" or "#" end
  for col = left, right do rows[top][col], rows[bottom][col] = wall(), wall() end
  for row = top, bottom do rows[row][left], rows[row][right] = wall(), wall() end

  -- Gaps are in even columns and baffles in odd ones, so that neither blocks the other.
  local function column(parity) return 2 * rng:int(math.ceil(left / 2) + 1, math.floor(right / 2) - 2) + parity end
  rows[top][column(0)], rows[bottom][column(0)] = ".", "."
  rows[rng:int(top + 1, bottom - 1)][rng:pick { left, right }] = "."
  local edge, outward, baffle = top, -1, column(1)
  if rng:chance(50) then edge, outward = bottom, 1 end
  for offset = 1, ROWS_APART - 1 do rows[edge + outward * offset][baffle] = wall() end
end

---@param params { width: integer, height: integer, glass: integer } glass is the percentage of the rings that can be seen through.
---@return string[][]
return function(rng, params)
  local rows = rng:generate { "plain", width = params.width, height = params.height }
  for ring = 1, RINGS do draw_ring(rng, rows, ring, params) end
  local row, col = math.ceil(params.height / 2), math.ceil(params.width / 2)
  for down = -1, 1 do
    local reach = down == 0 and 6 or 4
    for across = -reach, reach do rows[row + down][col + across] = "_" end
  end
  rows[row][col + rng:pick { -8, 8 }] = "@"
  return rows
end
