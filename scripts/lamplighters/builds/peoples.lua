-- The rule that each people has to itself.
local beasts = require "lib.beasts"
local blows = require "builds.blows"
local food = require "builds.food"
local lantern = require "lib.lantern"
local powers = require "builds.powers"

local SCRAP_OIL = 4
local STOKE_OIL = 5
local TALLOW_OIL, TALLOW_HEALTH, SHORTEST_TALLOW = 12, 2, 6

local function with_a(race) return function(g) return g:anyone(race) ~= nil end end

---The cheapest weapon or armour that nobody is using.
local function cheapest_spare(g)
  local cheapest
  for _, thing in ipairs(g.inventory) do
    local spare = (thing.type == "weapon" or thing.type == "armour") and thing.price and not thing.holder
    if spare and (not cheapest or thing.price < cheapest.price) then cheapest = thing end
  end
  return cheapest
end

verb "scrap" {
  words = "scrap", patterns = "scrap {held}", when = with_a("townie"), order = true,
  help = "Have a townie make oil of a spare weapon or armour",
  useful = function(g) return g.vars.oil <= 30 and cheapest_spare(g) ~= nil and #beasts.in_sight(g) == 0 end,
  run = function(g, c)
    local thing = c.held or cheapest_spare(g)
    if not thing then g:refuse("There is no spare weapon or armour to scrap.") end
    if thing.type == "tool" then g:refuse("That is a tool, and nobody ever polished it. It takes a weapon or armour.") end
    if thing.type ~= "weapon" and thing.type ~= "armour" or not thing.price then g:refuse("Only ordinary weapons and armour can be scrapped.") end
    if thing.holder then g:refuse(thing.holder.name .. " is using that.") end
    if g.vars.oil > 90 then g:refuse("The lantern is as good as full.") end
    local oil = SCRAP_OIL + math.floor(thing.price / 2)
    g:say(("%s wrings years of polish out of %s."):format(g:anyone("townie").name, thing.the))
    thing:remove()
    lantern.pour(g, oil)
  end,
}

powers.endow("mudlark", {
  name = "the wet",
  on_hit = function(g, c, it)
    local creature = g.self
    if not blows.stands(creature) or not (blows.is_wet(g, creature) or blows.is(creature, "slithering")) then return end
    it.mention("{owner} grew up fighting on wet floors, and hits double.")
    blows.add(g, creature, c.damage, it.source)
  end,
})

local function coldest_clinker(g)
  local coldest
  for _, member in ipairs(g.party) do
    if member.race == "clinker" and (not coldest or member.hp * coldest.max_hp < coldest.hp * member.max_hp) then coldest = member end
  end
  return coldest
end

verb "stoke" {
  words = "stoke", patterns = { "stoke {clinker:member}" }, when = with_a("clinker"), order = true,
  help = "Give a clinker " .. STOKE_OIL .. " oil, for half their health back",
  useful = function(g)
    local clinker = coldest_clinker(g)
    return g.vars.oil > 40 and 5 * clinker.hp <= 2 * clinker.max_hp
  end,
  run = function(g, c)
    local clinker = c.clinker or coldest_clinker(g)
    if clinker.race ~= "clinker" then g:refuse(clinker.name .. " does not run on oil.") end
    if clinker.hp == clinker.max_hp then g:refuse(clinker.name .. " is drawing nicely as it is.") end
    if g.vars.oil < STOKE_OIL then g:refuse("There is not enough in the lantern.") end
    g:say(clinker.name .. " takes a pull at the lantern, and begins to tick.")
    clinker:heal(math.ceil(clinker.max_hp / 2))
    lantern.pour(g, -STOKE_OIL)
  end,
}

powers.endow("owler", {
  on_try = function(g, roll, it)
    if not lantern.is_low(g) then return end
    it.say("With the glare off, {owner} can see properly: +3.")
    roll.total = roll.total + 3
  end,
})

powers.endow("tallow", { party = {
  on_low_oil = function(g, _, it)
    if g.vars.oil > 10 then return end
    local tallest = it.owner
    for _, member in ipairs(g.party) do
      if member.race == "tallow" and member.max_hp > tallest.max_hp then tallest = member end
    end
    if tallest.max_hp - TALLOW_HEALTH < SHORTEST_TALLOW or not it.once() then return end
    tallest.max_hp, g.vars.oil = tallest.max_hp - TALLOW_HEALTH, g.vars.oil + TALLOW_OIL
    g:say(("%s burns down an inch: oil +%d, and %d health gone for good."):format(tallest.name, TALLOW_OIL, TALLOW_HEALTH), "danger")
  end,
} })

verb "whistle" {
  when = with_a("rat"), order = true, help = "Pay the rats some food to bite every enemy in sight",
  useful = function(g) return food.enough_for(g, 0) ~= nil and #beasts.in_sight(g) > 2 end,
  run = function(g)
    local enemies, fee = beasts.in_sight(g), food.enough_for(g, 0)
    if #enemies == 0 then g:refuse("There is no enemy in sight.") end
    if not fee then g:refuse("The cousins do not come out for less than a crust.") end
    local bite = 2 + 3 * g.vars.region
    g:take(fee.id)
    g:say(("%s holds up the %s. The cousins come out."):format(g:anyone("rat").name, g:info("item", fee.id).name), "good")
    for _, creature in ipairs(enemies) do blows.add(g, creature, bite, "the cousins") end
  end,
}
