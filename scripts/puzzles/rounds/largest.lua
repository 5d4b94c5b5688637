local kit = require "kit"
local lesson = require "lesson"

puzzle "largest" {
  "Go along the list once, remembering only the largest so far. Below zero, nearer to zero is larger: -2 beats -7.",
  name = "the largest", answer = "int",
  params = {
    count = { "Numbers in the list.", min = 2, max = 12, default = 6 },
    top = { "The largest number.", min = 3, max = 999, default = 99 },
    negatives = { "The percentage below zero.", min = 0, max = 100, default = 0 },
  },
  levels = kit.ladder("count", { { 3, 4, 6, 8, top = 30 }, { 6, 8, 10, 12, top = 999, negatives = 40 }, { 6, 8, 10, 12, top = 999, negatives = 100 } }),
  round = function(rng, params)
    local numbers = kit.numbers(rng, params)
    return {
      text = kit.ask("Which number is the largest?", table.concat(numbers, "  ")),
      targets = { math.max(unpack(numbers)) },
      hint = ("After the first two, the largest so far is %d."):format(math.max(numbers[1], numbers[2])),
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
