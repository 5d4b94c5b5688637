local kit = require "kit"
local lesson = require "lesson"

local MOVES = {
  a = function(number) return number + 1 end,
  s = function(number) return number - 1 end,
  d = function(number) return number * 2 end,
}
local SPARE_MOVES = 3

---The fewest moves, worked backwards: an even number was reached by doubling, and an odd one from a neighbour.
---Only near the start can counting up be quicker.
---@param from integer
---@param to integer
---@return string
local function fewest(from, to)
  if to <= from then
    return ("s"):rep(from - to)
  end
  local best
  if to % 2 == 0 then
    best = fewest(from, to / 2) .. "d"
  else
    local below, above = fewest(from, (to - 1) / 2) .. "da", fewest(from, (to + 1) / 2) .. "ds"
    best = #above < #below and above or below
  end
  return to - from < #best and ("a"):rep(to - from) or best
end

-- The number to be marked must be earned: the judge plays the moves, and counts them.
puzzle "moves" {
  [[Turn one number into another with three moves: a adds 1, s subtracts 1, and d doubles. From 3, dda makes 6, 12, 13.
    Each move that you save earns a mark, doubled if there is no shorter way.]],
  name = "fewest moves", answer = "natural_max", tries = 2,
  params = { top = { "The largest number to reach.", min = 8, max = 999, default = 30 } },
  levels = kit.ladder("top", { { 8, 12, 16, 24 }, { 32, 48, 64, 100 }, { 150, 250, 500, 999 } }),
  round = function(rng, params)
    local from, to = rng:int(1, math.min(math.floor(params.top / 4), 9)), rng:int(math.floor(params.top / 2) + 1, params.top)
    local best = fewest(from, to)
    return {
      text = ("Turn %d into %d, in at most %d moves."):format(from, to, #best + SPARE_MOVES),
      targets = { #best + SPARE_MOVES }, goal = #best, solution = best,
      custom = { from = from, to = to, fewest = #best },
      hint = ("Work backwards from %d, halving whenever you can."):format(to),
    }
  end,
  judge = function(g, c)
    local moves, number = c.text:lower():gsub("[%s,]", ""), c.custom.from
    if not moves:find("^[asd]+$") then
      return { refuse = "Answer with the moves themselves, as the letters a, s and d: dda, for example." }
    elseif #moves > 40 then
      return { refuse = "That is more than 40 moves. Doubling gets there sooner." }
    end
    for move in moves:gmatch(".") do
      number = MOVES[move](number)
    end
    if number ~= c.custom.to then
      return { refuse = ("Those moves end on %d, not %d."):format(number, c.custom.to) }
    end
    return { value = #moves, text = ("Moves: %d. The fewest possible: %d."):format(#moves, c.custom.fewest) }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
