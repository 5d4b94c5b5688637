local kit = require "kit"
local lesson = require "lesson"

local ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

---@param message string in capitals
---@param shift integer
---@return string
local function encode(message, shift)
  return (message:gsub("%u", function(letter)
    local place = (ALPHABET:find(letter, 1, true) - 1 + shift) % 26 + 1
    return ALPHABET:sub(place, place)
  end))
end

puzzle "cipher" {
  "Caesar's cipher moves each letter along the alphabet, and Z wraps round to A: moved by 1, ZOO is APP. Move them back.",
  name = "Caesar's cipher", answer = "partial_nocase",
  params = {
    count = { "Words in the message.", min = 1, max = 6, default = 1 },
    shift = { "The longest shift.", min = 1, max = 25, default = 3 },
  },
  levels = kit.ladder("shift", { { 1, 2, 3, 4 }, { 3, 5, 7, 9, count = 2 }, { 10, 15, 20, 25, count = 3 } }),
  round = function(rng, params)
    local message = table.concat(kit.words(rng, params.count), " "):upper()
    local shift = rng:int(math.ceil(params.shift / 2), params.shift)
    return {
      text = kit.ask(("This was moved by %d. What did it say?"):format(shift), encode(message, shift)),
      targets = { message },
      hint = kit.ask("Find each letter in the top row, and read the one under it.", encode(ALPHABET, shift), ALPHABET),
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
