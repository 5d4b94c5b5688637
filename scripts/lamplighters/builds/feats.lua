-- Skills that are learnt only by levels. Each sets up something that a relic, a knack or a people can finish.
local like = require("lib.story").PAIRS

condition "pinned" { "It cannot take a step, and no weapon misses it.", adjective = "pinned", lasts = 3, rooted = true, exposed = true }

skill "about_turn" {
  "Turn round with the ladder. It hits three cells in a line.",
  name = "slew", stats = like.heave, cost = { stamina = 2 }, damage = "1d8+2", range = 3, line = true,
}
skill "fetch_down" {
  "Drag it three steps nearer. It loses its stroke.",
  name = "fetch down", stats = like.climb, cost = { stamina = 1 }, damage = "1d4", range = 4, pushes = -3,
}
skill "soot_fall" {
  "A sackful, from above. It stuns for two turns.",
  name = "soot fall", stats = like.tinker, cost = { stamina = 2 }, range = 3, stuns = 2,
}
skill "blot" { "The whole inkwell. What is soaked hits for 2 less.", stats = like.recall, cost = { psy = 1 }, damage = "1d6", range = 4, inflicts = "sodden" }
skill "liniment" {
  "It stings, and leaves the floor oily: slow, and ready to burn.", stats = like.taste, cost = { psy = 1 }, damage = "1d4", range = 3, leaves = "spill",
}
skill "rattle" {
  "Stuns everything within a step of where it goes off, friends too.", stats = like.sing, cost = { stamina = 3 }, range = 5, radius = 1, inflicts = "stunned",
}
skill "tack" { "Pin it where it stands, for anybody to hit.", stats = like.creep, cost = { psy = 1 }, damage = "1d4+1", range = 3, inflicts = "pinned" }
