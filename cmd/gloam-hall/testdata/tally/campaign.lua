-- The score is how often the player has counted, and what they say last is how the run ends.
campaign "tally" {
  title = "Tally <&>", blurb = "Count, and stop.", api = 2, version = "1",
  start = "counting", party = false,
  vars = { count = 0 },
  legacy_vars = { luck = 0 },
  score = function(g) return g.vars.count + g.legacy.vars.luck end,
  secret = { code = "abacus", add = { count = 1000 } },
  daily = { legacy = { luck = 100 } },
}

event "counting" {
  "Well?",
  choice "more" { "One more", add = { count = 1 } },
  choice "stop" { "Stop", ending = "stopped" },
}

ending "stopped" { "That is that.", name = "stopped <i>here</i>", win = true }
