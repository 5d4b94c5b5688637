-- Declares the gifts and failings as quirks, and keeps what the rules need to know of each.
local callings = require "secrets.callings"
local failings = require "secrets.failings"
local gifts = require "secrets.gifts"
local shared_tells = require "secrets.shared_tells"

local book = {}

book.KINDS = { "gift", "failing" }
book.PLACES = { "check", "fight", "road", "talk" }
local HEALTH_FOR_NAMING = 2

---@class Effect
---@field oil? integer
---@field pence? integer
---@field tire? integer
---@field heal? integer
---@field heal_all? integer
---@field harm? integer Damage to the creature that is being fought.

---@class Tell One sign, in the ways that it can be put.
---@field key string What it is remembered as, from run to run.
---@field [integer] string

---@class Secret
---@field id string
---@field kind "gift"|"failing"
---@field name string
---@field call? string A gift's skill.
---@field sways table<string, boolean> The kinds of check that it helps or spoils.
---@field margin? integer It also sways any check whose total is exactly this far above the dc.
---@field in_fight Effect
---@field on_road Effect
---@field shared table<string, Tell[]> The tells that it has in common with others, by place.
---@field own table<string, Tell> The tell that is its alone, by place.

---@type table<string, Secret>
book.secrets = {}

local function shared_by(id, place)
  local found = {}
  for index, tell in ipairs(shared_tells[place]) do
    for _, owner in ipairs(tell.of) do
      if owner == id then found[#found + 1] = { key = "tell." .. place .. index .. ".", unpack(tell) } end
    end
  end
  return found
end

---@param ways string|string[] A mod's tell is put in one way.
local function own_tell(id, place, ways)
  return { key = "tell." .. id .. "." .. place, unpack(type(ways) == "table" and ways or { ways }) }
end

local function swayed_by(fields)
  local sways = {}
  for _, kind in ipairs(fields.kinds or {}) do sways[kind] = true end
  for kind, calls in pairs(callings) do sways[kind] = sways[kind] or calls[fields.call or ""] ~= nil end
  return sways
end

---@param secret Secret
local function when_named(secret)
  return function(g)
    local member = g.member
    member.vars["named_" .. secret.kind] = true
    if secret.call then
      member:teach(secret.call)
      g:say(("Once a landing, `%s %s`: %s"):format(member.id, secret.call, g:info("skill", secret.call).text), "good")
    else
      member.max_hp = member.max_hp + HEALTH_FOR_NAMING
      member.hp = member.hp + HEALTH_FOR_NAMING
      g:say(("It is a relief: %d more health, for good. `mind %s` guards against it."):format(HEALTH_FOR_NAMING, member.id), "good")
    end
  end
end

local function declare(kind, id, fields)
  local secret = {
    id = id, kind = kind, name = fields.name or id, call = fields.call, sways = swayed_by(fields), margin = fields.margin,
    in_fight = fields.in_fight or {}, on_road = fields.on_road or {}, shared = {}, own = {},
  }
  for _, place in ipairs(book.PLACES) do secret.shared[place], secret.own[place] = shared_by(id, place), own_tell(id, place, fields[place]) end
  book.secrets[id] = secret
  quirk(id) { fields[1], name = secret.name, secret = kind, named = when_named(secret) }
end

for _, fields in ipairs(gifts) do declare("gift", fields.id, fields) end
for _, fields in ipairs(failings) do declare("failing", fields.id, fields) end

local function set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do set[word] = true end
  return set
end

local FIELDS = {
  "string", name = "string", call = "string", kinds = "table", in_fight = "table", on_road = "table",
  check = "string", fight = "string", road = "string", talk = "string",
}
local EFFECTS = { in_fight = set_of "oil pence tire heal heal_all harm", on_road = set_of "oil pence tire heal heal_all" }

---The engine checks the quirk, but knows nothing of the rest.
---@return string?
local function mistake_in(kind, fields)
  for key, value in pairs(fields) do
    if not FIELDS[key] then return ("has no field %q"):format(key) end
    if type(value) ~= FIELDS[key] then return ("needs a %s for %s"):format(FIELDS[key], key) end
  end
  for field, known in pairs(EFFECTS) do
    for key, amount in pairs(fields[field] or {}) do
      if not known[key] then return ("has no effect %q in %s"):format(key, field) end
      if type(amount) ~= "number" then return ("needs a number for %s in %s"):format(key, field) end
    end
  end
  for _, check in ipairs(fields.kinds or {}) do
    if not callings[check] then return ("sways %q, which is no kind of check"):format(check) end
  end
  for _, place in ipairs(book.PLACES) do
    if not fields[place] then return "needs a tell for " .. place end
  end
  if (kind == "gift") ~= (fields.call ~= nil) then return kind == "gift" and "needs a skill as its call" or "takes no call" end
end

---@param kind string
---@return fun(id: string): fun(fields: table)
local function declarer(kind)
  return function(id)
    return function(fields)
      local mistake = mistake_in(kind, fields)
      if mistake then error(("the %s %q %s"):format(kind, id, mistake), 2) end
      declare(kind, id, fields)
      if fields.call then amend.skill(fields.call) { cost = { gift = 1 }, grants = { gift = 1 } } end
    end
  end
end

-- For mods.
book.gift, book.failing = declarer("gift"), declarer("failing")

---A member's gift and failing. Somebody from release 1.0.0 may have two of a kind: then only one counts, a known one before a hidden.
---@return Secret[]
function book.of(member)
  local of_kind, found = {}, {}
  for _, id in ipairs(member.quirks) do
    local secret = book.secrets[id]
    if secret and (not of_kind[secret.kind] or member:noticed(id)) then of_kind[secret.kind] = secret end
  end
  for _, kind in ipairs(book.KINDS) do found[#found + 1] = of_kind[kind] end
  return found
end

return book
