-- Deals each member a manner, a want and a bond, and keeps what has come out of those under their name.
local bonds = require "company.bonds"
local lines = require "company.lines"
local manners = require "company.manners"
local wants = require "company.wants"

local members = {}

local WANT_IS = { open = "Wants %s", met = "Wanted %s, and did", missed = "Had wanted %s" }

---The member's friend, if they are still in the party.
---@return table?
function members.friend(member)
  local friend = member.vars.friend
  return friend and friend.in_party and friend or nil
end

---A finder, for story.starring, of someone whose other half is still in the party.
---@param bond string
---@return function
function members.bonded(bond)
  return function(g)
    for _, member in ipairs(g.party) do
      if member.vars.bond == bond and members.friend(member) then return member end
    end
  end
end

---What they are to their friend, as in "Ada's cousin".
---@return string?
function members.tie(member)
  return member.vars.friend and lines.fill(bonds[member.vars.bond].tie, { friend = member.vars.friend }) or nil
end

---What they want, as in "to wear something nice". Those who died before there were wants have none.
---@return string?
function members.wish(member) return member.vars.want and wants[member.vars.want].wish or nil end

---Marks something about a member as known to the player, and rewrites their `about`.
---@param what? "manner_out"|"want_out"|"bond_out"
function members.show(member, what)
  local vars, parts = member.vars, {}
  if what then vars[what] = true end
  if vars.manner_out then parts[#parts + 1] = manners[vars.manner].about end
  if vars.want_out then parts[#parts + 1] = WANT_IS[vars.want_is]:format(members.wish(member)) end
  if vars.bond_out then parts[#parts + 1] = (members.friend(member) and "Is " or "Was ") .. members.tie(member) end
  member.about = #parts > 0 and table.concat(parts, ". ") .. "." or ""
end

---Makes a member's bond known, at both ends if it is returned.
function members.show_bond(member)
  members.show(member, "bond_out")
  if member.vars.friend.vars.friend == member and bonds[member.vars.bond].back then members.show(member.vars.friend, "bond_out") end
end

---Gives one member a bond with another, in place of any that they had. Most are returned.
---@param bond string A key of company.bonds.
function members.bind(one, other, bond)
  one.vars.friend, one.vars.bond = other, bond
  if bonds[bond].back then other.vars.friend, other.vars.bond = one, bonds[bond].back end
  members.show(one)
  members.show(other)
end

---What one of a member's variables is dealt from: the keys that its ids are remembered by, and for each key, who `can` have it.
---@param belongs? fun(entry: table): any
local function deck_of(field, from, belongs)
  local deck = { field = field, keys = {}, can = {} }
  for id, entry in pairs(from) do
    if not belongs or belongs(entry) then
      local key = field .. "." .. id
      deck.keys[#deck.keys + 1], deck.can[key] = key, entry.can
    end
  end
  return deck
end

local MANNERS, WANTS = deck_of("manner", manners), deck_of("want", wants)
local RETURNED = deck_of("bond", bonds, function(bond) return bond.back end)
local ONE_WAY = deck_of("bond", bonds, function(bond) return not bond.back end)

---Deals the id that has gone longest undealt, and that nobody else has if that can be helped.
---Those waiting on the Guild's list count, so that they can keep theirs, and so do the wants that a veteran has had met.
local function deal(g, deck, member)
  local field, taken = deck.field, {}
  for _, other in ipairs(g.party) do taken[other.vars[field] or ""] = true end
  for _, survivor in pairs(g.legacy.vars.survivors) do taken[survivor.vars and survivor.vars[field] or ""] = true end
  for id in (member and member.vars.wants_met or ""):gmatch("%S+") do taken[id] = true end
  local function id_of(key) return key:sub(#field + 2) end
  local function suits(key) return not deck.can[key] or deck.can[key](g, member) end
  local function is_free(key) return not taken[id_of(key)] and suits(key) end
  local key = lines.oldest(g, deck.keys, is_free) or lines.oldest(g, deck.keys, suits)
  lines.use(g, key)
  return id_of(key)
end

---Whom a member should attach themself to: whoever has the fewest attached already.
local function least_loved(g, member)
  local best, fewest = nil, math.huge
  for _, other in ipairs(g.party) do
    local count = 0
    for _, third in ipairs(g.party) do count = count + (third.vars.friend == other and 1 or 0) end
    if other ~= member and count <= fewest then best, fewest = other, count end
  end
  return best
end

---Those who set out together turn out, two by two, to have a history.
function members.pair_off(g)
  local party = g.party
  local first = g:flavour({ 0, 1, 2 }, "pairs")
  for index = first, first + #party - 2, 2 do
    members.bind(party[index % #party + 1], party[(index + 1) % #party + 1], deal(g, RETURNED))
  end
end

---Gives everybody whatever they lack.
function members.acquaint(g)
  for _, member in ipairs(g.party) do
    local vars = member.vars
    vars.manner = vars.manner or deal(g, MANNERS)
    vars.want = vars.want or deal(g, WANTS, member)
    if not vars.friend and #g.party > 1 then members.bind(member, least_loved(g, member), deal(g, ONE_WAY)) end
  end
end

---Counts the manners and wants that veterans brought with them as dealt in this run, so that those rest too.
function members.remember(g)
  for _, group in ipairs { g.party, g.gone } do
    for _, member in ipairs(group) do
      for _, field in ipairs(member.vars.veteran and { "manner", "want" } or {}) do
        if member.vars[field] then lines.use(g, field .. "." .. member.vars[field]) end
      end
    end
  end
end

---Brings a party from release 1.0.0 up to date. It had no manners or wants, and a debt was owed at both ends.
function members.catch_up(g)
  for _, member in ipairs(g.party) do
    if member.vars.bond == "debt" then members.bind(member, member.vars.friend, "debt") end
  end
  members.acquaint(g)
end

return members
