-- A named failing can be guarded against: one member's at a time, and it tires whoever does it.
local book = require "secrets.book"

local minding = {}

local TO_BEGIN, EACH_TIME = 15, 8

local function has_named_failing(member)
  for _, secret in ipairs(book.of(member)) do
    if secret.kind == "failing" and member:noticed(secret.id) then return true end
  end
  return false
end

---The freshest of the others.
local function minder_of(g, ward)
  local minder
  for _, member in ipairs(g.party) do
    if member ~= ward and (not minder or member.fatigue < minder.fatigue) then minder = member end
  end
  return minder
end

local function minded(g)
  local member = g.vars.minded
  return member and member.in_party and member or nil
end

local function first_unminded(g)
  for _, member in ipairs(g.party) do
    if member.vars.named_failing and member ~= g.vars.minded then return member end
  end
end

---Stops a failing that is about to act, if it is being minded.
---@param secret Secret
---@return table? minder Who stopped it.
function minding.prevent(g, member, secret)
  local minder = g.vars.minded == member and secret.kind == "failing" and member:noticed(secret.id) and minder_of(g, member)
  if not minder then return nil end
  minder.fatigue = minder.fatigue + EACH_TIME
  return minder
end

local function mind(g, ward)
  if not has_named_failing(ward) then g:refuse(("You would have to know what to watch %s for. `guess`, and `confirm` at a lamp."):format(ward.name)) end
  if ward == g.vars.minded then g:refuse(ward.name .. " is being minded already.") end
  local minder, before = minder_of(g, ward), minded(g)
  if not minder then g:refuse("There is nobody else to do it.") end
  g.vars.minded, minder.fatigue = ward, minder.fatigue + TO_BEGIN
  local instead = before and " instead of " .. before.name or ""
  g:say(("%s keeps an eye on %s%s. It is tiring work."):format(minder.name, ward.name, instead))
end

verb "mind" {
  words = { "mind" }, patterns = { "mind {ward:member}" }, turns = 0, anytime = true,
  help = "Guard against one member's named failing; it tires the others",
  useful = function(g) return not minded(g) and first_unminded(g) ~= nil and #g.party > 1 end,
  run = function(g, c) mind(g, c.ward or first_unminded(g) or minded(g) or g.leader) end,
}

verb "unmind" {
  words = { "mind nobody", "stop minding" }, turns = 0, anytime = true, hidden = true,
  run = function(g)
    if not minded(g) then g:refuse("Nobody is being minded.") end
    g:say(g.vars.minded.name .. " is left to their own devices.")
    g.vars.minded = false
  end,
}

return minding
