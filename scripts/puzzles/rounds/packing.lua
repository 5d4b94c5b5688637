local kit = require "kit"
local lesson = require "lesson"

local LABELS = "ABCDEFGHIJ"
-- A pass is this share of the best load.
local PASS = 0.8

---The most valuable load. It keeps the best load of each weight, as one thing after another is considered.
---@param things { weight: integer, worth: integer }[]
---@param limit integer
---@return integer worth, string labels
local function best_load(things, limit)
  local worths, loads = {}, {}
  for room = 0, limit do
    worths[room], loads[room] = 0, ""
  end
  for index, thing in ipairs(things) do
    local label, weight, worth = LABELS:sub(index, index), thing.weight, thing.worth
    for room = limit, weight, -1 do
      if worths[room - weight] + worth > worths[room] then
        worths[room], loads[room] = worths[room - weight] + worth, loads[room - weight] .. label
      end
    end
  end
  return worths[limit], loads[limit]
end

-- The judge weighs the load, gives its worth as the number to be marked, and says whether the goal was met.
puzzle "packing" {
  [[Fill a bag with the most valuable things that it can carry. Answer with their letters, such as A C.
    Your mark is what they are worth, doubled if no load is better.]],
  name = "best packing", answer = "natural_min", tries = 2,
  params = {
    count = { "Things to choose from.", min = 3, max = 10, default = 5 },
    top = { "The most that one is worth.", min = 3, max = 99, default = 9 },
  },
  levels = kit.ladder("count", { { 3, 4, 4, 5 }, { 5, 6, 6, 7, top = 15 }, { 7, 8, 9, 10, top = 25 } }),
  round = function(rng, params)
    local things, rows, total, heaviest = {}, {}, 0, 0
    for index, name in ipairs(kit.words(rng, params.count)) do
      local weight, worth = rng:int(1, 9), rng:int(1, params.top)
      things[index], total, heaviest = { weight = weight, worth = worth }, total + weight, math.max(heaviest, weight)
      rows[index] = ("%s  %-6s weighs %d, worth %d"):format(LABELS:sub(index, index), name, weight, worth)
    end
    local limit = math.max(math.floor(total / 2), heaviest)
    local best, labels = best_load(things, limit)
    local pass = math.ceil(PASS * best)
    return {
      text = kit.ask(("The bag carries a weight of %d. Pack a load worth at least %d."):format(limit, pass), unpack(rows)),
      targets = { pass }, solution = labels,
      custom = { things = things, limit = limit, best = best },
      hint = "Start with what is worth most for its weight, then see whether a swap does better.",
    }
  end,
  judge = function(g, c)
    local things, packed, weight, worth = c.custom.things, {}, 0, 0
    for label in c.text:upper():gmatch("[^%s,]") do
      local thing = things[LABELS:find(label, 1, true) or 0]
      if not thing or packed[label] then
        return { refuse = ("Answer with letters from A to %s, each at most once."):format(LABELS:sub(#things, #things)) }
      end
      packed[label], weight, worth = true, weight + thing.weight, worth + thing.worth
    end
    if weight == 0 then
      return { refuse = "The bag is empty. Answer with the letters of what you pack." }
    elseif weight > c.custom.limit then
      return { refuse = ("That weighs %d, and the bag carries only %d."):format(weight, c.custom.limit) }
    end
    local is_best = worth == c.custom.best
    return { value = worth, goal = is_best, text = ("That is worth %d. %s"):format(worth, is_best and "No load is better." or "A better load exists.") }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
