-- The rules of the race: moving, eating and winning.
local race = { endings = { "jen_wins", "paul_wins", "tie" } }

local STEPS = { north = { -1, 0 }, west = { 0, -1 }, south = { 1, 0 }, east = { 0, 1 } }

---@param g Game
---@return integer jen, integer paul
local function scores(g)
  return g:find("jen").vars.eaten, g:find("paul").vars.eaten
end

---@param g Game
function race.finish_if_all_eaten(g)
  if not g:find("sprout") then
    local jen, paul = scores(g)
    g:finish(jen > paul and "jen_wins" or paul > jen and "paul_wins" or "tie")
  end
end

---Moves a rat one cell, unless a wall is there. It uses move_to, since step would not let the rats share a cell.
---@param g Game
---@param rat Thing
---@param direction string
function race.move(g, rat, direction)
  local row, col = rat.row + STEPS[direction][1], rat.col + STEPS[direction][2]
  if not g.board:is_open(row, col) then
    return
  end
  rat:move_to(row, col)
  local found = g.board:at(row, col)[1]
  if found.id == "sprout" then
    found:remove()
    rat.vars.eaten = rat.vars.eaten + 1
    race.finish_if_all_eaten(g)
  end
end

---@param g Game
---@return string[]
function race.status(g)
  local function line(letter, rat)
    return ("%s at (%d, %d) ate %d sprouts."):format(letter, rat.row, rat.col, rat.vars.eaten)
  end
  return { line("J", g:find("jen")), line("P", g:find("paul")) }
end

---@param g Game
---@return integer
function race.best_score(g)
  return math.max(scores(g))
end

---@param g Game
---@return string
function race.announce(g)
  local jen, paul = scores(g)
  local verdict = ("It is a tie, %d each."):format(jen)
  if jen ~= paul then
    verdict = ("%s wins, %d to %d!"):format(jen > paul and "Jen (J)" or "Paul (P)", math.max(jen, paul), math.min(jen, paul))
  end
  return "No sprouts are left. " .. verdict .. "\n`new` (N) races again, and `mazes` (m) lists other mazes."
end

return race
