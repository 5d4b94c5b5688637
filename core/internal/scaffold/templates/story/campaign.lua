-- A branching story to make your own. In this folder:
--
--   gloam play . --dev --quick   plays it, and takes up each edit as you save it
--   gloam check .                finds mistakes
--   gloam test .                 runs the tests below, and the transcripts in tests/
--   gloam check . --map map.svg  draws its branches
--   gloam export . story.html    makes a page that plays it
--
-- Every declaration is: kind "id" { "text", field = value }, in any order.
-- stubs/gloam.lua lists every field, and tells your editor about them.

campaign "my_campaign" {
  title = "My campaign", blurb = "A visit, after midnight.", api = 2, start = "door",
  -- A story needs no party, no score and no headings. Take any of these out to have them.
  party = false, fame = false, heading = false,
  -- All that changes during play lives here, and is saved.
  vars = { warmth = 0 },
}

-- An event is some text and its choices. A choice is a label, a reply, and what it changes.
event "door" {
  "It is past midnight, and your sister is on the step with a suitcase.",
  -- Choices that lead nowhere of their own all go on from here.
  gather = "kitchen",
  choice { "Take the suitcase", "It is much too light.", add = { warmth = 1 } },
  choice { "Ask if she knows the time", '"Yes," she says, and walks in.' },
}

event "kitchen" {
  -- Braces make text vary: sequence, cycle, shuffle, once and if.
  "{sequence: She sits down in her wet coat. | The kettle ticks. | She turns her cup round.}",
  gather = "kitchen",
  choice "tea" { "Make tea", "You still know how she takes it.", once = true, add = { warmth = 1 } },
  choice "case" { "Ask what is in the suitcase", once = true, go = ".letters" },
  choice { "Ask why tonight", '"They sell the house at nine."', once = true, when = "seen .case" },
  -- A fallback is taken when no other choice is left.
  choice { "The window has turned grey.", fallback = true, go = "morning" },

  -- A step is a further pause inside its event.
  step "letters" {
    '"Father\'s letters." {if seen .tea: She slides it toward you. | She keeps a foot on it.}',
    choice { "Say that you never wanted them", "She nods, as if she had bet on it.", add = { warmth = -1 } },
    choice { "Ask her to read one out", "She does his voice. You had forgotten it." },
  },
}

event "morning" {
  "She stands, and looks for her keys.",
  choice { "Get your coat", when = "warmth > 0", ending = "together" },
  choice { "See her to the door", ending = "apart" },
}

ending "together" { "You drive, and she reads. {if warmth > 1: By the coast you are both laughing.}", win = true }
ending "apart" { "The suitcase is still under the table at noon." }

test "kindness opens the way to the coast" {
  play = { "take", "tea", "case", "read", "why", "coat" },
  expect = { text = "both laughing", vars = { warmth = 2 }, ending = "together" },
}

test "a cold night leaves one way out" {
  at = "morning",
  play = { "door" },
  expect = { not_text = "Get your coat", ending = "apart" },
}
