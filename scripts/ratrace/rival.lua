-- The computer as Paul. It takes one step for each of Jen's, and knows no more than a player does.
local race = require "race"

local rival = {}

-- Each route costs a search of the board, so only so many sprouts are weighed.
local SPROUTS_WEIGHED = 12
-- How many steps it will go out of its way to avoid a sprout that Jen can reach first.
local DETOUR = 6

---@param g Game
---@param rat Thing
---@param sprout Thing
---@return string[]|nil
local function route(g, rat, sprout)
  return g.board:path(rat.row, rat.col, sprout.row, sprout.col)
end

---The sprouts nearest to a rat, were there no walls.
---@param g Game
---@param rat Thing
---@return { sprout: Thing, gap: integer }[]
local function sprouts_near(g, rat)
  local nearest, row, col = {}, rat.row, rat.col
  for _, sprout in ipairs(g.board:items("sprout")) do
    local gap = math.abs(sprout.row - row) + math.abs(sprout.col - col)
    local place = #nearest + 1
    while place > 1 and gap < nearest[place - 1].gap do
      place = place - 1
    end
    if place <= SPROUTS_WEIGHED then
      table.insert(nearest, place, { sprout = sprout, gap = gap })
      nearest[SPROUTS_WEIGHED + 1] = nil
    end
  end
  return nearest
end

---@param g Game
---@param paul Thing
---@return Thing|nil
local function choose_sprout(g, paul)
  local best, least = nil, math.huge
  for _, near in ipairs(sprouts_near(g, paul)) do
    local his, hers = route(g, paul, near.sprout), route(g, g:find("jen"), near.sprout)
    -- It is his move, so he wins a dead heat.
    local cost = his and #his + (hers and #hers < #his and DETOUR or 0)
    if cost and cost < least then
      best, least = near.sprout, cost
    end
  end
  return best
end

---@param g Game
function rival.take_turn(g)
  local opponent = g.options.opponent
  if opponent == "human" or opponent == "sleepy" and g.turn % 3 == 0 then
    return
  end
  local paul = g:find("paul")
  -- Keeping to one sprout until it is eaten stops him dithering between two.
  if not (paul.vars.target and paul.vars.target.exists) then
    paul.vars.target = choose_sprout(g, paul)
  end
  if paul.vars.target then
    race.move(g, paul, route(g, paul, paul.vars.target)[1])
  end
end

return rival
