race "human" {
  "Middling at everything, and used to it.",
  weight = 20,
  names = { "Mara", "Tam", "Edda", "Joss", "Nell", "Corin", "Wren", "Bram", "Ida", "Osk", "Petra", "Lorn", "Sal", "Hob" },
}

race "dwarf" {
  "Strong and hardy, but not quick.",
  young = 30, old = 180, stats = { strength = 2, constitution = 2, dexterity = -2 },
  names = { "Dagna", "Borr", "Ulla", "Grim", "Kett", "Runa", "Torv", "Hild" },
}

race "elf" {
  "Deft and well read, but slight.",
  young = 40, old = 400, stats = { dexterity = 2, knowledge = 2, vitality = -2 }, pools = { mana = 1 },
  names = { "Ysolde", "Faen", "Liss", "Aurel", "Nimue", "Sael", "Teilo", "Ilwen" },
}

calling "fighter" {
  "Lifts things, and hits them.",
  stats = { strength = 2 }, hp = 2, pools = { stamina = "1d2+2" },
  skills = { "heave", "smash" }, learns = { "climb", "endure", "bully" },
}

calling "scout" {
  "Climbs, creeps and notices.",
  stats = { dexterity = 2 }, pools = { stamina = "1d2+1" },
  skills = { "climb", "sneak" }, learns = { "tinker", "sling", "notice" },
}

calling "scholar" {
  "Knows things, and can set a few alight.",
  stats = { intelligence = 1, knowledge = 2 }, hp = -1, pools = { mana = "1d3+2" },
  skills = { "recall", "spark" }, learns = { "tinker", "notice", "mend" },
}

calling "healer" {
  "Mends wounds, and calms whatever made them.",
  stats = { wisdom = 2 }, pools = { psy = "1d3+2" },
  skills = { "mend", "soothe" }, learns = { "endure", "notice", "blood_price" },
}
