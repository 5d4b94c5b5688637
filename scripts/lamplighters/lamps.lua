-- What parties leave each other: standing lamps, remains, the hoist home, and the keeper's log.
local deeds = require "company.deeds"
local hearing = require "secrets.hearing"
local hopes = require "company.hopes"
local lamplight = require "company.lamplight"
local lantern = require "lib.lantern"
local story = require "lib.story"
local traces = require "lib.traces"

local try = story.try

---What happens once at each lit lamp, when the party has settled round it.
---@param lighter string|table The member who has just lit it, or the name of one who did in an earlier year.
local function gather(g, lighter)
  if #g.party == 0 then return end
  lantern.trim(g)
  hopes.review(g)
  hearing.offer(g)
  lamplight.stage(g, lamplight.choose(g, lighter))
end

local function light(g)
  local vars = g.vars
  traces.light(g, g.self.row, g.self.col)
  g.board.vars.newly_lit, g.legacy.vars.lamps[g.board.id] = true, g.member.name
  vars.lamps_lit = vars.lamps_lit + 1
  g:record("lamps", vars.lamps_lit)
  g:note("{member} lit the lamp in " .. g.board.name .. ".")
  deeds.light(g, g.member)
  gather(g, g.member)
end

---The oil that a lamp takes. The first is a small one.
local function filling(g) return g.vars.depth == 1 and 20 or 25 end

event "cold_lamp" {
  [[{sequence: Lit, it shows what a try risks, and oil goes twice as far on this landing:
    four times, in later years. | This landing's lamp, cold.}]],
  name = "cold lamp", glyph = "Y", color = "#8890a0",
  choice "light" {
    "Fill it and light it", "{sequence: It catches, and the room remembers what colour it is. | It catches.}",
    cost = { oil = filling }, quest = true, heal_all = 4, xp = story.deeper(4, 3), run = function(g)
      g.member = hopes.holder(g, "lamp") or g.member
      light(g)
    end,
  },
  choice "coax" {
    "Try to start it on the dregs",
    check = try("reason", story.deeper(16, 1), { area = "lamps", risk = "oil", with = { kindle = "{member} coughs a little daylight at the wick." } }),
    needs = function(g) return not g.self.vars.tried or "the dregs are gone" end,
    success = { "{member} breathes on it, and it takes. It will be burning next year.", heal_all = 4, run = light },
    partial = { "It takes, with a top-up and {member}'s eyebrows.", hurt = 2, run = function(g)
      lantern.pour(g, -8)
      light(g)
    end },
    fail = { "It sucks at the lantern, and dies. It will need filling now.", stay = true, run = function(g)
      g.self.vars.tried = true
      lantern.pour(g, -5)
    end },
  },
  choice "leave" { "Keep the oil", stay = true },
}

local function take_lesson(g)
  for _, skill in ipairs(g.rng:shuffle { "heave", "climb", "creep", "tinker", "sprint", "grit", "recall", "notice", "coax", "sing" }) do
    if not g.member:has(skill) then
      g.member:teach(skill)
      return g:say("{member} learns " .. skill .. ".", "good")
    end
  end
end

event "burning_lamp" {
  function(g) return ("The lamp that %s lit, still going. The drip pan is full."):format(g.self.vars.lighter) end,
  name = "burning lamp", glyph = "Y", color = "#ffd070", sprite = "lit_lamp", vars = { lighter = "somebody" },
  choice "drain" { "Empty the pan into the lantern", detail = "up to 20 oil", default = true, heal_all = 2, run = function(g)
    lantern.pour(g, 20)
    gather(g, g.self.vars.lighter)
  end },
  choice "sit" { "Sit in the warm a while", "Boots come off. Nobody says much.", detail = "heals everyone", heal_all = story.worst_wound, run = function(g)
    for _, member in ipairs(g.party) do member.fatigue = 0 end
    gather(g, g.self.vars.lighter)
  end },
  choice "study" {
    "Have {each} read the post", each = function(g) return g.party end, when = function(g) return g:has_trait("night_school") end,
    detail = "a new skill", run = function(g)
      take_lesson(g)
      gather(g, g.self.vars.lighter)
    end,
  },
  choice "later" { "Come back to it before you go down", stay = true },
}

local function remains(g) return g.legacy.vars.remains[g.board.id] end

local function inherit(g)
  local found = remains(g)
  for _, id in ipairs(found.items) do g:give(id) end
  story.pay(g, found.pence)
  g.legacy.vars.remains[g.board.id] = nil
end

event "remains" {
  function(g)
    local found = remains(g) or { name = "Somebody", cause = "the dark" }
    return ("%s, of an earlier year, is sitting against the wall. The pack has been kept dry. Chalked on the floor, as a warning: %s."):format(
      found.name, found.cause:upper())
  end,
  name = "heap of remains", glyph = "&", color = "#e0d8c0",
  choice "take" { "Take the pack. It is what it was kept dry for", run = inherit },
  choice "burn" {
    "Take the pack, and leave a light", "You stand a wick in the tin mug, and say the name. It seems to be the right thing.",
    cost = { oil = 6 }, xp = story.deeper(8, 6), run = inherit,
  },
}

event "hoist" {
  "{sequence: It goes up to the Guild's yard. Whoever rides it is out of this year, and can be hired in another. | The rope is still there.}",
  name = "goods hoist", color = "#b0a080", sprite = "machine", vars = { rung = false },
  choice "leave" { "Leave it", default = true, stay = true },
  choice "hamper" {
    "Ring for the hamper", "It comes down with a note: FROM THE FRIENDS OF THE GUILD.", stay = true, give = { "oil_flask", "cordial", "cold_tea" },
    when = function(g) return g:has_trait("hamper") and not g.self.vars.rung end, run = function(g) g.self.vars.rung = true end,
  },
  choice "ride" { "Send one home, or all", go = ".who" },
  step "who" {
    "The counterweight is a full flask of oil, which stays with whoever does.",
    choice "nobody" { "Shut it again", default = true, stay = true },
    choice "up" {
      "Send {each} home", "{member} goes up feet last, not looking at anyone.", each = function(g) return g.party end, when = story.in_company,
      risky = true, give = "oil_flask", leave = true,
    },
    choice "all" { "All go home, and end the run", risky = true, set = { hoisted = true }, ending = "retired" },
  },
}

local LOG = {
  [["Agnes Tull, keeper. For whoever has the job next: the sun does not know the way back. It goes under the town every night, and we show it
    a light. That is all the work is. Trim at four, shutter open by five, and say something encouraging."]],
  [["Sprat came down with my dinner and stayed to see it go by. He is seven and thinks that I own it. Fell asleep at ten to five, as he always
    does. He has never once seen it come up. That cough again."]],
  [["The Guild asks if the light might be a little late in winter, as they are paid by the hour of dark. I said the light is never late.
    Began a scarf for Sprat. Grey was all they had."]],
  [["Doctor came. Sat with his hat on his knee. He says it has gone to both lungs and I should not expect the boy to last past morning.
    I asked him to say that again, exactly. Past morning, he said."]],
  [["Did not open the shutter.

    Heard it going about underneath for hours, looking for me. Then a bump. Sprat has taken some broth."]],
  [["It ran aground in the Lantern Room. It is quite small, and it was going out, so I put my cardigan round it. The Guild has been very kind.
    They will take the boy in and teach him book-keeping, and there is no hurry at all, they say."]],
  [["It needs oil or it will die, and it needs holding or it will rise. The Guild will send the oil down once a year. I said, send it in the
    hoist. They said that the town likes to see a party go, and that it comes cheaper if they need not be paid after."]],
  [["Knitting more. Cannot always find where I leave off. Some people came with a lantern and I meant to thank them. I have drawn a tool
    for getting me out and left the notes about, while I still think it should be done."]],
  [["They have given him a new name, some bird. He writes the labels on the oil. I know the hand: it has begun to shake. Why would a boy's hand
    shake? Somebody might ask him how long it has been. I would take it from him."]],
}

event "log_page" {
  function(g) return LOG[math.min(g.legacy.vars.pages + 1, traces.PAGES)] end,
  name = "page of the keeper's log", color = "white", sprite = "page", forced = true,
  choice "keep" { fallback = true, add = { pages_read = 1 }, xp = 3, run = function(g)
    local legacy = g.legacy.vars
    legacy.pages = math.min(legacy.pages + 1, traces.PAGES)
    g:say(("Page %d of %d, yours for good. `pages` reads them."):format(legacy.pages, traces.PAGES), "hint")
  end },
}

verb "pages" {
  words = { "pages", "keeper's log", "read pages" }, turns = 0, help = "Read the pages of the keeper's log that you have found",
  run = function(g)
    if g.legacy.vars.pages == 0 then g:refuse("You have found none of the keeper's log yet.") end
    g:go("keepers_log")
  end,
  exits = "keepers_log",
}

event "keepers_log" {
  "The pages smell of paraffin and camphor.",
  name = "the keeper's log", paused = true,
  choice "page" {
    "Page {each}", function(g, c) return LOG[c.each] end,
    each = function(g)
      local numbers = {}
      for number = 1, g.legacy.vars.pages do numbers[number] = number end
      return numbers
    end,
  },
  choice "close" { "Put them away", default = true },
}

-- The first goal is to light the lamp, so that had better be a command.
verb "light" { "You keep the flame for lamps.", patterns = { "light {thing}" }, refuse = true, hidden = true }
