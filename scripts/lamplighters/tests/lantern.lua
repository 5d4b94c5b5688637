-- Oil, sight, and what the party is to each other.
local burning = require "lib.burning"
local lantern = require "lib.lantern"
local members = require "company.members"

local function oil_at(measures)
  return function(g)
    g.vars.oil, g.vars.wick, g.vars.sparing = measures, 1, true
    lantern.trim(g)
  end
end

test "sight shrinks as the oil goes" {
  before = oil_at(26), play = { "wait" },
  expect = { text = "The flame turns blue", vars = { oil = 25 }, holds = function(g) return g.display.sight == 3 end },
}

test "a flask brings the walls back" {
  before = oil_at(25), play = { "use oil" },
  expect = { inventory = { oil_flask = 0 }, holds = function(g) return g.display.sight == 7 end },
}

test "a flask is not wasted on a full lantern" {
  play = { "use oil" }, expect = { refused = true, text = "as good as full", inventory = { oil_flask = 1 } },
}

test "things come looking when the lantern is out" {
  before = function(g)
    for _ = 1, 40 do
      g.vars.oil, g.vars.wick = 0, 1
      burning.turn(g, {})
    end
  end,
  expect = { text = "The lantern goes out", holds = function(g)
    local prowling = 0
    for _, creature in ipairs(g.board:creatures()) do prowling = prowling + (creature.vars.prowling and 1 or 0) end
    return prowling == 4 and g.display.sight == 1
  end },
}

for name, case in pairs {
  ["a cold lamp"] = { oil = 84, status = "going fast" },
  ["a lamp lit in an earlier year"] = { oil = 96, legacy = { lamps = { guild_cellar = "Alby" } } },
  ["the tin reflector"] = { oil = 96, trait = "reflector" },
} do
  test("twenty turns' oil, with " .. name) {
    traits = { "almanac", case.trait }, options = { difficulty = "raw" }, legacy = case.legacy,
    before = function(g)
      g.vars.wick, g.vars.burn = 5, 5
      for _ = 1, 20 do burning.turn(g, {}) end
    end,
    expect = { vars = { oil = case.oil }, status = case.status },
  }
end

for skill, case in pairs {
  plumb = { calling = "wickman", text = "The bead leans" }, brace = { calling = "porter", text = "armour +3" },
  size_up = { calling = "nurse", text = "You learn" }, render = { calling = "porter", text = "Oil +4" },
  rouse = { calling = "knocker", text = "The wounded regain" },
} do
  test(skill .. " works outside a check") {
    before = { set = { oil = 50 }, hurt = 2, join = { calling = case.calling, skills = skill } },
    play = { "use " .. skill:gsub("_", " ") }, expect = { text = case.text },
  }
end

test "a death is felt by a sweetheart" {
  before = function(g)
    members.bind(g.party[1], g.party[2], "sweethearts")
    g.party[2]:apply { die = true }
  end,
  at = "one_too_many",
  expect = { text = "old number of pieces", holds = function(g) return g.leader:has("grieving") and g.vars.mourned == g.gone[1].name end },
}

test "a sworn friend gets there in time, once" {
  before = function(g)
    members.bind(g.party[1], g.party[2], "cousins")
    g.party[1].vars.sworn = true
    g.party[2]:apply { die = true }
  end,
  expect = { text = "dragged clear", holds = function(g) return #g.gone == 0 and not g.leader.vars.sworn end },
}

test "the secret code marks the run, and stiffens the party" {
  play = { "rise and shine" },
  expect = { text = "turns over in its sleep", holds = function(g) return g.secret and g.leader.max_hp > 40 end },
}

test "no single turn kills a member who has over half their health" {
  before = function(g)
    for i, health in ipairs { 6, 5 } do g.party[i].max_hp, g.party[i].hp = 10, health end
    g.party[2]:hurt(99, "a test")
    for _, damage in ipairs { 4, 99, 2 } do g.leader:hurt(damage, "a test") end
  end,
  expect = { text = "still standing", holds = function(g) return g.leader.hp == 1 and #g.gone == 1 end },
}

local function in_the_dark(run)
  return { set = { oil = 0, gloom = 5, wick = 1000 }, run = function(g)
    g:take("oil_flask", 9)
    for _, creature in ipairs(g.board:creatures()) do creature:remove() end
    if run then run(g) end
  end }
end

test "with the lantern out, the cold wears everyone down, and kills nobody" {
  before = in_the_dark(),
  play = { "wait 40", "wait 40" },
  expect = { holds = function(g) return #g.gone == 0 and g.party[1].hp == 1 and g.party[2].hp == 1 end },
}

for name, case in pairs {
  ["is too cold for a first party"] = { oil = 40 },
  ["is thawed by a lamp of an earlier year"] = { oil = 80, legacy = { lamps = { guild_cellar = "Alby" } } },
} do
  test("the way below the Cellars " .. name) {
    traits = "almanac", options = { difficulty = "raw" }, legacy = case.legacy, board = "cisterns",
    before = function(g)
      for _ = 1, 20 do burning.turn(g, {}) end
    end,
    expect = { holds = function(g) return math.abs(g.vars.oil - case.oil) <= 1 end },
  }
end

test "a flask goes in unasked" {
  before = { set = { oil = 41, wick = 1 } }, play = "wait", expect = { text = "`spare` would keep them", vars = { oil = 65 }, inventory = { oil_flask = 0 } },
}

test "a flask can be spared" {
  before = { set = { oil = 41, wick = 1 } }, play = { "spare", "wait" }, expect = { vars = { oil = 40 }, inventory = { oil_flask = 1 } },
}

test "the goal above the frost does not ask for a lamp that is lit" {
  board = "keepers_landing", before = function(g) g.board.vars.lit = true end, play = "hint",
  expect = { text = "dare the frost", not_text = "Light the lamp" },
}

test "a rest stops when a flask goes in" {
  before = { set = { oil = 42 }, hurt = 5, give = "oil_flask" }, play = "rest",
  expect = { inventory = { oil_flask = 1 }, holds = function(g) return g.turn < 5 end },
}

local function running_low(oil, gloom)
  return function(g)
    g:take("oil_flask")
    g.vars.oil, g.vars.gloom, g.vars.warned = oil, gloom, gloom
    -- A tallow would top the lantern up, were it tall enough.
    for _, member in ipairs(g.party) do member.max_hp = member.race == "tallow" and 1 or 500 end
  end
end

test "a rest stops when the flame first settles" { before = running_low(50, 1), play = { "rest" }, expect = { vars = { oil = 40 } } }
for _, command in ipairs { "rest", "explore" } do
  test(command .. " stops short of the last of the oil") {
    before = running_low(6, 4), play = { command }, expect = { vars = { oil = 4 }, text = "Only 4 oil is left" },
  }
end

test "the cold says what it takes, once for several turns" {
  before = in_the_dark(), play = { "wait 4" }, expect = { text = "a tenth of everybody's health. (x2)", status = "the cold is biting" },
}

test "a flask that is found in the dark goes straight in" {
  before = in_the_dark(function(g) g:give("oil_flask") end), play = { "look" }, expect = { vars = { oil = 25 } },
}

test "nothing is said of the cold in the Lantern Room" {
  board = "lantern_room", play = { "wait" },
  before = in_the_dark(function(g)
    -- A tallow would keep the flame going.
    for _, member in ipairs(g.party) do
      if member.race == "tallow" then member:apply { leave = true } end
    end
    g.vars.oil, g.vars.gloom, g.vars.wick = 1, 4, 1
  end),
  expect = { text = "The lantern goes out", not_text = "the cold", holds = function(g) return burning.pace(g) == "" end },
}

for name, prowling in pairs { ["the dark for what it sent"] = true, ["no darkness for what lived there"] = false } do
  test("a wipe-out blames " .. name) {
    before = in_the_dark(function(g)
      for index = #g.party, 2, -1 do g.party[index]:apply { leave = true } end
      g.leader.hp = 1
      g:spawn("smut", g.row, g.col).vars.prowling = prowling
    end),
    play = { "wait" }, expect = { ending = "wiped_out", [prowling and "text" or "not_text"] = "the dark that brought them" },
  }
end
