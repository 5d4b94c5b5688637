-- The lantern holds the oil, and sets how far the party sees.
local dark = require "lib.dark"
local powers = require "builds.powers"

local lantern = {}

local FULL, FLASK = 100, 25
local LOW, VERY_LOW = 40, 25
-- Less than any trader asks.
local RATS_PRICE = 2

-- From bright to out. `prowl` is the chance, at each measure, that something comes looking.
local GLOOMS = {
  { least = 41, sight = 7, prowl = 0 },
  { least = 26, sight = 5, prowl = 0, news = "The flame settles, and the walls come in." },
  { least = 11, sight = 3, prowl = 7, news = "The flame turns blue. Just outside the light, something keeps pace." },
  { least = 1, sight = 2, prowl = 15, news = "The lantern is down to a bead. You can hear them not breathing." },
  { least = 0, sight = 1, prowl = 30, news = "The lantern goes out. Things start up the stairs." },
}
local COLD = " In twenty steps the cold will leave everybody one blow from death."

---Empties a flask, which has been taken from the pack, into the lantern.
function lantern.refill(g)
  lantern.pour(g, FLASK)
  powers.signal(g, "on_flask")
end

---Relights a lantern that is out, and empties into it any flasks that the pack has no room for. After one spill, a flask that would not half go in is sold.
function lantern.stow(g)
  if g.vars.oil == 0 then lantern.trim(g) end
  local room = g.vars.flask_room
  local extra = g:count("oil_flask") - room
  local fitting = math.floor((FULL - g.vars.oil) / FLASK + 0.5)
  g.vars.brimming = extra > fitting
  if extra <= 0 then return end
  g:take("oil_flask", extra)
  local poured = g.vars.overflowed and math.min(extra, fitting) or extra
  if poured > 0 then
    local spills = g.vars.oil + poured * FLASK > FULL and not g.vars.overflowed
    g.vars.overflowed = g.vars.overflowed or spills
    g:say(("The pack holds only %d flasks. The rest goes in the lantern%s."):format(room, spills and ", and over your boots" or ""), spills and "bad" or nil)
    for _ = 1, poured do lantern.refill(g) end
  end
  if poured < extra then
    local price = (extra - poured) * RATS_PRICE
    g.vars.pence = g.vars.pence + price
    g:say(("There is no room for more oil. A rat gives you %d pence for it."):format(price))
  end
end

-- A party that set out before there was a limit keeps room for what it has.
migration "flask_room" { run = function(g) g.vars.flask_room = math.max(g.vars.flask_room, g:count("oil_flask")) end }

---Refills a lantern that is running low, unless the party is sparing its flasks. Returns whether it did.
local function top_up(g)
  if g.vars.oil > LOW or g.vars.sparing or g:take("oil_flask") == 0 then return false end
  g.vars.oil = math.max(g.vars.oil, 0)
  g:say(g.vars.topped_up and "In goes a flask." or "In goes a flask. `spare` would keep them in the pack.")
  g.vars.topped_up = true
  lantern.refill(g)
  return true
end

---Brings sight into line with the oil, and says so when it shrinks. An outcome goes on after killing the last member, who can pour no flask.
function lantern.trim(g)
  if not g.leader then return end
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
    local news = oil == 0 and vars.gone_out and "The lantern goes out again." or GLOOMS[gloom].news
    if oil == 0 and not vars.gone_out and dark.is_cold(g) then news = news .. COLD end
    g:say(news .. (g:has("oil_flask") and " (`use oil` refills it.)" or ""), "danger")
    if oil <= VERY_LOW then g:interrupt() end
    if oil == 0 then
      vars.oil, vars.gone_out = 0, true
      dark.close_in(g)
    end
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

---The chance, at each measure, that something comes looking.
---@return integer
function lantern.peril(g) return GLOOMS[g.vars.gloom].prowl end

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

---With the right trait, what the party kills goes into the lantern.
function lantern.render(g)
  if g.self.type == "beast" and g:has_trait("dripping_pan") then lantern.pour(g, 3) end
end

return lantern
