local kit = require "kit"
local lesson = require "lesson"

puzzle "binary" {
  "In binary the last digit is worth 1, and each one to its left is worth double: 2, 4, 8. So 1101 is 8 + 4 + 1 = 13.",
  answer = "int",
  params = { count = { "Binary digits.", min = 2, max = 12, default = 4 } },
  levels = kit.ladder("count", { { 2, 3, 3, 4 }, { 4, 5, 5, 6 }, { 7, 8, 9, 10 } }),
  round = function(rng, params)
    local digits, value = "1", 1
    for _ = 2, params.count do
      local digit = rng:int(0, 1)
      digits, value = digits .. digit, 2 * value + digit
    end
    return {
      text = kit.ask("What is this binary number, in ordinary digits?", digits),
      targets = { value },
      hint = ("The first digit is worth %d."):format(2 ^ (params.count - 1)),
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
