-- What the party does to itself. These can happen on any landing.
local story = require "lib.story"

local try, oil, pence = story.try, story.oil, story.pence

event "short_measure" (story.starring("light_fingered", {
  "The purse is light, and {subject} clinks. There is also a smell of oil about the hat.",
  name = "short measure", deck = "company", once = true, weight = 16,
  choice "shake" {
    "Hold them up by the ankles", check = try("loom", story.deeper(11, 2)),
    success = { "Out comes everything of yours, and a good deal that was other people's.", give = "hairpins", run = pence(7) },
    partial = { "You get the money back. The hat lands upside down.", run = oil(-6) },
    fail = { "{subject} is put down again with an apology, and is now also wearing {member}'s belt.", run = pence(-4) },
  },
  choice "employ" { "Put them in charge of finding things", "{subject} has never been trusted before, and goes quite pink.", learn = "filch", give = "purse" },
}))
