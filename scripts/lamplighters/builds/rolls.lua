-- Shorthand for rules about checks.
local rolls = {}

local PARTIAL_MARGIN = 4

---@param roll Roll
---@return boolean
function rolls.fails(roll) return roll.total < roll.dc - PARTIAL_MARGIN end

---@param roll Roll
---@return boolean
function rolls.is_partial(roll) return roll.total < roll.dc and not rolls.fails(roll) end

---@param roll Roll
function rolls.make_partial(roll) roll.total = roll.dc - PARTIAL_MARGIN end

---Throws the dice again, and keeps the new ones.
---@param roll Roll
function rolls.again(g, roll)
  local dice = g:roll("2d10")
  roll.total, roll.dice = roll.total - roll.dice + dice, dice
end

---Counts another value in place of one of the roller's stats, if the check tests that stat and gains by it.
---@param roll Roll
---@param stat string
---@param value integer
---@return boolean gained
function rolls.substitute(roll, stat, value)
  if roll.primary ~= stat and roll.secondary ~= stat then return false end
  local gain = math.ceil((value - roll.member:stat(stat)) / 2)
  roll.total = roll.total + math.max(gain, 0)
  return gain > 0
end

return rolls
