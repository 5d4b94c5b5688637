-- The Forcing Beds: a race against two cellar rats for thirteen sprouts.
local stakes = require "lib.stakes"
local story = require "lib.story"

local try = story.try

board "forcing_beds" {
  "Rows of black earth under green lamps. All the town's vegetables come from here, and they are all sprouts.",
  name = "the Forcing Beds", vars = { depth = 2 }, map = "maps/forcing_beds.txt",
  wall = "brick", floor = "flags", ceiling = "#283818", light = "#e0f0a0",
  legend = {
    ["@"] = { start = true, facing = "east" }, ["="] = { tile = "bed" }, ["Y"] = { tile = "grow_lamp" }, ["0"] = { tile = "barrel" },
    ["?"] = { event = "starting_line" }, ["n"] = { event = "shaft_note" }, ["L"] = { event = "cold_lamp" },
    ["N"] = { creature = "nip" }, ["T"] = { creature = "tuck" }, ["d"] = { creature = "dripping" }, ["c"] = { creature = "scuttle" },
    ["o"] = { creature = "cheese" }, ["t"] = { item = "tea_tray" }, [","] = { item = "candle_end" }, ["s"] = { tile = "seedling" },
    [">"] = { gate = "keepers_landing", name = "drop to the Keeper's Landing", one_way = true },
  },
}

tile "seedling" { "A sprout may come up here.", glyph = ".", color = "#5c7c38", pattern = "flagstone" }

local SPROUTS, SCORE_EVERY = 13, 4

local function score_of(g, id)
  local rat = g.board:creatures(id)[1]
  return rat and rat.vars.eaten or 0
end

local function scoreboard(g) return ("You %d, Nip %d, Tuck %d."):format(g.vars.sprouts, score_of(g, "nip"), score_of(g, "tuck")) end

local function call_score(g)
  local left = #g.board:items("sprout")
  if left > 0 then return end
  g.vars.racing = false
  g:say("That was the last. " .. scoreboard(g))
  g:go(g.vars.sprouts > math.max(score_of(g, "nip"), score_of(g, "tuck")) and "prize_giving" or "wooden_spoon")
end

item "sprout" {
  "Tight, green and contested.",
  type = "trophy", glyph = "%", color = "green", weight = 0,
  found = { remove = true, add = { sprouts = 1 }, run = function(g)
    if g.vars.sprouts == 1 then g:say("{leader} eats it, as the rules require.") end
    if g.vars.sprouts % SCORE_EVERY == 0 and #g.board:items("sprout") > 0 then g:say(scoreboard(g)) end
    call_score(g)
  end, exits = { "prize_giving", "wooden_spoon" } },
}

---An `act` that makes for the sprout that a rat likes best, and eats it.
---@param distance fun(rat, sprout): integer
local function racer(distance)
  return function(g)
    if not g.vars.racing then return true end
    local rat, best, least = g.self, nil, math.huge
    for _, sprout in ipairs(g.board:items("sprout")) do
      local steps = distance(rat, sprout)
      if steps < least then best, least = sprout, steps end
    end
    if not best then return true end
    rat:step_to(best.row, best.col)
    if rat.row == best.row and rat.col == best.col then
      best:remove()
      rat.vars.eaten = rat.vars.eaten + 1
      if rat.visible and not rat.vars.seen_eating then
        rat.vars.seen_eating = true
        g:say("{self} bolts a sprout.")
      end
      call_score(g)
    end
    return true
  end
end

local function from_rat(rat, sprout) return math.abs(rat.row - sprout.row) + math.abs(rat.col - sprout.col) end

creature "nip" {
  "A lean rat in a paper number. She goes for whichever sprout is nearest.",
  name = "Nip", type = "racer", glyph = "r", color = "#f0d0a0", hp = 9, speed = 90, vars = { eaten = 0 }, act = racer(from_rat),
  defeated = { "The crowd goes quiet, and takes your description.", add = { rats = -3 } },
}
creature "tuck" {
  "A stout rat in a paper number. He likes a sprout better if you wanted it.",
  like = "nip", name = "Tuck", color = "#c0c0d0", speed = 80,
  act = racer(function(rat, sprout) return 2 * from_rat(rat, sprout) + sprout.distance end),
}

local function start(g)
  local plots = g.rng:shuffle(g.board:cells("seedling"))
  for index = 1, SPROUTS do g:spawn("sprout", plots[index].row, plots[index].col) end
  g.vars.racing = true
  g:say("Up come the sprouts. Walk over more of them than either rat does.", "hint")
end

---A `run` that starts the race with some of the rats held back.
local function start_without(rats)
  return function(g)
    start(g)
    for _, id in ipairs(rats) do g:find(id).stunned = 10 end
  end
end

event "starting_line" {
  [[Two cellar rats are stretching, and hundreds more line the pipes. A steward explains by gestures: thirteen sprouts, ties go to the rats,
    no biting.]],
  name = "chalk line", glyph = "?", forced = true,
  choice "race" { "Toe the line", default = true, run = start },
  choice "bet" { "Put fourpence on yourselves", cost = { pence = 4 }, set = { stake = 12 }, run = start },
  choice "nobble" {
    "Tie their tails together first", check = try("creep", 12, { risk = "lasting harm" }),
    success = { "It will take them a while to agree on a direction.", run = start_without { "nip", "tuck" } },
    partial = { "It holds Nip for a bit, and the pipes saw you do it.", add = { rats = -1 }, run = start_without { "nip" } },
    fail = { "The rule about biting is waived.", add = { rats = -1 }, run = stakes.both(stakes.scar, start) },
  },
}

event "prize_giving" {
  "You have won. There is a noise like rain, which is rats clapping. The steward drags out the cup, and what it was standing on.",
  name = "the prize-giving", set = { race_won = true }, xp = 10, note = "Beat the rats to the sprouts.", give = "oil_flask",
  run = function(g) story.pay(g, g.vars.stake) end,
  choice "keep" { "Keep the cup", "It is a thimble, but it is full of pence.", run = story.pence(6) },
  choice "share" { "Hand it to the runners-up", "Nip looks at Tuck. They each pull out a whisker, and start plaiting.", give = "rat_ring", add = { rats = 2 } },
}

event "wooden_spoon" {
  "The rats have it. They do a lap of honour, and then line up in front of you, in case you have anything to say.",
  name = "the result",
  choice "shake" { "Shake paws", "It is noted along the pipes. Somebody rolls you a consolation.", add = { rats = 1 }, give = "candle_end" },
  choice "object" {
    "Lodge an objection", check = try("haggle", 12, { area = "vermin", risk = "a fight" }),
    success = { "Tuck was carrying a sprout in each cheek from last year. You are awarded second prize.", give = "oil_flask" },
    partial = { "You are paid to go away.", add = { rats = -1 }, run = story.pence(4) },
    fail = { "The stewards' inquiry has teeth.", add = { rats = -1 }, fight = { cellar_rat = 2 } },
  },
}
