-- Manners, wants, bonds, lamp scenes, epitaphs and names.
local blows = require "builds.blows"
local bonds = require "company.bonds"
local deeds = require "company.deeds"
local epitaphs = require "company.epitaphs"
local hopes = require "company.hopes"
local lamplight = require "company.lamplight"
local lines = require "company.lines"
local manners = require "company.manners"
local members = require "company.members"
local names = require "company.names"
local scenes = require "company.scenes"
local wants = require "company.wants"

local function holds(condition) return { holds = condition } end

local function words_in(text) return select(2, text:gsub("%S+", "")) end

local function all_differ(list)
  local seen = {}
  for _, value in ipairs(list) do
    assert(not seen[value], "twice: " .. value)
    seen[value] = true
  end
  return true
end

local function stand_on(g, id) g:move_to(g:find(id).row, g:find(id).col) end

---Gives the second member a want, which nobody else then has.
local function wanting(g, want)
  for _, member in ipairs(g.party) do member.vars.want_is = "missed" end
  local vars = g.party[2].vars
  vars.want, vars.want_is, vars.want_out = want, "open", true
end

test "everybody has a manner and a want of their own, and a bond, newcomers too" {
  before = function(g) for _ = 1, 3 do g:join() end end,
  expect = holds(function(g)
    local dealt = {}
    for _, member in ipairs(g.party) do
      assert(member.vars.friend.in_party and member.vars.friend ~= member and bonds[member.vars.bond])
      table.insert(dealt, "manner " .. member.vars.manner)
      table.insert(dealt, "want " .. member.vars.want)
    end
    return #dealt >= 10 and all_differ(dealt)
  end),
}

test "talking brings out a manner, a want and a bond" {
  before = function(g)
    local ada = g:join { name = "Ada", quirks = {}, vars = { manner = "telegram", want = "paddle" } }
    members.bind(ada, g.leader, "cousins")
    for _, creature in ipairs(g.board:creatures()) do creature:remove() end
  end,
  play = { "talk to ada", "talk to ada", "talk to ada", "talk to ada", "talk to ada", "party" },
  expect = { text = { "to paddle in the Cisterns stop", "the same ears", "Speaks in telegrams. Wants to paddle in the Cisterns. Is " } },
}

test "remarks and scenes keep to their lengths, and every manner has every occasion" {
  expect = holds(function()
    local words = { wish = "to see the Coal Hole", other_wish = "to wear something nice", place = "the Cisterns", foe = "the scuttle", tie = "Ada's cousin" }
    words.failed, words.passed, words.scare, words.killed = "the meter", "the wedged barrel", "the scuttle", "the scuttle"
    for _, manner in pairs(manners) do
      for occasion in pairs(manners.gran) do
        for _, line in ipairs(occasion == "about" and {} or manner[occasion]) do
          local length = words_in(lines.fill(line, words))
          assert(length >= 5 and length <= 12, line)
        end
      end
    end
    for _, stock in pairs(scenes) do
      for _, scene in ipairs(stock) do
        local length = words_in(lines.fill(scene[1], words))
        assert(length >= 25 and length <= 45, scene[1])
      end
    end
    return true
  end),
}

local GRANTS = {
  lamp = { run = function(g) stand_on(g, "cold_lamp") end, play = { "here", "light" } },
  green = { travel = "forcing_beds" },
  coal = { travel = "coal_hole" },
  paddle = { travel = "cisterns" },
  lantern = { run = function(g) g.party[2]:lead() end, travel = "coal_hole" },
  right = { run = function(g) g.party[2].vars.deeds = { passes = 2 } end },
  kill = { run = function(g) g.party[2].vars.deeds = { killed_size = 12 } end },
  shilling = { run = function(g) g.vars.pence = 12 end },
  finery = { run = function(g) g.party[2]:equip(g:give("chapel_badge")) end },
  scar = { run = function(g) g.party[2].vars.deeds = { scare = "the scuttle" } end },
  front = { run = function(g) g.party[2].position, g.party[2].vars.deeds = "front", { killed = "the rat" } end },
  mistake = { run = function(g) g.party[2].vars.deeds = { failed = "the meter" } end },
  plenty = { run = function(g) g:give("oil_flask") end, travel = "coal_hole" },
  deeper = { travel = "keepers_landing" },
  dark = { play = { "shutter" } },
  talk = { run = function(g) g.party[2].vars.deeds = { chats = 2 } end },
}

for id, want in pairs(wants) do
  local grant = GRANTS[id]
  test("a want can be granted: " .. id) {
    before = { travel = grant.travel, run = function(g)
      wanting(g, id)
      g.vars.subject, g.vars.next_lull = g.party[2], 0
      hopes.review(g)
      assert(g.party[2].vars.want_is == "open")
      for _, creature in ipairs(g.board:creatures()) do creature:remove() end
      if grant.run then grant.run(g) end
    end },
    play = grant.play or not grant.travel and { "wait" } or nil,
    expect = { text = want.granted:match("([^}]*)$"), holds = function(g) return g.vars.subject.about:find("and did") ~= nil end },
  }
end

test "a want can be denied" {
  before = { run = function(g) wanting(g, "green") end, travel = "coal_hole" },
  expect = { text = "hoping for the sprouts", holds = function(g) return g.party[2].about:find("Had wanted") ~= nil end },
}

local function full_cast(g)
  local cast = { one = g.party[1], other = g.party[2], topic = "test" }
  for word in ("place failed passed scare killed dead wish other_wish tie lighter"):gmatch("%S+") do cast[word] = "something" end
  return cast
end

for kind, stock in pairs(scenes) do
  for index, scene in ipairs(stock) do
    for answer = 1, #scene - 1 do
      test(("a lamp scene's choice can be made: %s %d, %d"):format(kind, index, answer)) {
        before = function(g) lamplight.stage(g, { kind = kind, index = index, cast = full_cast(g) }) end, play = { tostring(answer) },
        expect = { mode = "explore", text = scene[answer + 1][2]:match("[^{}]*$"), not_text = "{" },
      }
    end
  end
end

test "a lamp scene speaks of the check that was failed" {
  before = function(g)
    for kind, stock in pairs(scenes) do
      for index = 1, kind == "blunder" and 0 or #stock do lines.use(g, "scene." .. kind .. index) end
    end
    stand_on(g, "cold_lamp")
  end,
  rolls = "fail", play = { "here", "coax", "here", "light" },
  expect = holds(function(g) return g.vars.scene.kind == "blunder" and g.vars.scene.cast.failed == "the cold lamp" end),
}

test "an earlier year's lamp has a scene too" {
  legacy = { lamps = { guild_cellar = "Hetty" } }, before = function(g) stand_on(g, "burning_lamp") end, play = { "here", "sit" },
  expect = holds(function(g) return g:opened("round_the_lamp") + g:opened("lamp_question") == 1 end),
}

test "a veteran comes back to their own lamp" {
  before = function(g)
    for _, member in ipairs(g.party) do member.vars.want_is, member.vars.friend = "missed", false end
    g.vars.subject = lamplight.choose(g, g.leader.name).kind
  end,
  expect = { vars = { subject = "lit_again" } },
}

test "a promise made at a lamp saves a life, once" {
  before = function(g)
    g.party[1].vars.ward = g.party[2]
    for _ = 1, 2 do g.party[2]:apply { die = true } end
  end,
  expect = { text = "dragged clear", holds = function(g) return #g.gone == 1 end },
}

test "a death is told from what they did, wanted and were" {
  before = function(g)
    local ada = g:join { name = "Ada", vars = { want = "paddle", deeds = { passed = "the gas meter" } } }
    members.bind(ada, g.leader, "neighbours")
    ada.hp = 1
    ada:apply { die = true }
  end,
  expect = { text = { "the gas meter", "paddl" }, holds = function(g)
    local entry = "Ada, %s's neighbour, saw to the gas meter. Ada wanted to paddle in the Cisterns, and never did."
    return epitaphs.entry(g.gone[1]) == entry:format(g.leader.name)
  end },
}

---Plays five runs' worth of something, and returns the key of every line that was used.
local function five_runs(g, run)
  local used = {}
  for _ = 1, 5 do
    g.vars.said = " "
    run()
    for key in g.vars.said:gmatch("%S+") do used[#used + 1] = not key:find("^told") and key or nil end
    lines.remember(g)
  end
  return used
end

test "five runs of four deaths repeat no line, even of people who are all alike and did nothing" {
  before = function(g)
    local dead = g.party[2]
    g.vars.named = five_runs(g, function()
      for death = 1, 4 do
        epitaphs.tell(g, dead)
        if death < 4 then epitaphs.grieve(g, dead) end
      end
    end)
  end,
  expect = holds(function(g) return #g.vars.named == 55 and all_differ(g.vars.named) end),
}

test "five runs of nine lamps repeat no scene" {
  before = function(g)
    g.party[1].vars.deeds = { passed = "the tide", killed = "the mangle", scare = "the heron", avenger = g.party[2] }
    g.party[2].vars.deeds = { failed = "the plug" }
    g.vars.named = five_runs(g, function()
      for lamp = 1, 9 do lamplight.choose(g, lamp < 8 and "Hetty" or g.leader) end
    end)
  end,
  expect = holds(function(g) return #g.vars.named == 45 and all_differ(g.vars.named) end),
}

local function everyone_dies(g)
  for _, member in ipairs(g.party) do
    member.hp = 1
    member:apply { die = true }
  end
end

test "the dead are written down, and what is kept is bounded" {
  before = function(g)
    for number = 1, 200 do g.legacy.vars.dead[number] = "Number " .. number end
    for _ = 1, 20 do lines.remember(g) end
    everyone_dies(g)
  end,
  expect = holds(function(g)
    local legacy = g.legacy.vars
    return #legacy.dead == 200 and legacy.dead[200] == g.gone[#g.gone].name and #legacy.said == 8
  end),
}

test "when every townie's name is dead, townies go by surnames" {
  legacy = { dead = names.townie }, before = function(g) for _ = 1, 8 do g:join { race = "townie" } end end,
  expect = holds(function(g)
    local called = { unpack(names.townie) }
    for _, member in ipairs(g.party) do table.insert(called, assert(member.name:match("^%a+$"))) end
    return all_differ(called)
  end),
}

test "a dead Gnomon's place is taken by somebody else" {
  legacy = { dead = { "Gnomon" } }, at = "sundial", rolls = "success", play = { "explain" }, expect = { text = "joins the party", not_text = "Gnomon" },
}

test "a survivor's manner and want are kept" {
  before = { ending = "retired" },
  expect = holds(function(g)
    local kept = g.legacy.vars.survivors[g.leader.name].vars
    return kept.manner == g.leader.vars.manner and kept.want == g.leader.vars.want
  end),
}

test "a survivor who is hired again has them still" {
  menus = true, legacy = { survivors = { Zillah = { name = "Zillah", race = "owler", price = 4, vars = { manner = "rhyme", want = "scar" } } } },
  play = { "begin", "Bea", "townie", "porter", "zillah", "done" },
  expect = holds(function(g) return g.party[2].name == "Zillah" and g.party[2].vars.manner == "rhyme" and g.party[2].vars.want == "scar" end),
}

test "a reflection's name keeps its accents" {
  before = function(g) g.leader.name, g.leader.hp = "Renée", 1 end, at = "understudy", play = "swap", expect = { text = "Eéner" },
}

test "whoever stayed to be the keeper is not met on the way down" {
  legacy = { keeper = "Gnomon" }, at = "sundial", rolls = "success", play = { "explain" }, expect = { text = "joins the party", not_text = "Gnomon" },
}

test "a bond that comes out in an event is in the ledger, at both ends" {
  before = function(g) members.bind(g.party[1], g.party[2], "cousins") end, at = "cousins",
  expect = holds(function(g) return g.party[1].about:find("cousin") ~= nil and g.party[2].about:find("cousin") ~= nil end),
}

test "a kill by a knack or a relic is its member's, and not the leader's" {
  before = function(g)
    g.member = g.party[2]
    blows.add(g, g:spawn("cellar_rat"), 99, "a test")
  end,
  expect = holds(function(g) return deeds.of(g.party[2]).killed == "the cellar rat" and not deeds.of(g.leader).killed end),
}

test "a debt from an old save is owed by only one of the two" {
  before = function(g)
    for index = 1, 2 do g.party[index].vars.friend, g.party[index].vars.bond = g.party[3 - index], "debt" end
    members.catch_up(g)
  end,
  expect = holds(function(g) return g.party[1].vars.bond == "debt" and g.party[2].vars.bond == "debtor" end),
}
