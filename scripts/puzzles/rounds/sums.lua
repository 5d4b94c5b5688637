local kit = require "kit"
local lesson = require "lesson"

puzzle "sums" {
  "Keep a running total: start at 0, and add one number at a time. A number below zero takes away.",
  answer = "int",
  params = {
    count = { "Numbers to add.", min = 2, max = 12, default = 4 },
    top = { "The largest number.", min = 3, max = 999, default = 9 },
    negatives = { "The percentage below zero.", min = 0, max = 100, default = 0 },
  },
  levels = kit.ladder("count", { { 2, 3, 4, 5 }, { 3, 4, 5, 6, top = 30 }, { 4, 5, 6, 8, top = 50, negatives = 40 } }),
  round = function(rng, params)
    local numbers, total = kit.numbers(rng, params), 0
    for _, number in ipairs(numbers) do
      total = total + number
    end
    return {
      text = kit.ask("What do these add up to?", table.concat(numbers, "  ")),
      targets = { total },
      hint = ("The first two make %d."):format(numbers[1] + numbers[2]),
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
