-- What a check can win or lose that a rest will not undo. Each is a `run`, and grows with the region.
local lantern = require "lib.lantern"

local stakes = {}

-- By region: full health for one member, and for each of the party; experience; and the oil that stands in for gear.
local ONE, EACH, LESSON, SPILT = { 2, 4, 6 }, { 1, 3, 4 }, { 6, 18, 32 }, { 10, 15, 20 }
-- Nobody is worn down further than this.
local LEAST_HEALTH = 5

---Changes a member's full health, and their health with it. Returns by how much.
local function alter(member, change)
  change = math.max(change, math.min(0, LEAST_HEALTH - member.max_hp))
  local health = member.hp + change
  member.max_hp = member.max_hp + change
  member.hp = math.max(1, health)
  return change
end

---Takes from the member's full health, or hurts one who has none to spare.
function stakes.scar(g)
  local member, amount = g.member, ONE[g.vars.region]
  if not member.in_party then return end
  local lost = -alter(member, -amount)
  if lost == 0 then return member:hurt(amount) end
  g:say(("{member} loses %d health, for good."):format(lost), "bad")
end

---Takes from everyone's full health.
function stakes.scar_all(g)
  if not g.leader then return end
  local amount, spared = EACH[g.vars.region], false
  for _, member in ipairs(g.party) do spared = alter(member, -amount) ~= -amount or spared end
  g:say(("Everyone loses %s%d health, for good."):format(spared and "up to " or "", amount), "bad")
end

---Adds to the member's full health.
function stakes.toughen(g)
  g:say(("{member} gains %d health, for good."):format(alter(g.member, ONE[g.vars.region])), "good")
end

---Adds to everyone's full health.
function stakes.toughen_all(g)
  local amount = EACH[g.vars.region]
  for _, member in ipairs(g.party) do alter(member, amount) end
  g:say(("Everyone gains %d health, for good."):format(amount), "good")
end

---Gives experience, and says so: about two creatures' worth.
function stakes.lesson(g)
  local amount = LESSON[g.vars.region]
  g:say(("Experience %+d."):format(amount), "good")
  g:apply { xp = amount }
end

---Takes the member's armour, or else their weapon, or else anybody's. What has no price, as the Unpicker has none, is safe.
function stakes.lose_gear(g)
  for _, member in ipairs { g.member, unpack(g.party) } do
    for _, slot in ipairs { "armour", "weapon" } do
      local item = member.in_party and member:equipped(slot)
      if item and item.price then
        g:say(("%s loses %s."):format(member.name, item.the), "bad")
        return item:remove()
      end
    end
  end
  lantern.pour(g, -SPILT[g.vars.region])
end

---Gives a relic that this run has not met.
stakes.relic = require("builds.relics").give

---A `run` that does two others.
---@param first function
---@param second function
---@return function
function stakes.both(first, second)
  return function(g)
    first(g)
    second(g)
  end
end

return stakes
