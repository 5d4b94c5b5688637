-- The set pieces come in versions. Boards place the first of each, and a run swaps in the one that it has drawn.
local lots = require "lib.lots"

local versions = {}

versions.SETS = {
  { "wardrobe", "curtain_rail", "clothes_prop" },
  { "great_pump", "counterweight", "eel_trap" },
  { "linen_press", "specimen_case", "hung_coat" },
  { "shaft_note", "height_marks", "starling" },
  { "knot_note", "drowned_slate", "cats_cradle" },
  { "rub_note", "frosted_pane", "medicine_spoon" },
  { "bench", "nested_bench", "tilted_bench" },
  { "gas_meter", "tea_caddy", "wages_clock" },
  { "valve_locker", "tide_chest", "three_taps" },
  { "mirror_safe", "shutter_cabinet", "prism_case" },
}

---Orders versions by when a party last met them. A legacy from before there were versions has only `lately` to go by.
---@return fun(id: string): integer
local function recency(g)
  local met, lately = g.legacy.vars.met, g.legacy.vars.lately
  return function(id) return met[id] or lately[id] and 1 or 0 end
end

---Draws this run's version of each, from those that have gone longest unmet.
function versions.draw(g)
  local last_met, drawn, pick = recency(g), {}, lots.picker(g, "versions")
  for _, set in ipairs(versions.SETS) do
    local stalest, least = {}, math.huge
    for _, id in ipairs(set) do
      local met = last_met(id)
      if met < least then stalest, least = {}, met end
      if met == least then stalest[#stalest + 1] = id end
    end
    drawn[set[1]] = pick(stalest)
  end
  g.vars.versions = drawn
end

---Swaps them in, on the first visit to a board.
function versions.lay(g)
  for _, placed in ipairs(g.board:events()) do
    local id = g.vars.versions[placed.id]
    if id and id ~= placed.id then
      local row, col = placed.row, placed.col
      placed:remove()
      g:spawn(id, row, col)
    end
  end
end

---Writes those that were met into the legacy, as the run ends.
function versions.remember(g)
  local last_met = recency(g)
  for _, set in ipairs(versions.SETS) do
    local drawn = g.vars.versions[set[1]] or set[1]
    if g:opened(drawn) > 0 then
      local latest = 1
      for _, id in ipairs(set) do latest = math.max(latest, last_met(id)) end
      g.legacy.vars.met[drawn] = latest + 1
    end
  end
end

return versions
