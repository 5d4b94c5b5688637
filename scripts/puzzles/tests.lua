-- The answers here are those of the rounds that seed 1 makes.
local catalogue = require "catalogue"

test "a_quick_run_starts_at_a_round" { play = "hint", expect = { mode = "puzzle", text = "say \"zero\"", status = "Level 1.1" } }

test "a_right_answer_is_kept_and_leads_on" {
  options = { puzzle = "reverse" },
  play = "thv",
  expect = { mode = "puzzle", status = "Level 1.2", vars = { points = 13 }, holds = function(g) return g.legacy.vars.reverse["1.1"] == 13 end },
}

test "a_wrong_answer_earns_its_marks" {
  options = { puzzle = "reverse" },
  play = { "thx", "another" },
  expect = { mode = "puzzle", text = "A right answer was: thv", status = "Level 1.1", vars = { points = 2, right = 0 } },
}

test "an_easier_one" { options = { puzzle = "sums", level = 2 }, play = { "0", "easier" }, expect = { status = "Level 1.4" } }

test "the_ladder_is_taken_up_where_it_was_left" {
  menus = true, legacy = { sums = { ["1.1"] = 10, ["1.2"] = 10 } },
  play = "sums",
  expect = { status = "Level 1.3" },
}

test "a_custom_round_is_moved_into_range" {
  options = { puzzle = "sums", count = 99, level = 0, shift = 2 },
  play = "look",
  expect = { text = { "from 2 to 12, so 99 becomes 12", "so 0 becomes 1", "no use for shift" }, status = "Custom round" },
}

test "a_number_must_be_earned" { options = { puzzle = "moves" }, play = "3", expect = { refused = true, text = "the moves themselves" } }
test "moves_must_arrive" { options = { puzzle = "moves" }, play = "dd", expect = { refused = true, text = "end on 4, not 6" } }
test "the_fewest_moves_count_double" { options = { puzzle = "moves" }, play = "d a d", expect = { vars = { points = 16 } } }
test "a_longer_way_counts_once" { options = { puzzle = "moves" }, play = "ddaa", expect = { vars = { points = 12 } } }
test "a_bag_can_be_too_heavy" { options = { puzzle = "packing" }, play = "a b", expect = { refused = true, text = "weighs 16" } }
test "a_thing_is_packed_once" { options = { puzzle = "packing" }, play = "a a", expect = { refused = true, text = "at most once" } }
test "the_best_load_counts_double" { options = { puzzle = "packing" }, play = "a", expect = { vars = { points = 28 } } }
test "a_fair_load_counts_once" { options = { puzzle = "packing" }, play = "C", expect = { vars = { points = 18 } } }

test "finishing" {
  options = { puzzle = "sums" },
  play = { "4", "cancel", "finish" },
  expect = { ending = "finished", text = "Right answers: 1 of 1. Points: 10. You have cleared 1 of the 168 sublevels" },
}

test "a_paper_keeps_its_round" {
  options = { paper = 3 },
  play = { "cancel", "back" },
  expect = { mode = "puzzle", text = "come in order", status = "Round 1 of 3" },
}

test "a_paper_can_be_given_up" { options = { paper = 3 }, play = { "cancel", "finish" }, expect = { ending = "finished", not_text = "sublevels" } }

local all_but_the_first = {}
for _, id in ipairs(catalogue) do
  all_but_the_first[id] = {}
  for rung = id == "index" and 1 or 0, 11 do
    all_but_the_first[id][math.floor(rung / 4) + 1 .. "." .. rung % 4 + 1] = 10
  end
end

test "graduating" { legacy = all_but_the_first, play = "t", expect = { ending = "graduated" } }
