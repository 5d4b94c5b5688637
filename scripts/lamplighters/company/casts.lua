-- Finds, in the party's history, whom and what a lamp scene could be about.
-- Each finder is asked about a member, and returns the words that its scenes may use besides {one}, {other} and {place}, or nil.
-- It may name the {other}. A `topic` is what makes it the same story if it comes up twice.
local deeds = require "company.deeds"
local members = require "company.members"

local casts = {}

local function hoping(member) return member.vars.want_is == "open" end

local function someone_else(g, one, holds)
  for _, other in ipairs(g.party) do
    if other ~= one and holds(other) then return other end
  end
end

local function last_dead(g, holds)
  local gone = g.gone
  for index = #gone, 1, -1 do
    if gone[index].fate == "dead" and holds(gone[index]) then return gone[index] end
  end
end

---A finder of one field of a member's deeds, which is then the word of that name.
local function did(field)
  return function(g, one)
    local deed = deeds.of(one)[field]
    return deed and #g.party > 1 and { [field] = deed, topic = deed }
  end
end

casts.blunder, casts.triumph, casts.scare, casts.slayer = did "failed", did "passed", did "scare", did "killed"

function casts.contrast(g, one)
  local failed = deeds.of(one).failed
  local other = failed and someone_else(g, one, function(other) return deeds.of(other).passed and deeds.of(other).passed ~= failed end)
  return other and { other = other, failed = failed, passed = deeds.of(other).passed, topic = failed }
end

function casts.rescue(g, one)
  local done = deeds.of(one)
  return done.avenger and done.avenger ~= one and done.avenger.in_party and { other = done.avenger, scare = done.scare, topic = done.scare }
end

function casts.loss(g)
  local dead = last_dead(g, function() return true end)
  return dead and { dead = dead, topic = dead.name }
end

function casts.unfinished(g)
  local dead = last_dead(g, function(member) return member.vars.want and hoping(member) end)
  return dead and { dead = dead, wish = members.wish(dead), topic = dead.name }
end

function casts.want(g, one) return hoping(one) and #g.party > 1 and { wish = members.wish(one), topic = one.vars.want } end

function casts.wants(g, one)
  local other = hoping(one) and someone_else(g, one, hoping)
  return other and { other = other, wish = members.wish(one), other_wish = members.wish(other), topic = one.vars.want }
end

function casts.content(g, one) return one.vars.want_is == "met" and #g.party > 1 and { wish = members.wish(one), topic = one.vars.want } end

function casts.bond(g, one) return members.friend(one) and { other = one.vars.friend, tie = members.tie(one), topic = "bond" } end

---@param lighter string|table The member who has just lit the lamp, or the name of one who did in an earlier year.
function casts.lit_now(g, one, lighter) return lighter == one and #g.party > 1 and { topic = "lit_now" } end

function casts.lit_before(g, one, lighter)
  local present = someone_else(g, nil, function(member) return member.name == lighter end)
  return type(lighter) == "string" and not present and { lighter = lighter, topic = "lit_before" }
end

function casts.lit_again(g, one, lighter) return lighter == one.name and { topic = "lit_again" } end

function casts.alone(g) return #g.party == 1 and { topic = "alone" } end

return casts
