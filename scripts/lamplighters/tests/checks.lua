-- What a check shows beforehand, and what it can win or lose for good.
local stakes = require "lib.stakes"

test "a risk is kept back under a cold lamp" { at = "smoking_wick", expect = { text = "little wheel", not_text = "risks" } }
test "a lit lamp shows the risk" { before = function(g) g.board.vars.lit = true end, at = "smoking_wick", expect = { text = "risks oil" } }
test "the Actuary shows the risk anywhere" { traits = "actuary", at = "smoking_wick", expect = { text = "risks oil" } }

local function leader_has(full, now) return function(g) return g.leader.max_hp == full and g.leader.hp == now end end

---A `before` that gives the leader so much health, and then a stake.
local function starting(full, now, stake)
  return function(g)
    g.leader.max_hp = full
    g.leader.hp = now
    stake(g)
  end
end

for board, amount in pairs { guild_cellar = 2, cisterns = 4, long_stair = 6 } do
  test("a scar lasts, in " .. board) {
    board = board, before = starting(20, 15, stakes.scar), expect = { text = amount .. " health, for good", holds = leader_has(20 - amount, 15 - amount) },
  }
  test("toughening lasts, in " .. board) {
    board = board, before = starting(20, 15, stakes.toughen), expect = { holds = leader_has(20 + amount, 15 + amount) },
  }
end
test "a scar does not kill" { before = starting(20, 1, stakes.scar), expect = { holds = leader_has(18, 1) } }
test "one with no health to spare is hurt instead" { before = starting(5, 5, stakes.scar), expect = { not_text = "for good", holds = leader_has(5, 3) } }
test "a scar on everyone spares the frailest" { before = starting(5, 5, stakes.scar_all), expect = { text = "up to 1", holds = leader_has(5, 5) } }
test "everyone can be toughened" { before = starting(9, 4, stakes.toughen_all), expect = { holds = leader_has(10, 5) } }
test "lessons bring a level" {
  board = "long_stair", before = stakes.lesson, expect = { text = "Experience +32", holds = function(g) return g.leader.level == 2 end },
}

test "armour is lost before a weapon" {
  before = function(g)
    g.leader:equip(g:give("felt_coat"))
    g.leader:equip(g:give("pendulum"))
    stakes.lose_gear(g)
  end,
  expect = { text = "loses the felt coat", inventory = { felt_coat = 0, pendulum = 1 } },
}
test "the Unpicker is never lost, and oil goes when there is nothing else" {
  before = function(g)
    for _, item in ipairs(g.inventory) do item:remove() end
    g.leader:equip(g:give("unpicker"))
    stakes.lose_gear(g)
  end,
  expect = { inventory = { unpicker = 1 }, vars = { oil = 90 } },
}

for _, bench in ipairs { "bench", "nested_bench", "tilted_bench" } do
  for result, made in pairs { success = "unpicker", partial = "unpicker", fail = "botched_unpicker" } do
    test(("%s can be guessed at the other way: %s"):format(bench, result)) {
      at = bench, rolls = { result, result, result }, play = { "otherwise", "otherwise", "otherwise" }, expect = { inventory = { [made] = 1 } },
    }
  end
end

test "a party that cannot pay the tallyman loses gear" {
  before = { set = { owed = 10 } }, at = "collection", play = { "kind" }, expect = { text = "loses the", vars = { owed = 0, pence = 6 } },
}
test "an angler who cannot join leaves a relic" {
  before = function(g) for _ = #g.party, 3 do g:join() end end, at = "baited_line", rolls = "success", play = { "tug" },
  expect = { text = "best thing in his basket", holds = function(g) return #g.party == 4 end },
}

local function last_at_one_health(g)
  while #g.party > 1 do g.leader:apply { leave = true } end
  g.leader.hp, g.vars.oil = 1, 42
end
test "a party that is dead takes no lasting harm" {
  before = last_at_one_health, at = "gas_leak", rolls = "fail", play = "flash", expect = { ending = "wiped_out", not_text = "for good" },
}
test "a party that is dead pours no flask" {
  before = function(g)
    last_at_one_health(g)
    g:spawn("cold_lamp", g.row, g.col)
  end,
  rolls = "partial", play = { "here", "dregs" }, expect = { ending = "wiped_out", not_text = "In goes a flask" },
}
