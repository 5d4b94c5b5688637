-- Those who came back: the Guild's list of them.
local lines = require "company.lines"

local veterans = {}

local MOST_LISTED = 3
local HIGHEST_LEVEL = 4

---Puts them on the roster.
function veterans.offer(g)
  for _, survivor in pairs(g.legacy.vars.survivors) do
    local recruit = { vars = { veteran = true } }
    for field, value in pairs(survivor) do recruit[field] = recruit[field] or value end
    for name, value in pairs(survivor.vars or {}) do recruit.vars[name] = value end
    g:offer(recruit)
  end
end

---A member as the list keeps them. A want that has been met gives way to another.
local function entry(member)
  local record, vars = member:record(), member.vars
  record.level, record.age = math.min(record.level, HIGHEST_LEVEL), record.age + 1
  record.known, record.price, record.rumour = true, 6, "came back"
  record.vars = { manner = vars.manner, named_gift = vars.named_gift, named_failing = vars.named_failing, wants_met = vars.wants_met }
  if vars.want_is == "met" then
    record.vars.wants_met = (vars.wants_met or " ") .. vars.want .. " "
  else
    record.vars.want = vars.want
  end
  return record
end

---Everyone with a claim to be listed, the best claim first: the party, those who left it, and those who stayed at home this year.
local function claimants(g, ending)
  local records = {}
  local put_off = ending == "retired" and g.vars.oil == 0 and not g.vars.hoisted
  for _, member in ipairs(g.party) do
    if not (member.vars.lost or put_off) then records[#records + 1] = entry(member) end
  end
  for _, member in ipairs(g.gone) do
    if member.fate == "left" and not member.vars.lost then records[#records + 1] = entry(member) end
  end
  for _, record in pairs(g.legacy.vars.survivors) do records[#records + 1] = record end
  return records
end

---Writes the list afresh as the run ends, and says who is left off it.
---@param ending string
function veterans.enlist(g, ending)
  local listed, count, dropped = {}, 0, {}
  for _, record in ipairs(claimants(g, ending)) do
    if not listed[record.name] then
      if count < MOST_LISTED then
        listed[record.name], count = record, count + 1
      else
        dropped[#dropped + 1] = record.name
      end
    end
  end
  g.legacy.vars.survivors = listed
  if #dropped == 0 or g.daily or g.secret then return end
  g:say(("The Guild keeps only %d veterans on its books. It strikes off %s, with a clock."):format(MOST_LISTED, lines.list(dropped)), "hint")
end

return veterans
