-- The lantern is the clock: it burns oil, sets the party's sight, and keeps things off.
local powers = require "builds.powers"

local lantern = {}

local FULL, FLASK = 100, 25
local LOW, VERY_LOW = 40, 25
local MOST_PROWLERS = 4
-- How many times faster oil goes on a landing whose lamp is cold, and on one whose lamp was lit only this year. It keeps an early run short.
local UNAIDED, NEWLY_LIT = 4, 2
-- And how many times faster in the Cisterns, until some lamp has burnt for a year. However well a first party does, that ends its run.
local FROZEN = 12
-- With the lantern out, the cold bites every so many turns, and takes all health in so many bites. A lost run should not drag on.
local CHILL_EVERY, CHILLS = 2, 10
-- What comes looking in each region, as often as it is listed. The first of each lives only in the dark.
local PROWLERS = {
  { "smut", "smut", "smut", "dripping" },
  { "damp", "damp", "smut", "smut", "heron", "mangle", "mangle", "bailiff", "bailiff", "dripping" },
  { "long_shadow", "long_shadow", "miller" },
}

---@class Year
---@field burn number Turns that one measure of oil lasts.
---@field crowd number Scales the Moth.
---@field stragglers integer The percentage of groups that have one creature more.
---@field pay number Scales score and legacy points.
---@field news string What the party is told of it.
local YEARS = {
  mild = {
    burn = 4.5, crowd = 0.9, stragglers = 0, pay = 0.8, news = "It is a mild year: oil lasts longer, the stairs are quiet, and the Guild pays less.",
  },
  raw = { burn = 4, crowd = 1, stragglers = 15, pay = 1, news = "It is a raw year, which is the usual kind." },
  bitter = {
    burn = 3.5, crowd = 1.2, stragglers = 60, pay = 1.3, news = "It is a bitter year: oil goes sooner, the stairs are busy, and the Guild pays well.",
  },
}

-- From bright to out. `prowl` is the chance, at each measure, that something comes looking.
local GLOOMS = {
  { least = 41, sight = 7, prowl = 0 },
  { least = 26, sight = 5, prowl = 0, news = "The flame settles lower, and the walls come in a little." },
  { least = 11, sight = 3, prowl = 7, news = "The flame turns blue. Just outside the light, something keeps pace." },
  { least = 1, sight = 2, prowl = 15, news = "The lantern is down to a bead. You can hear them not breathing." },
  { least = 0, sight = 1, prowl = 30, news = "The lantern goes out. In twenty steps the cold will have everybody's health. Things start up the stairs." },
}

---The run's difficulty, as figures.
---@return Year
function lantern.year(g) return YEARS[g.options.difficulty] end

---Empties a flask, which has been taken from the pack, into the lantern.
function lantern.refill(g)
  lantern.pour(g, FLASK)
  powers.signal(g, "on_flask")
end

---Refills a lantern that is running low, unless the party is sparing its flasks. Returns whether it did.
local function top_up(g)
  if g.vars.oil > LOW or g.vars.sparing or g:take("oil_flask") == 0 then return false end
  g.vars.oil = math.max(g.vars.oil, 0)
  g:say(g.vars.topped_up and "In goes a flask." or "{leader} empties a flask into the lantern, unasked. `spare` would keep them in the pack.")
  g.vars.topped_up = true
  lantern.refill(g)
  return true
end

---Everything that has been keeping its distance comes at once.
local function go_out(g)
  g.vars.oil, g.vars.gone_out = 0, true
  for _ = 1, g.board and MOST_PROWLERS or 0 do lantern.prowl(g) end
end

---Brings sight into line with the oil, and says so when it shrinks.
function lantern.trim(g)
  local vars = g.vars
  if top_up(g) then return end
  if vars.oil <= 0 and not vars.match_struck and g:has_trait("last_match") then
    g:say("The flame dies. {leader} finds the last match, and the dregs under the wick. Oil +35.", "good")
    vars.oil, vars.match_struck = 35, true
  end
  if vars.oil <= VERY_LOW then powers.signal(g, "on_low_oil") end
  local oil, gloom = math.max(0, math.min(FULL, vars.oil)), 1
  while oil < GLOOMS[gloom].least do gloom = gloom + 1 end
  -- A flame that hovers at one mark is news only once.
  if gloom > vars.gloom and (gloom ~= vars.warned or oil == 0) then
    vars.warned = gloom
    g:say((oil == 0 and vars.gone_out and "The lantern goes out again." or GLOOMS[gloom].news) .. (g:has("oil_flask") and " (`use oil` refills it.)" or ""), "danger")
    g:interrupt()
    if oil == 0 then go_out(g) end
  end
  vars.oil, vars.gloom, vars.warned = oil, gloom, gloom < vars.warned - 1 and 0 or vars.warned
  g.display.sight = math.min(GLOOMS[gloom].sight, vars.shuttered and 1 or vars.wick_low and 3 or FULL)
end

---Whether any light gets out of it.
---@return boolean
function lantern.shines(g) return g.vars.oil > 0 and not g.vars.shuttered end

---Whether it gives enough light to trouble what lives in the dark.
---@return boolean
function lantern.is_bright(g) return g.vars.gloom <= 2 and not g.vars.shuttered end

---Whether it is down to where sight first shrinks.
---@return boolean
function lantern.is_low(g) return g.vars.oil <= LOW end

---Takes a little oil, or with a negative amount gives it, without a word.
---@param amount integer
function lantern.sip(g, amount)
  g.vars.oil = g.vars.oil - amount
  lantern.trim(g)
end

---Adds or spills oil, and says how much.
---@param amount integer
function lantern.pour(g, amount)
  local vars = g.vars
  amount = math.max(-vars.oil, math.min(FULL - vars.oil, amount))
  if amount ~= 0 then g:say(("Oil %+d."):format(amount), amount > 0 and "good" or "bad") end
  vars.oil = vars.oil + amount
  lantern.trim(g)
end

---Sends something looking for the party.
function lantern.prowl(g)
  local abroad = 0
  for _, creature in ipairs(g.board:creatures()) do abroad = abroad + (creature.vars.prowling and 1 or 0) end
  -- With no light at all, worse comes up from below.
  local region = math.max(g.vars.region, g.vars.oil == 0 and 2 or 1)
  local prowler = abroad < MOST_PROWLERS and g:spawn(g:pick(PROWLERS[region]))
  if prowler then prowler.alert, prowler.vars.prowling = 40, true end
end

---How many times faster than usual oil goes here.
---@return integer
function lantern.rate(g)
  if lantern.frozen(g) then return FROZEN end
  local vars = g.board and g.board.vars
  if not vars or vars.lit and not vars.newly_lit or g.secret or g:has_trait("reflector") then return 1 end
  return vars.lit and NEWLY_LIT or UNAIDED
end

---A few words for the status line, on how the oil is going.
---@return string
function lantern.pace(g)
  if g.vars.oil == 0 then return ", and the cold is biting" end
  local rate = lantern.rate(g)
  return rate == FROZEN and ", freezing" or rate == UNAIDED and ", going fast" or ""
end

local function rests_free(g)
  local rest = { free = false }
  powers.signal(g, "on_rest", rest)
  return rest.free
end

---Whether the party has gone deeper than any lamp has yet thawed.
---@return boolean
function lantern.frozen(g) return g.vars.frost and g.vars.region == 2 and not g.secret end

---Whether this year begins with frost in the Cisterns.
---@return boolean
function lantern.finds_frost(g) return next(g.legacy.vars.lamps) == nil and not (g.daily or g:has_trait("reflector")) end

---Says so on the last landing above the frost.
function lantern.warn_of_frost(g)
  if not g.vars.frost or g.secret or g.vars.depth ~= 3 then return end
  g:say([[Frost is coming up round the trap. Until a lamp has burnt up here for a year, oil will go like water below it. Whoever rides the
    hoist home is paid, and can be hired again.]], "danger")
end

---With no flame, everyone loses a share of their health. It kills nobody, but leaves little for what comes to do.
local function chill(g)
  local halved = false
  for _, member in ipairs(g.party) do
    local hale = 2 * member.hp > member.max_hp
    member.hp = member.hp - math.ceil(member.max_hp / CHILLS)
    halved = halved or hale and 2 * member.hp <= member.max_hp
  end
  if not halved or g.board.vars.chilled then return end
  g.board.vars.chilled = true
  g:say("The cold has had half, and is going on to the rest. Only oil will stop it.", "danger")
  g:interrupt()
end

---One turn's burning. Sitting still in the cold takes a higher flame.
function lantern.burn(g, c)
  if c.action == "rest" and rests_free(g) then return end
  local vars = g.vars
  if vars.oil == 0 and g.turn % CHILL_EVERY == 0 and g.board.id ~= "lantern_room" then chill(g) end
  local rate = lantern.rate(g)
  local wick = vars.wick - rate - (c.action == "rest" and not g:has_trait("tea_cosy") and 1 or 0)
  if wick > 0 then
    vars.wick = wick
    return
  end
  local measure = vars.burn * (vars.wick_low and 2 or 1)
  local burnt = math.floor(-wick / measure) + 1
  vars.wick, vars.oil = wick + burnt * measure, vars.oil - burnt
  if vars.oil <= LOW then powers.signal(g, "on_low_measure") end
  lantern.trim(g)
  local chance = GLOOMS[vars.gloom].prowl
  if chance > 0 and g:chance(chance) and not (vars.oil > 0 and g:anyone("night_watch")) then lantern.prowl(g) end
end

---With the right trait, what the party kills goes into the lantern.
function lantern.render(g)
  if g.self.type == "beast" and g:has_trait("dripping_pan") then lantern.pour(g, 3) end
end

return lantern
