-- What equipment is worth to whoever finds the body.
local gear = {}

local PENCE_BY_TYPE = { weapon = 3, armour = 3, charm = 9, tool = 6 }

---An item's worth in pence; nil for what is not equipment, and for the Unpicker, which is not for passing on.
---@return integer?
local function worth(item)
  if item.id:find("unpicker") or not PENCE_BY_TYPE[item.type] then return nil end
  return item.price or PENCE_BY_TYPE[item.type]
end

---The ids of the party's most valuable equipment, best first.
---@param count integer
---@return string[]
function gear.best(g, count)
  local items, ids = {}, {}
  for _, item in ipairs(g.inventory) do
    if worth(item) then items[#items + 1] = item end
  end
  table.sort(items, function(a, b) return worth(a) > worth(b) end)
  for index = 1, math.min(count, #items) do ids[index] = items[index].id end
  return ids
end

return gear
