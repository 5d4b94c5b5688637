-- What can be carried and eaten. The engine's own type, food, is eaten where it is found, so these have another.
local powers = require "builds.powers"

local food = {}

-- The least filling first.
local LARDER = {}

local function wound(member) return member.max_hp - member.hp end

local function worst_hurt(g)
  local worst = g.leader
  for _, member in ipairs(g.party) do
    if wound(member) > 0 and (wound(worst) == 0 or member.hp * worst.max_hp < worst.hp * member.max_hp) then worst = member end
  end
  return worst
end
food.worst_hurt = worst_hurt

local function must_be_hungry(g)
  if wound(worst_hurt(g)) == 0 then g:refuse("Nobody is hurt, and it will keep.") end
end

local function digest(g, dish, member)
  g:say(dish.eaten:format(member.name))
  powers.signal(g, "on_meal", { member = member, health = dish.health })
end

---@param eaten string What is said afterwards, with a %s for who ate it.
local function provision(id, eaten, fields)
  local dish = { id = id, health = fields.heal, eaten = eaten }
  LARDER[#LARDER + 1] = dish
  fields.type, fields.edible, fields.glyph, fields.sprite, fields.color = "provisions", true, "%", "food", fields.color or "#d89850"
  fields.on = { use = { run = must_be_hungry, proceed = true } }
  fields.use = function(g) digest(g, dish, g.member) end
  item(id)(fields)
end

provision("crust", "%s is some time chewing.", { "The heel, which nobody wanted at the time.", heal = 4, price = 2 })
provision("pasty", "%s does not ask what was in it.", { "Still warm, and no longer angry.", heal = 7 })
provision("smoked_eel", "%s gets to the end of the eel.", { "Sold by the yard.", heal = 8, weight = 2, price = 4 })
provision("cheese_rind", "%s has the last word with the cheese.", { "It put up a fight.", name = "wedge of cheese", color = "yellow", heal = 10, weight = 2 })
provision("barley_sugar", "%s glows faintly at the cheek.", {
  "Holds a little light, like a tooth.", name = "twist of barley sugar", heal = 12, color = "orange",
})

---The least filling thing in the pack that gives so much health, or failing that the most filling.
---@param health integer
---@return { id: string, health: integer }?
function food.enough_for(g, health)
  local best
  for _, dish in ipairs(LARDER) do
    if g:has(dish.id) and not (best and best.health >= health) then best = dish end
  end
  return best
end

verb "snack" {
  words = { "eat", "snack" }, order = true, help = "Feed whoever is worst hurt, with what suits the wound",
  run = function(g)
    local member = worst_hurt(g)
    local dish = food.enough_for(g, wound(member))
    if not dish then g:refuse("There is nothing to eat in the pack.") end
    must_be_hungry(g)
    g:take(dish.id)
    member:heal(dish.health)
    digest(g, dish, member)
  end,
}

return food
