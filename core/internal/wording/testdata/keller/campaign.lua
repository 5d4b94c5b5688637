-- A party's dungeon with the standard people and skills, in which every word of the campaign's own is German.
campaign "keller" {
  "Unter dem Wirtshaus rumort es.", title = "Der Keller", api = 2, language = "de", start = "vorrat", goal = "Finde den Grund des Lärms.",
  recruiting = { kit = { trank = 2, "bogen", pfeil = 3 } }, points = function() return 5 end,
}

board "vorrat" {
  name = "Vorratskeller", gender = "m", "Es riecht nach Äpfeln.", generate = { "rooms", width = 25, height = 13 },
  spawn = { ratte = 3, wirt = 1, schwert = 1, wams = 1, brot = 2, schluessel = 1, truhe = 1, fass = 1, zahl = 1 },
  gates = { { "gruft", key = "schluessel" } },
}
board "gruft" { name = "alte Gruft", gender = "f", forms = { stem = "alt~ Gruft" }, generate = { "cave", width = 21, height = 11 }, spawn = { troll = 1 } }

creature "ratte" { name = "Ratte", gender = "f", forms = { plural = "Ratten" }, hp = 4, damage = "1d2", moves = "chase", drops = "brot" }
creature "wirt" { name = "Wirt", gender = "m", talk = "„Gut, dass ihr da seid.“" }
creature "troll" {
  name = "grauer Troll", gender = "m", forms = { stem = "grau~ Troll" }, type = "boss", hp = 16, damage = "1d6", moves = "guard",
  defeated = { ending = "ruhe" },
}

item "schwert" { name = "kurzes Schwert", gender = "n", forms = { stem = "kurz~ Schwert" }, type = "weapon", damage = "1d6" }
item "bogen" { name = "Bogen", gender = "m", type = "weapon", damage = "1d4", range = 5, ammo = "pfeil" }
item "pfeil" { name = "Pfeil", gender = "m", forms = { plural = "Pfeile" } }
item "wams" { name = "Wams", gender = "n", type = "armour", armour = 1 }
item "brot" { name = "Brot", gender = "n", forms = { plural = "Brote" }, type = "food", heal = 2 }
item "trank" { name = "Trank", gender = "m", forms = { plural = "Tränke" }, type = "potion", heal = 5 }
item "schluessel" { name = "Schlüssel", gender = "m", type = "key" }
item "truhe" { name = "Truhe", gender = "f", fixed = true, closed = true, contents = { trank = 2 } }

event "fass" {
  name = "Fass", gender = "n", "Ein Fass versperrt eine Nische.",
  choice "rollen" {
    "Das Fass wegrollen", check = { "strength", "endurance" },
    success = { "Es rollt.", give = "trank", xp = 20 }, partial = { "Es ruckt.", tire = 40 }, fail = { "Es kippt.", hurt = 2 },
  },
  choice "brechen" { "Mit dem Schwert aufbrechen", needs = "schwert", join = true },
}
event "zahl" { name = "Inschrift", gender = "f", "Eine Inschrift fragt etwas.", puzzle = { "summe", solved = "Es klickt.", failed = "Nichts regt sich." } }
puzzle "summe" { name = "Summe", answer = "int", tries = 2, round = function() return { text = "Wie viel ist drei und vier?", targets = { "7" } } end }

trait "mut" { name = "Mut", "Mehr Leute kommen mit.", cost = 3, points = 2 }
ending "ruhe" { name = "Ruhe im Keller", "Der Lärm ist vorbei.", win = true }
