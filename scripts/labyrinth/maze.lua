-- Makes a maze for a course, and finds the way out of it.
local courses = require "courses"

local maze = {
  legend = {
    S = { start = true },
    D = { tile = "red_door" },
    m = { tile = "mossy_wall" }, b = { tile = "blue_wall" }, t = { tile = "timber_wall" },
    ["1"] = { tile = "brazier" }, ["2"] = { tile = "statue" }, ["3"] = { tile = "fountain" }, ["4"] = { tile = "crystal" }, ["5"] = { tile = "pear_tree" },
  },
}

local WAYS = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } }
local CELLS_PER_LANDMARK = 60

---@alias Cell { row: integer, col: integer, way: integer[]|nil, onward: integer }

---Every open cell, the nearest first, with the way that led into it and the number of cells that it leads on to.
---@param rows string[][]
---@param start Cell
---@return Cell[]
local function walk(rows, start)
  local cells, seen = { start }, { [start.row .. " " .. start.col] = true }
  for _, cell in ipairs(cells) do
    cell.onward = 0
    for _, way in ipairs(WAYS) do
      local row, col = cell.row + way[1], cell.col + way[2]
      if rows[row][col] == "." then
        cell.onward = cell.onward + 1
        if not seen[row .. " " .. col] then
          seen[row .. " " .. col] = true
          cells[#cells + 1] = { row = row, col = col, way = way }
        end
      end
    end
  end
  return cells
end

---Puts the door in the outer wall, at the far end of the farthest passage that runs into it: so it is seen head-on.
---@param rows string[][]
---@param cells Cell[]
local function hang_door(rows, cells)
  for index = #cells, 2, -1 do
    local cell = cells[index]
    local row, col = cell.row + cell.way[1], cell.col + cell.way[2]
    if row == 1 or row == #rows or col == 1 or col == #rows[1] then
      rows[row][col], cell.by_door = "D", true
      return
    end
  end
end

---Fills some dead ends with things to remember them by. A dead end is on the way to nowhere, so this blocks nothing.
---@param rng Rng
---@param rows string[][]
---@param cells Cell[]
local function raise_landmarks(rng, rows, cells)
  local dead_ends = {}
  for index = 2, #cells do
    if cells[index].onward == 1 and not cells[index].by_door then
      dead_ends[#dead_ends + 1] = cells[index]
    end
  end
  rng:shuffle(dead_ends)
  local kinds = rng:shuffle { "1", "2", "3", "4", "5" }
  for index = 1, math.min(#dead_ends, 2 + math.floor(#rows * #rows[1] / CELLS_PER_LANDMARK)) do
    rows[dead_ends[index].row][dead_ends[index].col] = kinds[index % #kinds + 1]
  end
end

---Builds each quarter of its own stone, so that a walker can tell roughly where they are.
---@param rng Rng
---@param rows string[][]
local function face_walls(rng, rows)
  local stones = rng:shuffle { "#", "m", "b", "t" }
  for row, cells in ipairs(rows) do
    for col, cell in ipairs(cells) do
      if cell == "#" then
        cells[col] = stones[(2 * row > #rows and 2 or 0) + (2 * col > #cells and 2 or 1)]
      end
    end
  end
end

---The board's generator.
---@param rng Rng
---@param params { options: table }
---@return string[][]
function maze.rows(rng, params)
  local course = courses.chosen(params.options)
  local rows = rng:generate { "maze", width = course.width, height = course.height, loops = course.loops }
  local start = { row = rng:pick { 2, course.height - 1 }, col = rng:pick { 2, course.width - 1 } }
  local cells = walk(rows, start)
  rows[start.row][start.col] = "S"
  hang_door(rows, cells)
  raise_landmarks(rng, rows, cells)
  face_walls(rng, rows)
  return rows
end

---@param g Game
---@return { row: integer, col: integer }
function maze.door(g)
  return g.board:cells("red_door")[1]
end

---The directions of a shortest walk from the player into the door.
---@param g Game
---@return string[]
function maze.way_out(g)
  local door = maze.door(g)
  local way = door.row == 0 and "north" or door.col == 0 and "west" or door.row == g.board.height - 1 and "south" or "east"
  local row, col = math.min(math.max(door.row, 1), g.board.height - 2), math.min(math.max(door.col, 1), g.board.width - 2)
  local steps = g.board:path(g.row, g.col, row, col)
  steps[#steps + 1] = way
  return steps
end

return maze
