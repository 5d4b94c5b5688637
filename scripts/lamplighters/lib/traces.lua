-- What one party leaves for the next: lit lamps, remains and pages of the keeper's log.
local gear = require "lib.gear"

local traces = {}

traces.PAGES = 9
local PAGES_IN_REGION = 3
local FRAYED_BY_LAMP = 4
local MOST_KEPT = 3
-- An event with a weight above this is due from an earlier choice.
local USUAL_WEIGHT = 30
-- What an event's weight is divided by in the run after it is met, and what each divisor gives way to a run later.
local JUST_MET, FADES_TO = 100, { [100] = 10, [10] = 3 }

---Lights the standing lamp on a cell of this board.
---@param row integer
---@param col integer
function traces.light(g, row, col)
  g.board:set_tile(row, col, "lamplight")
  g.board.vars.lit = true
  if g:has_trait("lamp_by_lamp") then g.vars.frayed = g.vars.frayed + FRAYED_BY_LAMP end
end

---Dresses a board, on the first visit, with whatever earlier parties left there.
function traces.lay(g)
  local board, legacy = g.board, g.legacy.vars
  local lamp, lighter = board:events("cold_lamp")[1], legacy.lamps[board.id]
  if lamp and lighter then
    local row, col = lamp.row, lamp.col
    lamp:remove()
    traces.light(g, row, col)
    g:spawn("burning_lamp", row, col).vars.lighter = lighter
  end
  if legacy.remains[board.id] then g:spawn("remains") end
  -- The log is read in order, a page in each region, and its later pages lie deeper.
  if board.vars.has_page and legacy.pages < PAGES_IN_REGION * g.vars.region then g:spawn("log_page") end
end

---Makes what the last three parties met unlikely to be met again.
---@return number
function traces.weigh(g, c)
  return c.weight <= USUAL_WEIGHT and c.weight / (g.legacy.vars.lately[c.event] or 1) or c.weight
end

local function note_events(g)
  local before, lately = g.legacy.vars.lately, {}
  for _, id in ipairs(g:ids("event")) do
    lately[id] = g:opened(id) > 0 and JUST_MET or FADES_TO[before[id] or 0]
  end
  g.legacy.vars.lately = lately
end

---Writes the run into the legacy, as it ends.
function traces.leave(g)
  local legacy, gone = g.legacy.vars, g.gone
  note_events(g)
  legacy.last_leader, legacy.last_cause = "", ""
  if #g.party > 0 or #gone == 0 then return end
  local last = gone[#gone]
  legacy.last_leader, legacy.last_cause = last.name, last.cause
  legacy.remains[g.board.id] = { name = last.name, cause = last.cause, items = gear.best(g, MOST_KEPT), pence = math.min(g.vars.pence, 12) }
end

---Mr Finch sees the party off. He says more as they learn more.
function traces.send_off(g)
  local legacy = g.legacy.vars
  if legacy.morning_came then
    g:say("The Book has fallen open at a year before the morning came. Mr Finch has his letter ready, just in case.")
    g:give("finchs_letter")
  elseif legacy.pages >= traces.PAGES then
    g:say([["You've read it all, then," says Mr Finch. He takes a letter out of his scarf. It has been ready for some years.]])
    g:give("finchs_letter")
  elseif legacy.pages >= 6 then
    g:say("Mr Finch asks whether it is very cold down there, and whether anyone has a coat. He means anyone at all.")
  elseif legacy.pages >= 3 then
    g:say("Mr Finch blots your names. He asks if you have come across any handwriting, and then says never mind.")
  elseif legacy.last_leader ~= "" then
    g:say(("Mr Finch rules a line under %s, and blows on it."):format(legacy.last_leader))
  end
end

return traces
