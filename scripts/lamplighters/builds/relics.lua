-- Which relic comes next. `g.vars.relics` has each one that has been "seen" or "taken" in this run.
local lots = require "lib.lots"
local powers = require "builds.powers"

require "builds.relics.checks"
require "builds.relics.lantern"
require "builds.relics.fights"
require "builds.relics.housekeeping"

local relics = {}

---Draws a relic that has not been met, or else one that was passed over.
---@param pick fun(list: string[]): string
---@param besides table<string, boolean>
---@return string?
local function draw(g, pick, besides)
  local met, fresh, passed_over = g.vars.relics, {}, {}
  for _, id in ipairs(powers.RELICS) do
    if met[id] ~= "taken" and not besides[id] then table.insert(met[id] and passed_over or fresh, id) end
  end
  local left = #fresh > 0 and fresh or passed_over
  return #left > 0 and pick(left) or nil
end

---Gives the party a relic at random, and says what it does; or a flask of oil, if it has had them all.
function relics.give(g)
  local id = draw(g, function(list) return g:pick(list) end, {})
  if not id then
    g:give("oil_flask")
    return
  end
  g:give(id)
  g.vars.relics[id] = "taken"
  g:say(g:info("item", id).text, "hint")
end

---Draws some different relics to choose among on this landing.
---@param count integer
---@return string[]
function relics.spread(g, count)
  local pick, ids, drawn = lots.picker(g, "relics of " .. g.board.id), {}, {}
  for index = 1, count do
    local id = draw(g, pick, drawn)
    if not id then break end
    ids[index], drawn[id], g.vars.relics[id] = id, true, "seen"
  end
  return ids
end

verb "relics" {
  turns = 0, anytime = true, help = "List your relics, and what each does",
  run = function(g)
    local held = 0
    for _, id in ipairs(powers.RELICS) do
      local thing = g:has(id) and g:find(id)
      if thing then
        local wearer = thing.type == "charm" and (" (%s)"):format(thing.holder and thing.holder.name or "not worn") or ""
        g:say(("The %s%s: %s"):format(thing.name, wearer, g:info("item", id).text))
        held = held + 1
      end
    end
    if held == 0 then g:refuse("You have no relics yet. Each landing has somewhere to get one.") end
  end,
}

return relics
