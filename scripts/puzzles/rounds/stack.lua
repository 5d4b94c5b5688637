local kit = require "kit"
local lesson = require "lesson"

puzzle "stack" {
  "A stack is a pile: +x puts x on top, and - takes the top one off. After +a +b - +c the pile is ac, from the bottom up.",
  name = "the stack", answer = "string_nocase",
  params = { count = { "Steps to follow.", min = 3, max = 20, default = 6 } },
  levels = kit.ladder("count", { { 3, 4, 5, 6 }, { 7, 8, 10, 12 }, { 14, 16, 18, 20 } }),
  round = function(rng, params)
    local letters, pile, steps, taken = kit.letters(rng, params), {}, {}, false
    for index, letter in ipairs(letters) do
      -- Something is taken off by the third step, and something is left after the last.
      local may_take = #pile > (index == #letters and 1 or 0)
      if may_take and (rng:chance(42) or index == 3 and not taken) then
        steps[index], pile[#pile], taken = "-", nil, true
      else
        steps[index], pile[#pile + 1] = "+" .. letter, letter
      end
    end
    return {
      text = kit.ask("What is in the pile at the end, from the bottom up?", table.concat(steps, " ")),
      targets = { table.concat(pile), table.concat(pile, " ") },
      hint = "For each -, cross out the nearest letter to its left that is still there.",
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
