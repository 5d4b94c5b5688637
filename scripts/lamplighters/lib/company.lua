-- What members do for each other: welcomes, rescues, and going on without.
local lines = require "company.lines"
local members = require "company.members"

local company = {}

company.FIGHTS_FROM_BEHIND = { wickman = true, copyist = true, nurse = true, knocker = true }

local LAST_ONE = {
  "{leader} is the last, and finds that it simplifies things.", "{leader} has nobody left to be careful for, and rolls up both sleeves.",
  "{leader} is now the whole party, and it is unanimous.", "{leader} is all that is left, and it turns out to be the hard part.",
  "Somebody has to tell it at home. {leader} stands up.",
}

company.bind = members.bind

---A finder, for story.starring, of someone whose other half is still in the party.
---@param bond string
---@return function
function company.bonded(bond)
  return function(g)
    for _, member in ipairs(g.party) do
      if member.vars.bond == bond and member.vars.friend.in_party then return member end
    end
  end
end

---What the secret code does to a member.
function company.stiffen(member)
  member:add_quirk("early_riser")
  member.hp = member.max_hp
end

---Takes a hired survivor off the Guild's list.
function company.welcome(g, c)
  local member = c.member
  if g.legacy.vars.survivors[member.name] and member.vars.veteran then g.legacy.vars.survivors[member.name] = nil end
  if g.secret then company.stiffen(member) end
end

---With the right trait, somebody is waiting at the top of the Lenses.
function company.relieve(g)
  if g.board.id == "long_stair" and g:has_trait("relief") then
    g:say("The relief is sitting on the bottom step, with sandwiches.")
    g:join()
  end
end

---Whoever has promised to save a member: their friend, if sworn, or one who made them their ward at a lamp. The promise is then spent.
local function call_in_promise(g, member)
  for _, other in ipairs(g.party) do
    if other.vars.ward == member then
      other.vars.ward = false
      return other
    elseif other.vars.sworn and other.vars.friend == member then
      other.vars.sworn = false
      return other
    end
  end
end

---Saves a falling member who had no warning, or if a friend has sworn to or a trait allows it.
function company.spare(g, c)
  local member = c.member
  if 2 * c.health > member.max_hp or g.event and c.health > 1 then
    member.hp = 1
    if member.vars.reeled_on == g.turn then return end
    member.vars.reeled_on = g.turn
    g:say("{member} is still standing, but only just.", "danger")
    g:interrupt()
    return
  end
  local friend = call_in_promise(g, member)
  if friend then
    g:say(friend.name .. " promised, and gets there in time. {member} is dragged clear.", "good")
    member:heal(4)
  elseif g:has_trait("not_yet") and g.vars.spared_in < g.vars.region then
    g.vars.spared_in = g.vars.region
    g:say("Far above, Mr Finch's pen runs dry halfway through a name. {member} gets up again.", "good")
    member:heal(math.ceil(member.max_hp / 2))
  end
end

local function inherit(g, dead)
  local heir = g.leader
  for _, skill in ipairs(dead.skills) do
    if not heir:has(skill) then
      heir:teach(skill)
      g:say(("%s was watching, all that time, and knows %s."):format(heir.name, g:info("skill", skill).name), "good")
      return
    end
  end
end

---What a death does to those who are left.
---@param mourner? table One who had a bond with the dead.
function company.mourn(g, dead, mourner)
  g.vars.mourned = dead.name
  if #g.party == 0 then return end
  -- The player is told what it does to them at the next quiet moment, and not over the body.
  if mourner then mourner:add_quirk("grieving") end
  if g:has_trait("wake") then inherit(g, dead) end
  if #g.party == 1 and g:has_trait("last_one_out") then
    g:say(lines.in_turn(g, LAST_ONE), "good")
    g.leader:apply { heal = 99, boost = { damage = 3, armour = 3 }, lasts = 300 }
  end
end

return company
