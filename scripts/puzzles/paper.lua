-- A paper: so many rounds, each of another puzzle and each a little harder, with no picking and no second go. The daily run is one.
local catalogue = require "catalogue"
local progress = require "progress"

local paper = {}

option "paper" { "A paper of so many rounds, each of another puzzle, from easy to hard.", min = 1, max = #catalogue }

---Draws the puzzles.
---@param g Game
function paper.set(g)
  local drawn, places, rounds = g.rng:shuffle { unpack(catalogue) }, {}, g.options.paper
  for round = 1, rounds do
    local ladder = progress.ladder(g, drawn[round])
    places[round] = ladder[math.ceil(#ladder * round / rounds)]
  end
  g.vars.sheet = places
  g:say(("This is a paper of %d %s, from easy to hard. `hint` helps."):format(rounds, rounds == 1 and "round" or "rounds"), "hint")
end

---The round that is due, or nil after the last.
---@param g Game
---@return Place|nil
function paper.due(g)
  local place = g.vars.sheet[g.vars.rounds + 1]
  return place and { puzzle = place.puzzle, level = place.level, sublevel = place.sublevel }
end

ending "handed_in" { "That was the last round. Right answers: {right} of {rounds}. Points: {points}.", name = "the paper handed in", win = true }

return paper
