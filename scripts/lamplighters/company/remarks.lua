-- Who speaks, and how seldom.
local bonds = require "company.bonds"
local lines = require "company.lines"
local manners = require "company.manners"
local members = require "company.members"

local remarks = {}

local MOST_ON_A_LANDING = 3
local TURNS_BETWEEN = 10
-- How many remarks a member may be ahead of the quietest.
local LEAD = 3
-- The runs for which a line rests. What is said of a death is rested like an epitaph, and what the player needs or asks for only within a run.
local REST, USUAL_REST = { mourn = lines.REST, last = lines.REST, want = 1, talk = 1 }, 3

---Has a member say a line for an occasion, if they have one left and nobody has just spoken.
---@param occasion string A key of a manner.
---@param words? table
---@return boolean
function remarks.say(g, member, occasion, words)
  local vars = member.vars
  local line, key = lines.find(g, vars.manner .. "." .. occasion, manners[vars.manner][occasion], REST[occasion] or USUAL_REST)
  if not line or not member:remark(lines.fill(line, words or {})) then return false end
  lines.use(g, key)
  vars.remarks, g.vars.remarks, g.vars.spoke_on = vars.remarks + 1, g.vars.remarks + 1, g.turn
  members.show(member, "manner_out")
  return true
end

---The party, those who have said least first.
local function by_silence(g)
  local party = g.party
  table.sort(party, function(a, b) return a.vars.remarks < b.vars.remarks end)
  return party
end

---Whether there is room for a remark that nobody asked for.
local function room(g) return g.vars.remarks < MOST_ON_A_LANDING and g.turn >= g.vars.spoke_on + TURNS_BETWEEN end

---As remarks.say, if there is room and they have not had more than their share.
---@return boolean
function remarks.offer(g, member, occasion, words)
  return member.in_party and room(g) and member.vars.remarks < by_silence(g)[1].vars.remarks + LEAD and remarks.say(g, member, occasion, words)
end

---Offers an occasion to everybody, the quietest first.
---@return boolean
function remarks.anyone(g, occasion, words)
  for _, member in ipairs(room(g) and by_silence(g) or {}) do
    if remarks.say(g, member, occasion, words) then return true end
  end
  return false
end

---Has a member, or else their friend, remark on their check.
---@param passed boolean
function remarks.on_check(g, member, passed)
  for _, speaker in ipairs(by_silence(g)) do
    if speaker == member and remarks.offer(g, member, passed and "passed" or "failed") then return end
    local fond = speaker.vars.friend == member and speaker.vars.bond_out
    if fond and remarks.offer(g, speaker, passed and "cheer" or "blame", { friend = member }) then return end
  end
end

local function voice_want(g, member)
  if member.vars.want_out or member.vars.want_is ~= "open" or not remarks.say(g, member, "want", { wish = members.wish(member) }) then return false end
  members.show(member, "want_out")
  return true
end

local function voice_loss(g, member)
  if not g.vars.unspoken or not remarks.say(g, member, "mourn", { dead = g.vars.unspoken }) then return false end
  g.vars.unspoken = false
  return true
end

local function betray_bond(g, member)
  if member.vars.bond_out or not members.friend(member) then return false end
  g:say(lines.fill(bonds[member.vars.bond].out, { name = member, friend = member.vars.friend }))
  members.show_bond(member)
  return true
end

---In a quiet moment, lets out one thing that has not been said: a loss, a want or a bond.
function remarks.confide(g)
  for _, confidence in ipairs { voice_loss, voice_want, betray_bond } do
    for _, member in ipairs(by_silence(g)) do
      if confidence(g, member) then return end
    end
  end
end

---What a member says on being talked to.
function remarks.answer(g, member)
  if voice_want(g, member) or voice_loss(g, member) then return end
  if remarks.say(g, member, "talk") then return betray_bond(g, member) end
  local manner = member.vars.manner
  if not lines.find(g, manner .. ".talk", manners[manner].talk, 1) then g:say("{member} has run out of conversation, but is glad of the company.") end
end

return remarks
