-- Each creature's one thing, and what answers it.

local STURDY = 200
local ROW, COL = 7, 8

---A test in the emptied Lantern Room, with a sturdy leader in front of the others.
---@param placed table[] Each is { id, steps east, steps south }; a tile's id lays that tile.
---@param fields table The test. Its `before` runs last.
local function scene(placed, fields)
  local before = fields.before
  fields.board, fields.before = "lantern_room", function(g)
    g:find("moth"):remove()
    for _, cell in ipairs(g.board:cells("dawn_crack")) do g.board:set_tile(cell.row, cell.col, "grating") end
    g:move_to(ROW, COL)
    for i, member in ipairs(g.party) do
      member.max_hp, member.position = STURDY, i == 1 and "front" or "back"
      member.hp = STURDY
    end
    for _, one in ipairs(placed) do
      local row, col = ROW + (one[3] or 0), COL + one[2]
      if one.tile then g.board:set_tile(row, col, one[1]) else g:spawn(one[1], row, col) end
    end
    if before then before(g) end
  end
  return fields
end

local function unhurt(g)
  for _, member in ipairs(g.party) do
    if member.hp < STURDY then return false end
  end
  return true
end

local function is(id, condition) return function(g) return g:find(id):turns_of(condition) ~= nil end end
local function alight(id) return function(g) g:find(id):inflict("burning") end end

test "the first fight stops to explain itself" {
  before = function(g) g:spawn("cellar_rat", g.row, g.col) end, play = { "wait 5" },
  expect = { text = "Only marked cells", holds = function(g) return g.turn == 1 and g.legacy.vars.fights_taught end },
}

test "a rat goes for the poorliest" (scene({ { "cellar_rat", 1 } }, {
  before = function(g) g.party[3].hp = 50 end, play = { "wait" }, expect = { holds = function(g) return g.party[3].hp < 50 end },
}))

test "a sipper drinks" (scene({ { "sipper", 1 } }, { play = { "wait" }, expect = { text = "Oil -5" } }))
test "a sipper loses a shuttered lantern" (scene({ { "sipper", 1 } }, {
  before = function(g) g:find("sipper").max_hp, g:find("sipper").hp = 99, 99 end,
  play = { "shutter", "wait", "wait", "wait" }, expect = { not_text = "Oil -5", status = "shuttered", holds = unhurt },
}))

test "a smut is faint in the light" (scene({ { "smut", 3 } }, { play = { "wait" }, expect = { holds = is("smut", "faint") } }))
test "a smut is itself in the dark" (scene({ { "smut", 4 } }, {
  play = { "shutter", "wait", "wait" }, expect = { holds = function(g) return not is("smut", "faint")(g) end },
}))

test "wax holds the party" (scene({ { "dripping", 1 } }, { play = { "wait", "west" }, expect = { refused = true, text = "Wax holds" } }))
test "a hound melts" (scene({ { "dripping", 4 } }, { before = alight("dripping"), play = { "wait", "wait" }, expect = { text = "drips like a candle" } }))

test "a scuttle scalds everyone who stays" (scene({ { "scuttle", 1 } }, {
  play = { "wait" }, expect = { holds = function(g) return g.party[1].hp < STURDY and g.party[3].hp < STURDY end },
}))
test "a scuttle that misses goes over" (scene({ { "scuttle", 1 } }, {
  play = { "west" }, expect = { holds = function(g) return unhurt(g) and is("scuttle", "upturned")(g) end },
}))

test "a bailiff hauls the back rank out" (scene({ { "bailiff", 1 } }, { play = { "wait" }, expect = { text = "by the collar" } }))

test "an eel reels the party in" (scene({ { "standing_eel", 3 } }, { play = { "wait" }, expect = { holds = function(g) return g.col == COL + 2 end } }))
test "an eel cannot stand for long" (scene({ { "standing_eel", 1 } }, { play = { "wait", "wait", "wait" }, expect = { text = "minute is up" } }))

test "a heron fishes over the front rank" (scene({ { "heron", 2 } }, {
  play = { "wait" }, expect = { holds = function(g) return g.leader.hp == STURDY and not unhurt(g) end },
}))

test "a false lamp winks" (scene({ { "false_lamp", 4 } }, { play = { "wait" }, expect = { text = "is charmed" } }))

test "a false lamp ignores a shut lantern" (scene({ { "false_lamp", 1 } }, {
  before = function(g) g:find("false_lamp").max_hp, g:find("false_lamp").hp = 99, 99 end,
  play = { "shutter", "wait", "wait", "wait", "wait", "wait" }, expect = { not_text = "is charmed" },
}))

test "a mangle cannot tell friend from washing" (scene({ { "mangle", 3 }, { "stopcock", 1 } }, {
  play = { "wait", "north" }, expect = { text = "strips a cog", holds = function(g) return g:find("stopcock").hp < g:find("stopcock").max_hp end },
}))

test "a stopcock hoses the party back" (scene({ { "stopcock", 4 } }, {
  play = { "wait" }, expect = { text = "wet", holds = function(g) return g.col == COL - 1 end },
}))
test "a stopcock needs a clear shot" (scene({ { "stopcock", 4 }, { "barrel", 2, tile = true } }, { expect = { holds = function(g)
  return not g:find("stopcock").winding_up
end } }))

test "damp rises until it is dried" (scene({ { "damp", 1 } }, {
  play = { "wait", "slop", "spark" },
  before = function(g) g:find("damp").max_hp, g:find("damp").hp = 99, 99 end,
  expect = { text = "is rising", holds = function(g) return is("damp", "burning")(g) and not is("damp", "rising")(g) end },
}))

local function cannot_miss(g) g.leader:apply { boost = { dexterity = 30 } } end

test "a bear's bristles come off on the front rank" (scene({ { "woolly_bear", 1 } }, {
  before = cannot_miss, play = { "east" }, expect = { holds = function(g) return g.leader:turns_of("rash") and not g.party[2]:turns_of("rash") end },
}))
test "a singed bear has no bristles" (scene({ { "woolly_bear", 1 } }, {
  before = function(g)
    cannot_miss(g)
    alight("woolly_bear")(g)
  end,
  play = { "wait", "east" }, expect = { text = "hairdressing", not_text = "itching" },
}))

test "a glint splits" (scene({ { "glint", 1 } }, {
  before = cannot_miss, play = { "east" }, expect = { holds = function(g) return #g.board:creatures("glint") == 2 end },
}))
test "a glint starves in the dark" (scene({ { "glint", 1 } }, {
  play = { "shutter", "wait", "wait", "wait", "wait", "wait" }, expect = { text = "winks out" },
}))

test "a grinder whets its friends" (scene({ { "grinder", 2 }, { "woolly_bear", 0, 1 } }, {
  play = { "wait" }, expect = { holds = is("woolly_bear", "whetted") },
}))

test "a reflection gives back what it was given" (scene({ { "reflection", 1 } }, {
  before = function(g) g.leader:apply { boost = { dexterity = 30, damage = 25 } } end,
  play = { "east", "wait" }, expect = { holds = function(g) return g.leader.hp < STURDY - 25 end },
}))

test "a cocoon hatches" (scene({ { "cocoon", 3 } }, { play = { "wait" }, expect = { holds = function(g) return g:find("miller") ~= nil end } }))
test "a burning cocoon does not" (scene({ { "cocoon", 3 } }, {
  before = alight("cocoon"), play = { "wait", "wait" }, expect = { holds = function(g) return g:find("miller") == nil end },
}))

test "a long shadow falls on everyone" (scene({ { "long_shadow", 3 } }, {
  play = { "wait" }, expect = { holds = function(g) return g.party[1].hp < STURDY and g.party[2].hp < STURDY and g.party[3].hp < STURDY end },
}))

test "a chasm takes what is knocked into it" (scene({ { "woolly_bear", 1 }, { "chasm", 2, tile = true } }, {
  before = function(g)
    g:join { name = "Hod", calling = "porter", stats = { strength = 20, dexterity = 20, luck = 20 } }
  end,
  play = { "hod clout bear" }, expect = { text = "goes into the chasm" },
}))

test "fire runs along a thrown flask" (scene({ { "stopcock", 4, 1 } }, {
  before = function(g) g:find("stopcock").stunned = 9 end,
  play = { "throw oil 4 east", "spark", "wait", "wait", "wait" },
  expect = { inventory = { oil_flask = 0 }, holds = function(g) return #g.board:cells("spill") == 0 and #g.board:cells("fire") > 0 end },
}))

test "water puts a member out" (scene({ { "water", 1, tile = true } }, {
  before = function(g) g.leader:inflict("burning") end, play = { "east" }, expect = { holds = function(g) return not g.leader:turns_of("burning") end },
}))

test "shuttering says so when it comes too late" { before = { fight = "bailiff" }, play = "shutter", expect = { text = "too late" } }
test "shuttering alone is never too late" { play = "shutter", expect = { not_text = "too late" } }

test "extra damage names its source" {
  before = function(g)
    g:give("burglars_mask")
    g.vars.shuttered = true
    g:spawn("bailiff", g.row, g.col).stunned = 9
  end,
  play = "attack", expect = { text = "from the burglar's mask" },
}

test "a kill that is nobody's blow is nobody's deed" {
  before = function(g) g:spawn("bailiff"):hurt(99) end,
  expect = { holds = function(g) return g.tally.kills == 1 and not g.leader.vars.deeds end },
}

test "wax is picked off once the fight is over" (scene({ { "dripping", 1 } }, {
  before = function(g)
    g.leader:inflict("waxed")
    g:find("dripping").hp = 1
  end,
  play = { "attack", "west" }, expect = { text = "no longer stuck fast", holds = function(g) return g.col == COL - 1 end },
}))
test "wax holds while the fight lasts" (scene({ { "dripping", 1 } }, {
  before = function(g) g.leader:inflict("waxed") end,
  play = { "wait" }, expect = { holds = function(g) return g.leader:turns_of("waxed") ~= nil end },
}))
test "a glint is seen to fade in the dark" (scene({ { "glint", 1 } }, { play = { "shutter" }, expect = { text = "a glint fades by 9" } }))

test "a spark catches what is wading through the oil" (scene({ { "bailiff", 3 } }, {
  before = function(g) for step = 1, 3 do g.board:lay("spill", g:find("bailiff").row, g:find("bailiff").col + 1 - step) end end,
  play = { "spark" }, expect = { holds = is("bailiff", "burning") },
}))
