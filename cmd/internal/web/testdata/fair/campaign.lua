-- A campaign with what a window finds awkward: long lists, two defaults, wide rows and a long ending.
campaign "fair" {
  title = "The Fair", api = 2, start = "green",
  on_start = function(g)
    g:give("hat")
    for _ = #g.party + 1, 6 do g:join {} end
  end,
}

board "green" {
  map = [[
    #######
    #@.?..#
    #.....#
    #.c...#
    #######]],
  legend = { ["@"] = { start = true }, ["?"] = { event = "stalls" }, c = { creature = "cheese" } },
}

item "hat" { type = "armour" }
creature "cheese" { hostile = false, hp = 90, speed = 1, damage = 1 }

event "stalls" {
  "Twelve stalls stand in a ring.", forced = true,
  choice "stall" { "Stall {each}", each = function() return { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 } end, go = ".prize" },
  step "prize" {
    "Pick a prize.\n|" .. ("123 "):rep(60) .. "end",
    choice "duck" { "A duck", "Quack.", go = ".wrapped" },
    choice "fish" { "A fish", default = true, go = ".wrapped" },
    choice "bear" { "A bear", default = true, go = ".wrapped" },
  },
  step "wrapped" {
    "Shall it be wrapped?",
    choice "yes" { "Wrapped", "It is wrapped." },
    choice "no" { "As it is", "It is left bare.", default = true },
  },
}

event "hoopla" {
  "The hoops are a little smaller than the pegs, and the stallholder would like to know who is throwing.",
  choice "throw" {
    "Thrower {each}", each = function() return { 1, 2, 3, 4, 5 } end, "It misses.",
    detail = "dexterity ?, intelligence ?, does sums for the pleasure of it and is not allowed near the good china; tinker +2",
  },
}
