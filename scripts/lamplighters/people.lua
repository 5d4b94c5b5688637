-- Who comes to the Guild's door, and what is wrong with them.
local names = require "company.names"

pool "health" { "What a body can spare.", name = "blood" }
pool "stamina" { "Puff, for feats of the body.", name = "wind", capacity = "1d2+1", chance = 6 }
pool "mana" { "A little daylight, kept in the chest.", name = "glim", capacity = "1d2+1", chance = 2 }
pool "psy" { "What it takes to be calm at people.", name = "nerve", capacity = "1d2+1", chance = 2 }

race "townie" {
  "Pale, punctual, and used to making do. Can `scrap` spare arms for oil.",
  weight = 16, stats = { willpower = 1, knowledge = 1 }, skills = "haggle", lore = { guild = 1 },
  knacks = { "regular_customer", "stiff_upper_lip" },
  names = names.townie,
}

race "mudlark" {
  "Raised in the drains. Hits double at anything wet, or slithering in oil.",
  young = 14, old = 50, stats = { dexterity = 2, endurance = 1, strength = -2 }, skills = "swim", lore = { water = 2 },
  knacks = { "low_tide", "slippery_customer" },
  names = names.mudlark,
}

race "clinker" {
  "Gasworks folk, large and warm. `stoke` one with oil to heal them.",
  old = 60, stats = { strength = 2, constitution = 2, dexterity = -2, intelligence = -1 }, hp = 1, skills = "grit",
  knacks = { "red_hot", "boiler_plate" },
  names = names.clinker,
}

race "owler" {
  "Born to the dusk, and all eyes. +3 to checks at 40 oil or less.",
  old = 70, stats = { wisdom = 2, intelligence = 1, vitality = -2 }, skills = "notice", lore = { vermin = 2 },
  knacks = { "stoop", "night_watch" },
  names = names.owler,
}

race "tallow" {
  "Cast by a lonely chandler. Burns down, health for oil, when the lantern is failing.",
  young = 3, old = 40, stats = { willpower = 2, vitality = 1, endurance = -2 }, skills = "render", lore = { lamps = 2 },
  knacks = { "guttering", "topped_up" },
  names = names.tallow,
}

race "rat" {
  "Under the treaty. Can `whistle` up the cousins to bite, and pay them in food.",
  knacks = { "chisel_teeth", "cheek_pouches" },
  young = 2, old = 6, weight = 7, when = function(g) return g:has_trait("rat_treaty") end,
  stats = { dexterity = 4, strength = -3 }, hp = -1, price = -1, skills = { "taste", "creep" }, lore = { vermin = 4 },
  names = names.rat,
}

calling "porter" {
  "Carries the ladder, and anyone on it. Hits hard.",
  stats = { strength = 2, endurance = 1 }, hp = 2, pools = { stamina = "1d2+1" }, kit = { "ladder_rung", "oilskin" },
  skills = { "heave", "clout" }, learns = { "loom", "barge", "brace", "temper", "about_turn" },
  knacks = { "brute_force", "wide_load", "warmed_up", "firemans_lift", "hard_school" },
}

calling "sweep" {
  "Goes up things, through things, and off with things. Rarely misses.",
  stats = { dexterity = 2, wisdom = 1 }, pools = { stamina = "1d2+1" }, kit = "flue_brush",
  skills = { "climb", "creep", "trip" }, learns = { "filch", "clout", "fetch_down", "soot_fall", "peashot" },
  knacks = { "the_thin_way", "first_up", "face_full_of_soot", "perks", "misspent_youth" },
}

calling "wickman" {
  "Keeps a little daylight in the chest, and coughs it at things. Ranged.",
  stats = { intelligence = 2, willpower = 1 }, pools = { mana = "1d2+2" }, position = "back", kit = "snuffer", lore = { lamps = 2 },
  skills = { "kindle", "tinker", "reason" }, learns = { "flare", "sear", "sunspot", "plumb", "temper" },
  knacks = { "slow_match", "second_hand_light", "hot_spot", "last_drop", "evening_classes" },
}

calling "copyist" {
  "Has copied out every rule, and remembers the useful ones. Stuns.",
  stats = { knowledge = 2, intelligence = 1 }, hp = -1, pools = { psy = "1d2+1" }, kit = { "steel_rule", "plaster" }, lore = { guild = 2 }, position = "back",
  skills = { "recall", "cite" }, learns = { "size_up", "stitch", "blot", "lull", "tack" },
  knacks = { "by_the_book", "fair_copy", "small_print", "prompter", "wide_reading" },
}

calling "nurse" {
  "Has seen worse, and says so. Heals.",
  stats = { wisdom = 2, knowledge = 1 }, pools = { psy = "1d2+2" }, kit = "warming_pan", position = "back",
  skills = { "stitch", "coax", "judge" }, learns = { "lull", "size_up", "liniment", "blot", "cite" },
  knacks = { "ward_round", "up_you_get", "invalid_cookery", "kindest_thing", "chapel_upbringing" },
}

calling "knocker" {
  "Wakes people for the morning. Third generation idle. Ranged.",
  stats = { endurance = 2, spirit = 2 }, hp = 1, pools = { stamina = "1d2+2" }, kit = "window_cane", position = "back",
  skills = { "peashot", "sing", "insist" }, learns = { "rouse", "loom", "rattle", "trip", "fetch_down" },
  knacks = { "long_arm", "rude_awakening", "bright_and_early", "knock_again", "chapel_upbringing" },
}

calling "darner" {
  "Knows wool, and what eats it.",
  weight = 8, when = function(g) return g:has_trait("darning_circle") end,
  stats = { dexterity = 1, knowledge = 1, willpower = 1 }, pools = { psy = "1d2+2" }, kit = { "shears", "mothball" }, lore = { vermin = 3 },
  skills = { "stitch", "tinker", "unravel" }, learns = { "tack", "lull", "liniment", "size_up", "cite" },
  knacks = { "loose_end", "rag_bag", "dropped_stitch", "invisible_mending", "misspent_youth" },
}

-- A save from 1.0.0 has no ranks. These are the callings of that release that stand behind.
migration "ranks" {
  run = function(g)
    local behind = { wickman = true, copyist = true, nurse = true, knocker = true }
    for _, member in ipairs(g.party) do member.position = behind[member.calling] and "back" or "front" end
  end,
}

quirk "oily" { "They sweat lamp oil. Some day, somebody will think of that.", constitution = { 13, 20 }, chance = 22 }
quirk "cold_blooded" {
  "They mend slowly, but a nest of sippers takes them for wall.",
  name = "cold-blooded", constitution = { 1, 8 }, chance = 30, recovery = -2,
}

-- These are only ever earned.
quirk "grieving" { "It makes them stronger and more stubborn, and less wise.", stats = { willpower = 2, strength = 1, wisdom = -2 } }
quirk "lame" { "It costs them 2 dexterity.", stats = { dexterity = -2 } }
quirk "sunburnt" { "It gives them 2 spirit and 2 glim.", stats = { spirit = 2 }, pools = { mana = 2 } }
quirk "early_riser" {
  "They have been told to rise and shine, and do both.",
  name = "an early riser", hp = 35, armour = 4, recovery = 6, stats = { strength = 6, dexterity = 4, willpower = 4 },
}
quirk "felted" { "The wool in their skin is 2 armour, and saps the will.", armour = 2, stats = { willpower = -2 } }
