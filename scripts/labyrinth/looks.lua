-- A look at the map: it takes the place of the picture for a few seconds.
local maze = require "maze"

local looks = {}

local LOOK_MILLISECONDS = 5000
-- About as much of the way as the eye traces in one look. It is what a player who reads only words gets instead.
local LEGS_TOLD = 4

---@param g Game
---@param shown boolean
local function show_map(g, shown)
  g.display.map, g.display.view, g.display.fog = shown, not shown, not shown
  g:tick_in(shown and LOOK_MILLISECONDS or nil)
end

---@param g Game
function looks.close(g)
  show_map(g, false)
end

---@param g Game
---@return string such as "4 south, 9 east"
local function bearing(g)
  local door, parts = maze.door(g), {}
  if door.row ~= g.row then
    table.insert(parts, math.abs(door.row - g.row) .. (door.row < g.row and " north" or " south"))
  end
  if door.col ~= g.col then
    table.insert(parts, math.abs(door.col - g.col) .. (door.col < g.col and " west" or " east"))
  end
  return table.concat(parts, ", ")
end

---@param g Game
---@return string such as "east 2, south 4"
local function first_legs(g)
  local steps, legs, length = maze.way_out(g), {}, 0
  for index, direction in ipairs(steps) do
    length = length + 1
    if steps[index + 1] ~= direction and #legs < LEGS_TOLD then
      legs[#legs + 1], length = direction .. " " .. length, 0
    end
  end
  return table.concat(legs, ", ")
end

verb "map" {
  words = { "map", "m" }, keys = "m", turns = 0,
  help = "Shows the maze, you and the door for five seconds, or until you move. It uses up one look.",
  run = function(g)
    if not g.display.map then
      if g.vars.looks == 0 then
        g:refuse("You have no looks at the map left.")
      end
      g.vars.looks = g.vars.looks - 1
      show_map(g, true)
    end
    g:say(("Red door (D): %s. Start %s."):format(bearing(g), first_legs(g)))
  end,
}

return looks
