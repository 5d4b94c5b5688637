-- What can be wrong with someone for a few turns.
local story = require "lib.story"

local FIGHTING_DISTANCE = 6

---Whether an enemy near by is after the party, seen or not.
local function is_beset(g)
  for _, creature in ipairs(g.board:creatures()) do
    if creature.hostile and creature.distance <= FIGHTING_DISTANCE and (creature.visible or creature.alert > 0) then return true end
  end
  return false
end

condition "burning" { "It hurts each turn, and sets light to spilt oil. Water puts it out.", name = "fire", adjective = "alight", lasts = 3,
  on_turn = { hurt = story.deeper(2, 1) }, cures = { "waxed", "rising" } }
condition "wet" { "Nothing wet will burn.", adjective = "wet", lasts = 3, cures = { "burning", "rash" } }
condition "slithering" { "Half speed, and easy to hit.", adjective = "slithering", lasts = 2, speed = -50, exposed = true }
condition "waxed" {
  "The party cannot take a step until it cracks, or melts, or there is peace to pick it off.",
  name = "wax", adjective = "stuck fast", lasts = 3, rooted = true,
  on_turn = function(g, c)
    if not is_beset(g) then c.target:cure("waxed") end
  end,
}
condition "rash" {
  "Each dose hurts each turn. Water ends it.", adjective = "itching", lasts = 4, stacks = 3, on_turn = { hurt = 1 },
}
condition "dusty" { "They can hardly see to hit anything.", name = "wing dust", adjective = "half blind", lasts = 3, stats = { dexterity = -10 } }

-- These are the creatures' own.
condition "faint" { "The light has taken most of the force out of it.", adjective = "faint", lasts = 2, damage = -5 }
condition "upturned" { "It is on its back, with no armour to speak of.", adjective = "on its back", lasts = 2, idle = true, exposed = true, armour = -9 }
condition "rising" { "Each dose adds 2 to its blows. Fire dries it out.", adjective = "rising", stacks = 6, damage = 2 }
condition "whetted" { "Each dose adds 5 to its blows.", adjective = "whetted", lasts = 5, stacks = 2, damage = 5 }
