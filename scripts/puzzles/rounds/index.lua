local kit = require "kit"
local lesson = require "lesson"

puzzle "index" {
  "Computers count places from zero: in the row x y z, place 0 holds x and place 2 holds z.",
  name = "counting from zero", answer = "string",
  params = {
    count = { "Letters in the row.", min = 2, max = 20, default = 5 },
    capitals = { "The percentage of capitals.", min = 0, max = 100, default = 0 },
  },
  levels = kit.ladder("count", { { 3, 4, 5, 6 }, { 7, 8, 10, 12, capitals = 30 }, { 14, 16, 18, 20, capitals = 50 } }),
  round = function(rng, params)
    local letters, place = kit.letters(rng, params), rng:int(0, params.count - 1)
    return {
      text = kit.ask(("Which letter is in place %d?"):format(place), table.concat(letters, " ")),
      targets = { letters[place + 1] },
      hint = ("Point at %s and say \"zero\", then count on."):format(letters[1]),
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
