stat "strength" {
  "Damage, and what can be carried.",
  high = { "once carried a calf home", "bends nails for drinks" },
  low = { "has jars opened by others", "was excused from hauling" },
}

stat "dexterity" {
  "Hitting, dodging and speed.",
  high = { "has never dropped a plate", "is barred from the darts league" },
  low = { "falls upstairs", "is not allowed near the good china" },
}

stat "constitution" {
  "Natural armour. The extremes bring abilities of their own.",
  high = { "drinks from the canal", "was kicked by a mule, which limped" },
  low = { "bruises in a breeze", "catches whatever is going" },
}

stat "vitality" {
  "Hit points. It falls with age.",
  age = "falls",
  high = { "was given up for dead twice", "has outlived three doctors" },
  low = { "has already bought a plot", "looks better by candlelight" },
}

stat "endurance" {
  "Recovery from wounds and fatigue.",
  high = { "walked to the coast on a bet", "works two shifts and dances after" },
  low = { "sits down on landings", "naps after breakfast" },
}

stat "intelligence" {
  "Reasoning.",
  high = { "corrects the almanac", "does sums for the pleasure of it" },
  low = { "counts on both hands, twice", "bought the same bridge twice" },
}

stat "wisdom" {
  "Choices under pressure. It is low in the young.",
  age = "grows",
  high = { "leaves before the fight starts", "is asked about wills" },
  low = { "pets strange dogs", "has been engaged four times" },
}

stat "knowledge" {
  "Lore, with a bonus or a deficit in some areas.",
  high = { "has read the whole parish library", "knows what everything used to be" },
  low = { "uses books as wedges", "thinks history is a kind of cheese" },
}

stat "willpower" {
  "Resisting urges and mind control.",
  high = { "gave up tobacco on a Tuesday", "once outstared a goose" },
  low = { "can't pass a card table", "agrees with whoever spoke last" },
}

stat "spirit" {
  "How readily skills are learnt and mastered. High spirit is rare.",
  roll = "3d6+1", rare = true,
  high = { "learnt the fiddle in a week" },
  low = { "was an apprentice for eleven years" },
}

stat "luck" { "It is never shown, but it counts.", hidden = true }

pool "health" { "What a body can spare.", name = "blood" }
pool "stamina" { "Wind, for feats of the body.", capacity = "1d3+1", chance = 30 }
pool "mana" { "The stuff of spells.", capacity = "1d3+1", chance = 8 }
pool "psy" { "The reach of a mind.", capacity = "1d3+1", chance = 8 }

quirk "thick_hided" {
  "Blows tend to glance off.",
  name = "thick-hided", constitution = { 15, 20 }, chance = 50, armour = 1,
}

quirk "quick_to_mend" {
  "Wounds close even on the march.",
  constitution = { 14, 20 }, chance = 35, recovery = 4,
  on_turn = function(g)
    if g.turn % 25 == 0 then g.member.hp = g.member.hp + 1 end
  end,
}

quirk "thin_skinned" {
  "Blows go deeper than they should, but every draught is felt, and that has its uses.",
  name = "thin-skinned", constitution = { 1, 6 }, chance = 50, armour = -1, stats = { wisdom = 2 }, pools = { psy = 2 },
}
