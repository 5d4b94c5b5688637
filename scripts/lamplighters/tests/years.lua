-- What keeps later years from being the same year, or an easy one: veterans, the pack's limit, rested lines and late picks.
local lines = require "company.lines"
local manners = require "company.manners"
local members = require "company.members"
local remarks = require "company.remarks"
local traces = require "lib.traces"
local wants = require "company.wants"

local function survivor(name, vars)
  return { name = name, race = "townie", calling = "porter", level = 2, price = 4, known = true, stats = { strength = 15 }, vars = vars }
end

for want_is, kept in pairs { met = false, open = true, missed = true } do
  test(("a want that is %s is %s"):format(want_is, kept and "kept for next year" or "not had again")) {
    before = { ending = "retired", run = function(g)
      local vars = g.leader.vars
      vars.want, vars.want_is, vars.wants_met = "talk", want_is, " scar "
    end },
    expect = { holds = function(g)
      local vars = g.legacy.vars.survivors[g.leader.name].vars
      return vars.want == (kept and "talk" or nil) and vars.wants_met == (kept and " scar " or " scar talk ")
    end },
  }
end

test "a veteran is dealt the one want that they have not had met" {
  before = function(g)
    local met = " "
    for id in pairs(wants) do met = id == "mistake" and met or met .. id .. " " end
    for _, member in ipairs(g.party) do member.vars.want = "talk" end
    lines.use(g, "want.mistake")
    g.vars.subject = g:join(survivor("Ann", { veteran = true, wants_met = met }))
  end,
  expect = { holds = function(g) return g.vars.subject.vars.want == "mistake" end },
}

test "a veteran's manner rests like one that was dealt" {
  before = function(g)
    g:join(survivor("Ann", { veteran = true, manner = "bookie" }))
    g.vars.said = " "
    members.remember(g)
  end,
  expect = { holds = function(g) return lines.age(g, "manner.bookie") == 0 end },
}

local function party_of(size)
  return { ending = "retired", run = function(g)
    while #g.party > size do g.party[#g.party]:apply { die = true } end
    while #g.party < size do g:join() end
  end }
end

test "whoever is left off the Guild's list is named, and this year's party comes first" {
  legacy = { survivors = { Zillah = survivor("Zillah") } }, before = party_of(3),
  expect = { text = "It strikes off Zillah", holds = function(g)
    local listed = g.legacy.vars.survivors
    return not listed.Zillah and listed[g.party[1].name] ~= nil and listed[g.party[2].name] ~= nil and listed[g.party[3].name] ~= nil
  end },
}
test "nothing is said while the list has room" {
  legacy = { survivors = { Zillah = survivor("Zillah") } }, before = party_of(2),
  expect = { not_text = "a clock", holds = function(g) return g.legacy.vars.survivors.Zillah ~= nil end },
}

test "the pack holds two flasks" {
  before = { set = { oil = 50 }, run = function(g) g:give("oil_flask") end }, expect = { inventory = { oil_flask = 2 }, vars = { oil = 50 } },
}
test "a third flask goes in the lantern" {
  before = { set = { oil = 50 }, run = function(g) g:give("oil_flask", 2) end },
  expect = { text = "holds only 2 flasks", not_text = "boots", inventory = { oil_flask = 2 }, vars = { oil = 75 } },
}
test "what the lantern has no room for is lost" {
  before = { set = { oil = 90 }, run = function(g) g:give("oil_flask", 3) end },
  expect = { text = "over your boots", inventory = { oil_flask = 2 }, vars = { oil = 100 } },
}
test "the limit holds for a flask that is bought" {
  board = "keepers_landing", play = "buy flask", expect = { text = "holds only 2 flasks", inventory = { oil_flask = 2 } },
  before = function(g)
    g.vars.oil = 70
    g:give("oil_flask")
    g:find("chandler"):move_to(g.row, g.col)
  end,
}
test "the limit holds for a flask that is picked up" {
  play = "take flask", expect = { text = "holds only 2 flasks", inventory = { oil_flask = 2 } },
  before = function(g)
    g:give("oil_flask")
    g:spawn("oil_flask", g.row, g.col)
  end,
}

test "an event comes back by degrees, over three runs" {
  legacy = { lately = { tide = 100, pike = 10, swan = 3 } }, before = { ending = "retired" },
  expect = { holds = function(g)
    local function weight(event) return traces.weigh(g, { event = event, weight = 30 }) end
    return weight("tide") == 3 and weight("pike") == 10 and weight("swan") == 30
  end },
}

local function talkers(g)
  for _, name in ipairs { "Ann", "Bob" } do g:join { name = name, quirks = { "lucky", "peckish" } }:notice("lucky") end
end

for last_year, way in pairs { [" "] = "rind of cheese", [" tell.talk11.1 "] = "bit of bacon" } do
  test("a tell is put in the way that has rested, and in that way all run: " .. way) {
    legacy = { said = { last_year } }, before = talkers, play = { "talk to ann", "talk to bob" },
    expect = { text = way, not_text = way == "bit of bacon" and "rind of cheese" or "bit of bacon" },
  }
end

for age, heard in ipairs { false, false, true } do
  test(("a remark of %d runs ago is %s"):format(age, heard and "made again" or "rested")) {
    before = function(g)
      local said = { " ", " ", " " }
      for index in ipairs(manners.gran.oil) do said[age] = said[age] .. "gran.oil" .. index .. " " end
      g.legacy.vars.said, g.leader.vars.manner = said, "gran"
      g.vars.laddered = remarks.say(g, g.leader, "oil")
    end,
    expect = { vars = { laddered = heard } },
  }
end

test "a knack that is no help in a fight says what else it brings, and brings it" {
  before = function(g)
    local leader = g.leader
    leader.vars.was = { health = leader.max_hp, nerve = (leader:pool("psy") or { max = 0 }).max }
    for _, id in ipairs { "regular_customer", "up_you_get" } do
      leader:add_quirk(id)
      leader:notice(id)
    end
  end,
  expect = { text = { "a third less; +3 health", "next check; +1 nerve" }, holds = function(g)
    local leader = g.leader
    return leader.max_hp == leader.vars.was.health + 3 and leader:pool("psy").max == leader.vars.was.nerve + 1
  end },
}

for id, choices in pairs {
  ferryman = { "row" }, lost_rain = { "between", "permit" }, swimming_lesson = { "race" }, frog_court = { "defend" }, shaving_water = { "gas" },
  water_rate = { "dispute", "meter" }, bell_buoy = { "ship", "climb" }, umbrellas = { "dash", "own" }, spa = { "sip", "stains" },
  dutch_boy = { "relieve" }, swan = { "face" }, ark = { "vet" },
} do
  for _, choice in ipairs(choices) do
    for result, word in pairs { success = "success", partial = "partial success", fail = "failure" } do
      test(("%s: %s can end in %s"):format(id, choice, word)) { at = id, rolls = result, play = choice, expect = { text = ": " .. word } }
    end
  end
end

test "a cork costs its flask" { at = "dutch_boy", play = "cork", expect = { text = "wisdom +2", inventory = { oil_flask = 0 } } }
test "a swan takes a crust" { before = { give = "crust" }, at = "swan", play = "bread", expect = { text = "as tax", inventory = { crust = 0 } } }
