local kit = require "kit"
local lesson = require "lesson"

local OPTIONS = 4

---One line of a program, and what it does to x.
---@param rng Rng
---@param top integer
---@return { text: string, apply: fun(x: integer): integer }
local function instruction(rng, top)
  local kind, amount, other = rng:int(1, 5), rng:int(2, top), math.min(rng:int(2, 4), top)
  if kind == 1 then
    return { text = "x = x + " .. amount, apply = function(x) return x + amount end }
  elseif kind == 2 then
    return { text = "x = x - " .. amount, apply = function(x) return x - amount end }
  elseif kind == 3 then
    return { text = "x = x * 2", apply = function(x) return x * 2 end }
  elseif kind == 4 then
    return { text = ("repeat %d times: x = x + %d"):format(other, amount), apply = function(x) return x + other * amount end }
  end
  local bound = math.min(2 * amount, top)
  return { text = ("if x > %d then x = x - %d"):format(bound, amount), apply = function(x) return x > bound and x - amount or x end }
end

---@param program table[]
---@param x integer
---@param skipped integer|nil a line to leave out, as a hasty reader might
---@return integer
local function run(program, x, skipped)
  for line, step in ipairs(program) do
    x = line == skipped and x or step.apply(x)
  end
  return x
end

puzzle "trace" {
  "Be the computer: follow the lines in order. x = x + 2 makes x two more than it was, and * multiplies. A wrong guess costs a point.",
  name = "tracing a program", answer = "mcq",
  params = {
    count = { "Lines that change x.", min = 1, max = 8, default = 3 },
    top = { "The largest number.", min = 3, max = 50, default = 5 },
  },
  levels = kit.ladder("count", { { 1, 2, 3, 4 }, { 3, 4, 5, 6, top = 9 }, { 5, 6, 7, 8, top = 20 } }),
  round = function(rng, params)
    local start, program = rng:int(1, params.top), {}
    local lines = { "x = " .. start }
    for line = 1, params.count do
      program[line] = instruction(rng, params.top)
      lines[line + 1] = program[line].text
    end
    local answer = run(program, start)
    local options, offered = { answer }, { [answer] = true }
    while #options < OPTIONS do
      local slip = rng:chance(60) and run(program, start, rng:int(1, params.count)) or answer + rng:int(-4, 4)
      if not offered[slip] then
        options[#options + 1], offered[slip] = slip, true
      end
    end
    return {
      text = kit.ask("What is x at the end?", unpack(lines)),
      options = options, targets = { answer },
      custom = { explained = answer },
      hint = ("After the second line, x is %d."):format(program[1].apply(start)),
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
