-- What a player is owed: a fair first year, fair pay, and a reason for each loss.
local lantern = require "lib.lantern"
local year = require "lib.year"

local function in_a_bitter_year(g)
  g.options.difficulty = "bitter"
  year.temper(g)
end

test "a first year is never bitter" { before = in_a_bitter_year, expect = { status = "A raw year" } }
test "a year that was not chosen pays the usual rate" {
  expect = { holds = function(g) return year.wage(g) == 1 end }, before = function(g) g.options.difficulty = "mild" end,
}
test "a chosen year may be bitter, and pays for it" {
  traits = "almanac", before = in_a_bitter_year, expect = { status = "A bitter year", holds = function(g) return year.wage(g) == 1.3 end },
}

test "oil goes over your boots once, and after that is sold" {
  before = function(g)
    for _ = 1, 3 do
      g:give("oil_flask")
      lantern.stow(g)
    end
  end,
  expect = { inventory = { oil_flask = 2 }, vars = { pence = 8 } },
}

test "after a spill, a flask that mostly fits still goes in" {
  before = function(g)
    g.vars.oil, g.vars.overflowed = 76, true
    g:give("oil_flask", 4 - g:count("oil_flask"))
    lantern.stow(g)
  end,
  expect = { inventory = { oil_flask = 2 }, vars = { oil = 100, pence = 8 } },
}
