-- Relics of food, trade and death.
local powers = require "builds.powers"
local story = require "lib.story"

local relic = powers.declare_relic

local STATS = powers.STATS

relic "tablecloth" {
  "Whatever one member eats feeds everybody.",
  on_meal = function(g, meal, it)
    it.say("With a cloth under it, it goes round.")
    for _, member in ipairs(g.party) do
      if member ~= meal.member then member:heal(meal.health) end
    end
  end,
}

relic "mincer" {
  "The first beast that you kill on each landing becomes a pasty.",
  on_kill = function(g, _, it)
    if g.self.type ~= "beast" or not it.once() then return end
    it.say("Somebody turns the mincer, and nobody watches.")
    g:give("pasty")
  end,
}

relic "savings_book" {
  "Each new landing pays a penny for every three that you have kept, up to 8.",
  on_arrive = function(g, _, it)
    local interest = math.min(math.floor(g.vars.pence / 3), 8)
    if interest == 0 then return end
    it.say("The savings book has been made up.")
    story.pay(g, interest)
  end,
}

relic "return_ticket" {
  "The next member to die comes back with half their health. It is good once.",
  on_dying = function(g, c, it)
    if c.member.hp > 0 then return end
    it.say("{member} is gone a moment, and comes back with the ticket clipped.")
    g:take("return_ticket")
    c.member:heal(math.ceil(c.member.max_hp / 2))
  end,
}

relic "hand_me_down" {
  "When a member dies, everybody else rises to the best stat that they had.",
  name = "hand-me-down",
  on_death = function(g, c, it)
    local dead, best = c.member, STATS[1]
    for _, stat in ipairs(STATS) do
      if dead:stat(stat) > dead:stat(best) then best = stat end
    end
    if #g.party > 0 then it.say(("The hand-me-down is let out, with what %s had most of."):format(dead.name)) end
    for _, member in ipairs(g.party) do
      local gain = dead:stat(best) - member:stat(best)
      if gain > 0 then member:apply { train = { [best] = gain } } end
    end
  end,
}
