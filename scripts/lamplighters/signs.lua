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
local FARTHEST_CHALK = 4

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
  return ('Chalk: "FROM HERE %s. PUSH."'):format(table.concat(legs, ", "))
end

for _, wall in ipairs(WALLS) do
  local function variant(id, fields)
    fields.like, fields.name = wall, NAMES[wall]
    tile(wall .. "_" .. id)(fields)
  end
  variant("chalked", { sign = { chalked, name = "scrawl of chalk", glyph = "x", sprite = "chalk" } })
  variant("false", {
    sign = { "A draught. The wall might give, if walked into.",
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
    sign = { "A blinking lamp. Walk into it for its last inch.",
      name = "blinking lamp", glyph = "*", color = "#ffd070", sprite = "bracket_lamp", blinks = true },
    bump = function(g, c)
      g.board:set_tile(c.row, c.col, wall)
      g:say("You tip it into the lantern. It seems relieved.", "good")
      lantern.pour(g, 5)
    end,
  })
end

---The plain wall that the party faces or has beside it, if one is near.
local function wall_at_hand(g, wall)
  for _, side in ipairs { g.facing, unpack(compass.SIDES) } do
    for steps = 1, FARTHEST_CHALK do
      local row, col = compass.step(g.row, g.col, side, steps)
      if g.board:tile(row, col) == wall then return row, col end
      if not g.board:is_open(row, col) then break end
    end
  end
end

---Some cell of a wall that the party could walk up to.
local function wall_in_reach(g, wall, below)
  local board = g.board
  for _ = 1, 100 do
    local wall_row, wall_col = below(board.height), below(board.width)
    for _, side in ipairs(board:tile(wall_row, wall_col) == wall and compass.SIDES or {}) do
      local row, col = compass.step(wall_row, wall_col, side)
      if board:is_open(row, col) and board:path(g.row, g.col, row, col) then return wall_row, wall_col end
    end
  end
end

---Dresses a board's walls, on the first visit.
function signs.lay(g)
  local board = g.board
  local wall = board:tile(0, 0)
  if not NAMES[wall] or board.id == "lantern_room" then return end
  local chalk_row, chalk_col = wall_at_hand(g, wall)
  if chalk_row then board:set_tile(chalk_row, chalk_col, wall .. "_chalked") end
  local below = lots.series(g, board.id)
  local row, col = wall_in_reach(g, wall, below)
  if row then
    board:set_tile(row, col, wall .. "_false")
    board.vars.false_wall = { row = row, col = col, chalk_row = chalk_row, chalk_col = chalk_col }
  end
  row, col = wall_in_reach(g, wall, below)
  if row then board:set_tile(row, col, wall .. "_blinking") end
end

return signs
