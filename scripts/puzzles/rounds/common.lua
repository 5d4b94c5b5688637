local kit = require "kit"
local lesson = require "lesson"

puzzle "common" {
  "Take each word of the first list, and search the second for it. Each word that they share earns a mark.",
  name = "in both lists", answer = "bag_nocase",
  params = {
    count = { "Words in each list.", min = 2, max = 11, default = 5 },
    capitals = { "The percentage of words in capitals.", min = 0, max = 100, default = 0 },
  },
  levels = kit.ladder("count", { { 2, 3, 4, 5 }, { 5, 6, 7, 8, capitals = 25 }, { 8, 9, 10, 11, capitals = 50 } }),
  round = function(rng, params)
    local shared = rng:int(1, math.ceil(params.count / 2))
    -- The lists are two overlapping stretches of these words.
    local words = kit.words(rng, 2 * params.count - shared)
    local function list(first)
      local picked = rng:shuffle { unpack(words, first, first + params.count - 1) }
      for index, word in ipairs(picked) do
        picked[index] = rng:chance(params.capitals) and word:upper() or word
      end
      return table.concat(picked, " ")
    end
    local overlap = params.count - shared + 1
    return {
      text = kit.ask("Which words are in both lists?", list(1), list(overlap)),
      targets = { table.concat(words, " ", overlap, params.count) },
      hint = ("They share %d."):format(shared),
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
