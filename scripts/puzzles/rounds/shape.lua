local kit = require "kit"
local lesson = require "lesson"

-- A shape is a list of squares, each { row, col }, within a frame of SIDE by SIDE.
local SIDE = 4
local STEPS = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } }

---Turns a shape by some quarters, and pushes it to the top left.
---@param squares integer[][]
---@param quarters integer
---@return string rows of # and ., joined by newlines
local function draw(squares, quarters)
  local turned, top, left, bottom, right = {}, SIDE, SIDE, 1, 1
  for index, square in ipairs(squares) do
    local row, col = square[1], square[2]
    for _ = 1, quarters do
      row, col = col, SIDE + 1 - row
    end
    turned[row * SIDE + col] = index
    top, left, bottom, right = row < top and row or top, col < left and col or left, row > bottom and row or bottom, col > right and col or right
  end
  local cells = {}
  for row = top, bottom do
    for col = left, right do
      cells[#cells + 1] = turned[row * SIDE + col] and "#" or "."
    end
    cells[#cells + 1] = "\n"
  end
  return table.concat(cells, "", 1, #cells - 1)
end

---Adds squares to a copy of a shape's first few, each beside one that is there.
---@param rng Rng
---@param squares integer[][]
---@param kept integer
---@param size integer
---@return integer[][]
local function grow(rng, squares, kept, size)
  local grown, taken = { unpack(squares, 1, kept) }, {}
  for _, square in ipairs(grown) do
    taken[square[1] * SIDE + square[2]] = true
  end
  while #grown < size do
    local from, step = grown[rng:int(1, #grown)], STEPS[rng:int(1, 4)]
    local row, col = from[1] + step[1], from[2] + step[2]
    if row >= 1 and row <= SIDE and col >= 1 and col <= SIDE and not taken[row * SIDE + col] then
      grown[#grown + 1], taken[row * SIDE + col] = { row, col }, true
    end
  end
  return grown
end

---A drawing in colour, in ASCII, and in words for those who read only those.
---@param drawing string
---@param color string
---@return table
local function picture(drawing, color)
  local words = drawing:gsub("[#.]", { ["#"] = "X ", ["."] = "gap " }):gsub(" \n", "; ")
  return {
    text = "rows: " .. words:sub(1, -2),
    pixels = drawing, palette = { ["#"] = color },
    art = (drawing:gsub("[#.]", { ["#"] = "[]", ["."] = " ." })),
  }
end

puzzle "shape" {
  "One of the shapes is the first one, turned round but not flipped over. A wrong guess costs a point.",
  name = "matching shapes", answer = "image_mcq",
  params = {
    size = { "Squares in a shape.", min = 4, max = 10, default = 5 },
    count = { "Shapes to choose from.", min = 2, max = 5, default = 4 },
  },
  levels = kit.ladder("size", { { 4, 4, 5, 5, count = 3 }, { 5, 6, 6, 7 }, { 7, 8, 9, 10, count = 5 } }),
  round = function(rng, params)
    local seen, options = {}, {}
    -- Offers a shape turned at random, unless it is some turn of one that is already offered.
    local function offer(squares)
      if not seen[draw(squares, 0)] then
        local turns = { draw(squares, 0), draw(squares, 1), draw(squares, 2), draw(squares, 3) }
        for _, drawing in ipairs(turns) do
          seen[drawing] = true
        end
        options[#options + 1] = picture(turns[rng:int(2, 4)], "cyan")
      end
    end

    local shape = grow(rng, { { 2, 2 } }, 1, params.size)
    offer(shape)
    -- The wrong ones start as near misses, and keep less of the shape each time.
    local kept = params.size
    while #options < params.count do
      kept = math.max(kept - 1, 1)
      offer(grow(rng, shape, kept, params.size))
    end
    return {
      text = "Which one is it?",
      picture = picture(draw(shape, 0), "amber"),
      options = options, targets = { options[1].text },
      hint = "Find the longest straight bar in each, and see which side the rest hangs from.",
    }
  end,
  solved = lesson.solved, failed = lesson.failed,
}
