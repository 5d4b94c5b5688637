-- The game's clock: how fast oil goes, turn by turn.
local dark = require "lib.dark"
local frost = require "lib.frost"
local lantern = require "lib.lantern"
local powers = require "builds.powers"

local burning = {}

-- How many times faster oil goes on a landing whose lamp is cold, and on one whose lamp was lit only this year. It keeps an early run short.
local UNAIDED, NEWLY_LIT = 4, 2
local REST_MARKS, WALK_MARKS = { 40, 25, 10, 4 }, { 25, 10, 4 }

---How many times faster than usual oil goes here.
---@return integer
local function rate_here(g)
  if frost.grips(g) then return frost.RATE end
  local vars = g.board and g.board.vars
  if not vars or vars.lit and not vars.newly_lit or g.secret or g:has_trait("reflector") then return 1 end
  return vars.lit and NEWLY_LIT or UNAIDED
end

---A few words for the status line, on how the oil is going.
---@return string
function burning.pace(g)
  if g.vars.oil == 0 then return dark.is_cold(g) and ", and the cold is biting" or "" end
  local rate = rate_here(g)
  return rate == frost.RATE and ", freezing" or rate == UNAIDED and ", going fast" or ""
end

local function rests_free(g)
  local rest = { free = false }
  powers.signal(g, "on_rest", rest)
  return rest.free
end

---Stops a rest or a walk at each mark that the oil has just burnt down past, though the flame's change be old news.
local function warn(g, resting, before, told)
  local oil = g.vars.oil
  for _, mark in ipairs(resting and REST_MARKS or WALK_MARKS) do
    if before > mark and oil <= mark then
      if not told then g:say(("Only %d oil is left."):format(oil), "danger") end
      return g:interrupt()
    end
  end
end

---One turn's burning. Sitting still in the cold takes a higher flame.
function burning.turn(g, c)
  if c.action == "rest" and rests_free(g) then return end
  local vars = g.vars
  -- However a flask has come into the pack, it goes in before the cold can bite.
  if vars.oil == 0 and not vars.sparing and g:has("oil_flask") then lantern.trim(g) end
  if vars.oil == 0 then dark.chill(g) end
  local rate = rate_here(g)
  local wick = vars.wick - rate - (c.action == "rest" and not g:has_trait("tea_cosy") and 1 or 0)
  if wick > 0 then
    vars.wick = wick
    return
  end
  local measure = vars.burn * (vars.wick_low and 1.5 or 1)
  local burnt = math.floor(-wick / measure) + 1
  vars.wick, vars.oil = wick + burnt * measure, vars.oil - burnt
  if lantern.is_low(g) then powers.signal(g, "on_low_measure") end
  local left, warned = vars.oil, vars.warned
  lantern.trim(g)
  if left > 0 and vars.oil == left then warn(g, c.action == "rest", left + burnt, vars.warned ~= warned) end
  -- A rest is not to get through the flasks unnoticed.
  if c.action == "rest" and vars.oil > left then g:interrupt() end
  local chance = lantern.peril(g)
  if chance > 0 and g:chance(chance) and not (vars.oil > 0 and g:anyone("night_watch")) then dark.prowl(g) end
end

return burning
