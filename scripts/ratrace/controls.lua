-- What the players can press and type.
local mazes = require "mazes"
local race = require "race"

local controls = {}

local WAYS = {
  { word = "up", direction = "north", jen = "w", paul = "i" },
  { word = "left", direction = "west", jen = "a", paul = "j" },
  { word = "down", direction = "south", jen = "s", paul = "k" },
  { word = "right", direction = "east", jen = "d", paul = "l" },
}

local command_for_letter = {}

for _, rat in ipairs { "jen", "paul" } do
  for _, way in ipairs(WAYS) do
    local letter = way[rat]
    command_for_letter[letter] = rat .. " " .. way.word
    verb(rat .. "_" .. way.word) {
      keys = { letter, letter:upper(), rat == "jen" and way.word or nil },
      help = "One step. The letter " .. letter .. " does the same, and several letters can share a line.",
      exits = race.endings,
      run = function(g)
        if rat == "paul" and g.options.opponent ~= "human" then
          g:refuse("The computer is playing Paul. `computer` takes him back.")
        end
        race.move(g, g:find(rat), way.direction)
      end,
    }
  end
end

---The input hook: a line of nothing but the eight letters is a move for each.
---@param g Game
---@param c { line: string }
---@return string[]|nil
function controls.read_letters(g, c)
  local commands = {}
  for letter in c.line:lower():gmatch("%S") do
    if not command_for_letter[letter] then
      return nil
    end
    commands[#commands + 1] = command_for_letter[letter]
  end
  return commands[1] and commands
end

verb "computer" {
  words = { "computer", "solo" }, keys = "c", turns = 0,
  help = "Hands Paul to the computer, or takes him back.",
  run = function(g)
    local taking_over = g.options.opponent == "human"
    g.options.opponent = taking_over and "computer" or "human"
    g:say(taking_over and "The computer plays Paul: one step for each of Jen's." or "Paul answers to i, j, k and l again.")
  end,
}

verb "new" {
  name = "race again", words = { "new", "restart", "new run", "new game", "race again" }, keys = "N", turns = 0,
  help = "Races again, in the same maze and against the same opponent.",
  run = function(g) g:new_run({ maze = g.options.maze, opponent = g.options.opponent }, true) end,
}

verb "mazes" {
  words = { "mazes", "maze" }, keys = "m", turns = 0,
  help = "Lists the mazes.",
  run = function(g)
    g.vars.listed_on_turn = g.turn
    local entries = {}
    for number, name in ipairs(mazes.names) do
      entries[number] = number .. " " .. name
    end
    g:say("Mazes: " .. table.concat(entries, ", ") .. ". Press a number, or type `maze NAME`.")
  end,
}

verb "maze" {
  patterns = "maze {text}", keys = mazes.keys, turns = 0,
  help = "Starts a race in another maze, by its name or number.",
  run = function(g, c)
    local name = mazes.find(c.key or c.text)
    -- The digits lie just above w, where a slip must not end the race.
    if c.key and g.vars.listed_on_turn ~= g.turn then
      g:refuse("To change the maze, press m first.")
    elseif not name then
      g:refuse("There is no such maze. There are: " .. table.concat(mazes.names, ", ") .. ".")
    end
    g:new_run { maze = name, opponent = g.options.opponent }
  end,
}

return controls
