local kit = require "kit"
local lesson = require "lesson"

puzzle "reverse" {
  "Write the letters from last to first, with no spaces: abC becomes Cba. Each letter before your first slip earns a mark.",
  name = "reversing", answer = "partial",
  params = {
    count = { "Letters to reverse.", min = 2, max = 20, default = 5 },
    capitals = { "The percentage of capitals.", min = 0, max = 100, default = 0 },
  },
  levels = kit.ladder("count", { { 3, 4, 5, 6 }, { 6, 7, 8, 9, capitals = 25 }, { 10, 12, 14, 16, capitals = 50 } }),
  round = function(rng, params)
    local word = table.concat(kit.letters(rng, params))
    return {
      text = kit.ask("What is this, backwards?", word),
      targets = { word:reverse() },
      hint = ("It starts with %s."):format(word:sub(-1)),
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
