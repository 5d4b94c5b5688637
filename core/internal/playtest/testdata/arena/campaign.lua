-- A crowded fight for the tests of the session and the front ends: five members, and four enemies with two twins.

local companions = {
  { name = "Gert", calling = "scholar", skills = { "kindle", "blaze" } },
  { name = "Flo", calling = "fighter" },
  { name = "Percival", calling = "scout" },
  { name = "Ada", calling = "healer" },
}

campaign "arena" {
  api = 2, start = "pit", intents = true, ranks = true, status = function() return "Oil 40" end,
  recruiting = { points = 0, roster = 0, kit = { oil = 2, salve = 1 } },
  on_start = { run = function(g)
    for _, companion in ipairs(companions) do
      g:join(companion)
    end
  end },
}

condition "poison" { "It stings.", adjective = "poisoned", lasts = 5, stacks = 3, on_turn = { hurt = 1 } }
condition "burning" { adjective = "burning", lasts = 3, on_turn = { hurt = 2 } }

tile "slick" { name = "spilt oil", glyph = "," }
tile "fire" { glyph = "^", color = "#ff8030", on_turn = { inflict = "burning" }, spreads = "slick", lasts = 30 }

item "oil" { name = "flask of oil", aliases = "oil", radius = 1, leaves = "slick", consumed = true }
item "salve" { type = "potion", heal = 4, use = { cure = "poison" } }

skill "kindle" { stats = { "spirit", "wisdom" }, damage = "1d4", range = 4, inflicts = "burning" }
skill "blaze" { stats = { "spirit", "wisdom" }, damage = "2d4", range = 5, radius = 1 }

creature "heron" { name = "blind heron", glyph = "h", color = "#e0e8f0", hp = 34, damage = 4, strikes = "spears", moves = "chase" }
creature "adder" { glyph = "a", color = "#80d060", hp = 30, damage = 1, range = 4, inflicts = "poison", immune = "poison", strikes = "spits at" }
creature "toad" {
  name = "bellows toad", glyph = "t", color = "#c0a050", hp = 40, heavy = true, hostile = true,
  tricks = { { "scalds", damage = 3, range = 6, line = true, every = 3 } },
}

board "pit" {
  map = [[
#############
#.....t.....#
#..^^.......#
#..^..1..a..#
#.....@2....#
#...........#
#############
]],
  legend = {
    ["@"] = { start = true }, ["1"] = { creature = "heron" }, ["2"] = { creature = "heron" },
    a = { creature = "adder" }, t = { creature = "toad" }, ["^"] = { tile = "fire" },
  },
}
