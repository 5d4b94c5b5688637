-- Draws lines from stock, the longest unused first, and remembers them from run to run. It rolls no dice.
-- A run's memory is one text of keys between spaces, which is far cheaper to keep than a table.
local lines = {}

---No line of a death, a grief or a lamp scene is used twice in so many runs.
lines.REST = 5
local RUNS_KEPT = 8
local NEVER = RUNS_KEPT + 1

---How many runs ago something was used: 0 for this one, and more than are kept for never.
---@param key string
---@return integer
function lines.age(g, key)
  local word = " " .. key .. " "
  if g.vars.said:find(word, 1, true) then return 0 end
  for age, said in ipairs(g.legacy.vars.said) do
    if said:find(word, 1, true) then return age end
  end
  return NEVER
end

---@param key string
function lines.use(g, key) g.vars.said = g.vars.said .. key .. " " end

---One of the keys that have gone longest unused, and its age.
---@param keys string[]
---@param allowed? fun(key: string): any
---@return string? key
---@return integer age
function lines.oldest(g, keys, allowed)
  -- Most keys have never been used, so one draw often spares looking at them all.
  local drawn = g:flavour(keys, "first " .. #g.vars.said)
  if drawn and lines.age(g, drawn) == NEVER and (not allowed or allowed(drawn)) then return drawn, NEVER end
  local oldest, most = {}, -1
  for _, key in ipairs(keys) do
    if not allowed or allowed(key) then
      local age = lines.age(g, key)
      if age > most then oldest, most = {}, age end
      if age == most then oldest[#oldest + 1] = key end
    end
  end
  return g:flavour(oldest, tostring(#g.vars.said)), most
end

---The line of a stock that has gone longest unused, if that is at least `rest` runs. It is not yet marked as used.
---@param name string What the stock is remembered as.
---@param stock string[]
---@param rest integer
---@return string? line
---@return string? key
function lines.find(g, name, stock, rest)
  local keys, by_key = {}, {}
  for index, line in ipairs(stock) do
    keys[index] = name .. index
    by_key[keys[index]] = line
  end
  local key, age = lines.oldest(g, keys)
  if age >= rest then return by_key[key], key end
end

---Uses a rested line from the first stock that has one, or else the last stock's oldest.
---@param stocks { [1]: string, [2]: string[] }[] Names and their stocks, the most particular first.
---@return string line
---@return integer index Which stock it came from.
function lines.draw(g, stocks)
  for index, stock in ipairs(stocks) do
    local line, key = lines.find(g, stock[1], stock[2], index < #stocks and lines.REST or 0)
    if line then
      lines.use(g, key)
      return line, index
    end
  end
end

---This run's line, of a stock that is used once a run. Unlike a draw it changes nothing, so a text may call it.
---@param stock string[] At least lines.REST of them.
---@return string
function lines.in_turn(g, stock) return stock[g.legacy.runs % #stock + 1] end

local function capital(text) return (text:gsub("^%l", string.upper)) end

---Fills in {word}, and {Word} with a capital. A member stands for their name.
---@param text string
---@param words table<string, string|table>
---@return string
function lines.fill(text, words)
  return (text:gsub("{([%a_]+)}", function(key)
    local word = words[key:lower()]
    if not word then return end
    word = type(word) == "string" and word or word.name
    return key:find("^%u") and capital(word) or word
  end))
end

---"A, B and C".
---@param parts string[]
---@return string
function lines.list(parts)
  return #parts > 1 and table.concat(parts, ", ", 1, #parts - 1) .. " and " .. parts[#parts] or parts[1] or ""
end

---Hands this run's memory on.
function lines.remember(g)
  g.legacy.vars.said = { g.vars.said, unpack(g.legacy.vars.said, 1, math.min(#g.legacy.vars.said, RUNS_KEPT - 1)) }
end

return lines
