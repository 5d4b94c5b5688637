-- The Last Lamplighters: ten landings down, with oil for three.
local arrivals = require "company.arrivals"
local burning = require "lib.burning"
local drips = require "lib.drips"
local fighting = require "fighting"
local frost = require "lib.frost"
local hooks = require "hooks"
local ladder = require "lib.ladder"
local lantern = require "lib.lantern"
local names = require "company.names"
local rescues = require "company.rescues"
local signs = require "signs"
local traces = require "lib.traces"
local versions = require "lib.versions"
local veterans = require "company.veterans"
local wages = require "lib.wages"
local year = require "lib.year"

local LANDINGS = 10

local function holding(part) return function(g) return g:has(part) end end
local function lit(g) return g.board.vars.lit end
local function bench_done(g) return g:opened("bench") > 0 and not g:has("camphor") end

---Whether a note is known, or past knowing.
local function settled(note, event)
  return function(g) return g.vars[note] or #g.board:events(g.vars.versions[event] or event) == 0 end
end

-- One for each landing. `after` takes over once it is `done`.
local GOALS = {
  { "Light the lamp, so that your oil lasts. Then pick a chute: sprouts or coal.", done = lit, after = "Pick a chute: sprouts or coal." },
  { "Find the keeper's note on the Unpicker, and the way down.", done = settled("knows_shaft", "shaft_note"), after = "Find the way down." },
  { "Find the cedar pole. It opens the trap, and is a third of the Unpicker.", done = holding "cedar_pole", after = "Rest, shop, and go down by the trap." },
  { "Pick a way on: the Eel Market takes a token, and the Overflow patience." },
  { "Find the keeper's second note, and the way to the Pump House.", done = settled("knows_knot", "knot_note"), after = "Find the way to the Pump House." },
  { "Find the brass hook. It lifts the sluice, and is a third of the Unpicker.", done = holding "brass_hook", after = "Go down by the sluice." },
  { "Find the camphor. The wool on both doors shrinks from it.", done = holding "camphor", after = "Pick a door: the bright Gallery, or the dark Nap." },
  { "Find the keeper's last note, and the way to the Watch Room.", done = settled("knows_rub", "rub_note"), after = "Find the way to the Watch Room." },
  { "Make the Unpicker at the keeper's bench, and go in. There is no coming out.", done = bench_done, after = "Go in to the Moth. There is no coming out." },
  { "Unpick the Moth. Step off the marked cells before its blows land." },
}

-- In place of the third, in a year of frost.
local FROST_GOAL = {
  "Light the lamp. Then ride the hoist home, or find the cedar pole and dare the frost.", done = lit,
  after = "Ride the hoist home, or take the cedar pole to the trap and dare the frost.",
}

campaign "lamplighters" {
  [[The sun stuck at dusk seventy-one years ago. Under the town a lighthouse goes down instead of up, and at the bottom
    the Moth is wrapped around the dawn.

    Every year the Lamplighters' Guild sends a party to see about it. Mr Finch, the clerk, opens the Book of Lamps, coughs into his grey
    scarf, and asks how you spell that.]],
  title = "The Last Lamplighters",
  blurb = "Lead strangers down a lighthouse, to get the dawn back from the Moth.",
  api = 2, version = "1.1", start = "guild_cellar", picture = "title", sight = 7,
  intents = true, ranks = true, trials = true, picks = 3,
  rules = read "rules.txt",
  walks_past = { "item", "event", "creature", "gate" },
  weigh = traces.weigh,
  recruiting = { points = 9, roster = 6, lore = { "lamps", "water", "vermin", "guild" }, kit = { oil_flask = 1, plaster = 1 }, name = names.choose },
  -- The year is rolled.
  daily = { traits = { "references" } },

  money = "pence",
  vars = {
    -- The lantern: what is in it, the turns that a measure lasts, and the turns left of this one.
    oil = 100, burn = 6, wick = 6, gloom = 1, wick_low = false, shuttered = false, match_struck = false, frost = false,
    flask_room = 2, sparing = false, topped_up = false, overflowed = false, gone_out = false, warned = 0,
    pence = 6, depth = 1, region = 1, lamps_lit = 0, pages_read = 0, stepped_off = false, laddered = false, hoisted = false, brimming = false, won = false,
    -- Whom the open event is about, and the last of the party to die.
    subject = false, mourned = "", spared_in = 0,
    -- The company: keys of the lines used, every name given, the lamp scene in play, and a death not yet spoken of, and the purse's best.
    said = " ", named = {}, scene = false, unspoken = false, most_pence = 0,
    -- Remarks on this landing, and when there may be more.
    remarks = 0, spoke_on = 0, next_lull = 6, oil_remarked_on = 0,
    -- This run's version of each set piece, by the id of its first.
    versions = {},
    -- The rules of knacks and relics that have been put into words.
    mentioned = {},
    -- Secrets: whose failing is minded, the turn from which a fight may stir one, and what has been explained.
    minded = false, stirs_from = 0, lamp_explained = false, mind_advised = false,
    -- The relics that have been met, and who passed the last check, if anyone did.
    relics = {}, last_success = false,
    -- The Unpicker.
    knows_shaft = false, knows_knot = false, knows_rub = false, flaws = 0,
    -- The race in the Forcing Beds.
    racing = false, sprouts = 0, stake = 0, race_won = false,
    -- Choices that come back.
    rats = 0, guild = 0, owed = 0, sluice_open = false, grub = "", echo = "", bell_rung = false, boots = "",
    -- The percentage of the Moth that is undone before the party reaches it.
    frayed = 0,
  },
  legacy_vars = {
    lamps = {}, remains = {}, survivors = {}, lately = {}, met = {}, said = {}, dead = {}, pages = 0, rungs = 0,
    last_leader = "", last_cause = "", keeper = "", well = 0, bean = 0, wall_name = "", morning_came = false, guessed_right = false,
    fights_taught = false, tells_taught = false,
  },
  member_vars = {
    friend = false, bond = "", sworn = false,
    ward = false, manner = false, want = false, want_is = "open", deeds = false, remarks = 0, manner_out = false, want_out = false, bond_out = false,
  },

  goal = function(g)
    local goal = g.vars.frost and g.vars.depth == 3 and not g.secret and FROST_GOAL or GOALS[g.vars.depth]
    local done = goal.done and g.board and goal.done(g)
    if g.board and g.board.vars.unmapped then return (done and "" or "Find the keeper's second note. ") .. drips.trail(g) end
    return done and goal.after or goal[1]
  end,
  status = function(g)
    local vars = g.vars
    local flasks = g:count("oil_flask")
    local spare = flasks > 0 and " +" .. flasks .. (flasks > 1 and " flasks" or " flask") or ""
    local rate = burning.pace(g)
    if vars.shuttered then rate = rate .. ", shuttered" end
    return ("Oil %d%s%s  Pence %d  Landing %d of %d  A %s year"):format(vars.oil, spare, rate, vars.pence, vars.depth, LANDINGS, g.options.difficulty)
  end,
  score = function(g)
    local tally = g.tally
    local score = 100 * g.vars.depth + 50 * g.vars.lamps_lit + 10 * (tally.successes + tally.puzzles) + 5 * (tally.kills + tally.partials)
    if g.vars.won then score = score + 1000 + 100 * #g.party + 2 * g.vars.oil end
    return score * year.of(g).pay
  end,
  points = wages.points,
  records = {
    deepest = { "Deepest landing" },
    lamps = { "Most lamps lit" },
    quickest = { "Quickest dawn", rank = "low", unit = "turns" },
  },

  secret = {
    "Far below, something turns over in its sleep. The lantern stands up straight, and so does everybody else.",
    code = "rise and shine", set = { oil = 100, burn = 30, frayed = 45 }, give = { cordial = 4 },
    run = function(g)
      for _, member in ipairs(g.party) do arrivals.stiffen(member) end
      lantern.trim(g)
    end,
  },

  on_roll = hooks.all("on_roll", function(g, c)
    -- The Guild does turn some people away.
    c.member.max_hp = math.max(c.member.max_hp, 7)
    c.member.hp = c.member.max_hp
  end),
  on_roster = veterans.offer,
  on_start = hooks.all("on_start", function(g)
    year.temper(g)
    g.vars.burn, g.vars.frost = year.of(g).burn, frost.lies(g)
    if year.of(g).news then g:say(year.of(g).news, "hint") end
    traces.send_off(g)
    versions.draw(g)
  end),
  on_join = hooks.all("on_join"),
  on_arrive = hooks.all("on_arrive", function(g, c)
    local board = g.board
    g.vars.depth, g.vars.region = board.vars.depth, math.min(math.ceil(board.vars.depth / 3), 3)
    g.display.map = not board.vars.unmapped or g:has_trait("chalk")
    if c.first then
      g:record("deepest", board.vars.depth)
      traces.lay(g)
      versions.lay(g)
      signs.lay(g)
      ladder.announce(g)
      frost.warn(g)
      arrivals.relieve(g)
    end
  end),
  on_turn = hooks.all("on_turn", function(g, c)
    burning.turn(g, c)
    if g.vars.depth == 1 then fighting.teach(g) end
  end),
  on_kill = hooks.all("on_kill", lantern.render),
  on_check = hooks.all("on_check"),
  on_hit = hooks.all("on_hit"),
  on_hurt = hooks.all("on_hurt"),
  on_level = hooks.all("on_level"),
  on_talk = hooks.all("on_talk"),
  adjust_check = hooks.adjust_check(),
  -- A rescue that costs nothing comes before one that spends a relic.
  on_dying = hooks.all("on_dying", rescues.spare),
  on_death = hooks.all("on_death"),
  on_end = hooks.all("on_end", function(g, c)
    g.vars.won = c.won
    if c.ending == "good_morning" then g.legacy.vars.morning_came = true end
    if c.won then g:record("quickest", g.turn) end
    wages.itemise(g)
    versions.remember(g)
    ladder.lengthen(g)
    traces.leave(g)
    veterans.enlist(g, c.ending)
  end),
}

option "difficulty" {
  "What sort of year is it? In a mild one oil lasts and the stairs are quieter. A bitter one pays best.",
  values = { "mild", "raw", "bitter" }, default = "raw", trait = "almanac",
}

require "stats"
require "people"
require "skills"
require "items"
require "tiles"
require "boards"
require "voice"
require "conditions"
require "creatures.cellars"
require "creatures.cisterns"
require "creatures.lenses"
require "moth"
require "unpicker"
require "race"
require "maze"
require "lamps"
require "endings"
require "traits"
require "locks"
require "versions.parts"
require "versions.notes"
require "versions.benches"
require "versions.locks"
require "talkers"
require "builds.finds"
require "events.threshold"
require "events.cellars"
require "events.cisterns"
require "events.backwaters"
require "events.lenses"
require "events.company"
require "events.threads"

require "art.places"
require "art.signs"
require "art.items"
require "art.cellars"
require "art.cisterns"
require "art.lenses"

require "tests.lantern"
require "tests.set_pieces"
require "tests.fights"
require "tests.moth"
require "tests.legacy"
require "tests.events"
require "tests.versions"
require "tests.ways"
require "tests.checks"
require "tests.builds"
require "tests.people"
require "tests.secrets"
require "tests.years"
require "tests.fairness"
