-- Every version of a set piece pays as its first does.

local RESULTS = { "success", "partial", "fail" }

for part, ways in pairs {
  cedar_pole = { curtain_rail = { "scale", "ask" }, clothes_prop = { "reach", "appeal" } },
  brass_hook = { ["counterweight.snatch"] = { "ride", "pin" }, ["eel_trap.snatch"] = { "dive", "tickle" } },
  camphor = { specimen_case = { "hinge", "hymn" }, hung_coat = { "dash", "breathe" } },
} do
  for at, choices in pairs(ways) do
    for _, choice in ipairs(choices) do
      for _, result in ipairs(RESULTS) do
        test(("%s gives its part: %s, %s"):format(at, choice, result)) { at = at, rolls = result, play = { choice }, expect = { inventory = { [part] = 1 } } }
      end
    end
  end
end

for note, ways in pairs {
  knows_shaft = { height_marks = { "1", "2" }, starling = { "1", "2" } },
  knows_knot = { drowned_slate = { "1", "2" }, cats_cradle = { "1", "2" } },
  knows_rub = { frosted_pane = { "1", "2" }, medicine_spoon = { "1", "2" } },
} do
  for at, choices in pairs(ways) do
    for _, choice in ipairs(choices) do
      for _, result in ipairs(RESULTS) do
        test(("%s teaches unless it fails: %s, %s"):format(at, choice, result)) {
          at = at, rolls = result, play = { choice }, expect = { vars = { [note] = result ~= "fail" } },
        }
      end
    end
    test(at .. " asks nothing of a party that knows it") {
      before = { set = { [note] = true } }, at = at, expect = { mode = "explore", holds = function(g) return g.tally.checks == 0 end },
    }
  end
end

local PARTS = { "cedar_pole", "brass_hook", "camphor" }

for _, bench in ipairs { "nested_bench", "tilted_bench" } do
  local function makes(name, item, known, rolls, play)
    test(bench .. ": " .. name) {
      before = { give = PARTS, set = known }, at = bench, rolls = rolls, play = play,
      expect = { inventory = { [item] = 1, camphor = 0 }, holds = function(g) return g:opened("bench") > 0 end },
    }
  end
  makes("three notes", "unpicker", { knows_shaft = true, knows_knot = true, knows_rub = true }, nil, nil)
  makes("no third note", "loose_unpicker", { knows_shaft = true, knows_knot = true }, "fail", { "guess" })
  makes("only the third", "unpicker", { knows_rub = true }, { "success", "success" }, { "guess", "guess" })
  for _, result in ipairs(RESULTS) do
    makes(result, result == "fail" and "botched_unpicker" or "unpicker", nil, { result, result, result }, { "guess", "guess", "guess" })
  end
end

for prize, locks in pairs {
  spectacles = { "tea_caddy", "wages_clock" }, diving_collar = { "tide_chest", "three_taps" }, monocle_mail = { "shutter_cabinet", "prism_case" },
} do
  for _, lock in ipairs(locks) do
    for _, result in ipairs(RESULTS) do
      local won = prize == "diving_collar" and result == "success" or prize == "monocle_mail" and result ~= "fail"
      test(lock .. " can be forced: " .. result) { at = lock, rolls = result, play = { "force" }, expect = { inventory = { [prize] = won and 1 or 0 } } }
    end
    test(lock .. " can be left") { at = lock, play = { "leave" }, expect = { mode = "explore", inventory = { [prize] = 0 } } }
  end
end

for _, at in ipairs { "counterweight", "eel_trap" } do
  test(at .. " can be pulled at once") { at = at, rolls = "success", play = { "pull", "1" }, expect = { inventory = { brass_hook = 1 } } }
end

test "the version that has gone longest unmet is the one on the board" {
  legacy = { met = { wardrobe = 3, curtain_rail = 2, clothes_prop = 4 } }, board = "keepers_landing",
  expect = { holds = function(g) return #g.board:events("curtain_rail") == 1 and #g.board:events("wardrobe") == 0 end },
}

test "what an older legacy met lately is not drawn" {
  legacy = { lately = { wardrobe = 10 } }, expect = { holds = function(g) return g.vars.versions.wardrobe ~= "wardrobe" end },
}

test "a run that has drawn no versions meets the first" {
  before = { set = { versions = {} }, travel = "keepers_landing" }, expect = { holds = function(g) return #g.board:events("wardrobe") == 1 end },
}

test "a version that was met is remembered" {
  legacy = { met = { wardrobe = 3, clothes_prop = 2 } }, at = "curtain_rail", rolls = "success", play = { "scale", "retire", "yes" },
  expect = { holds = function(g) return g.legacy.vars.met.curtain_rail == 4 and g.legacy.vars.met.bench == nil end },
}
