-- The campaign of the format 1 saves beside it. Like them, it must never change.
campaign "keepsake" {
  "A box of old things.",
  api = 1, version = "1", start = "attic",
  vars = { odd = false }, legacy_vars = { visits = {} }, records = { quick = { "Quickest", rank = "low" } },
  points = function() return 7 end,
  on_start = function(g)
    g.vars.odd = { "list", [9] = "sparse", [true] = 0.1, bytes = "\0\255", who = g.leader, where = g:get_board("stair") }
    table.insert(g.legacy.vars.visits, g.leader.name)
  end,
}

board "attic" {
  map = "#######\n#@/?..>\n#.....#\n#######",
  legend = { ["@"] = { start = true }, ["/"] = { item = "poker" }, ["?"] = { event = "trunk" }, [">"] = { gate = "stair" } },
}
board "stair" { links = { up = "attic" }, contents = { "tin" } }

item "poker" { type = "weapon", damage = "1d4" }
item "tin" { closed = true, contents = { button = 3 } }
item "button" {}
creature "mouse" { hp = 12, damage = 1, moves = "chase" }

event "trunk" {
  "A trunk.",
  choice "force" { "Force it", check = { "strength", "dexterity" }, success = { go = ".lock" }, partial = { go = ".lock" }, fail = { go = ".lock" } },
  step "lock" { "A lock.", choice "dial" { "Dial", puzzle = "dial" } },
}

puzzle "dial" {
  answer = "int", tries = 3,
  round = function() return { text = "Six sevens?", targets = { 42 } } end,
  solved = { "It opens.", fight = { "mouse", won = "The mouse gives up." } },
}

verb "recite" {
  turns = 0,
  run = function(g)
    local odd = g.vars.odd
    g:say(table.concat({ odd[1], odd[9], odd[true], odd.bytes:byte(2), odd.who.name, odd.where.id, g.legacy.vars.visits[1] }, " "))
  end,
}

verb "finish" { ending = "done", run = function(g) g:record("quick", g.turn) end }
ending "done" { "The lid closes.", win = true }
trait "eye" { "See the party's stats.", cost = 5, reveals = "party" }
