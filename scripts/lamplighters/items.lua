-- Everything that can be carried, but for the Unpicker and its parts, relics and food.
local lantern = require "lib.lantern"
local story = require "lib.story"

item "oil_flask" {
  "Guild issue. Thirty measures, less the five that the storeman had. Thrown, it covers a good deal of floor.",
  name = "flask of oil", type = "oil", glyph = "!", color = "amber", consumed = true, radius = 2, leaves = "spill",
  price = 6, detail = "25 oil", found = lantern.stow,
  useful = function(g) return g.vars.oil <= 60 end,
  use = function(g)
    if g.vars.oil > 90 then g:refuse("The lantern is as good as full.") end
    lantern.refill(g)
  end,
}
item "candle_end" {
  "Somebody's last inch. It goes straight into the lantern.",
  type = "oil", glyph = ",", color = "amber", weight = 0, found = { "It goes into the lantern.", remove = true, run = story.oil(8) },
}
item "purse" {
  "Lighter than its owner let on.",
  name = "lost purse", type = "money", glyph = "$", color = "gold", weight = 0,
  found = { remove = true, run = function(g) story.pay(g, g:roll("1d3+1")) end },
}
item "market_token" { "A fish on one side. On the other, the rest of the fish.", name = "market token", type = "key", weight = 0 }
item "wet_parcel" { "For the Optician, the Lenses. It ticks when it thinks nobody is listening.", name = "wet parcel", type = "parcel" }

item "ladder_rung" { "The one that everybody slipped on.", type = "weapon", weight = 2, damage = "1d4+1", price = 3 }
item "flue_brush" { "Black at one end, and soon at both.", type = "weapon", weight = 1, damage = "1d3+1", aim = 1, price = 3 }
item "snuffer" { "A brass cone on a stick. It puts out other things too.", type = "weapon", weight = 1, damage = "1d3+1", price = 3 }
item "steel_rule" { "Eighteen inches, all of them edge.", type = "weapon", weight = 1, damage = "1d3+1", aim = 1, price = 3 }
item "warming_pan" { "Rings like a dinner gong.", type = "weapon", weight = 2, damage = "1d4+1", aim = -1, price = 3 }
item "window_cane" { "Long enough for a first-floor sleeper.", type = "weapon", weight = 1, damage = "1d4", range = 2, price = 3 }
item "poker" { "It has settled a number of fires and one will.", type = "weapon", weight = 2, damage = "1d6+1", price = 6 }
item "coal_shovel" { "Worn to a razor by forty winters.", type = "weapon", damage = "1d6+2", aim = -1, bonus = { strength = 1 }, price = 6 }
item "shears" { "Not to be used on paper.", name = "pair of shears", type = "weapon", weight = 1, damage = "1d6", aim = 1, price = 6 }
item "eel_spear" { "Five prongs, because eels argue.", type = "weapon", weight = 2, damage = "1d8+1", aim = 1, range = 2, price = 9 }
item "stopcock_key" { "A yard of iron with a square hole in it.", type = "weapon", damage = "2d4+2", aim = -1, price = 9 }
item "glass_sabre" { "An offcut from the great lens. Hold the taped end.", type = "weapon", weight = 2, damage = "1d10+1", aim = 1, price = 14 }
item "pendulum" { "It still wants to keep time.", type = "weapon", weight = 4, damage = "2d6+1", aim = -1, price = 15 }

item "oilskin" { "Stands up by itself.", type = "armour", weight = 2, armour = 1, price = 3 }
item "tea_tray" { "A view of the harbour at noon, on two straps.", type = "armour", weight = 2, armour = 2, price = 7 }
item "stokers_apron" {
  "Leather, where it isn't burn.",
  name = "stoker's apron", type = "armour", weight = 3, armour = 2, bonus = { constitution = 1 }, price = 6,
}
item "eelskin_coat" { "Blows slide off it. So do chairs.", type = "armour", weight = 2, armour = 3, price = 10 }
item "diving_collar" { "The helmet is elsewhere, with the diver.", type = "armour", armour = 5, bonus = { dexterity = -2 }, price = 12 }
item "felt_coat" { "An inch thick, and slightly alive.", type = "armour", weight = 3, armour = 4, price = 13 }
item "monocle_mail" {
  "Nine hundred lenses on wire. The wearer looks a long way off.",
  name = "shirt of monocles", type = "armour", weight = 4, armour = 6, price = 18,
}

item "spectacles" { "Somebody else's, but they help.", name = "pair of spectacles", type = "charm", bonus = { intelligence = 2 } }
item "hot_brick" { "In a sock. It has not cooled since the dusk.", type = "charm", bonus = { constitution = 2, vitality = 1 } }
item "chapel_badge" { "A yellow half-circle, and the word SOON.", type = "charm", weight = 0, bonus = { willpower = 2 } }
item "rat_ring" { "Plaited from whiskers, freely given.", name = "whisker ring", type = "charm", weight = 0, bonus = { dexterity = 2 } }
item "mourning_band" { "It makes the wearer think twice.", type = "charm", weight = 0, armour = 1, bonus = { wisdom = 2 } }
item "truss" { "Undignified, and worth two men.", type = "charm", bonus = { strength = 2, endurance = 1 } }
item "pressed_daisy" { "Shut. It has been waiting to open.", type = "charm", weight = 0, armour = 1, bonus = { spirit = 3 } }
item "grey_mitten" { "A child's. Nothing down here will bite it.", type = "charm", weight = 0, armour = 2 }

item "jemmy" { "A key to most things.", type = "tool", weight = 2, bonus = { strength = 1 } }
item "rope" { "Forty feet, in three opinions.", name = "coil of rope", type = "tool", weight = 2, bonus = { endurance = 1 }, price = 4 }
item "hairpins" { "Bent in ways that hair never needs.", name = "card of hairpins", type = "tool", weight = 0, bonus = { dexterity = 1 } }
item "rule_book" { "The Guild's, with the cruel parts thumbed.", type = "tool", bonus = { knowledge = 2 } }
item "tuning_fork" { "Gives the note that the first blackbird used.", type = "tool", weight = 0, bonus = { spirit = 2, wisdom = 1 } }
item "cork_belt" { "Property of a ship.", type = "tool", bonus = { vitality = 2 }, price = 4 }
item "loupe" { "Makes small troubles large enough to deal with.", type = "tool", weight = 0, bonus = { intelligence = 1 } }

item "plaster" { "Mustard. It gives the wound something to think about.", type = "potion", weight = 0, heal = "1d4+3", color = "white", price = 3 }
item "cordial" { "Cures eleven things, by the label.", name = "bottle of cordial", type = "potion", heal = "2d6+6", price = 6 }
item "cold_tea" {
  "Stewed since before you were born. There is enough to go round.",
  name = "can of tea", type = "potion", color = "brown",
  useful = function(g) return g.leader ~= nil and g.leader.fatigue >= 50 end,
  use = { "It goes round twice.", heal_all = 3, run = function(g)
    for _, member in ipairs(g.party) do member.fatigue = 0 end
  end },
}
item "gin" {
  "For external use, it says, without conviction.",
  name = "nip of gin", type = "potion", color = "cyan", use = { boost = { damage = 3, wisdom = -3 }, lasts = 25 },
  price = 3, detail = "harder blows, briefly",
}

item "squib" {
  "Left over from the last Midsummer. Thrown, it sets light to everything within a step of where it lands.",
  type = "firework", glyph = "!", color = "red", weight = 0, consumed = true, damage = "2d4+3", radius = 1, inflicts = "burning",
  price = 4, detail = "thrown: fire",
}
item "mothball" {
  "Thrown, it stops everything within a step of where it lands, to regret having a nose.",
  type = "firework", glyph = "!", color = "white", weight = 0, consumed = true, radius = 1, inflicts = "stunned",
  price = 4, detail = "thrown: stuns",
}
