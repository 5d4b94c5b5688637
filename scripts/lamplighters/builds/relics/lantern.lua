-- Relics of oil and light. Some want the lantern kept full, and some want it kept low.
local beasts = require "lib.beasts"
local blows = require "builds.blows"
local dark = require "lib.dark"
local lantern = require "lib.lantern"
local powers = require "builds.powers"

local relic = powers.declare_relic

local FLASH_RANGE = 3

relic "penny_slot" {
  "At 25 oil the lantern starts on your pence: 3 oil for each.",
  on_low_oil = function(g, _, it)
    local vars = g.vars
    local pence = math.min(vars.pence, math.ceil((26 - vars.oil) / 3))
    if pence == 0 then return end
    it.mention("A penny drops in the slot, and the flame picks up.")
    vars.pence, vars.oil = vars.pence - pence, vars.oil + 3 * pence
  end,
}

relic "blue_chimney" {
  "At 40 oil or less, the lantern burns half as fast.",
  on_low_measure = function(g, _, it)
    it.mention("The blue chimney draws the flame out thin.")
    g.vars.wick = g.vars.wick + g.vars.burn
  end,
}

relic "burglars_mask" {
  "At 40 oil or less, or shuttered, everyone's blows do half as much again.",
  name = "burglar's mask",
  on_hit = function(g, c, it)
    if not (lantern.is_low(g) or g.vars.shuttered) or not blows.stands(g.self) then return end
    it.mention("In this light, and that mask, it never sees the blow.")
    blows.add(g, g.self, c.damage / 2, it.source)
  end,
}

relic "burning_glass" {
  "Over 60 oil, the first blow at each enemy sets it alight.",
  on_hit = function(g, _, it)
    if g.vars.oil <= 60 or g.vars.shuttered or not blows.first(g.self, "glassed") then return end
    it.mention("The burning glass puts a white dot on it.")
    g.self:inflict("burning")
  end,
}

relic "toasting_fork" {
  "Whatever dies alight gives 5 oil.",
  on_kill = function(g, _, it)
    if not blows.is(g.self, "burning") then return end
    it.mention("You hold it over the lantern on the toasting fork.")
    lantern.pour(g, 5)
  end,
}

relic "nightcap" {
  "Resting burns no oil, but once a landing the snoring brings something.",
  on_rest = function(g, c, it)
    c.free = true
    it.mention("The nightcap goes over the lantern, and it sleeps too.")
    if not (g:chance(15) and it.once()) then return end
    g:say("Something has heard the snoring.", "danger")
    dark.prowl(g)
  end,
}

relic "flash_powder" {
  "Once a landing, `flash` stuns every enemy within three steps, for two turns.",
  name = "tin of flash powder", on = { use = { "The word for that is `flash`.", refuse = true } },
}

local function dazzled(g)
  local near = {}
  for _, creature in ipairs(beasts.in_sight(g)) do
    if creature.distance <= FLASH_RANGE then near[#near + 1] = creature end
  end
  return near
end

verb "flash" {
  when = function(g) return g:has("flash_powder") end, order = true, help = "Stun every enemy within three steps, once a landing",
  useful = function(g) return not g.board.vars.flashed and #dazzled(g) > 1 end,
  run = function(g)
    local near = dazzled(g)
    if g.board.vars.flashed then g:refuse("The tin will not have dried out until the next landing.") end
    if #near == 0 then g:refuse("There is no enemy within three steps.") end
    g.board.vars.flashed = true
    g:say("{member} tells everybody to watch the birdie.", "good")
    for _, creature in ipairs(near) do creature:inflict("stunned", 2) end
  end,
}
