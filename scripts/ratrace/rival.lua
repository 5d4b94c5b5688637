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

---The steps from a rat to a sprout, were there no walls. No route is shorter.
---@param rat Thing
---@param sprout Thing
---@return integer
local function gap(rat, sprout)
  return math.abs(sprout.row - rat.row) + math.abs(sprout.col - rat.col)
end

---@param g Game
---@param paul Thing
---@return Thing|nil
local function choose_sprout(g, paul)
  local jen, best, least = g:find("jen"), nil, math.huge
  for _, sprout in ipairs(g.board:nearest("sprout", paul.row, paul.col, SPROUTS_WEIGHED)) do
    local his = gap(paul, sprout) < least and route(g, paul, sprout)
    -- It is his move, so he wins a dead heat.
    local hers = his and gap(jen, sprout) < #his and route(g, jen, sprout)
    local cost = his and #his + (hers and #hers < #his and DETOUR or 0)
    if cost and cost < least then
      best, least = sprout, cost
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
