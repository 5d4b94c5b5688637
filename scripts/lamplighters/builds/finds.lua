-- Where relics are chosen: one place on each landing but the third and the last.
local relics = require "builds.relics"

local function on_offer(g)
  local ids = {}
  for _, id in ipairs(g.board.vars.relics or {}) do
    if g.vars.relics[id] ~= "taken" then ids[#ids + 1] = id end
  end
  return ids
end

---Makes an event that offers one of some relics.
---@param count integer
---@param cost? table<string, integer>
---@param fields table The event.
local function counter(count, cost, fields)
  fields.glyph, fields.color, fields.sprite = "*", "#e8a0f0", "strongbox"
  fields.run = function(g) g.board.vars.relics = g.board.vars.relics or relics.spread(g, count) end
  fields[2] = choice "take" {
    function(g, c) return "The " .. g:info("item", c.each).name end,
    each = on_offer, cost = cost, detail = function(g, c) return g:info("item", c.each).text:sub(1, -2) end,
    run = function(g, c) g:give(c.each) end,
  }
  fields[3] = cost and choice "leave" { "Leave them", stay = true }
  return fields
end

event "lost_property" (counter(2, nil, {
  function(g)
    return g:opened("lost_property") > 1 and "Another window, and the same hand." or
      "A little window marked LOST PROPERTY. A hand puts out two things, and holds up one finger."
  end,
  name = "lost property office",
}))

event "pawnshop" (counter(3, { pence = 5 }, {
  "Three brass balls on a buoy, and three pledges that nobody came back for. One to a customer.",
  name = "floating pawnshop",
}))

event "cabinet" (counter(3, { oil = 8 }, {
  "The keeper's curiosities, under three domes sealed with wax. Melting one will crack the others.",
  name = "cabinet of curiosities",
}))

for id, boards in pairs {
  lost_property = { "guild_cellar", "forcing_beds", "coal_hole" },
  pawnshop = { "cisterns", "eel_market", "overflow", "pump_house" },
  cabinet = { "long_stair", "gallery", "nap", "watch_room" },
} do
  for _, board in ipairs(boards) do
    -- The middle of the Forcing Beds is a racecourse.
    amend.board(board) { place = { { id, at = board == "forcing_beds" and "far" or "middle" } } }
  end
end
