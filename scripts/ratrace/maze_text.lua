-- Finds the maze in a text file, whatever was typed around it.

-- CHARACTER matches one character of UTF-8.
local maze_text = { CHARACTER = "[^\128-\191][\128-\191]*" }

local NO_BREAK_SPACE = "\194\160"

---@param text string
---@return integer characters, not bytes
function maze_text.length(text)
  return text:find("[\128-\255]") and #text:gsub("[\128-\191]+", "") or #text
end

---Tells the top or bottom of a maze from a title or a note, even one such as "## Maze 2 ##".
---@param text string
---@return boolean
local function is_drawing(text)
  if not text:find("#", 1, true) then
    return false
  elseif not text:find("[^#.@JPjp%s]") then
    return true
  end
  return not text:find("%a%a") and #text:gsub("[#.@%s]+", "") * 2 < #text:gsub("%s+", "")
end

---Rows of one length are a rectangle, however each is indented. Otherwise the indentation is part of the outline.
---@param rows string[]
---@return integer width
local function unindent(rows)
  local indents, lengths, least, longest, same_length = {}, {}, math.huge, 0, true
  for index, text in ipairs(rows) do
    indents[index], lengths[index] = #text:match("^%s*"), maze_text.length(text)
    least, longest = math.min(least, indents[index]), math.max(longest, lengths[index])
    same_length = same_length and lengths[index] - indents[index] == lengths[1] - indents[1]
  end
  for index, text in ipairs(rows) do
    rows[index] = text:sub((same_length and indents[index] or least) + 1)
  end
  return rows[1] and longest - (same_length and math.max(unpack(indents)) or least) or 0
end

---@param lines string[]
---@param most_rows integer where to stop reading
---@return { rows: string[], lines: integer[], width: integer }
function maze_text.cut_out(lines, most_rows)
  local first, last = 1, #lines
  while first <= last and not is_drawing(lines[first]) do
    first = first + 1
  end
  while last > first and not is_drawing(lines[last]) do
    last = last - 1
  end

  local maze = { rows = {}, lines = {} }
  for number = first, last do
    local text = lines[number]
    if text:find(NO_BREAK_SPACE, 1, true) then
      text = text:gsub(NO_BREAK_SPACE, " ")
    end
    if #maze.rows == most_rows then
      break
    elseif text:find("%S") then
      table.insert(maze.rows, text:sub(1, -text:reverse():find("%S")))
      table.insert(maze.lines, number)
    end
  end
  maze.width = unindent(maze.rows)
  return maze
end

return maze_text
