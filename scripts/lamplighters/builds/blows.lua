-- Shorthand for rules about fights.
local beasts = require "lib.beasts"

local blows = {}

---Whether a creature is still there to be hurt. An earlier rule may have finished it.
---@return boolean
function blows.stands(creature) return creature.exists and creature.hp > 0 end

---Hurts a creature without a word. The engine names nobody for such a kill, so the member is noted on the creature.
---@param amount integer
function blows.hurt(g, creature, amount)
  if amount >= creature.hp then creature.vars.finished_by = g.member end
  creature:hurt(amount)
end

---Hurts a creature past its armour, and says by how much and from what. The Moth ignores half, as it does of anything but the Unpicker.
---@param amount number
---@param source string
function blows.add(g, creature, amount, source)
  amount = math.ceil(creature.type == "boss" and amount / 2 or amount)
  if not blows.stands(creature) or amount <= 0 then return end
  g:say(("%s takes %d from %s."):format(creature.the:gsub("^%l", string.upper), amount, source))
  blows.hurt(g, creature, amount)
end

---Whether a signal's blow was struck with a weapon, and not a skill.
---@return boolean
function blows.by_weapon(c)
  local weapon = c.member:equipped("weapon")
  return weapon ~= nil and weapon.id == c.source
end

---Whether a creature has any of some conditions, or had as it fell.
---@param ... string
---@return boolean
function blows.is(creature, ...)
  for _, condition in ipairs { ... } do
    if creature:turns_of(condition) then return true end
  end
  return false
end

---@return boolean
function blows.is_wet(g, creature) return blows.is(creature, "wet", "sodden") or g.board:tile(creature.row, creature.col) == "water" end

---True the first time that it is asked of a creature, for each key.
---@param key string
---@return boolean
function blows.first(creature, key)
  if not blows.stands(creature) or creature.vars[key] then return false end
  creature.vars[key] = true
  return true
end

---The other enemies in sight within two steps of a creature.
---@return table[]
function blows.around(g, creature)
  local near = {}
  for _, other in ipairs(beasts.in_sight(g)) do
    local steps = math.abs(other.row - creature.row) + math.abs(other.col - creature.col)
    if other ~= creature and steps <= 2 then near[#near + 1] = other end
  end
  return near
end

return blows
