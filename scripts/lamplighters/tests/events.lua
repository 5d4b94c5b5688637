-- The turns of events that a careful player seldom takes, or that need an earlier year.

local function one_left(g) return #g.gone == 1 and g.gone[1].fate == "left" end

test "a member can be left at the card table" { at = "last_years_party.dealt_in", play = { "go" }, expect = { holds = one_left } }
test "a member can be landed by an angler" { at = "baited_line.hooked", play = { "wave" }, expect = { holds = one_left } }
test "an informer can be sent home" {
  before = function(g) g.party[2]:add_quirk("informer") end, at = "report", play = { "expel" }, expect = { vars = { pence = 16 }, holds = one_left },
}
test "a homesick member can be let go" {
  before = function(g) g.party[2]:add_quirk("homesick") end, at = "stove", play = { "go" }, expect = { inventory = { oil_flask = 2 }, holds = one_left },
}
test "a member who sticks has to be oiled" { at = "shrunk", rolls = "fail", play = { "wriggle" }, expect = { vars = { oil = 80 } } }
test "a member who is tucked in is lost for good" {
  at = "tucked_in.space", play = { "tuck" }, expect = { holds = function(g) return one_left(g) and g.gone[1].vars.lost end },
}
test "a missed hand on the stair is a death" {
  at = "missing_stair", rolls = { "fail", "fail" }, play = { "jump", "grab" }, expect = { holds = function(g) return g.gone[1].fate == "dead" end },
}

test "the second year's pennies buy a morning" {
  legacy = { well = 1 }, before = { set = { oil = 20 } }, at = "wishes", play = { "add" }, expect = { vars = { oil = 80 } },
}
test "a bean that two parties lit feeds a third" {
  legacy = { bean = 2 }, at = "bean", play = { "pick" }, expect = { text = "vitality +2", holds = function(g) return g.legacy.vars.bean == 0 end },
}
test "a brick keeps something for next year" {
  legacy = { wall_name = "Flo" }, at = "wall_of_advice", play = { "brick" }, expect = { text = "signed Flo", inventory = { cordial = 1 } },
}

local LAST_YEAR = { last_leader = "Enoch", last_cause = "a scuttle" }

for result, flasks in pairs { success = 1, partial = 2, fail = 1 } do
  test("last year's bottle leads to the green pipe: " .. result) {
    legacy = LAST_YEAR, at = "bottle_post", rolls = result, play = { "pipe" },
    expect = { text = "Only worry is a scuttle", inventory = { oil_flask = flasks } },
  }
end
test "last year's bottle can be answered" { legacy = LAST_YEAR, at = "bottle_post", play = { "reply" }, expect = { text = "Received with thanks" } }

test "wronged rats wait until somebody is halfway" { at = "rat_reckoning", rolls = "fail", play = { "strand" }, expect = { text = { "halfway", "loses" } } }
test "a funeral can be stepped over" { at = "rat_funeral", play = { "step" }, expect = { vars = { rats = -2 } } }
test "wronged rats can be paid" { before = { set = { rats = -2 } }, at = "rat_reckoning", play = { "pay" }, expect = { vars = { rats = 0, pence = 0 } } }
test "Gerald can go to the light" { before = { set = { oil = 10 } }, at = "grub_grown", play = { "lamp" }, expect = { vars = { oil = 70, frayed = 0 } } }
test "a nest of sippers can be cleared by force" {
  traits = "fire_drill", before = { give = "oil_flask", run = function(g) g.leader:add_quirk("cold_blooded") end },
  at = "cold_hands", play = { "all", "hurl", "hurl" }, expect = { text = "The pack was worth it", inventory = { cordial = 1 } },
}
test "friendly rats can be sent home" { at = "rat_sappers", play = { "home" }, expect = { vars = { frayed = 0 }, inventory = { cordial = 1 } } }
test "tearing up the side letter brings the coats" {
  before = { set = { guild = 2 } }, at = "audit", play = { "tear" }, expect = { text = "2 empty bailiffs", vars = { guild = -1 } },
}
test "a wronged grub can be finished off" {
  before = function(g)
    g.leader:apply { boost = { damage = 99, dexterity = 30 } }
    g.leader.position = "front"
  end,
  at = "grub_wronged", play = { "flick", "attack" }, expect = { text = "cufflinks", vars = { pence = 15 } },
}

for talker, again in pairs { postman = "Nothing else for you", cockerel = "breathes in again" } do
  test("the " .. talker .. " has only one errand") {
    before = function(g) g:spawn(talker, g.row, g.col) end,
    play = { "talk to " .. talker, talker == "postman" and "carry" or "leave", "talk to " .. talker }, expect = { text = again },
  }
end

test "a sleeper can be left" { at = "tucked_in", play = { "leave" }, expect = { text = "a bicycle" } }
test "a sleeper who half wakes passes out their kit" { at = "tucked_in", rolls = "partial", play = { "wake" }, expect = { inventory = { cordial = 1 } } }
test "a member who joins the sleeper can be pulled out" {
  at = "tucked_in", rolls = "fail", play = { "wake", "pull" }, expect = { text = "with some skin", holds = function(g) return #g.gone == 0 end },
}

for size, drawn in ipairs { false, true } do
  test(("the missing stair is %s by a party of %d"):format(drawn and "met" or "not met", size)) {
    before = function(g)
      while #g.party > size do g.leader:apply { leave = true } end
      for _, id in ipairs(g:ids("event")) do g.legacy.vars.lately[id] = id ~= "missing_stair" and 1000 or nil end
      g:draw("lenses")
    end,
    expect = { holds = function(g) return (g:opened("missing_stair") > 0) == drawn end },
  }
end
