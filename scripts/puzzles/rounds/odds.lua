local kit = require "kit"
local lesson = require "lesson"

puzzle "odds" {
  "A filter keeps what passes a test. Keep the odd numbers, each as often as it appears. Each one earns a mark.",
  name = "odd numbers", answer = "bag",
  params = {
    count = { "Numbers in the list.", min = 2, max = 12, default = 6 },
    top = { "The largest number.", min = 3, max = 999, default = 20 },
    negatives = { "The percentage below zero.", min = 0, max = 100, default = 0 },
  },
  levels = kit.ladder("count", { { 3, 4, 5, 6, top = 9 }, { 6, 7, 8, 9, top = 99 }, { 9, 10, 11, 12, top = 999, negatives = 30 } }),
  round = function(rng, params)
    local numbers, odds = kit.numbers(rng, params), {}
    -- One is made odd, so that there is always something to keep. It keeps its sign.
    local place = rng:int(1, #numbers)
    numbers[place] = (2 * rng:int(1, math.ceil(params.top / 2)) - 1) * (numbers[place] < 0 and -1 or 1)
    for _, number in ipairs(numbers) do
      if number % 2 == 1 then
        odds[#odds + 1] = number
      end
    end
    return {
      text = kit.ask("Which of these are odd?", table.concat(numbers, "  ")),
      targets = { table.concat(odds, " ") },
      hint = "Only the last digit matters: 1, 3, 5, 7 or 9.",
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
