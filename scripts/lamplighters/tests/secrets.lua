-- Gifts and failings: how they show, act, are named, and are called on or minded.
local book = require "secrets.book"
local rules = require "secrets.rules"
local traces = require "lib.traces"

local CAST = { { "Ann", "two_fisted", "vain" }, { "Bob", "lucky", "peckish" }, { "Cy", "fey", "deaf" } }

---A `before` that replaces the party with people whose secrets are known to the test, and then does more.
---@param more? function
---@param cast? string[][] Each is a name, a gift and a failing.
local function staged(more, cast)
  return function(g)
    local strangers = g.party
    for _, who in ipairs(cast or CAST) do g:join { name = who[1], race = "townie", calling = "porter", quirks = { who[2], who[3] } } end
    for _, stranger in ipairs(strangers) do stranger:apply { leave = true } end
    if more then more(g) end
  end
end

local function light(g) traces.light(g, g.row, g.col) end

local function known(g)
  local count = 0
  for _, member in ipairs(g.party) do
    for _, secret in ipairs(book.of(member)) do count = count + (member:noticed(secret.id) and 1 or 0) end
  end
  return count
end

local function knows(count) return function(g) return known(g) == count end end

local function owners_of_shared_tells()
  local owners = {}
  for id, secret in pairs(book.secrets) do
    for _, place in ipairs(book.PLACES) do
      assert(#secret.shared[place] > 0 and #secret.own[place] > 0, id .. " lacks a tell for " .. place)
      for _, tell in ipairs(secret.shared[place]) do
        owners[tell.key] = owners[tell.key] or {}
        table.insert(owners[tell.key], id)
      end
    end
  end
  return owners
end

test "one shared tell leaves two or three secrets open, and any two leave one" {
  expect = { holds = function()
    local paired = {}
    for line, ids in pairs(owners_of_shared_tells()) do
      assert(#ids == 2 or #ids == 3, line)
      table.sort(ids)
      for first = 1, #ids do
        for second = first + 1, #ids do
          local pair = ids[first] .. " and " .. ids[second]
          assert(not paired[pair], pair .. " have two tells in common")
          paired[pair] = true
        end
      end
    end
    return true
  end },
}

test "each tell is put in two ways, and neither names its secret or runs past 16 words" {
  expect = { holds = function()
    for _, secret in pairs(book.secrets) do
      for _, place in ipairs(book.PLACES) do
        for _, tell in ipairs { secret.own[place], unpack(secret.shared[place]) } do
          assert(#tell == 2, tell.key)
          for _, line in ipairs(tell) do assert(not line:find(secret.name, 1, true) and select(2, line:gsub("%S+", "")) <= 16, line) end
        end
      end
    end
    return true
  end },
}

test "nobody's secrets are known at the start" { expect = { holds = knows(0), not_text = "In ink" } }

local function adjusted(g, member, kind, total)
  return rules.adjust_check(g, { member = member, favours = kind, total = total or 5, dc = 12 })
end

test "hidden secrets sway their own kinds of check, and the first tell is a shared one" {
  before = staged(function(g)
    local ann, bob = g.party[1], g.party[2]
    assert(adjusted(g, ann, "grit") == 8 and adjusted(g, ann, "swim") == 1 and adjusted(g, ann, "sing") == 5)
    assert(adjusted(g, bob, "sing", 11) == 14 and adjusted(g, bob, "sing", 10) == 10, "luck turns only a near miss")
  end),
  expect = { text = { "Ann has started before you finish", "That was a tell" }, not_text = "leads with the left", holds = knows(0) },
}
test "a hidden failing does not tip a check for somebody's last breath" {
  before = staged(function(g)
    g.leader.hp = 1
    assert(adjusted(g, g.leader, "swim") == 5)
  end),
  expect = { not_text = "both sleeves" },
}

local function tells_of(member) return member:tells(member:secret("gift")) + member:tells(member:secret("failing")) end

test "talk draws one tell from a member on each landing, for oil" {
  before = staged(light), play = { "talk to bob", "talk to bob" },
  expect = { holds = function(g) return tells_of(g.party[2]) == 1 and g.vars.oil == 97 end },
}
test "a secret that has begun to show is followed up on the way down" {
  before = staged(function(g) g.party[3]:tell("deaf", "{member} says pardon.") end), traits = "back_stairs", play = { "wait", "backstairs" },
  expect = { text = "just behind Cy" },
}
test "a named secret has no more tells" {
  before = staged(function(g)
    g.leader:notice("two_fisted")
    g.leader:notice("vain")
  end),
  play = { "talk to ann" }, expect = { holds = function(g) return tells_of(g.leader) == 0 end },
}
test "an event is a tell, and names nothing" {
  before = staged(), at = "eaten",
  expect = { text = "Bob knows nothing about it", holds = function(g) return g.party[2]:tells("peckish") == 1 and known(g) == 0 end },
}

local THREE_RIGHT = "guess ann vain bob lucky cy deaf"

test "three right guesses are confirmed, and a wrong one among them is not" {
  before = staged(light), play = { THREE_RIGHT, "guess cy glib", "confirm" },
  expect = { vars = { oil = 100 }, holds = function(g) return known(g) == 3 and g.party[2]:has("fluke") and g.legacy.vars.guessed_right end },
}
test "two right guesses use the lamp up, and show nothing" {
  before = staged(light), play = { "guess ann vain bob lucky cy tipsy", "confirm", "guess cy deaf", "confirm" },
  expect = { refused = true, text = { "Right: 2 of 3", "all that it will" }, holds = knows(0) },
}
test "too few guesses do not use the lamp up" {
  before = staged(light), play = { "guess ann vain", "confirm" },
  expect = { refused = true, text = "you have 1 pencilled", holds = function(g) return not g.board.vars.heard end },
}
test "a cold lamp confirms nothing" { before = staged(), play = { THREE_RIGHT, "confirm" }, expect = { refused = true, holds = knows(0) } }
test "a far lamp costs the walk" {
  before = staged(function(g) g.board.vars.lit = true end), play = { THREE_RIGHT, "confirm" }, expect = { vars = { oil = 97 }, holds = knows(3) },
}
test "lighting a lamp offers the hearing" {
  before = staged(function(g) g:spawn("cold_lamp", g.row, g.col) end),
  play = { THREE_RIGHT, "go to cold lamp", "light", "confirm" }, expect = { text = "`confirm` tries your 3", holds = knows(3) },
}

test "a second failing from an old save does not hold a hearing up" {
  before = staged(function(g)
    light(g)
    g.leader:add_quirk("tipsy")
    g.leader:notice("tipsy")
  end, { { "Ann", "lucky", "vain" } }),
  play = { "guess ann lucky", "confirm" }, expect = { holds = function(g) return g.leader:noticed("lucky") end },
}

test "the Landlady names one failing" { traits = "landlady", expect = { text = "as a lodger", holds = knows(1) } }
test "with the Landlady two right guesses will do" {
  traits = "landlady", before = staged(light), play = { "guess ann vain bob lucky", "confirm" }, expect = { holds = knows(2) },
}
test "what was named in an earlier year stays named" {
  before = function(g) g:join { name = "Vera", quirks = { "glib", "vain" }, vars = { named_gift = true } } end,
  expect = { holds = function(g) return known(g) == 1 and g.party[#g.party]:has("persuade") end },
}

local function name_bobs(g)
  g.party[2]:notice("lucky")
  g.party[2]:notice("peckish")
end

test "a gift can be called on once a landing" { before = staged(name_bobs), play = { "bob fluke", "bob fluke" }, expect = { refused = true } }
test "a gift comes back on the next landing" {
  traits = "back_stairs", before = staged(name_bobs), play = { "bob fluke", "wait", "backstairs" },
  expect = { holds = function(g) return g.party[2]:pool("gift").now == 1 end },
}

for id, secret in pairs(book.secrets) do
  if secret.call then
    test("the gift " .. secret.name .. " can be called on") {
      before = staged(function(g)
        g.leader:notice(id)
        g.leader.hp, g.vars.oil = 1, 60
        g:spawn("bailiff", g.row, g.col).stunned = 1
      end, { { "Ann", id, "vain" } }),
      play = { "ann " .. secret.call }, expect = { holds = function(g) return g.leader:pool("gift").now == 0 end },
    }
  end
end

test "a minded failing does not act, and tires the minder" {
  before = staged(name_bobs), play = { "mind bob" },
  expect = { text = "keeps an eye on Bob", holds = function(g) return g.party[1].fatigue == 15 and g.vars.minded == g.party[2] end },
}
test "only the one who is minded is spared" {
  before = staged(function(g)
    name_bobs(g)
    g.party[1]:notice("vain")
    g.vars.minded = g.party[2]
    assert(adjusted(g, g.party[2], "creep") == 5 and adjusted(g, g.party[1], "swim") == 1)
  end),
  expect = { text = { "gives Bob a nudge", "4 off the roll" } },
}
test "a hidden failing cannot be minded" { before = staged(), play = { "mind bob" }, expect = { refused = true, text = "what to watch Bob for" } }
test "minding can be given up" { before = staged(name_bobs), play = { "mind", "mind nobody" }, expect = { vars = { minded = false } } }
