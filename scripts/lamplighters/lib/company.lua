-- What the members are to each other: bonds, rescues and grief.
local company = {}

company.FIGHTS_FROM_BEHIND = { wickman = true, copyist = true, nurse = true, knocker = true }

local GRIEF = {
  cousins = "%s will have to tell their aunt, and starts working out the words.",
  debt = "%s was owed ninepence, and would give a good deal to go on being owed it.",
  rivals = "%s had been keeping score against them for years, and sits down on the floor.",
  sweethearts = "%s does up the top button of the coat, because it is cold down here.",
  friends = "%s goes on carrying both their mugs.",
}

---Binds two members, in place of any bond that they had.
---@param bond "cousins"|"debt"|"rivals"|"sweethearts"|"friends"
function company.bind(one, other, bond)
  one.vars.friend, one.vars.bond = other, bond
  other.vars.friend, other.vars.bond = one, bond
end

---Two of the strangers turn out to have a history. An event will bring it up.
function company.tie_bonds(g)
  local party = g.rng:shuffle(g.party)
  if #party > 1 then company.bind(party[1], party[2], g:pick { "cousins", "debt", "rivals", "sweethearts" }) end
end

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

---Takes a hired survivor off the Guild's list, and with the right trait reads their file.
function company.welcome(g, c)
  local member = c.member
  if g.legacy.vars.survivors[member.name] and member.vars.veteran then g.legacy.vars.survivors[member.name] = nil end
  if g.secret then company.stiffen(member) end
  if not g:has_trait("landlady") then return end
  for _, quirk in ipairs(member.quirks) do member:notice(quirk) end
end

---With the right trait, somebody is waiting at the top of the Lenses.
function company.relieve(g)
  if g.board.id == "long_stair" and g:has_trait("relief") then
    g:say("The relief is sitting on the bottom step, with sandwiches.")
    g:join()
  end
end

---Saves a falling member who had no warning, or if a friend has sworn to or a trait allows it.
function company.spare(g, c)
  local member, friend = c.member, c.member.vars.friend
  if 2 * c.health > member.max_hp or g.event and c.health > 1 then
    member.hp = 1
    if member.vars.reeled_on == g.turn then return end
    member.vars.reeled_on = g.turn
    g:say("{member} is still standing, but only just.", "danger")
    g:interrupt()
  elseif friend and friend.in_party and friend.vars.sworn then
    friend.vars.sworn = false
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
function company.mourn(g, c)
  local dead, friend = c.member, c.member.vars.friend
  g.vars.mourned = dead.name
  if #g.party == 0 then return end
  if friend and friend.in_party then
    g:say(GRIEF[dead.vars.bond]:format(friend.name))
    friend:add_quirk("grieving")
    friend:notice("grieving")
  end
  if g:has_trait("wake") then inherit(g, dead) end
  if #g.party == 1 and g:has_trait("last_one_out") then
    g:say("{leader} is the last, and finds that it simplifies things.", "good")
    g.leader:apply { heal = 99, boost = { damage = 3, armour = 3 }, lasts = 300 }
  end
end

return company
