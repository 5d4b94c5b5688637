-- A small record of what each member has done, for scenes and epitaphs to be made from.
local deeds = {}

---@class Deeds
---@field passed? string The last event at which they passed a check, as in "the gas meter".
---@field passes? integer
---@field failed? string The last at which they failed.
---@field killed? string The largest creature that they finished.
---@field killed_size? integer Its full health.
---@field scare? string The last creature that nearly killed them.
---@field scare_id? string
---@field avenger? table The member who then killed it.
---@field lit? string The landing whose lamp they last lit.
---@field led? boolean Whether they have been first down to a landing.
---@field chats? integer On how many landings they have been talked to.
---@field chatted_on? integer The last of those.

---A member's record, to read.
---@return Deeds
function deeds.of(member) return member.vars.deeds or {} end

---A member's record, to write in.
---@return Deeds
local function record(member)
  member.vars.deeds = member.vars.deeds or {}
  return member.vars.deeds
end

-- Events whose names will not sit in a sentence.
local CALLED = {
  ["the party, dispersed"] = "the prism", ["the result"] = "the sprout race", ["somebody tucked in"] = "the sleeper", ["your own voice"] = "the echo",
}

---The open event, as the party would speak of it afterwards.
local function occasion(g)
  local placed = g.board:events(g.event)[1]
  local name = placed and placed.the or g:info("event", g.event).name
  return CALLED[name] or (name:gsub("^an? ", "the "))
end

---@param result "success"|"partial"|"fail"
function deeds.check(g, member, result)
  if result == "partial" or not g.event then return end
  local done = record(member)
  if result == "fail" then
    done.failed = occasion(g)
  else
    done.passed, done.passes = occasion(g), (done.passes or 0) + 1
  end
end

---Notes a creature's blow, and returns whether it left the member near death.
---@return boolean
function deeds.wound(member, creature)
  if 3 * member.hp > member.max_hp then return false end
  local done = record(member)
  done.scare, done.scare_id, done.avenger = creature.the, creature.id, nil
  return true
end

---Notes a kill, and returns whether it mattered: it was as large as they are, or it paid somebody back.
---@return boolean
function deeds.kill(g, member, creature)
  local done, mattered = record(member), creature.max_hp >= member.max_hp
  if creature.max_hp > (done.killed_size or 0) then done.killed, done.killed_size = creature.the, creature.max_hp end
  for _, other in ipairs(g.party) do
    local theirs = deeds.of(other)
    if theirs.scare_id == creature.id and not theirs.avenger then theirs.avenger, mattered = member, true end
  end
  return mattered
end

function deeds.light(g, member) record(member).lit = g.board.name end

function deeds.lead(member) record(member).led = true end

function deeds.chat(g, member)
  local done = record(member)
  if done.chatted_on ~= g.vars.depth then done.chats, done.chatted_on = (done.chats or 0) + 1, g.vars.depth end
end

return deeds
