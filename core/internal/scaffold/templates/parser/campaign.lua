-- A parser game to make your own. In this folder:
--
--   gloam play . --dev --quick   plays it, and takes up each edit as you save it
--   gloam check .                finds mistakes
--   gloam test .                 runs the tests below, and the transcripts in tests/
--
-- Every declaration is: kind "id" { "text", field = value }, in any order.
-- stubs/gloam.lua lists every field, and tells your editor about them.

campaign "my_campaign" {
  "Your aunt's note says that the cottage is yours, if you can find the deed.",
  title = "My campaign", api = 2, start = "garden",
  -- One player, and words alone.
  party = "solo", view = false, map = false,
  -- Built-in commands that this game has no use for are neither listed nor understood.
  without = { "attack", "explore", "rest", "map", "stats" },
  goal = "Find the deed to the cottage.",
  max_score = 3,
}

-- A board without a map is a room. A link goes one way, so declare it from both ends.
board "garden" {
  "Beans have taken over the path. The cottage is north, and the lane south.",
  contents = { "doormat", "gardener" },
  links = { north = { "kitchen", door = "green_door" }, south = { blocked = "Not without the deed." } },
}

board "kitchen" {
  "A cold stove, and one chair. Steps go down, and the garden is south.",
  contents = { "table" },
  links = { south = { "garden", door = "green_door" }, down = "cellar" },
}

board "cellar" {
  "It smells of apples. The steps go up.",
  -- Nothing can be seen here without a light.
  dark = true,
  contents = { "tin" },
  links = { up = "kitchen" },
}

-- Fields say what a thing is, and the usual verbs then work on it.
item "green_door" { "Painted every spring, without being opened.", door = true, key = "latchkey" }
item "doormat" { "It says GO ROUND THE BACK. There is no back.", under = "latchkey" }
item "latchkey" { "Worn thin.", aliases = "key", found = { score = { 1, "finding the key" } } }
item "table" { "Scrubbed nearly white.", fixed = true, on_top = "torch" }
item "torch" { "Heavy, with a rubber switch.", switchable = true, light = true }
item "tin" { "It once held shortbread.", name = "biscuit tin", closed = true, contents = "deed" }

item "deed" {
  "Stiff paper, tied with tape.",
  -- A thing can answer any verb with an outcome: text, then effects, then at most one exit.
  on = { examine = { score = { 2, "reading the deed" }, ending = "home" } },
}

creature "gardener" {
  "He came with the beans.",
  talk = '"Ask me about your aunt, if you like."',
  -- A secret topic can be raised once another has taught it.
  topics = {
    aunt = { '"She never could keep a key in her pocket."', words = { "my aunt", "note" }, topics = "key" },
    key = { '"I should wipe your feet, and then think about it."', secret = true },
  },
}

ending "home" { "It has had your name on it since you were six.", win = true }

test "the deed can be found" {
  play = { "look under doormat", "take key", "north", "take torch", "switch on torch", "down", "open tin", "read deed" },
  expect = { ending = "home" },
}

test "the door is locked" {
  play = { "north" },
  expect = { refused = true, text = "locked", board = "garden" },
}
