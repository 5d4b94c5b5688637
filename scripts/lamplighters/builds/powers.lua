-- What relics, knacks and peoples have in common: rules, each of which answers a signal while the party has its source.
-- A signal is one of the campaign's hooks, or one of these, which get what is listed as `c`:
--   on_try, on_retry, on_verdict  a check's Roll, in that order: for bonuses, for new dice, and for a last word
--   on_low_oil                    nothing; the lantern is down to 25
--   on_low_measure                nothing; a measure has been burnt, at 40 or less
--   on_rest                       a table whose `free` can be set, for a turn of rest that burns nothing
--   on_flask                      nothing; a flask has been poured
--   on_meal                       member, and the health that it gave
local powers = {}

---@class Roll
---@field member table
---@field primary string
---@field secondary string
---@field dc integer
---@field dice integer
---@field total integer What a rule changes.

---@class Power What a rule gets after `g` and `c`.
---@field owner table? The member who has it; nil for a carried relic.
---@field source string What it is called, in "takes 3 from the pincushion".
---@field say fun(text: string) Says that it has acted. {owner} is filled in.
---@field mention fun(text: string) The same, but only once in a run: for a rule that acts on every blow.
---@field once fun(): boolean True the first time that it is asked on a landing.

local listeners = {}
for signal in ([[on_hit on_hurt on_kill on_dying on_death on_arrive on_check on_try on_retry on_verdict
  on_low_oil on_low_measure on_rest on_flask on_meal]]):gmatch("%S+") do
  listeners[signal] = {}
end

powers.STATS = { "strength", "dexterity", "constitution", "vitality", "endurance", "intelligence", "wisdom", "knowledge", "willpower", "spirit" }

---Every relic's id, in the order declared.
powers.RELICS = {}

local function power(g, listener, owner)
  local id = listener.id
  local function say(text) g:say(owner and text:gsub("{owner}", function() return owner.name end) or text, "good") end
  local function first(vars, what)
    local key = id .. what .. (owner and owner.id or "")
    if vars[key] then return false end
    vars[key] = true
    return true
  end
  return {
    owner = owner, source = listener.source, say = say,
    mention = function(text)
      if first(g.vars.mentioned, "_told_") then say(text) end
    end,
    once = function() return first(g.board.vars, "_spent_") end,
  }
end

-- Each says whether a source is in force for a signal, and whose it is.
local function carried(g, _, id) return g:has(id) end
local function own(_, c, id) return c.member:has(id), c.member end
local function worn(_, c, id)
  local charm = c.member:equipped("charm")
  return charm ~= nil and charm.id == id, c.member
end
local function anyones(g, _, id)
  local owner = g:anyone(id)
  return owner ~= nil, owner
end

local function name_of(id, fields) return fields.name or (id:gsub("_", " ")) end

---Moves the rules out of a declaration's fields. A misspelt signal stays there, for the engine to report.
local function listen(id, source, in_force, fields)
  local signals = {}
  for key in pairs(fields) do
    if listeners[key] then signals[#signals + 1] = key end
  end
  for _, signal in ipairs(signals) do
    table.insert(listeners[signal], { id = id, source = source, in_force = in_force, rule = fields[signal] })
    fields[signal] = nil
  end
end

---Lets every rule that is in force answer a signal, in the order declared.
---@param signal string
---@param c? table
function powers.signal(g, signal, c)
  for _, listener in ipairs(listeners[signal]) do
    local holds, owner = listener.in_force(g, c, listener.id)
    if holds then listener.rule(g, c, power(g, listener, owner)) end
  end
end

---Gives rules to whoever has a quirk or is of a race. They answer that member's signals; those under `party` answer everybody's.
---@param id string
---@param fields table
function powers.endow(id, fields)
  listen(id, name_of(id, fields), own, fields)
  listen(id, name_of(id, fields), anyones, fields.party or {})
  fields.party = nil
end

---A knack's text, and then what the ledger has on the first stat that it names, so that a pick can be weighed.
local function with_ledger(text)
  local stat, earliest = nil, math.huge
  for _, id in ipairs(powers.STATS) do
    local at = text:find(id, 1, true)
    if at and at < earliest then stat, earliest = id, at end
  end
  if not stat then return text end
  return function(g)
    local known = g.member:known(stat)
    local range = not known and "?" or known.low == known.high and known.low or known.low .. "-" .. known.high
    return ("%s; %s %s"):format(text:sub(1, -2), stat, range)
  end
end

---Declares a quirk with rules.
---@param id string
---@return fun(fields: table)
function powers.declare_knack(id)
  return function(fields)
    powers.endow(id, fields)
    fields[1] = with_ledger(fields[1])
    quirk(id)(fields)
  end
end

---Puts a relic on somebody who has no charm. One that answers blows is wasted behind the front rank.
local function put_on(g, needs_front)
  for _, member in ipairs(g.party) do
    if not member:equipped("charm") and (member.position == "front" or not needs_front) then
      member:equip(g.self)
      return g:say(("%s wears it, until you `equip` it on somebody else."):format(member.name))
    end
  end
  g:say((needs_front and "The front rank" or "Everybody") .. " has a charm on already. It does nothing until you `equip` it.", "hint")
end

---Declares an item with rules. It works from the pack; with `worn` it is a charm, and answers only its wearer's signals.
---@param id string
---@return fun(fields: table)
function powers.declare_relic(id)
  return function(fields)
    local is_worn, answers_blows = fields.worn, fields.on_hurt ~= nil or fields.on_hit ~= nil
    listen(id, "the " .. name_of(id, fields), is_worn and worn or carried, fields)
    table.insert(powers.RELICS, id)
    fields.worn, fields.type, fields.weight = nil, is_worn and "charm" or "relic", 0
    fields.glyph, fields.color, fields.sprite = "*", "#e8a0f0", "relic"
    -- The point of armour also puts it above a plain charm for `equip all`.
    fields.armour = is_worn and 1 or nil
    fields.on = fields.on or not is_worn and { use = { "It works by itself. " .. fields[1], refuse = true } } or nil
    fields.found = function(g)
      g.vars.relics[id] = "taken"
      if is_worn then put_on(g, answers_blows) end
    end
    item(id)(fields)
  end
end

return powers
