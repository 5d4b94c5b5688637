skill "heave" { "Lift, drag or force it.", stats = { "strength", "endurance" } }
skill "climb" { "Up, down or across.", stats = { "strength", "dexterity" } }
skill "sneak" { "Be somewhere else, quietly.", stats = { "dexterity", "wisdom" } }
skill "tinker" { "Locks, catches and clockwork.", stats = { "dexterity", "intelligence" } }
skill "endure" { "Put up with it.", stats = { "constitution", "willpower" } }
skill "recall" { "It was in a book once.", stats = { "knowledge", "intelligence" } }
skill "notice" { "See what is really there.", stats = { "wisdom", "intelligence" } }

skill "smash" {
  "One blow, with everything behind it.",
  stats = { "strength", "dexterity" }, cost = { stamina = 1 }, damage = "1d6+1",
}

skill "bully" {
  "Be loud, close and certain.",
  stats = { "strength", "willpower" }, cost = { stamina = 1 }, stuns = 2,
}

skill "sling" {
  "A stone, from a safe distance.",
  stats = { "dexterity", "endurance" }, cost = { stamina = 1 }, damage = "1d4", range = 5,
}

skill "spark" {
  "A small fire, where it was not wanted.",
  stats = { "intelligence", "willpower" }, cost = { mana = 1 }, damage = "1d6", range = 4,
}

skill "mend" {
  "Clean it, close it, and don't pick at it.",
  stats = { "knowledge", "wisdom" }, cost = { psy = 1 }, heal = "1d4+1",
}

skill "soothe" {
  "A low voice and an open hand.",
  stats = { "wisdom", "willpower" }, cost = { psy = 2 }, charms = 6, range = 3,
}

skill "blood_price" {
  "Pay for the blow out of your own veins.",
  stats = { "vitality", "willpower" }, cost = { health = 2 }, grants = { health = 4 }, damage = "2d6", range = 3,
}
