local maze = require "maze"

---Sets the scene: the player stands just inside the door, facing it.
---@param g Game
local function at_the_door(g)
  local steps, door = maze.way_out(g), maze.door(g)
  g:move_to(math.min(math.max(door.row, 1), g.board.height - 2), math.min(math.max(door.col, 1), g.board.width - 2))
  g.facing = steps[#steps]
end

local function map_is_closed(g) return not g.display.map and g.display.view and g.display.fog end

test "a_look_is_counted_once" {
  play = { "map", "map" },
  expect = { text = "Red door (D)", status = "Looks left: 9", holds = function(g) return g.display.map and not g.display.view end },
}

test "a_look_ends_with_time" { play = { "map", "tick 5000" }, expect = { holds = map_is_closed } }
test "a_look_ends_with_a_step" { play = { "map", "forward" }, expect = { holds = map_is_closed } }
test "a_look_ends_with_a_turn" { play = { "map", "turn left" }, expect = { holds = map_is_closed } }

test "looks_run_out" {
  options = { difficulty = "hard" },
  play = { "map. forward", "map. back", "map. forward", "map" },
  expect = { refused = true, text = "no looks" },
}

test "the_clock_stops_while_paused" {
  play = { "tick 1000", "pause", "tick 5000", "rules", "tick 5000", "back", "resume", "pause", "pause", "tick 500" },
  expect = { mode = "explore", holds = function(g) return g.elapsed == 1500 end },
}

test "walking_out_beats_a_best_time" {
  legacy = { easy = 70000 },
  before = at_the_door,
  play = { "tick 61500", "forward" },
  expect = { ending = "escaped", text = "1:01.5 (a new best; it was 1:10.0)", holds = function(g) return g.legacy.vars.easy == 61500 end },
}

test "opening_the_door" { before = at_the_door, play = { "tick 900", "open door" }, expect = { ending = "escaped", text = "your first" } }
test "a_time_of_nothing_is_no_best" { legacy = { easy = 0 }, before = at_the_door, play = { "tick 900", "forward" }, expect = { text = "your first" } }
test "the_door_is_not_opened_from_afar" { play = "open door", expect = { refused = true, text = "not within reach" } }
test "nothing_finds_the_way_for_you" { play = "explore", expect = { refused = true } }
test "the_menu_cannot_be_paused" { menus = true, play = "pause", expect = { refused = true, mode = "menu" } }
test "giving_up" { play = { "pause", "give_up" }, expect = { ending = "retired" } }

test "the_first_level_teaches" {
  menus = true,
  play = { "rules", "back", "next", "forward" },
  expect = { text = { "Press w to walk", "Press a and d to turn" }, status = "Level 1" },
}

test "the_ladder_goes_on" { menus = true, legacy = { level_1 = 9000 }, play = "next", expect = { status = "Level 2" } }
test "picking_a_level" { menus = true, play = { "levels", "back", "levels", "level_10" }, expect = { status = "Level 10" } }
test "picking_easy" { menus = true, play = "easy", expect = { status = "Easy   Looks left: 10" } }
test "picking_hard" { menus = true, play = "hard", expect = { status = "Hard   Looks left: 3" } }
