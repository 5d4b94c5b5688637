local function beside(id, row, col) return function(g) g:spawn(id, row, col) end end

test "an adder's poison outlasts it, and an antidote ends it" {
  before = { give = "antidote", identify = "antidote", run = beside("adder", 1, 2) }, play = { "wait", "wait", "use antidote" },
  expect = { text = { "You are poisoned", "no longer poisoned" } },
}
test "the bow spends arrows from afar" {
  before = beside("slinger", 1, 4), play = "attack slinger", expect = { holds = function(g) return g:count("arrow") < 12 and g.col == 1 end },
}
test "a fireball catches two" {
  before = function(g) g:spawn("wight", 1, 4); g:spawn("wight", 2, 4) end, play = "fireball 3 east",
  expect = { status = "mana 3/6", holds = function(g)
    for _, wight in ipairs(g.board:creatures("wight")) do if wight.hp == wight.max_hp then return false end end
    return true
  end },
}
test "a potion is unknown until it is drunk" { before = { give = "healing" }, play = "drink potion", expect = { text = "is a healing potion" } }
test "a search finds a trap" {
  before = function(g) g:move_to(3, 7) end, play = "search", expect = { text = "dart trap" },
}
test "the pedlar buys stones, and sells leather" {
  before = { give = "garnet" }, play = { "sell garnet", "buy jerkin" }, expect = { inventory = { jerkin = 1, gold = 4 } },
}
