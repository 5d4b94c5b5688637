-- What a named gift can be called on to do, once on each landing.
local beasts = require "lib.beasts"
local lantern = require "lib.lantern"

pool "gift" { "What they can do that nobody else can. It comes back on each new landing.", scarce = true }

---@param fields table A skill.
---@return table
local function called(fields)
  fields.cost, fields.grants, fields.bonus = { gift = 1 }, { gift = 1 }, 7
  return fields
end

---A `use` that happens to every member.
local function for_all(outcome)
  return function(g)
    for _, member in ipairs(g.party) do member:apply(outcome) end
  end
end

skill "hymn" (called {
  "All six verses. It heals everyone, and takes the weight off their feet.",
  stats = { "spirit", "willpower" }, use = { heal_all = "1d4+5", run = for_all { tire = -50 } },
})
skill "squeak" (called {
  "A word to the family, who come out of the walls and go in under the armour.",
  stats = { "wisdom", "dexterity" }, damage = "3d4+7", range = 6, pierces = true,
})
skill "scout" (called {
  "Go on ahead without the lantern. It maps the landing, and saves 12 oil.",
  stats = { "wisdom", "dexterity" },
  use = function(g)
    g.board:reveal()
    g:say("{member} is back in a minute, and draws the whole landing in the dust.", "good")
    lantern.pour(g, 12)
  end,
})
skill "somersault" (called {
  "Arrive feet first, from above. It goes a long way back, and stays down.",
  stats = { "dexterity", "strength" }, damage = "2d6+3", range = 3, pushes = 3, stuns = 2,
})
skill "fluke" (called {
  "Put a hand into the nearest hole. There will be something useful in it.",
  stats = { "luck", "dexterity" },
  use = function(g) g:give(g.vars.oil <= 40 and "oil_flask" or g:pick { "oil_flask", "cordial", "squib", "mothball" }) end,
})
skill "balm" (called {
  "Both hands, and a minute's quiet. It closes almost anything.", stats = { "wisdom", "vitality" }, heal = "2d6+14",
})
skill "blaze" (called {
  "Ask the flame a favour. It goes through everything in a line.",
  stats = { "willpower", "constitution" }, damage = "2d6+4", range = 6, line = true, inflicts = "burning",
})
skill "chime" (called {
  "Hum the note that they are cracked at. It stuns every enemy in sight.",
  stats = { "wisdom", "intelligence" }, stuns = 3, range = 6,
  use = function(g)
    for _, creature in ipairs(beasts.in_sight(g)) do
      if creature.stunned == 0 then creature:inflict("stunned", creature.type == "boss" and 1 or 3) end
    end
  end,
})
skill "foretell" (called {
  "Call out each blow before it comes: 4 more armour for everyone, for 10 turns.",
  stats = { "intelligence", "spirit" }, use = for_all { boost = { armour = 4 }, lasts = 10 },
})
skill "persuade" (called {
  "Put it to the enemy that it has always been on your side.", stats = { "willpower", "knowledge" }, charms = 14, range = 4,
})
skill "wallop" (called {
  "The one that they used to put on the posters.", stats = { "strength", "endurance" }, damage = "4d6+6", stuns = 1,
})
skill "retrace" (called {
  "Go back for every drop that was spilt or left on the way. It gives 22 oil.",
  stats = { "knowledge", "intelligence" },
  use = function(g)
    if g.vars.oil > 90 then g:refuse("The lantern is as good as full.") end
    lantern.pour(g, 22)
  end,
})
