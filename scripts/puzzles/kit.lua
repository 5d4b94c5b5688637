-- What the rounds are made with.
local kit = {}

-- No I, L or O, which are mistaken for digits and for each other.
local LETTERS = "abcdefghjkmnpqrstuvwxyz"

local words = {}
for word in read("words.txt"):gmatch("%a+") do
  words[#words + 1] = word
end

---A ladder in which one parameter climbs through the sublevels, and each level sets the others.
---@param name string
---@param levels table[] each lists that parameter's values, and names any others: { 3, 4, 5, 6, top = 9 }
---@return table[][]
function kit.ladder(name, levels)
  local ladder = {}
  for level, plan in ipairs(levels) do
    ladder[level] = {}
    for sublevel, value in ipairs(plan) do
      local params = { [name] = value }
      for other, setting in pairs(plan) do
        if type(other) == "string" then
          params[other] = setting
        end
      end
      ladder[level][sublevel] = params
    end
  end
  return ladder
end

---Numbers from 1 to params.top, of which about params.negatives percent are made negative.
---@param rng Rng
---@param params { count: integer, top: integer, negatives: integer|nil }
---@return integer[]
function kit.numbers(rng, params)
  local numbers = {}
  for index = 1, params.count do
    numbers[index] = rng:int(1, params.top) * (params.negatives and rng:chance(params.negatives) and -1 or 1)
  end
  return numbers
end

---So many different entries of a list.
---@param rng Rng
---@param list any[]
---@param count integer
---@return any[]
local function sample(rng, list, count)
  return { unpack(rng:shuffle { unpack(list) }, 1, count) }
end

---Different letters, of which about params.capitals percent are capitals.
---@param rng Rng
---@param params { count: integer, capitals: integer|nil }
---@return string[]
function kit.letters(rng, params)
  local letters = sample(rng, { LETTERS:byte(1, -1) }, params.count)
  for index, code in ipairs(letters) do
    letters[index] = params.capitals and rng:chance(params.capitals) and string.char(code):upper() or string.char(code)
  end
  return letters
end

---@param rng Rng
---@param count integer
---@return string[] different words
function kit.words(rng, count)
  return sample(rng, words, count)
end

---A question, with rows under it that are kept as drawn.
---@param question string
---@param ... string
---@return string
function kit.ask(question, ...)
  return table.concat({ question, ... }, "\n|    ")
end

return kit
