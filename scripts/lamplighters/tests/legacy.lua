-- What one run leaves for the next, and the traits.

---Stands the party on a placed event, for `here` to open.
local function stand_on(id)
  return function(g)
    local event = g:find(id)
    g:move_to(event.row, event.col)
  end
end

test "a lamp that is lit is written into the legacy" {
  before = function(g)
    for _, member in ipairs(g.party) do member.vars.want = "paddle" end
    stand_on("cold_lamp")(g)
  end,
  play = { "light the lamp", "light" },
  expect = {
    vars = { oil = 80, lamps_lit = 1 },
    holds = function(g) return g.legacy.vars.lamps.guild_cellar == g.leader.name and g.board:tile(g.row, g.col) == "lamplight" end,
  },
}

local LIT = { lamps = { guild_cellar = "Hetty" } }

test "an earlier party's lamp is burning, and has oil to spare" {
  legacy = LIT, before = { set = { oil = 50 }, run = stand_on("burning_lamp") }, play = { "here", "drain" },
  expect = { text = "The lamp that Hetty lit", vars = { oil = 70 }, holds = function(g) return #g.board:events("cold_lamp") == 0 end },
}

test "a burning lamp is a place to mend" {
  legacy = LIT, before = { hurt = 5, run = stand_on("burning_lamp") }, play = { "here", "sit" },
  expect = { holds = function(g) return g.leader.hp == g.leader.max_hp end },
}

test "a burning lamp can be saved for later" {
  legacy = LIT, before = stand_on("burning_lamp"), play = { "here", "later" }, expect = { holds = function(g) return g:find("burning_lamp") ~= nil end },
}

test "night school is held at a burning lamp" {
  legacy = LIT, traits = "night_school", before = stand_on("burning_lamp"), play = { "here", "3" },
  expect = { text = "learns" },
}

test "a wipe-out leaves remains where it happened" {
  board = "coal_hole", before = function(g)
    g:give("pendulum")
    for _, member in ipairs(g.party) do member:apply { die = true } end
  end,
  expect = { ending = "wiped_out", holds = function(g) return g.legacy.vars.remains.coal_hole.items[1] == "pendulum" end },
}

local DEAD = { remains = { guild_cellar = { name = "Alby", cause = "a mangle", items = { "pendulum" }, pence = 4 } } }

for _, choice in ipairs { "take", "burn" } do
  test("remains hold what was carried: " .. choice) {
    legacy = DEAD, before = stand_on("remains"), play = { "here", choice },
    expect = {
      text = { "Alby", "A MANGLE" }, inventory = { pendulum = 1 }, vars = { pence = 10 },
      holds = function(g) return g.legacy.vars.remains.guild_cellar == nil end,
    },
  }
end

test "those who climb home in the dark do not sign on again" {
  before = function(g) g.vars.oil, g.vars.sparing = 0, true end, play = { "retire", "yes" },
  expect = { ending = "retired", holds = function(g) return next(g.legacy.vars.survivors) == nil end },
}

test "those who ride the hoist can be hired again, though the lantern is out" {
  board = "keepers_landing", before = function(g)
    stand_on("hoist")(g)
    g.vars.oil, g.vars.sparing = 0, true
  end,
  play = { "here", "ride", "all" },
  expect = { ending = "retired", holds = function(g) return g.legacy.vars.survivors[g.leader.name].calling == g.leader.calling end },
}

test "a survivor is on the roster, and comes off the list when hired" {
  menus = true, legacy = { survivors = { Zillah = { name = "Zillah", race = "owler", calling = "nurse", level = 3, price = 4, known = true } } },
  play = { "begin", "Bea", "townie", "porter", "zillah", "done" },
  expect = { holds = function(g) return g.party[2].level == 3 and g.legacy.vars.survivors.Zillah == nil end },
}

test "the log is found in order" {
  legacy = { pages = 2 }, before = stand_on("log_page"), play = { "here", "pages", "1", "pages", "close" },
  expect = { text = { "Began a scarf", "Agnes Tull, keeper" }, holds = function(g) return g.legacy.vars.pages == 3 end },
}

test "the log's later pages lie deeper" { legacy = { pages = 3 }, expect = { holds = function(g) return g:find("log_page") == nil end } }

test "a wick can be trimmed" {
  traits = "wick_scissors", play = { "trim" }, expect = { vars = { wick_low = true }, holds = function(g) return g.display.sight == 3 end },
}

test "the last match relights the lantern" {
  traits = "last_match", before = { set = { oil = 1, wick = 1, sparing = true } }, play = { "wait" }, expect = { vars = { oil = 35, match_struck = true } },
}

test "a dark lantern stuns once a landing" {
  traits = "dark_lantern", before = { fight = "mangle" }, play = { "shutter", "shutter", "shutter" },
  expect = { text = "facing the wrong way", holds = function(g) return g:find("mangle").stunned == 0 end },
}

test "a flask can be hurled" {
  traits = "fire_drill", before = { fight = "sipper" }, play = { "hurl" }, expect = { text = "like an umbrella", inventory = { oil_flask = 0 } },
}

test "the back stairs skip two landings" { traits = "back_stairs", play = { "backstairs" }, expect = { board = "keepers_landing", vars = { depth = 3 } } }

test "the pattern book holds two notes" { traits = "pattern_book", expect = { vars = { knows_shaft = true, knows_knot = true, knows_rub = false } } }

test "a hoist sends one hamper" {
  traits = "hamper", board = "keepers_landing", before = stand_on("hoist"), play = { "here", "hamper", "here", "hamper" },
  expect = { refused = true, inventory = { cordial = 1 } },
}

test "one thing is on the slate" {
  traits = "slate", board = "keepers_landing",
  before = function(g) g:find("chandler"):move_to(g.row, g.col) end,
  play = { "talk to oddy", "buy_poker", "buy_squib" }, expect = { vars = { pence = 2 }, inventory = { poker = 1, squib = 1 } },
}

test "only one of several is on the slate" {
  traits = "slate", board = "keepers_landing",
  before = function(g) g:find("chandler"):move_to(g.row, g.col) end,
  play = { "buy 2 plasters" }, expect = { vars = { pence = 3 } },
}

test "a dry pen spares one member in a region" {
  traits = "not_yet",
  before = function(g)
    for _ = 1, 2 do g.leader:apply { die = true } end
  end,
  expect = { text = "pen runs dry", holds = function(g) return #g.gone == 1 end },
}

test "the last one out inherits, and is stiffened" {
  traits = { "wake", "last_one_out" },
  before = function(g)
    while #g.party > 1 do g.party[2]:apply { die = true } end
  end,
  expect = { text = { "was watching", "simplifies things" } },
}

test "the relief waits on the Long Stair" { traits = "relief", board = "long_stair", expect = { text = { "sandwiches", "joins the party" } } }

test "burning lamps fray the Moth" { traits = "lamp_by_lamp", legacy = LIT, expect = { vars = { frayed = 4 } } }
