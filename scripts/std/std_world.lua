tile "wall" { solid = true, opaque = true }
tile "floor" {}
tile "gate" { solid = true, opaque = true, pattern = "gate", color = "#68d0e0" }
tile "locked_gate" { solid = true, opaque = true, pattern = "bars", color = "#e8c048" }

ending "wiped_out" { "The last of the party falls, and the dark closes over the place.", name = "lost with all hands" }
ending "retired" { "You turn round, and go home.", name = "given up" }
