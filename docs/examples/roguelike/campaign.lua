-- A small roguelike: poison, a bow, a fireball, unknown potions, a trap and a shop, and not one function.
campaign "roguelike" {
  "The adders have had the barrow long enough. Bring out the crown.",
  title = "The Adder Barrow", api = 2, start = "passage", party = "solo", intents = true, goal = "Find the crown, one floor down.",
  walker = { hp = 24, skills = "fireball", pools = { mana = 6 }, kit = { bow = 1, arrow = 12, gold = 10 } },
  money = "gold", shuffle_looks = true,
}

condition "poison" { "It burns in the vein.", adjective = "poisoned", lasts = 5, on_turn = { hurt = 1 } }
skill "fireball" { "Best thrown well away.", stats = { "spirit", "wisdom" }, cost = { mana = 3 }, damage = "2d4", range = 5, radius = 1 }

item "bow" { type = "weapon", damage = "1d6", range = 6, ammo = "arrow", price = 12 }
item "arrow" { glyph = "|", weight = 0, price = 1 }
item "jerkin" { name = "leather jerkin", type = "armour", armour = 2, price = 14 }
item "gold" { name = "gold piece", glyph = "$", color = "gold", weight = 0 }
item "garnet" { "Good for nothing but selling.", color = "red", price = 16 }
item "crown" { glyph = "&", color = "gold", quest = true, found = { ending = "crowned" } }

item "healing" { name = "healing potion", type = "potion", heal = "2d4+4", price = 8, unknown = "cloudy" }
item "antidote" { type = "potion", use = { cure = "poison" }, price = 4, unknown = "fizzing" }
item "venom" { name = "flask of venom", type = "potion", use = { inflict = "poison" }, inflicts = "poison", price = 6, unknown = "amber" }

event "darts" {
  "Darts hiss out of the wall.", name = "dart trap", wound = "1d4", inflict = "poison",
  trap = { notice = 11, disarm = 10, disarmed = { give = { arrow = 2 } } },
}

creature "adder" { hp = 5, damage = 1, strikes = "bites", inflicts = "poison", moves = "chase", immune = "poison" }
creature "slinger" { hp = 7, damage = "1d3", range = 4, moves = "guard", drops = { gold = "1d6" } }
creature "wight" { hp = 22, damage = "1d6", moves = "guard", glyph = "W", drops = "garnet" }
creature "pedlar" {
  "He has never been further in than this.", type = "person", glyph = "P", talk = '"Arrows, leather, and things in bottles. I buy stones."',
  stock = { arrow = 20, jerkin = 1, healing = 2, antidote = 1 },
}

board "passage" {
  "Cold air, and a smell of old grass.", name = "the Passage",
  map = {
    "#########################",
    "#@...!#.......#....a....#",
    "#.....#..^....#...a.a...#",
    "#..*.......?......^.....>",
    "#.....#....^..#.........#",
    "#P....#.$.....#..s....%.#",
    "#########################",
  },
  legend = {
    ["@"] = { start = true, facing = "east" }, [">"] = { gate = "tomb" }, ["^"] = { event = "darts" }, P = { creature = "pedlar" },
    a = { creature = "adder" }, s = { creature = "slinger" }, ["*"] = { item = "garnet" }, ["$"] = { item = "gold", count = 9 },
    ["!"] = { item = "healing" }, ["?"] = { item = "venom" }, ["%"] = { item = "antidote" },
  },
}
board "tomb" {
  "Something has been keeping the floor swept.", name = "the Tomb", generate = { "rooms", width = 35, height = 15 },
  spawn = { adder = 3, slinger = 2, darts = 4, healing = 2, venom = 1, antidote = 1, arrow = 6 },
  place = { { "crown", at = "far", with = { wight = 1, adder = 2 } } },
}
ending "crowned" { "It is too big, and you wear it all the way home.", win = true }
require "tests"
