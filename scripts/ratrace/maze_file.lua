-- Reads the mazes that people already have, for --map. Rows and columns in messages count from 0, as in the status lines.
local maze_text = require "maze_text"

-- Legend characters for what a file cannot say itself.
local maze_file = { OUTSIDE = "~", WALLED_IN = "!" }

local LARGEST_SIDE = 512
local MOST_OF_A_KIND = 5
local RATS = { J = "Jen (J)", P = "Paul (P)" }

---@class Maze
---@field rows string[] a byte for each cell
---@field lines integer[] the line of the file that each row is on
---@field width integer
---@field warnings table[]
---@field errors table[]

---Returns a function that adds problems of one kind to a list, and returns false once that is enough of them.
---@param maze Maze
---@param problems table[]
---@return fun(row: integer, col: integer, what: string): boolean
local function reporter(maze, problems)
  local count = 0
  return function(row, col, what)
    count = count + 1
    if count <= MOST_OF_A_KIND then
      problems[#problems + 1] = { line = maze.lines[row], text = ("row %d, column %d: %s"):format(row - 1, col - 1, what) }
    elseif count == MOST_OF_A_KIND + 1 then
      problems[#problems].text = problems[#problems].text .. " (and more like it)"
    end
    return count <= MOST_OF_A_KIND
  end
end

---Makes hallway of stray characters, with a warning. Spaces wait until it is known which are outside.
---@param maze Maze
local function clear_strays(maze)
  local warn, warning = reporter(maze, maze.warnings), true
  for row, text in ipairs(maze.rows) do
    local col = 0
    if text:find("[^#.@JPjp ]") then
      for character in text:gmatch(maze_text.CHARACTER) do
        col = col + 1
        if not warning then
          break
        elseif not character:find("^[#.@JPjp ]") then
          warning = warn(row, col, ("the stray character \"%s\" counts as hallway"):format(character))
        end
      end
      text = text:gsub("[^#.@JPjp ]+", function(strays) return ("."):rep(maze_text.length(strays)) end)
    end
    maze.rows[row] = text:upper()
  end
end

---@param maze Maze
---@return { row: integer, col: integer }[]
local function find_rats(maze)
  local places, refuse = {}, reporter(maze, maze.errors)
  for letter, name in pairs(RATS) do
    local first
    for row, text in ipairs(maze.rows) do
      local col = text:find(letter, 1, true)
      if col and not first then
        first, col = { row = row, col = col }, text:find(letter, col + 1, true)
      end
      if col then
        refuse(row, col, ("%s is repeated; the first is at row %d, column %d"):format(name, first.row - 1, first.col - 1))
      end
    end
    if not first then
      table.insert(maze.errors, { line = maze.lines[1], text = ("%s is missing: put a %s in a hallway of the maze"):format(name, letter) })
    end
    places[#places + 1] = first
  end
  return places
end

local WALL, REACHED = ("#"):byte(), 0

---Walks everywhere that the rats can, and refuses each place where they could leave.
---@param maze Maze
---@param rats { row: integer, col: integer }[]
---@return integer[][] cells each cell's byte, or REACHED; nil outside the outline
local function flood(maze, rats)
  local cells, refuse = { [0] = {}, [#maze.rows + 1] = {} }, reporter(maze, maze.errors)
  for row, text in ipairs(maze.rows) do
    cells[row] = { text:byte(1, -1) }
    for col = 1, #text:match("^ *") do
      cells[row][col] = nil
    end
  end

  local function leak(row, col, to_row, to_col)
    local within = maze.rows[to_row] and to_col >= 1 and to_col <= maze.width
    refuse(within and to_row or row, within and to_col or col, "there is a gap in the wall that a rat can walk out of")
  end

  local rows, cols, waiting = {}, {}, 0
  local function enter(row, col, from_row, from_col)
    if not cells[row][col] then
      return leak(from_row, from_col, row, col)
    end
    waiting = waiting + 1
    cells[row][col], rows[waiting], cols[waiting] = REACHED, row, col
  end

  for _, rat in ipairs(rats) do
    enter(rat.row, rat.col)
  end
  -- The four ways are written out, because the largest maze must fit in the budget for one action.
  local shut = { [WALL] = true, [REACHED] = true }
  while waiting > 0 do
    local row, col = rows[waiting], cols[waiting]
    waiting = waiting - 1
    if not shut[cells[row - 1][col]] then enter(row - 1, col, row, col) end
    if not shut[cells[row + 1][col]] then enter(row + 1, col, row, col) end
    if not shut[cells[row][col - 1]] then enter(row, col - 1, row, col) end
    if not shut[cells[row][col + 1]] then enter(row, col + 1, row, col) end
  end
  return cells
end

---Warns of the first place where the outline is not a walled rectangle.
---@param maze Maze
local function check_outline(maze)
  for row, text in ipairs(maze.rows) do
    local is_edge = row == 1 or row == #maze.rows
    local col = text:find(is_edge and "[^#]" or "^[^#]") or text:find("[^#]", #text) or #text < maze.width and #text + 1
    if col then
      return reporter(maze, maze.warnings)(row, col, "the outline is ragged, but no rat can leave it")
    end
  end
end

---Settles the spaces and sprouts. A stretch of them is either all within the rats' reach, or all beyond it.
---@param maze Maze
---@param cells integer[][]
local function settle(maze, cells)
  local stray, walled_in = reporter(maze, maze.warnings), reporter(maze, maze.warnings)
  local beyond_reach = { [" "] = maze_file.OUTSIDE, ["@"] = maze_file.WALLED_IN }
  for row, text in ipairs(maze.rows) do
    maze.rows[row] = text:gsub("()([ @]+)", function(col, stretch)
      local reached = cells[row][col] == REACHED
      local odd = stretch:find(reached and " " or "@", 1, true)
      if reached and odd then
        stray(row, col + odd - 1, "the stray space counts as hallway")
        return (stretch:gsub(" ", "."))
      elseif not reached then
        if odd then
          walled_in(row, col + odd - 1, "no rat can reach this sprout, so it does not count")
        end
        return (stretch:gsub(".", beyond_reach))
      end
    end) .. maze_file.OUTSIDE:rep(maze.width - #text)
  end
end

---@param lines string[]
---@return { rows: string[]|nil, warnings: table[]|nil, errors: table[] }
function maze_file.read(lines)
  local maze = maze_text.cut_out(lines, LARGEST_SIDE + 1)
  if #maze.rows == 0 then
    return { errors = { { line = 1, text = "there is no maze here: draw one with # for walls, . for hallways, @ for sprouts, J and P" } } }
  elseif maze.width > LARGEST_SIDE or #maze.rows > LARGEST_SIDE then
    local text = ("the maze is too %s: the limit is %d x %d"):format(maze.width > LARGEST_SIDE and "wide" or "tall", LARGEST_SIDE, LARGEST_SIDE)
    return { errors = { { line = maze.lines[1], text = text } } }
  end
  maze.warnings, maze.errors = {}, {}
  clear_strays(maze)
  local cells = flood(maze, find_rats(maze))
  if #maze.errors == 0 then
    check_outline(maze)
    settle(maze, cells)
  end
  return { rows = maze.rows, warnings = maze.warnings, errors = maze.errors }
end

return maze_file
