-- The Cellars: where the town keeps what it stopped needing.
local story = require "lib.story"

local try, oil, pence = story.try, story.oil, story.pence

event "alarm_clocks" {
  "A room of alarm clocks, handed in after the first month. All are wound, and all are set for a minute from now. Behind them is a flask of oil.",
  name = "the clock amnesty", deck = "cellars", once = true,
  choice "wade" {
    "Pick a way through", check = try("creep", 12),
    success = { "{member} comes back with the flask, on tiptoe, hardly ticking.", give = "oil_flask" },
    partial = { "One goes off. {member} sits on it until it stops.", give = "oil_flask", hurt = 2 },
    fail = { "Four thousand alarm clocks. Everything in the Cellars is now up.", spawn = { dripping = 1, cellar_rat = 1 } },
  },
  choice "strip" {
    "Strip the nearest for brass", check = try("tinker", 12),
    success = { "The springs are worth something.", run = pence(6) },
    partial = { "One spring is worth something. The other is in {member}.", hurt = 1, run = pence(3) },
    fail = { "{member} gets it apart, and then can't stop it ringing. You drown it in oil.", run = oil(-6) },
  },
}
