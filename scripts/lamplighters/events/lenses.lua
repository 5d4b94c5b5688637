-- The Lenses: old light, and new wool.
local story = require "lib.story"

local try, oil, pence = story.try, story.oil, story.pence

event "last_tuesday" {
  "Light goes slowly in glass this thick. In one great prism it is still the last afternoon: a street, washing, a boy with a can of dinner. It is warm to the hand.",
  name = "the last afternoon", deck = "lenses", once = true,
  choice "tap" {
    "Tap it, and draw some off", check = try("tinker", 15),
    success = { "It pours like honey. The street goes a shade darker, and the boy looks up.", run = oil(35) },
    partial = { "Some goes in the lantern, and the rest goes on {member}.", hurt = 3, run = story.mark("sunburnt") },
    fail = { "The whole afternoon comes out at once, with edges.", fight = { glint = 2 } },
  },
  choice "watch" {
    "Watch it, and come away again", check = try("render", 15),
    success = { "So that is what the shadows are for. Everyone walks better afterwards.", heal_all = 8, xp = 10 },
    partial = { "It takes two of you to turn {member} round.", heal_all = 4, run = oil(-8) },
    fail = { "Nobody can say how long you stood there. The coins in the purse have gone green.", run = function(g) oil(-20)(g) pence(-3)(g) end },
  },
}
