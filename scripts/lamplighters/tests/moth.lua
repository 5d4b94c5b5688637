-- The Moth's phases, and the endings.

local STURDY = 500

---Stands a sturdy party against the Moth's west side, with so much of the Moth gone and a signal due.
local function facing_moth(percent_gone)
  return function(g)
    local moth = g:find("moth")
    for _, member in ipairs(g.party) do
      member.max_hp = STURDY
      member.hp = STURDY
    end
    moth:hurt(math.floor(moth.max_hp * percent_gone / 100))
    for _, miller in ipairs(g.board:creatures("miller")) do miller:remove() end
    g:move_to(moth.row + 2, moth.col - 1)
    -- Whatever it decides as the test begins is lost.
    moth.stunned = 1
    moth.vars.beat = 3
  end
end

local function unhurt(g) return g.leader.hp == STURDY end
local function all_hurt(g) return g.party[1].hp < STURDY and g.party[2].hp < STURDY end

for phase, case in ipairs {
  { gone = 0, warning = "Both wings go up", escape = "west" },
  { gone = 40, warning = "check pattern", escape = "north" },
  { gone = 70, warning = "rows are parting", escape = "south" },
} do
  test("phase " .. phase .. " is signalled, and one step escapes it") {
    board = "lantern_room", before = facing_moth(case.gone), play = { "wait", case.escape },
    expect = { text = case.warning, holds = function(g) return unhurt(g) and g:find("moth").phase == phase end },
  }
  test("phase " .. phase .. " lands on those who stand still") {
    board = "lantern_room", before = facing_moth(case.gone), play = { "wait", "wait" }, expect = { holds = all_hurt },
  }
end

local function lost_by_moth(g) return g:find("moth").max_hp - g:find("moth").hp end

---Five rounds, by a leader who cannot miss, on a Moth that cannot answer.
local function five_rounds(weapon, holds)
  test("five rounds on the Moth with " .. weapon) {
    board = "lantern_room",
    before = function(g)
      facing_moth(0)(g)
      g.leader:equip(g:give(weapon))
      g.leader:apply { train = { strength = 10 - g.leader:stat("strength") } }
      g:find("moth").stunned = 9
    end,
    play = { "east", "east", "east", "east", "east" }, expect = { holds = holds },
  }
end
five_rounds("pendulum", function(g) return lost_by_moth(g) < 45 end)
five_rounds("unpicker", function(g) return lost_by_moth(g) > 55 end)

test "the Moth cannot be beaten from one cell" {
  board = "lantern_room",
  before = function(g)
    facing_moth(30)(g)
    g.leader:equip(g:give("unpicker"))
    g:find("moth").vars.before = g:find("moth").hp
  end,
  play = { "east", "east", "east", "east", "east", "east", "east", "east", "east", "east", "east", "east", "east", "east" },
  expect = { text = "knitted back into it", holds = function(g) return g:find("moth").hp > g:find("moth").vars.before end },
}

test "a skill that would do nothing to the Moth says so first" {
  board = "lantern_room", before = { join = { name = "Ada", calling = "nurse", skills = "lull" }, run = facing_moth(0) }, play = { "ada lull moth" },
  expect = { refused = true, text = "would do nothing to the Moth" },
}

test "what was frayed on the way is missing from the Moth" {
  options = { difficulty = "raw" }, traits = "almanac", before = { set = { frayed = 50 }, travel = "lantern_room" },
  expect = { text = "ragged at the edges", holds = function(g) return g:find("moth").max_hp == 230 end },
}

local function unpick(g) g:find("moth"):hurt(9999) end

test "the lever brings daybreak" { board = "lantern_room", before = unpick, play = { "open" }, expect = { ending = "daybreak", vars = { won = true } } }

test "the dawn can be bottled only under contract" {
  board = "lantern_room", before = unpick, play = { "bottle" }, expect = { refused = true, text = "no offer" },
}

test "the Guild's contract ends by the pint" {
  board = "lantern_room", before = { set = { guild = 2 }, run = unpick }, play = { "bottle" }, expect = { ending = "by_the_pint" },
}

test "whoever picks up the wool is the next Moth, and is not for hire" {
  board = "lantern_room", before = unpick, play = { "keep" },
  expect = { ending = "new_keeper", holds = function(g) return g.legacy.vars.keeper == g.leader.name and not g.legacy.vars.survivors[g.leader.name] end },
}

local function nearly_unpicked(g)
  facing_moth(85)(g)
  g.leader:apply { boost = { dexterity = 30 } }
end

test "the whole log earns the letter, and the letter the true ending" {
  legacy = { pages = 9 }, board = "lantern_room", before = nearly_unpicked, play = { "east", "read", "again" },
  expect = { text = "I am seventy-eight", ending = "good_morning", holds = function(g) return g.legacy.vars.morning_came end },
}

test "the letter can be withheld" {
  legacy = { pages = 9 }, board = "lantern_room", before = nearly_unpicked, play = { "east", "pull", "east" },
  expect = { mode = "explore", inventory = { finchs_letter = 1 } },
}

test "the keeper hears, but does not listen" {
  board = "lantern_room", before = facing_moth(70), play = { "talk to moth" }, expect = { text = "listening for one voice" },
}
