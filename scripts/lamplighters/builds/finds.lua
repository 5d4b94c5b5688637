-- Where relics are chosen: one place on each landing above the last.
local relics = require "builds.relics"

local function on_offer(g)
  local ids = {}
  for _, id in ipairs(g.board.vars.relics or {}) do
    if g.vars.relics[id] ~= "taken" then ids[#ids + 1] = id end
  end
  return ids
end

---Makes an event that offers one of some relics.
---@param terms { count: integer, cost?: table<string, integer>, label: string, leave?: string }
---@param fields table The event.
local function counter(terms, fields)
  fields.glyph, fields.color, fields.sprite = "*", "#e8a0f0", "strongbox"
  fields.run = function(g) g.board.vars.relics = g.board.vars.relics or relics.spread(g, terms.count) end
  fields[2] = choice "take" {
    function(g, c) return terms.label:format(g:info("item", c.each).name) end,
    each = on_offer, cost = terms.cost, detail = function(g, c) return g:info("item", c.each).text end,
    run = function(g, c) g:give(c.each) end,
  }
  fields[3] = choice "leave" { "Leave them", stay = true }
  return fields
end

event "lost_property" (counter({ count = 2, label = "The %s" }, {
  function(g)
    return g:opened("lost_property") > 1 and "Another hatch, and the same hand." or
      "A hatch marked LOST PROPERTY. A hand puts out two things, and holds up one finger."
  end,
  name = "lost property hatch",
}))

event "pawnshop" (counter({ count = 3, label = "The %s", cost = { pence = 5 } }, {
  "Three brass balls on a buoy, and three pledges that nobody came back for. One to a customer.",
  name = "floating pawnshop",
}))

event "cabinet" (counter({ count = 3, label = "The %s", cost = { oil = 8 } }, {
  "The keeper's curiosities, under three domes sealed with wax. Melting one will crack the others.",
  name = "cabinet of curiosities",
}))

for id, boards in pairs {
  lost_property = { "guild_cellar", "forcing_beds", "coal_hole", "keepers_landing" },
  pawnshop = { "cisterns", "eel_market", "overflow", "pump_house" },
  cabinet = { "long_stair", "gallery", "nap", "watch_room" },
} do
  for _, board in ipairs(boards) do amend.board(board) { place = { { id, at = "middle" } } } end
end
