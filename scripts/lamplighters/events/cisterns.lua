-- The Cisterns: the town's water, and what has dropped into it.
local names = require "company.names"
local stakes = require "lib.stakes"
local story = require "lib.story"

local try, oil, pence = story.try, story.oil, story.pence

event "wishes" {
  "You are under the town wishing well. The pennies have made a hill, and each is still muttering what it was thrown for. It is nearly all the same wish.",
  name = "the underside of the well", deck = "cisterns", once = true,
  choice "dive" {
    "Dive for a handful", check = try("swim", 13, { risk = "lasting harm" }),
    success = { "{member} comes up with pence in one fist, and in the other something that was wished very hard.", run = stakes.both(pence(8), stakes.relic) },
    partial = { "{member} gets a few, and spends an hour wishing for a pony.", charm = 20, run = pence(6) },
    fail = { "Somebody up there throws a half-brick, and wishes.", hurt = 2, run = stakes.scar },
  },
  choice "add" {
    "Add to it", "It is a great many pennies now. Sooner or later it must come to the price.", cost = { pence = 3 },
    run = function(g) g.legacy.vars.well = g.legacy.vars.well + 1 end,
    cases = { { "It comes to the price. For a count of ten it is a quarter to six on a May morning, and the lantern drinks it.",
      when = function(g) return g.legacy.vars.well % 2 == 0 end, heal_all = story.worst_wound, run = oil(60) } },
  },
}

event "tide" {
  "The tide came in here on the last evening, and has had no word about going out. It stands in the passage, eight feet high, with a crab in it, waiting.",
  name = "the tide", deck = "cisterns", once = true,
  choice "tables" {
    "Read it the tide tables, firmly", check = try("recall", 14, { area = "water", risk = "oil and health" }),
    success = { "It is mortified. It goes out at once, and leaves a beach.", go = ".beach", run = stakes.lesson },
    partial = { "It goes out through you.", hurt_all = 2, go = ".beach" },
    fail = { "{member} has read it a spring tide.", hurt_all = "1d4", run = oil(-15) },
  },
  choice "through" {
    "Walk through it, with the lantern in a hat", check = try("swim", 13, { risk = "lasting harm" }),
    success = { "{member} makes the trip once for each of you, and once for a thing seen on the way.", give = "cork_belt", run = stakes.toughen },
    partial = { "The hat leaks.", run = oil(-8) },
    fail = { "The crab has had nothing to do for seventy-one years.", hurt = 2, run = stakes.scar },
  },
  step "beach" {
    "Wet sand, a bucket, and a line of weed with things in it. It will be back in six hours, now that it has the habit.",
    choice "comb" { "Comb the weed", give = { "purse", "gin" } },
    choice "paddle" { "Take your boots off for five minutes", "Nobody has ever seen {leader} do that with their face.", heal_all = 8, xp = 6 },
  },
}

event "air_pump" {
  [[An old man is turning the handle of an air pump, and has been since his father stopped. The hose goes into the water. Nobody has tugged on it in
    living memory.]],
  name = "the air pump", deck = "cisterns", once = true,
  choice "haul" {
    "Haul in the hose", check = try("heave", 14, { risk = "a fight" }),
    success = { 'Up comes a diver, in good health. "Found it," she says, and holds up an earring.', go = ".diver" },
    partial = { "Up comes the top of the suit. The old man looks in it for a while, and goes on pumping.", give = "diving_collar", tire = 40 },
    fail = { "Something has been breathing that air, and it is not a diver.", fight = "false_lamp" },
  },
  choice "oil" {
    "Oil the handle for him", "It stops squeaking. He hears silence for the first time, and gives you his lunch.",
    cost = { oil = 4 }, give = "smoked_eel", xp = 4,
  },
  step "diver" {
    "She asks what time it is, and on being told, asks what is being done about it.",
    choice "join" {
      "Say that you are, and could do with a diver", when = story.short_handed,
      run = names.joining { name = "Fathom", race = "mudlark", calling = "sweep", age = 49 },
    },
    choice "suit" {
      "Ask if she has finished with the suit", "She goes up the stairs arm in arm with the old man, who keeps turning his other hand.", give = "diving_collar",
    },
  },
}

event "chorus" {
  [[The birds came down here when it got too sad upstairs. They rehearse the dawn chorus daily, but nobody now living has heard it done, and it has
    drifted. At present it is mostly coughing. A thrush looks at you.]],
  name = "the dawn chorus", deck = "cisterns", once = true,
  choice "lead" {
    "Give them the tune", check = try("sing", 13, { risk = "a fight" }),
    success = {
      "It goes up the wet rock like fire. Far below, something small kicks in its sleep. The thrush presents the fork.",
      give = "tuning_fork", add = { frayed = 5 },
    },
    partial = { "They have it, but as a hornpipe.", heal_all = 3 },
    fail = { "The heron takes the bass, and then takes offence.", fight = "heron" },
  },
  choice "eggs" {
    "Go along the nests while they are busy", check = try("creep", 14, { risk = "lasting harm" }),
    success = { "They line them with whatever shines.", run = stakes.relic },
    partial = { "A wren sees you, and a wren does not let things go.", hurt = 2, run = pence(4) },
    fail = { "All of them, at once, in tune at last.", run = stakes.scar_all },
  },
}

event "washing" {
  "A woman is kneeling at the edge, scrubbing a long red cloud. \"They get filthy, left up all the time,\" she says. \"Take an end.\"",
  name = "the sunset's washing", deck = "cisterns", once = true,
  choice "wring" {
    "Take an end, and wring", check = try("insist", 13, { risk = "gear" }),
    success = { "What comes out is orange, and burns. She lets you keep the drips.", give = "oil_flask", run = oil(15) },
    partial = { "She is much stronger than she looks. {member} goes round twice.", hurt = 3, run = oil(14) },
    fail = { "It tears. There will be a hole over the gasworks, and she wants something to patch it with.", run = stakes.lose_gear },
  },
  choice "rinse" {
    "Ask her to do {each} while she is at it", "It is brisk, and goes behind the ears. Several wounds come off.",
    each = function(g) return g.party end, heal = 99, tire = -60,
  },
}

local LANDED = {
  { when = story.short_handed, join = { calling = "knocker", race = "townie" } },
  { "He presents the best thing in his basket, and asks the way to the stairs.", run = stakes.relic },
}

event "baited_line" {
  "A ham sandwich is hanging in the passage, at mouth height, on a line that goes up through a drain. It has mustard. It jiggles a little.",
  name = "a sandwich on a line", deck = "cisterns", once = true,
  choice "unhook" {
    "Get it off the hook",
    check = try("tinker", 13, { risk = "health", with = { peashot = "{member} puts a pea up the drain, to occupy the angler, and reaches." } }),
    success = { "{member} hangs a boot on instead. There is a distant cry of triumph. It is real ham.", heal_all = 4, run = stakes.toughen_all },
    partial = { "You get the sandwich, and the angler gets a piece of thumb.", heal_all = 4, hurt = 3 },
    fail = { "The line goes tight, and {member} goes up the wall by the collar.", go = ".hooked" },
  },
  choice "tug" {
    "Take hold, and land the angler", check = try("heave", 15, { risk = "health" }),
    success = { "After ten minutes' play he comes through the drain, with his stool. He takes it well.", cases = LANDED },
    partial = { "He lets go of the rod. It is a good one, with prongs.", give = "eel_spear", tire = 30 },
    fail = { "He is the better man. {member} is going up.", go = ".hooked" },
  },
  step "hooked" {
    "{member} is twelve feet up and rising, toward the street and a long life.",
    choice "cut" { "Cut the line", "It was more like fifteen.", hurt = "1d6+1" },
    choice "wave" { "Wave", "You hear the weighing, and the photograph.", when = story.in_company, risky = true, leave = true },
  },
}

event "slick" {
  "Rainbows on the water: seventy years of spilt lamp oil, a finger deep, out in the middle where the current turns. Something under it is making slow rings.",
  name = "a slick", deck = "cisterns", once = true,
  choice "skim" {
    "Wade out, and skim it with a hat", check = try("creep", 13, { risk = "a fight" }),
    success = { "One hatful, without a ripple.", run = oil(15), go = ".again" },
    partial = { "Half a hatful, and something brushes a knee.", run = oil(8), go = ".again" },
    fail = { "The rings were a neck.", fight = "standing_eel" },
  },
  choice "leave" { "Leave it to whatever it belongs to", "The rings follow you along the bank for a while, disappointed." },
  step "again" {
    "There is twice as much a little further out. The rings have stopped, which is not the same as having gone.",
    choice "more" {
      "Swim out for one more hatful", check = try("swim", 15, { risk = "a fight" }),
      success = { "{member} comes back gleaming.", give = "oil_flask", run = oil(15) },
      partial = { "{member} comes back faster than seems possible, and brings the hat.", hurt = 4, run = oil(20) },
      fail = { "There were two necks.", fight = { standing_eel = 2 } },
    },
    choice "enough" { "That is enough", "As you climb out, something shuts its mouth." },
  },
}

event "pike" {
  [[A pike as long as a punt is lying in the shallows, lit from within. You can read the Guild's stamp through its side. It looks as if it would like
    to be sick.]],
  name = "a lit pike", deck = "cisterns", once = true,
  choice "dose" {
    "Find something to bring it up",
    check = try("taste", 13, { area = "vermin", risk = "constitution", with = { stitch = "{member} looks at its tongue, and goes to see what grows here." } }),
    success = {
      "{member} tries three mosses, and knows the right one at once. Out come a lantern, a flask and a sleeve.",
      give = "oil_flask", run = stakes.both(oil(10), stakes.lesson),
    },
    partial = { "It works on both of them.", give = "oil_flask", hurt = 3 },
    fail = { "It works on {member}. The pike looks on with envy.", hurt = 3, train = { constitution = -2 } },
  },
  choice "reach" {
    "Reach in", check = try("outlast", 14, { risk = "lasting harm", with = { clout = "{member} thumps it on the back, and goes in while it gapes." } }),
    success = { "Up to the shoulder, without blinking. The last owner's keepsake is in there too.", give = "oil_flask", run = stakes.relic },
    partial = { "The teeth all point inward, as {member} finds on the way out.", give = "oil_flask", hurt = "1d6+1" },
    fail = { "It feels better for having something to bite on.", hurt = 3, run = stakes.scar },
  },
}

event "leeches" {
  "A ward of leeches, in rows, in a warm pool, with a larger leech going round. They have had medical training, and no patients since the hospital flooded.",
  name = "the leech ward", deck = "cisterns", once = true,
  choice "admit" {
    "Have {each} admitted", "They take a pint, confer, and leave the findings on {member}'s back in small red letters.", each = function(g) return g.party end,
    hurt = function(g) return math.min(3, g.member.hp - 1) end, reveal = { "constitution", "vitality", "endurance", "willpower" },
  },
  choice "consult" {
    "Talk shop with the large one",
    check = try("judge", 13, { risk = "lasting harm", with = { sear = "{member} demonstrates a cautery. The ward goes very quiet." } }),
    success = {
      "It has been longing for a colleague. {member} is shown the dispensary, and you are all given the tonic.", give = "cordial", run = stakes.toughen_all,
    },
    partial = { "There is a consultation fee, which it takes from the ankle.", give = "cordial", hurt = 2 },
    fail = { "It disagrees with {member}'s diagnosis, and calls for a second opinion, and a two-hundredth.", hurt = 2, run = stakes.scar },
  },
}

event "bottle_post" {
  function(g)
    local legacy = g.legacy.vars
    return ([[A bottle knocks against your shin. The note is from %s, of last year. "Going well. Only worry is %s. If you are reading this,
      feet first through the green pipe."]]):format(legacy.last_leader, legacy.last_cause)
  end,
  name = "a note in a bottle", deck = "cisterns", once = true, weight = 20, when = function(g) return g.legacy.vars.last_leader ~= "" end,
  choice "pipe" {
    "Feet first through the green pipe", check = try("grit", 13, { risk = "lasting harm" }),
    success = { "It comes out in a dry cave, where they left what they couldn't carry.", run = stakes.relic },
    partial = { "It is the right pipe, but they were thinner.", give = "oil_flask", hurt = 2 },
    fail = { "By lantern light, all pipes are green.", tire = 20, run = stakes.scar },
  },
  choice "reply" { "Write back", '"Received with thanks." It floats off. It is not clear why this helps, but you all stand easier.', heal_all = 3, xp = 10 },
}

event "drip" {
  "One drip falls here every four seconds, on to a stone worn into the shape of a seated hermit. \"Ask,\" says the stone. \"But it has to be between drips.\"",
  name = "the hermit under the drip", deck = "cisterns", once = true,
  choice "knot" {
    "Ask about the keeper's knot, very fast",
    check = try("sprint", 13, { risk = "oil", with = { cite = "{member} has read out the by-laws in one breath before now." } }),
    success = { '"Bargeman\'s goodnight, left-handed." Drip.', set = { knows_knot = true }, run = stakes.lesson },
    partial = { "It takes two hundred drips, a syllable at a time.", set = { knows_knot = true }, run = oil(-10) },
    fail = { '{member} begins with "I was just wondering". Drip. It is an hour before you can get them to stop trying.', run = oil(-15) },
  },
  choice "hat" {
    "Hold a hat over him for a minute", '"Oh," says the stone. "Oh, that\'s what it was." He tells {member} everything that he had been trying to think.',
    train = { wisdom = 2 }, run = oil(-5),
  },
}

event "customs" {
  "A striped pole across the path, and a toad in a booth. Beyond this point it is legally tomorrow, and there is duty to pay on anything left over from today.",
  name = "the date line", deck = "cisterns", once = true,
  choice "declare" { "Declare your tiredness", "It is confiscated. He charges for storage.", cost = { pence = 2 }, run = function(g)
    for _, member in ipairs(g.party) do member:apply { tire = -100, heal = 4 } end
  end },
  choice "argue" {
    "Argue that today has not ended", check = try("reason", 13, { risk = "oil", with = { cite = "{member} asks to see the order that ended it." } }),
    success = { "He looks it up, and goes grey. There are seventy-one years of refunds.", run = pence(12) },
    partial = "He lets you through as a pending case.",
    fail = { "Then it is all still today's, and all dutiable.", run = oil(-18) },
  },
  choice "under" {
    "Go under the pole while he blinks", check = try("sprint", 14, { risk = "a fight", with = { flare = "{member} gives him something to blink about." } }),
    success = { "A toad's blink is a long one. {member} has time to visit the seized goods.", run = stakes.relic },
    partial = { "Everybody but the last gets through unlicked.", hurt = 2 },
    fail = { "He has a tap for these occasions.", fight = "stopcock" },
  },
}

event "dew_store" {
  "The dew is kept here, on trays, each drop in its own dent. It was counted out for the next day, and has been trembling ever since.",
  name = "the dew", deck = "cisterns", once = true,
  choice "carry" {
    "Carry a tray out, level", check = try("creep", 13, { risk = "a fight" }),
    success = { "Not a drop touches another. You all wash your faces in it, as your grandmothers said to.", run = stakes.toughen_all },
    partial = { "It runs together, and is a small drink of water.", heal_all = 3 },
    fail = { "Nine hundred trays. It gets up off the floor all in one piece.", fight = { damp = 2 } },
  },
  choice "sip" {
    "Taste for the drop that was meant for May", check = try("taste", 14, { risk = "lasting harm" }),
    success = { "Third shelf. It has been on a buttercup before, and shows {member} where something was dropped in the grass.", run = stakes.relic },
    partial = { "Late April. It is near enough to bottle.", give = "cordial", tire = 20 },
    fail = { "That tray was the frost.", hurt = 2, run = stakes.scar },
  },
}

event "cold_bath" {
  'A colonel is sitting in a hip bath, with ice on it. He has always stayed in until sunrise. "Room at the tap end," he says, "if anyone has the stomach."',
  name = "the cold bath", deck = "cisterns", once = true,
  choice "join" {
    "Get in at the tap end",
    check = try("outlast", 13, { risk = "lasting harm", with = { kindle = "{member} gets in, with a small fire held privately in the chest." } }),
    success = { "{member} asks if there is any more ice. The colonel weeps, and it tinkles.", train = { constitution = 2 }, run = stakes.toughen },
    partial = { "{member} lasts until the end of an anecdote, and is lifted out in a sitting position.", train = { constitution = 1 }, tire = 50 },
    fail = { "Two toes stay in.", run = stakes.scar },
  },
  choice "relieve" {
    "Remember the form of words for relieving an officer", check = try("recall", 13, { risk = "oil" }),
    success = { "He stands, with the bath, and hands over the garrison's stores.", give = { "smoked_eel", "gin" }, run = stakes.lesson },
    partial = { "It is the form for a sergeant. He will go as far as one leg, and the gin.", give = "gin" },
    fail = { "That was the surrender. He accepts it, and requisitions the lantern for an hour.", run = oil(-18) },
  },
}

event "stuck_moon" {
  "The moon's reflection has had no moon to go by, and has drifted down here and stuck in a grating. It is full, and things have collected behind it.",
  name = "the moon in the grating", deck = "cisterns", once = true,
  choice "push" {
    "Go under, and push", check = try("swim", 13, { risk = "gear", with = { clout = "{member} goes under, and gives it one on the dark side." } }),
    success = { "It goes through like an egg. {member} comes up silver, with an armful of what was behind.", give = { "purse", "cordial" } },
    partial = { "It goes through, and most of the rest goes with it.", give = "candle_end", tire = 30 },
    fail = { "It still has some pull. {member} is drawn against the bars, and strained.", run = stakes.lose_gear },
  },
  choice "wane" {
    "Talk it into waning", check = try("coax", 13, { risk = "oil" }),
    success = { "It had forgotten that it could. It slips through as a paring, and leaves you the rest.", run = stakes.both(oil(25), stakes.lesson) },
    partial = { "It will go to gibbous, and no further.", run = oil(8) },
    fail = { "It takes this as a remark about its size, and raises a tide.", run = oil(-18) },
  },
}
