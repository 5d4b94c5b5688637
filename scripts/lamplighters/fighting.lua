-- What any party can do in a fight with the lantern and its oil, and how a fight is told.
local beasts = require "lib.beasts"
local lantern = require "lib.lantern"

local SLOP, SLOP_RANGE = 4, 3
local SPARK_RANGE = 5

---How much better off the party would be with the lantern shuttered, against those who are near.
local function case_for_dark(g)
  local case = 0
  for _, creature in ipairs(g.board:creatures()) do
    if creature.hostile and creature.distance <= 2 and creature.sees_party then
      local lives_on_light = creature.vars.seeks_light or creature.vars.needs_light
      case = case + (lives_on_light and 1 or (creature.id == "smut" or creature.id == "long_shadow") and -2 or 0)
    end
  end
  return case
end

local function leave_groping(g, in_sight)
  if not g:has_trait("dark_lantern") or g.board.vars.shuttered or #in_sight == 0 then return end
  g.board.vars.shuttered = true
  g:say("You take one step sideways in the dark. They are all facing the wrong way.", "good")
  for _, creature in ipairs(in_sight) do creature:inflict("stunned", 3) end
end

verb "shutter" {
  words = { "shutter", "unshutter", "shutter lantern", "open lantern", "close lantern" }, keys = "x", order = true,
  help = "Shut the light in, or let it out. It spoils far shots, not blows from close by",
  useful = function(g) return g.board ~= nil and (case_for_dark(g) > 0) ~= g.vars.shuttered end,
  run = function(g)
    local in_sight = beasts.in_sight(g)
    g.vars.shuttered = not g.vars.shuttered
    g:say(g.vars.shuttered and "{member} snaps the shutter to. You can see as far as your own hands." or "{member} lets the light out.")
    lantern.trim(g)
    if not g.vars.shuttered then return end
    for _, creature in ipairs(in_sight) do
      if creature.vars.seeks_light then creature.stunned = math.max(creature.stunned, 1) end
    end
    leave_groping(g, in_sight)
    for _, creature in ipairs(beasts.in_sight(g)) do
      if creature.stunned == 0 then return g:say("It is too late for what can still see you.") end
    end
  end,
}

verb "spare" {
  words = { "spare", "spare oil", "spare flasks" }, turns = 0, anytime = true,
  help = "Keep flasks in the pack until you `use oil`, or pour them as needed again",
  run = function(g)
    g.vars.sparing = not g.vars.sparing
    g:say(g.vars.sparing and "Nobody is to touch the flasks without asking." or "The flasks will go in as they are needed.")
    lantern.trim(g)
  end,
}

verb "slop" {
  words = { "slop", "slop oil" }, patterns = { "slop {creature}", "slop oil at|on|under {creature}" }, reach = 0, order = true,
  help = "Slop " .. SLOP .. " oil under an enemy, to slow it or to burn it",
  run = function(g, c)
    local target = c.creature or beasts.in_sight(g)[1]
    if not target or target.distance > SLOP_RANGE then g:refuse("Oil can be slopped three steps, and there is no enemy so near.") end
    if g.vars.oil < SLOP then g:refuse("There is not enough in the lantern to slop.") end
    local row = math.max(target.row, math.min(g.row, target.row + target.height - 1))
    local col = math.max(target.col, math.min(g.col, target.col + target.width - 1))
    g.board:lay("spill", row, col)
    if g.board:tile(row, col) ~= "spill" then g:refuse("Oil will not lie there.") end
    g:say("{member} slops the lantern at " .. target.the .. "'s feet.")
    lantern.pour(g, -SLOP)
  end,
}

---The spilt oil that a spark would do most with, under the nearest enemy that stands in some.
local function under_enemy(g)
  for _, creature in ipairs(beasts.in_sight(g)) do
    if creature.distance <= SPARK_RANGE and g.board:tile(creature.row, creature.col) == "spill" then return creature end
  end
end

local function nearest_spill(g)
  local nearest, least = nil, SPARK_RANGE + 1
  for _, cell in ipairs(g.board:cells("spill")) do
    local steps = math.abs(cell.row - g.row) + math.abs(cell.col - g.col)
    if steps > 0 and steps < least then nearest, least = cell, steps end
  end
  return nearest
end

verb "spark" {
  words = { "spark", "ignite", "light oil", "light spill", "burn oil" }, order = true, help = "Flick a lit wick into spilt oil",
  useful = function(g)
    return g.board ~= nil and g.vars.oil > 0 and under_enemy(g) ~= nil and g.board:tile(g.row, g.col) ~= "spill"
  end,
  run = function(g)
    local enemy = under_enemy(g)
    local cell = enemy or nearest_spill(g)
    if not cell then g:refuse("There is no spilt oil within five steps. `slop` or `throw oil` makes some.") end
    if g.vars.oil == 0 then g:refuse("The lantern is out, and there is nothing to light it from.") end
    g.board:lay("fire", cell.row, cell.col)
    g:say("{member} flicks a lit wick, and the floor goes up with a cough.", "good")
    -- Or it would walk off the flames before they touched it.
    if enemy then enemy:inflict("burning") end
  end,
}

verb "hurl" {
  words = { "hurl", "hurl oil", "hurl flask" }, patterns = { "hurl {creature}", "hurl oil|flask at {creature}" }, reach = 0, order = true,
  when = function(g) return g:has_trait("fire_drill") end, help = "Throw a burning flask of oil at an enemy",
  run = function(g, c)
    local target = c.creature or beasts.in_sight(g)[1]
    if not target then g:refuse("There is no enemy in sight.") end
    if not target.hostile then g:refuse("That would be murder, and a waste of oil.") end
    if g:take("oil_flask") == 0 then g:refuse("You have no flask of oil to throw.") end
    g:say("A flask of oil has a short, bright life.", "good")
    g.board:lay("fire", target.row, target.col, target.distance > 1 and 1 or 0)
    target:inflict("burning")
    target:wound("3d6+4")
  end,
}

-- Said once in a legacy.
local LESSON = "Only marked cells can be stepped out of. For other blows, give orders: `%s guard`, or a name and a skill."

local fighting = {}

---Stops the first fight at its first intent, and explains it.
function fighting.teach(g)
  if g.legacy.vars.fights_taught then return end
  for _, creature in ipairs(g.board:creatures()) do
    if creature.hostile and creature.visible and creature.distance <= 1 and creature.stunned == 0 then
      g.legacy.vars.fights_taught = true
      g:say(LESSON:format(g.leader.id), "hint")
      g:interrupt()
      return
    end
  end
end

return fighting
