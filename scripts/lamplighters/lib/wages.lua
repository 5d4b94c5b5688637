-- What the Guild pays for a run, in legacy points.
local year = require "lib.year"

local wages = {}

---@return { [1]: string, [2]: number }[] items What each thing is, and what it is worth.
local function items(g)
  local vars = g.vars
  -- Nobody is paid for going down the ladder and straight back up it.
  local turned_back = vars.laddered and vars.depth == 4 and #g.party > 0
  return {
    { "landings", turned_back and 0 or 3 * vars.depth + 3 }, { "lamps", 2 * vars.lamps_lit }, { "pages", 2 * vars.pages_read },
    { "checks", g.tally.successes / 2 }, { "the dawn", vars.won and 20 or 0 },
  }
end

---@return number
function wages.points(g)
  local points = 0
  for _, entry in ipairs(items(g)) do points = points + entry[2] end
  return points * year.wage(g)
end

---Says what the points are for, unless the run earns none.
function wages.itemise(g)
  if g.secret or g.daily or g.vars.depth == 1 and #g.party > 0 then return end
  local parts = {}
  for _, entry in ipairs(items(g)) do
    if entry[2] > 0 then parts[#parts + 1] = entry[2] .. " for " .. entry[1] end
  end
  if #parts == 0 then return end
  local pay = year.wage(g)
  local rate = pay == 1 and "" or (", times %s for a %s year"):format(pay, g.options.difficulty)
  g:say("The Guild pays " .. table.concat(parts, ", ") .. rate .. ".", "hint")
end

return wages
