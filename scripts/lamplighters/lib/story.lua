-- Shorthand for writing events.
local callings = require "secrets.callings"
local lantern = require "lib.lantern"

local story = {}

---The two stats of each kind of check, named for the free skill that is its own.
story.PAIRS = {
  heave = { "strength", "endurance" }, climb = { "strength", "dexterity" }, insist = { "strength", "willpower" },
  creep = { "dexterity", "wisdom" }, tinker = { "dexterity", "intelligence" }, sprint = { "dexterity", "endurance" },
  grit = { "constitution", "willpower" }, taste = { "constitution", "knowledge" }, swim = { "vitality", "endurance" },
  recall = { "knowledge", "intelligence" }, haggle = { "knowledge", "willpower" }, judge = { "knowledge", "wisdom" },
  notice = { "wisdom", "intelligence" }, coax = { "wisdom", "willpower" }, sing = { "spirit", "wisdom" },
  reason = { "intelligence", "willpower" }, outlast = { "vitality", "willpower" },
}

-- Mods have named these kinds by the costly skill that has the same stats.
local FORMER_KINDS = { loom = "insist", stitch = "judge", kindle = "reason", render = "outlast" }
for former, kind in pairs(FORMER_KINDS) do story.PAIRS[former] = story.PAIRS[kind] end

-- What each region adds to a check's dc, since a party gets to know who is good at what.
local STEEPNESS = { 1, 3, 5 }
-- What a trimmed wick adds.
local SQUINT = 2

local function steeper(dc)
  return function(g, c) return (type(dc) == "function" and dc(g, c) or dc) + STEEPNESS[g.vars.region] + (g.vars.wick_low and SQUINT or 0) end
end

---A risk that shows only by a lit lamp, or to an actuary.
local function once_earned(risk)
  return function(g, c)
    if not (g.board and g.board.vars.lit or g:has_trait("actuary")) then return "" end
    return type(risk) == "function" and risk(g, c) or risk
  end
end

---A check that anybody can try. The skill of its kind helps, and so do those in `with` and any named gift that suits the kind.
---A line in `with` is said before the result, so it must lead into all three. `risk` is what failing costs, in up to three words.
---@param kind string A key of story.PAIRS.
---@param dc integer|function
---@param more? { risk?: string|function, with?: table<string, string>, area?: string, favours?: string|string[], bars?: string|string[] }
---@return table
function story.try(kind, dc, more)
  kind = FORMER_KINDS[kind] or kind
  local check = { story.PAIRS[kind][1], story.PAIRS[kind][2], dc = steeper(dc) }
  for field, value in pairs(more or {}) do check[field] = value end
  local others, with = check.favours or {}, {}
  for skill, line in pairs(callings[kind] or {}) do with[skill] = line end
  for skill, line in pairs(check.with or {}) do with[skill] = line end
  check.favours = { kind, unpack(type(others) == "table" and others or { others }) }
  check.with, check.risk = next(with) and with, check.risk and once_earned(check.risk)
  return check
end

local function subject(g) return g.vars.subject or nil end

---As story.try, for anyone but the event's subject.
---@param kind string
---@param dc integer|function
---@param more? table
---@return table
function story.another_tries(kind, dc, more)
  local check = story.try(kind, dc, more)
  check.without = subject
  return check
end

---An amount for events that can happen anywhere, which grows in each region after the first.
---@param first integer
---@param rise integer
---@return function
function story.deeper(first, rise)
  return function(g) return first + rise * (g.vars.region - 1) end
end

---An amount of healing that makes everyone whole.
---@return integer
function story.worst_wound(g)
  local worst = 0
  for _, member in ipairs(g.party) do worst = math.max(worst, member.max_hp - member.hp) end
  return worst
end

---A `run` that adds or spills oil.
---@param amount integer
---@return function
function story.oil(amount)
  return function(g) lantern.pour(g, amount) end
end

---Adds or takes pence, as far as the purse goes, and says how many.
---@param amount integer
function story.pay(g, amount)
  amount = math.max(amount, -g.vars.pence)
  if amount ~= 0 then g:say(("Pence %+d."):format(amount), amount > 0 and "good" or "bad") end
  g.vars.pence = g.vars.pence + amount
end

---A `run` that adds or takes pence.
---@param amount integer
---@return function
function story.pence(amount)
  return function(g) story.pay(g, amount) end
end

---A `run` that gives the member a quirk, in plain sight.
---@param quirk string
---@return function
function story.mark(quirk)
  return function(g)
    if not g.member.in_party then return end
    g.member:add_quirk(quirk)
    g.member:notice(quirk)
  end
end

---Whether there is anyone to talk to.
---@return boolean
function story.in_company(g) return #g.party > 1 end

---Whether the party has room round the lantern. Strangers don't offer to join a crowd.
---@return boolean
function story.short_handed(g) return #g.party < 4 end

---Makes an event about one member, who is {subject} in its text and the member until a check picks another. {friend} is their bond.
---It is drawn only when there is such a member, in company.
---@param who string|fun(g): table? A quirk, which the player then notices, or a function that finds them without dice.
---@param fields table The event.
---@return table
function story.starring(who, fields)
  local text = fields[1]
  local find = type(who) == "function" and who or function(g) return g:anyone(who) end
  fields.when = function(g) return #g.party > 1 and find(g) ~= nil end
  fields[1] = function(g)
    local star = find(g) or g.leader
    return (text:gsub("{(%a+)}", { subject = star.name, friend = star.vars.friend and star.vars.friend.name or "somebody" }))
  end
  fields.run = function(g)
    local star = find(g) or g.leader
    g.vars.subject, g.member = star, star
    if type(who) == "string" then star:notice(who) end
  end
  return fields
end

---A `run` that makes an outcome happen to the event's subject, whoever made the check.
---@param outcome table
---@return function
function story.to_subject(outcome)
  return function(g) g.vars.subject:apply(outcome) end
end

return story
