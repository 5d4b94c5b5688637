-- What is on the walls, and on no map: a false wall on each landing, chalk that tells of it, and a lamp that blinks.
local compass = require "lib.compass"
local lantern = require "lib.lantern"
local lots = require "lib.lots"
local story = require "lib.story"

local signs = {}

local WALLS = { "brick", "coal_face", "panelling", "wet_rock", "glazed", "brass", "felt" }
-- A wall with a sign keeps its name, or the map's legend would give it away.
local NAMES = {
  brick = "brick wall", coal_face = "coal stack", panelling = "panelling", wet_rock = "wet rock",
  glazed = "tiled wall", brass = "brass wall", felt = "wall of wool",
}
-- How far chalk is from the wall that it tells of, in steps: near enough to count them.
local NEAREST_CHALK, FARTHEST_CHALK = 3, 6

local CUPBOARDS = {
  { "It is canvas, painted. Behind it somebody has been putting a little by.", pence = 4 },
  { "It swings in, on a shelf with one thing on it and a note: FOR WHOEVER LOOKS.", item = "plaster" },
  { "It gives like a loose tooth. The storeman's five measures have been going somewhere.", oil = 10 },
}

local function chalked(g)
  local at = g.board.vars.false_wall
  if not at then return "Chalk, about a wall that you have pushed." end
  local down, across = at.row - at.chalk_row, at.col - at.chalk_col
  local legs = {}
  if down ~= 0 then legs[1] = math.abs(down) .. (down < 0 and " NORTH" or " SOUTH") end
  if across ~= 0 then legs[#legs + 1] = math.abs(across) .. (across < 0 and " WEST" or " EAST") end
  return ('Chalk: "FROM HERE %s. FEEL FOR THE DRAUGHT."'):format(table.concat(legs, ", "))
end

for _, wall in ipairs(WALLS) do
  local function variant(id, fields)
    fields.like, fields.name = wall, NAMES[wall]
    tile(wall .. "_" .. id)(fields)
  end
  variant("chalked", { sign = { chalked, name = "scrawl of chalk", glyph = "x", sprite = "chalk" } })
  variant("false", {
    sign = { "A draught. The wall might give: `go to draught`.",
      name = "draught", glyph = "~", color = "#b8d8e8", sprite = "draught" },
    bump = function(g, c)
      local found = g:pick(CUPBOARDS)
      g.board:set_tile(c.row, c.col, wall)
      g.board.vars.false_wall = false
      g:say(found[1], "good")
      if found.item then g:give(found.item) end
      story.pay(g, found.pence or 0)
      lantern.pour(g, found.oil or 0)
    end,
  })
  variant("blinking", {
    sign = { "A blinking lamp. `go to blinking lamp` gets its last inch.",
      name = "blinking lamp", glyph = "*", color = "#ffd070", sprite = "bracket_lamp", blinks = true },
    bump = function(g, c)
      g.board:set_tile(c.row, c.col, wall)
      g:say("You tip it into the lantern. It seems relieved.", "good")
      lantern.pour(g, 5)
    end,
  })
end

---The open cell from which the party could walk into a wall, if there is one.
local function foot_of(g, wall_row, wall_col)
  for _, side in ipairs(compass.SIDES) do
    local row, col = compass.step(wall_row, wall_col, side)
    if g.board:is_open(row, col) and g.board:path(g.row, g.col, row, col) then return row, col end
  end
end

---Some cell of a wall that the party could walk up to.
local function wall_in_reach(g, wall, below)
  local board = g.board
  for _ = 1, 100 do
    local row, col = below(board.height), below(board.width)
    if board:tile(row, col) == wall and foot_of(g, row, col) then return row, col end
  end
end

---A wall that is a few steps from another, on the way there from where the party stands.
local function wall_on_the_way(g, wall, far_row, far_col)
  local row, col = foot_of(g, far_row, far_col)
  for steps, way in ipairs(g.board:path(row, col, g.row, g.col)) do
    if steps >= FARTHEST_CHALK then return end
    row, col = compass.step(row, col, way)
    for _, side in ipairs(steps >= NEAREST_CHALK and compass.SIDES or {}) do
      local wall_row, wall_col = compass.step(row, col, side)
      if g.board:tile(wall_row, wall_col) == wall then return wall_row, wall_col end
    end
  end
end

---Dresses a board's walls, on the first visit.
function signs.lay(g)
  local board = g.board
  local wall = board:tile(0, 0)
  if not NAMES[wall] or board.id == "lantern_room" then return end
  local below = lots.series(g, board.id)
  local row, col = wall_in_reach(g, wall, below)
  if row then
    board:set_tile(row, col, wall .. "_false")
    local chalk_row, chalk_col = wall_on_the_way(g, wall, row, col)
    if chalk_row then board:set_tile(chalk_row, chalk_col, wall .. "_chalked") end
    board.vars.false_wall = { row = row, col = col, chalk_row = chalk_row, chalk_col = chalk_col }
  end
  row, col = wall_in_reach(g, wall, below)
  if row then board:set_tile(row, col, wall .. "_blinking") end
end

return signs
