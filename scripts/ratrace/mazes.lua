-- The mazes that come with the game, and the generator of fair ones.
local mazes = { names = { "classic", "garden", "pantry", "spiral", "warren", "random" }, keys = {} }

local drawn = {}
for number, name in ipairs(mazes.names) do
  mazes.keys[number] = tostring(number)
  if name ~= "random" then
    drawn[name] = read("mazes/" .. name .. ".txt")
  end
end

-- The middle row must be odd, so that it is a row of hallways and can hold the middle sprout.
local HALF_WIDTH, HEIGHT = 15, 15
local SPROUT_PAIRS = 8

---A maze that looks the same turned upside down, with the rats in each other's places: so neither is better off.
---An odd sprout in the very middle rules out a tie.
---@param rng Rng
---@return string[][]
local function fair_maze(rng)
  local rows = rng:generate { "maze", width = HALF_WIDTH, height = HEIGHT, loops = 20 }
  local hallways = {}
  for row, cells in ipairs(rows) do
    for col = 1, HALF_WIDTH do
      if cells[col] == "." then
        hallways[#hallways + 1] = { row = row, col = col }
      end
    end
  end
  rng:shuffle(hallways)
  for index = 1, SPROUT_PAIRS + 1 do
    rows[hallways[index].row][hallways[index].col] = index == 1 and "J" or "@"
  end

  local middle = (HEIGHT + 1) / 2
  local crossing = 2 * rng:int(1, middle / 2 - 1)
  rows[crossing][HALF_WIDTH], rows[middle][HALF_WIDTH], rows[HEIGHT + 1 - crossing][HALF_WIDTH] = ".", "@", "."
  for row = 1, HEIGHT do
    for col = 1, HALF_WIDTH - 1 do
      local cell = rows[row][col]
      rows[HEIGHT + 1 - row][2 * HALF_WIDTH - col] = cell == "J" and "P" or cell
    end
  end
  return rows
end

---The board's generator. The player's own map wins over the option.
---@param rng Rng
---@param params { map: string[]|nil, options: table }
---@return string|string[]|string[][]
function mazes.rows(rng, params)
  return params.map or drawn[params.options.maze] or fair_maze(rng)
end

---@param wanted string a maze's name, the start of it, or its number
---@return string|nil
function mazes.find(wanted)
  wanted = wanted:lower():match("%w+") or "?"
  for number, name in ipairs(mazes.names) do
    if name:sub(1, #wanted) == wanted or tonumber(wanted) == number then
      return name
    end
  end
end

return mazes
