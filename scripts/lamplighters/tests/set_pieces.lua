-- The race, the maze, the locks and the Unpicker.

---Leaves one sprout, just east of the party, with the scores as given.
local function last_sprout(yours, nips)
  return function(g)
    g:move_to(3, 8)
    g:spawn("sprout", 3, 9)
    g.vars.racing, g.vars.sprouts, g:find("nip").vars.eaten = true, yours, nips
  end
end

test "the rats eat every sprout that a dawdler leaves" {
  board = "forcing_beds", at = "starting_line", before = { set = { burn = 1000, wick = 1000 } },
  play = { "race", "wait 99. wait 99" },
  expect = { text = { "bolts a sprout", "The rats have it" }, vars = { sprouts = 0, racing = false } },
}

test "most sprouts wins" {
  board = "forcing_beds", before = last_sprout(5, 5), play = { "east", "share" },
  expect = { vars = { race_won = true, rats = 2 }, inventory = { rat_ring = 1 } },
}

test "a tie goes to the rats" {
  board = "forcing_beds", before = last_sprout(4, 5), play = { "east" }, expect = { text = "The rats have it", vars = { race_won = false } },
}

test "harming the runners is remembered" {
  board = "forcing_beds",
  before = function(g)
    g:find("nip"):hurt(99)
    g:find("tuck"):hurt(99)
  end,
  expect = { vars = { rats = -6 } },
}

test "the Overflow has no map, but the paint leads to the door" {
  board = "overflow",
  expect = { holds = function(g) return not g.display.map and #g.board:cells("red_drip") >= 5 and #g.board:cells("red_door") == 1 end },
}

test "the red door leads to the Pump House, and the map comes back" {
  board = "overflow",
  before = function(g)
    local painter = g:find("painter")
    g:move_to(painter.row, painter.col)
  end,
  play = { "east" }, expect = { board = "pump_house", holds = function(g) return g.display.map end },
}

test "two wrong numbers lock the gas meter" {
  at = "gas_meter", play = { "dial", "0", "1" }, expect = { text = "SEE THE COMPANY", inventory = { spectacles = 0 } },
}

test "the glass safe can be left for later" { at = "mirror_safe", play = { "leave" }, expect = { mode = "explore", inventory = { monocle_mail = 0 } } }

test "the pole comes away even when the ceiling does" {
  at = "wardrobe", rolls = "fail", play = { "hold" }, expect = { inventory = { cedar_pole = 1 } },
}

test "bungled valves still lead to the hook" {
  at = "great_pump", rolls = "partial", play = { "bleed", "A", "B", "quick" }, expect = { inventory = { brass_hook = 1 } },
}

local PARTS = { "cedar_pole", "brass_hook", "camphor" }

test "three notes make the true Unpicker" {
  before = { give = PARTS, set = { knows_shaft = true, knows_knot = true, knows_rub = true } }, at = "bench",
  expect = { inventory = { cedar_pole = 0, brass_hook = 0, camphor = 0 }, holds = function(g)
    for _, member in ipairs(g.party) do
      if member.position == "front" then return member:equipped("weapon").id == "unpicker" end
    end
  end },
}

test "three bad guesses still make an Unpicker" {
  before = { give = PARTS }, at = "bench", rolls = { "fail", "fail", "fail" }, play = { "guess", "guess", "guess" },
  expect = { inventory = { botched_unpicker = 1 } },
}

test "the last door waits for the Unpicker" {
  board = "watch_room", before = function(g) g:move_to(5, 29) end, play = { "east" }, expect = { refused = true, text = "NOT WITHOUT" },
}

for id, name in pairs {
  cedar_pole = "pole", brass_hook = "hook", camphor = "camphor", finchs_letter = "letter",
  unpicker = "unpicker", loose_unpicker = "unpicker", botched_unpicker = "unpicker",
} do
  test(id .. " cannot be left behind") { before = { give = id }, play = { "drop " .. name }, expect = { refused = true, inventory = { [id] = 1 } } }
end

test "a trader sells no oil that there is no room for" {
  before = function(g)
    g.vars.pence, g.vars.oil = 20, 100
    g:give("oil_flask", 2 - g:count("oil_flask"))
    g:spawn("chandler", g.row, g.col)
  end,
  play = { "talk to oddy", "buy flask" }, expect = { refused = true, text = "no room", vars = { pence = 20 } },
}

test "a trader pays a third for arms" {
  before = function(g)
    g:give("pendulum")
    g:give("snuffer")
    g:spawn("chandler", g.row, g.col)
  end,
  play = { "talk to oddy", "sell", "pendulum" }, expect = { inventory = { pendulum = 0 }, vars = { pence = 11 } },
}

for _, result in ipairs { "success", "partial" } do
  test("guesses that do not fail make the true Unpicker: " .. result) {
    before = { give = PARTS }, at = "bench", rolls = { result, result, result }, play = { "guess", "guess", "guess" },
    expect = { inventory = { unpicker = 1 } },
  }
end

test "two notes leave one guess" {
  before = { give = PARTS, set = { knows_knot = true, knows_rub = true } }, at = "bench", rolls = "fail", play = { "guess" },
  expect = { inventory = { loose_unpicker = 1 } },
}

test "only lamps are for lighting" { play = { "light plaster" }, expect = { refused = true, text = "keep the flame" } }
