-- What the choice in a lamp scene can do. Each names its people by their part, "one" or "other", and gives the choice's `detail`.
local hopes = require "company.hopes"
local lantern = require "lib.lantern"

local favours = {}

---@class Favour
---@field detail string
---@field run fun(g: table, cast: table)

---@return Favour
function favours.train(who, stat)
  return { detail = ("{%s}: %s +2"):format(who, stat), run = function(g, cast) cast[who]:apply { train = { [stat] = 2 } } end }
end

---@return Favour
function favours.hardy(who)
  return { detail = ("{%s}: 2 more health, for good"):format(who), run = function(g, cast)
    cast[who].max_hp = cast[who].max_hp + 2
    cast[who].hp = cast[who].hp + 2
  end }
end

---@return Favour
function favours.keen(who)
  return { detail = ("{%s} hits harder for a landing or two"):format(who), run = function(g, cast)
    cast[who]:apply { boost = { damage = 1 }, lasts = 200 }
  end }
end

---@return Favour
function favours.guard(who, ward)
  return { detail = ("{%s} will save {%s}'s life, once"):format(who, ward), run = function(g, cast) cast[who].vars.ward = cast[ward] end }
end

---@return Favour
function favours.learn_of(who, stat, another)
  return { detail = ("you learn {%s}'s %s and %s"):format(who, stat, another), run = function(g, cast) cast[who]:apply { reveal = { stat, another } } end }
end

---@return Favour
function favours.grant(who)
  return { detail = ("{%s}'s want is met"):format(who), run = function(g, cast) hopes.grant(g, cast[who]) end }
end

---@return Favour
function favours.oil(amount)
  return { detail = ("up to %d oil"):format(amount), run = function(g) lantern.pour(g, amount) end }
end

---@param what string The item, as the player is told of it.
---@return Favour
function favours.give(item, what)
  return { detail = what, run = function(g) g:give(item) end }
end

return favours
