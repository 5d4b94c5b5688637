-- The ladder, the signs on the walls, and goals that keep up.

local function die(g)
  while #g.party > 0 do g.party[1]:apply { die = true } end
end

test "there is no ladder at first" { play = { "ladder" }, expect = { refused = true, board = "guild_cellar" } }
test "reaching the Cisterns finishes the ladder" { board = "cisterns", before = die, expect = { text = "now reaches the Cisterns" } }
test "reaching the Keeper's Landing adds a length" { board = "keepers_landing", before = die, expect = { text = "One more would reach" } }
test "a second length finishes it" { legacy = { rungs = 1 }, board = "keepers_landing", before = die, expect = { text = "now reaches the Cisterns" } }
test "the ladder passes the Cellars, with what they hold of the Unpicker" {
  legacy = { rungs = 2 }, play = { "ladder" }, expect = { board = "cisterns", inventory = { cedar_pole = 1 }, vars = { knows_shaft = true } },
}
test "the ladder alone earns nothing" {
  legacy = { rungs = 2 }, play = { "ladder", "retire", "yes" }, expect = { ending = "retired", not_text = "for landings" },
}

for _, board in ipairs { "guild_cellar", "coal_hole", "keepers_landing", "cisterns", "pump_house", "long_stair", "nap" } do
  for _, sign in ipairs { "false", "blinking" } do
    test(("%s has a %s wall, which pays once"):format(board, sign)) {
      board = board,
      before = function(g)
        local id = g.board:tile(0, 0) .. "_" .. sign
        local cell = g.board:cells(id)[1]
        -- It is moved to where one step north meets it.
        g.board:set_tile(cell.row, cell.col, g.board:tile(0, 0))
        g.board:set_tile(g.row - 1, g.col, id)
        g.vars.oil = 50
      end,
      play = { "north" },
      expect = { holds = function(g)
        local paid = g.vars.oil > 50 or g.vars.pence > 6 or g:count("plaster") > 1
        return paid and g.board:tile(g.row - 1, g.col) == g.board:tile(0, 0)
      end },
    }
  end
end

test "chalk says where the false wall is" {
  before = function(g)
    g.board:set_tile(g.row - 1, g.col, "brick_chalked")
    g.board.vars.false_wall = { row = 9, col = 2, chalk_row = 4, chalk_col = 5 }
  end,
  play = { "look" }, expect = { text = "FROM HERE 5 SOUTH, 3 WEST" },
}

test "a lamp that is lit is no longer the goal" {
  legacy = { lamps = { guild_cellar = "Hetty" } }, play = { "hint" }, expect = { text = "Pick a chute", not_text = "Light the lamp" },
}
for board, note in pairs { coal_hole = "knows_shaft", eel_market = "knows_knot", overflow = "knows_knot", nap = "knows_rub" } do
  test("a note is the goal until it is known: " .. board) { board = board, play = { "hint" }, expect = { text = "Find the keeper's" } }
  test("a note that is known is not the goal: " .. board) {
    board = board, before = { set = { [note] = true } }, play = { "hint" }, expect = { not_text = "Find the keeper's" },
  }
end
test "an Unpicker that is made is not the goal" {
  board = "watch_room", before = { give = { "cedar_pole", "brass_hook", "camphor" } }, at = "bench.done", play = { "hint" },
  expect = { text = "Go in to the Moth" },
}

local function renderer(oil)
  return function(g)
    g.leader:teach("render")
    g.vars.oil = oil
  end
end

test "render says what it costs" { before = renderer(50), play = { "use render" }, expect = { text = { "spends 3 health", "Oil +4" } } }
test "render is not spent on a full lantern" { before = renderer(100), play = { "use render" }, expect = { refused = true, text = "as good as full" } }
test "oil is not short for oilskin" {
  before = { give = "oilskin", take = "oil_flask" }, play = { "use oil" }, expect = { refused = true, text = "no oil" },
}
test "a sprout is eaten where it is found" {
  board = "forcing_beds",
  before = function(g)
    g:move_to(3, 8)
    g:spawn("sprout", 3, 9)
  end,
  play = { "east" }, expect = { text = "eats it", inventory = { sprout = 0 } },
}
test "a longer life is not called healing" {
  at = "morning_edition.notice", rolls = "success", play = { "reset" }, expect = { text = "gains 4 health, for good", not_text = "regains" },
}

test "a hint in the Overflow reads the way from where the party stands" {
  board = "overflow",
  before = function(g)
    local door = g.board:cells("red_door")[1]
    g:move_to(door.row, door.col - 1)
  end,
  play = { "hint" }, expect = { text = "The drips lead to the red door: `east 1`." },
}

for _, board in ipairs { "guild_cellar", "coal_hole", "cisterns", "overflow", "nap" } do
  test("any chalk is within a few steps of its wall: " .. board) {
    board = board, play = { "look" },
    expect = { holds = function(g)
      local at = g.board.vars.false_wall
      return not at.chalk_row or math.abs(at.row - at.chalk_row) + math.abs(at.col - at.chalk_col) <= 7
    end },
  }
end
