test "the_start" {
  play = "look",
  expect = { status = { "J at (1, 1) ate 0 sprouts.", "P at (1, 4) ate 0 sprouts." } },
}

test "a_wall_stops_a_rat" { play = "wai", expect = { status = { "J at (1, 1)", "P at (1, 4)" } } }
test "rats_share_a_cell" { play = "ddjlj", expect = { status = { "J at (1, 3)", "P at (1, 3)" } } }
test "moves_in_words" { play = "jen down 2. paul right", expect = { status = { "J at (3, 1)", "P at (1, 5)" } } }

test "jen_wins_and_the_rats_walk_on" {
  play = { "sssw", "dd", "lkkkj", "a" },
  expect = { ending = "jen_wins", text = "Jen (J) wins, 2 to 1!", status = "J at (3, 2) ate 2 sprouts." },
}

test "a_tie" {
  map = { "######", "#J@@P#", "######" },
  play = "dj",
  expect = { ending = "tie", text = "a tie, 1 each" },
}

test "the_computer_wins_if_jen_waits" {
  play = { "computer", ("w"):rep(20) },
  expect = { ending = "paul_wins", text = "Paul (P) wins, 3 to 0!" },
}

test "the_computer_keeps_paul" { options = { opponent = "sleepy" }, play = "l", expect = { refused = true } }
test "the_mazes_are_listed" { play = "mazes", expect = { text = "2 garden" } }
test "an_unknown_maze" { play = "maze of horrors", expect = { refused = true, text = "no such maze" } }
test "giving_up" { play = { "retire", "yes" }, expect = { ending = "retired" } }
