-- What equipment is worth, to a trader or to whoever finds the body.
local gear = {}

local PENCE = {
  poker = 2, coal_shovel = 2, shears = 2, eel_spear = 3, stopcock_key = 3, glass_sabre = 5, pendulum = 5,
  tea_tray = 2, stokers_apron = 2, eelskin_coat = 3, felt_coat = 4, diving_collar = 4, monocle_mail = 6,
}
local PENCE_BY_TYPE = { weapon = 1, armour = 1, charm = 3, tool = 2 }

---An item's worth in pence; nil for what is not equipment, and for the Unpicker, which is not for passing on.
---@return integer?
function gear.worth(item)
  if item.id:find("unpicker") then return nil end
  return PENCE[item.id] or PENCE_BY_TYPE[item.type]
end

local function would_help(g, item)
  for _, member in ipairs(g.party) do
    local held = member:equipped(item.type)
    if not held or (gear.worth(held) or math.huge) < gear.worth(item) then return true end
  end
  return false
end

---The weapons and armour that nobody is using or would be better off with, and what they would fetch.
---@return table[] items
---@return integer pence
function gear.cast_offs(g)
  local items, pence = {}, 0
  for _, item in ipairs(g.inventory) do
    if (item.type == "weapon" or item.type == "armour") and gear.worth(item) and not item.holder and not would_help(g, item) then
      items[#items + 1], pence = item, pence + gear.worth(item)
    end
  end
  return items, pence
end

---The ids of the party's most valuable equipment, best first.
---@param count integer
---@return string[]
function gear.best(g, count)
  local items, ids = {}, {}
  for _, item in ipairs(g.inventory) do
    if gear.worth(item) then items[#items + 1] = item end
  end
  table.sort(items, function(a, b) return gear.worth(a) > gear.worth(b) end)
  for index = 1, math.min(count, #items) do ids[index] = items[index].id end
  return ids
end

return gear
