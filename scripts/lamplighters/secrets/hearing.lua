-- Guesses are confirmed by a lit lamp, several at a time, and each lamp hears them once.
local book = require "secrets.book"
local lantern = require "lib.lantern"

local hearing = {}

local LEAST, LEAST_WITH_LANDLADY = 3, 2
-- From further off than NEAR steps, the walk there and back costs WALK oil.
local NEAR, WALK = 2, 3

---@return integer pencilled The guesses at what is still hidden.
---@return integer needed How many must be right; 0 if nothing is hidden.
---@return integer right
local function count(g)
  local pencilled, hidden, right = 0, 0, 0
  for _, member in ipairs(g.party) do
    for _, secret in ipairs(book.of(member)) do
      if not member:noticed(secret.id) then
        hidden = hidden + 1
        if member:guessed(secret.kind) then pencilled = pencilled + 1 end
        if member:guessed(secret.kind) == secret.id then right = right + 1 end
      end
    end
  end
  return pencilled, math.min(hidden, g:has_trait("landlady") and LEAST_WITH_LANDLADY or LEAST), right
end

---Cheaper than counting, for `useful`, which is asked at every turn.
local function has_pencilled(g)
  for _, member in ipairs(g.party) do
    if member:guessed("gift") or member:guessed("failing") then return true end
  end
  return false
end

local function is_ready(g)
  local board = g.board
  if not board or not board.vars.lit or board.vars.heard or not has_pencilled(g) then return false end
  local pencilled, needed = count(g)
  return needed > 0 and pencilled >= needed
end

local function is_by_lamp(g)
  for _, cell in ipairs(g.board:cells("lamplight")) do
    if math.abs(cell.row - g.row) + math.abs(cell.col - g.col) <= NEAR then return true end
  end
  return false
end

local function enemy_is_near(g)
  for _, creature in ipairs(g.board:creatures()) do
    if creature.hostile and creature.sees_party and creature.distance <= 3 then return true end
  end
  return false
end

---Points out a hearing, as the party gathers at a lit lamp.
function hearing.offer(g)
  local pencilled, needed = count(g)
  if is_ready(g) then
    g:say(("By this light, `confirm` tries your %d pencilled, once."):format(pencilled), "hint")
  elseif needed > 0 and not g.board.vars.heard and not g.vars.lamp_explained and not g.legacy.vars.guessed_right then
    g.vars.lamp_explained = true
    g:say(("Each lit lamp will `confirm` your guesses once, if %d are right."):format(needed), "hint")
  end
end

verb "confirm" {
  words = { "confirm", "confirm guesses", "confirm guess" }, turns = 0, anytime = true,
  help = "Try your guesses by this landing's lit lamp, once; " .. WALK .. " oil from afar",
  useful = function(g) return is_ready(g) and not enemy_is_near(g) end,
  run = function(g)
    local pencilled, needed, right = count(g)
    if needed == 0 then g:refuse("Nobody here has anything left to hide.") end
    if not (g.board and g.board.vars.lit) then g:refuse("That takes a better light than the lantern's: a standing lamp, lit, on this landing.") end
    if g.board.vars.heard then g:refuse("This lamp has shown you all that it will. There is another further down.") end
    if pencilled < needed then g:refuse(("It takes %d right at once, and you have %d pencilled. `guess` adds more."):format(needed, pencilled)) end
    if enemy_is_near(g) then g:refuse("This is no time to be looking at each other.") end
    if not is_by_lamp(g) then
      g:say("You walk everybody over to the lamp, and back.")
      lantern.pour(g, -WALK)
    end
    g.board.vars.heard = true
    if g:confirm_guesses(needed) > 0 then
      g.legacy.vars.guessed_right = true
    else
      g:say(("You say what you think of them, and get blank looks. Right: %d of %d. It takes %d."):format(right, pencilled, needed), "bad")
    end
  end,
}

return hearing
