local kit = require "kit"
local lesson = require "lesson"

puzzle "sort" {
  "To sort, find the earliest letter, then the earliest of the rest, and so on. Write them as one word: c A b becomes abc.",
  name = "sorting", answer = "string_nocase",
  params = {
    count = { "Letters to sort.", min = 2, max = 16, default = 5 },
    capitals = { "The percentage of capitals.", min = 0, max = 100, default = 0 },
  },
  levels = kit.ladder("count", { { 2, 3, 4, 5 }, { 5, 6, 7, 8, capitals = 30 }, { 9, 10, 11, 12, capitals = 50 } }),
  round = function(rng, params)
    local letters = kit.letters(rng, params)
    local text = kit.ask("Put these in the order of the alphabet.", table.concat(letters, " "))
    table.sort(letters, function(a, b) return a:lower() < b:lower() end)
    return {
      text = text,
      targets = { table.concat(letters):lower(), table.concat(letters, " ") },
      hint = "The alphabet runs: abcdefghijklmnopqrstuvwxyz.",
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
