-- Choices that come back: each begins on one landing, and is answered on a lower one, or in a later year.
local names = require "company.names"
local stakes = require "lib.stakes"
local story = require "lib.story"

local try, oil, pence = story.try, story.oil, story.pence

-- A consequence is drawn ahead of anything else that could be.
local DUE = 70

-- The rats keep accounts.

event "rat_funeral" {
  "Six rats are carrying a seventh in a sardine tin. The procession fills the passage, at the pace of grief.",
  name = "a rat's funeral", deck = "cellars", once = true,
  choice "hats" {
    "Take off your hats, and wait", "It takes some time. The widow looks at each of your faces, to be sure of knowing them.", add = { rats = 2 }, run = oil(-6),
  },
  choice "words" {
    "Say a few words",
    check = try("judge", 12, { area = "vermin", risk = "a fight", with = { sing = "{member} gives them the slow hymn, and then turns to the widow." } }),
    success = { '"He got into everything." There is not a dry whisker. You are left something in the will.', add = { rats = 2 }, give = "rat_ring" },
    partial = { "It was a she, but the thought is appreciated.", add = { rats = 1 } },
    fail = { '{member} uses the word "vermin", meaning it warmly.', add = { rats = -2 }, fight = "cellar_rat" },
  },
  choice "step" { "Step over them", "Nearly all of you manage it.", add = { rats = -2 }, risky = true },
}

event "rat_ferry" {
  "The path goes under water. While you are looking at it, a door floats up, with two hundred rats along each side, kicking. One of them knows your face.",
  name = "the rats' ferry", deck = "cisterns", once = true, weight = DUE, when = function(g) return g.vars.rats >= 2 end,
  choice "ride" { "Get on", "They go by way of a ledge where things wash up, and wait while you look.", give = { "purse", "cordial" }, add = { rats = 1 } },
  choice "kick" {
    "Get in and help push", check = try("swim", 12, { risk = "gear" }),
    success = { "{member} is given a name in Rat, and shown the good ledge.", give = "eelskin_coat", add = { rats = 2 } },
    partial = { "They end up pushing {member} as well, but it was meant kindly.", give = "oil_flask", tire = 30, add = { rats = 1 } },
    fail = { "The door turns over. They are very good about it, and dive for some time.", run = stakes.lose_gear },
  },
}

event "rat_reckoning" {
  "The rope bridge has been gnawed down to one strand, very neatly. On the far side a row of rats is sitting with its arms folded.",
  name = "the rats' reckoning", deck = "cisterns", once = true, weight = DUE, when = function(g) return g.vars.rats <= -2 end,
  choice "pay" { "Apologise, in pence", "They bite each one, and then plait the bridge back.", cost = { pence = 6 }, set = { rats = 0 } },
  choice "round" { "Go the long way round", "They move along the far side, to keep you in view.", run = oil(-14) },
  choice "strand" {
    "Cross on the one strand", check = try("climb", 14, { risk = "lasting harm" }),
    success = { "{member} takes a line over. The rats hold up cards with numbers on, grudgingly.", set = { rats = 0 }, run = stakes.lesson },
    partial = { "They wait until the lantern is halfway.", run = oil(-12) },
    fail = { "They wait until {member} is halfway.", hurt = 3, run = stakes.scar },
  },
}

event "rat_sappers" {
  [[Nip and Tuck are here, seven landings from home, with forty cousins and lint in their teeth. They have been under the Lantern Room, and want to
    know if they should start.]],
  name = "the rats' offer", deck = "lenses", once = true, weight = DUE, when = function(g) return g.vars.rats >= 3 end,
  choice "gnaw" { "Set them on the Moth's hem", "They go off in single file. It will be a smaller Moth.", quest = true, add = { frayed = 15 } },
  choice "home" { "Send them home, where it is safe", "They are insulted, and relieved. They leave you their rations.", give = { "smoked_eel", "cordial" } },
}

-- So does the Guild.

event "side_letter" {
  [[A man from the Guild is waiting in an alcove, with a clean collar. "Should you happen to get the thing," he says, "it would be a pity to let it
    off all at once. We have had some bottles made." There is an advance.]],
  name = "a man from the Guild", deck = "cellars", once = true,
  choice "sign" { "Sign", "The ink is warm.", give = "oil_flask", set = { guild = 2 }, note = "Signed the Guild's side letter." },
  choice "clause" {
    "Read it first", check = try("recall", 13, { area = "guild", risk = "pence" }),
    success = { "{member} finds that the advance is payable on reading. He is rather moved; nobody ever has.", give = "oil_flask", run = pence(4) },
    partial = { "By the foot of page nine, reading it counts as signing.", give = "oil_flask", set = { guild = 2 }, run = oil(-5) },
    fail = { "It is in a kind of Latin. He takes it back, and charges for wear.", run = pence(-6) },
  },
  choice "refuse" { "Tell him where he can keep the bottles", "He writes that down.", set = { guild = -1 }, xp = 4 },
}

event "audit" {
  "The man from the Guild is here before you, and his collar is still clean. He would like to see how the advance has been spent. He has brought a dipstick.",
  name = "the audit", deck = "lenses", once = true, weight = DUE, when = function(g) return g.vars.guild > 0 end,
  choice "books" {
    "Account for every drop",
    check = try("haggle", 15, { area = "guild", risk = "oil", with = { filch = "{member} goes through the figures, standing rather close to his dipstick." } }),
    success = { "By {member}'s figures, the Guild owes you.", give = { oil_flask = 2 } },
    partial = { "He disallows the oil spent on seeing.", run = pence(-6) },
    fail = { "He recovers the advance, with a syringe.", run = oil(-25) },
  },
  choice "tear" { "Tear up the letter", "He steps back, and two coats step forward.", set = { guild = -1 }, xp = 10, fight = { bailiff = 2 } },
}

event "tallyman" {
  '"Oil now, pay later," says a man with a handcart. "How much later? Well, how far are you going?" He seems to find this funny.',
  name = "the tallyman", deck = "cellars", once = true,
  choice "borrow" {
    "Take a flask on tick", "He cuts a notch in a stick, and smells your sleeve.", give = "oil_flask", offers = "oil_flask", add = { owed = 10 },
  },
  choice "cash" {
    "Beat him down for cash", cost = { pence = 3 }, check = try("haggle", 12, { risk = "a debt" }),
    success = { "He has not been offered money in so long that he panics.", give = { "oil_flask", "plaster" } },
    partial = { "Threepence down, and the rest to follow.", give = "oil_flask", add = { owed = 5 } },
    fail = { "You seem to have bought a candle, and to owe him for it.", give = "candle_end", add = { owed = 10 } },
  },
  choice "no" { "Neither borrower nor lender", "He says that he will see you further down. He says it to everybody." },
}

event "collection" {
  "A handcart is coming across the water, with nobody pushing. On it is a notched stick. You owe {owed} pence.",
  name = "the collection", deck = "cisterns", once = true, weight = DUE, when = function(g) return g.vars.owed > 0 end,
  choice "pay" { "Pay", "It gives you a receipt, and a free gift.", cost = { pence = function(g) return g.vars.owed end }, set = { owed = 0 }, give = "truss" },
  choice "kind" { "Let it take something instead", "It knows just what it wants.", set = { owed = 0 }, run = stakes.lose_gear },
  choice "dead" {
    "Get in the water, and be a bad debt", check = try("swim", 13, { risk = "health, a fight" }),
    success = { "{member} floats face down for four minutes. The cart writes you off.", set = { owed = 0 }, run = stakes.lesson },
    partial = { "It is convinced, and takes its cut from the estate.", run = oil(-12) },
    fail = { "It runs over {member} to make sure, and sends for the coats.", hurt = 3, fight = { bailiff = 2 } },
  },
}

-- The boots.

event "boots_outside" {
  "Very good boots, left outside a door to be cleaned by morning. Behind it is a long, trusting snore.",
  name = "a pair of boots", deck = "cellars", once = true,
  choice "wear" {
    "Give them to {each}", "They fit like forgiveness.",
    each = function(g) return g.party end, train = { dexterity = 1, endurance = 1 }, set = { boots = "taken" },
  },
  choice "clean" {
    "Clean them", "You can see your face in them, and it looks better than you expected.",
    cost = { oil = 5 }, set = { boots = "cleaned" },
  },
}

event "boots_owner" {
  function(g)
    if g.vars.boots == "cleaned" then
      return [[A large person in a nightshirt catches you up, gleaming from the shins down. "They've been done," he says. "So it's morning. Where is it?"]]
    end
    return "Something has been following you, going slap, slap, slap. It is a large person in a nightshirt, and he is looking at everybody's feet."
  end,
  name = "the owner of the boots", deck = "cisterns", once = true, weight = DUE, when = function(g) return g.vars.boots ~= "" end,
  choice "come" {
    "Tell him that you are just going to fetch it", '"I\'ll carry it," he says.',
    when = function(g) return g.vars.boots == "cleaned" and story.short_handed(g) end,
    run = names.joining { name = "Major", race = "clinker", calling = "porter", age = 60 },
  },
  choice "early" {
    "Tell him that it is early yet", "He tips you, and goes back to bed.", when = function(g) return g.vars.boots == "cleaned" end, run = pence(8),
  },
  choice "return" {
    "Give them back", "He looks at the state of them, and hands you the brush.", when = function(g) return g.vars.boots == "taken" end,
    tire = 30, run = oil(-6),
  },
  choice "dream" {
    "Persuade him that he is still asleep", when = function(g) return g.vars.boots == "taken" end, check = try("coax", 14, { risk = "lasting harm" }),
    success = { '"Ah," he says. "That would explain the eels." He hands you what he sleeps with, and goes back up.', run = stakes.relic },
    partial = { "He agrees, and since it is a dream, helps himself to your money.", run = pence(-8) },
    fail = { "He offers to pinch somebody, to find out. He has hands like gates.", hurt = 3, run = stakes.scar },
  },
}

-- The grub.

event "grub" {
  "A caterpillar is eating {leader}'s cuff. It looks up, and moves over a bit in case anyone else wants some.",
  name = "a caterpillar", deck = "cellars", once = true,
  choice "keep" { "Let it ride", "Somebody names it Gerald.", set = { grub = "kept" }, xp = 2 },
  choice "flick" { "Flick it down the stairwell", "It takes a long time to land, and it watches you the whole way.", set = { grub = "wronged" }, xp = 2 },
}

event "grub_hungry" {
  "Gerald is the size of a loaf, and has finished the sleeve. He has started to spin, but has run out of something, and keeps looking at the lantern.",
  name = "Gerald", deck = "cisterns", once = true, weight = DUE, when = function(g) return g.vars.grub == "kept" end,
  choice "feed" { "Let him drink", "He finishes himself off from the inside, and you hang him on the pack.", cost = { oil = 12 }, set = { grub = "fed" } },
  choice "wean" {
    "Get him on to something cheaper",
    check = try("judge", 13, { area = "vermin", risk = "a grudge", with = { render = "{member} offers a wrist, and then, little by little, other things." } }),
    success = { "Eel fat. He makes a face, and then a cocoon.", set = { grub = "fed" } },
    partial = { "He will take blood, it turns out.", hurt = 3, set = { grub = "fed" } },
    fail = { "He gives you a long look, and gets off.", set = { grub = "wronged" } },
  },
}

event "grub_grown" {
  "The cocoon on the pack splits. Gerald dries his wings, which are the colour of your cuff. He does not go for the lantern. It is visibly an effort.",
  name = "Gerald's wings", deck = "lenses", once = true, weight = DUE, when = function(g) return g.vars.grub == "fed" end,
  choice "ahead" { "Send him ahead, to eat what he can of the Moth", "He salutes with a feeler.", quest = true, add = { frayed = 15 }, give = "felt_coat" },
  choice "lamp" { "Let him go to the light, just once", "He goes round it three times, very happy, and is all oil.", run = oil(60) },
}

event "grub_wronged" {
  "A woolly bear is lying across the stair. It has a flat place on one side, as from a long fall in youth, and a thread of your cuff in its teeth.",
  name = "an old acquaintance", deck = "lenses", once = true, weight = DUE, when = function(g) return g.vars.grub == "wronged" end,
  choice "sorry" {
    "Offer it the other cuff",
    check = try("coax", 15, { risk = "a fight", with = { stitch = "{member} looks at the flat place, tuts, and holds out a sleeve." } }),
    success = { "It was all that it ever wanted. It eats slowly, leaning on {member}, and brings up a present.", run = stakes.relic },
    partial = { "It takes the cuff, up to the shoulder.", hurt = "1d6+1" },
    fail = { "It has thought about this moment for six landings.", fight = "woolly_bear" },
  },
  choice "flick" { "Finish the job", fight = { "woolly_bear", won = { "It was full of other people's cuffs, and their cufflinks.", run = pence(9) } } },
}

-- The speaking tube.

event "speaking_tube" {
  "A brass speaking tube goes down through the floor. The label says LANTERN ROOM, ALLOW SEVERAL HOURS.",
  name = "a speaking tube", deck = "cellars", once = true,
  choice "speak" { "Say something down it", go = ".say" },
  choice "listen" {
    "Put an ear to it", check = try("notice", 11, { risk = "lasting harm" }),
    success = {
      'Needles, and somebody counting stitches. She loses count, and says: "Root end forward, they\'ll never think of that."', set = { knows_shaft = true },
    },
    partial = { "Humming. {member} has to be peeled off, smiling.", charm = 15 },
    fail = { "An earwig, which has been on its way up since spring, and does not stop now.", run = stakes.scar },
  },
  step "say" {
    "It smells of cold brass and peppermint.", ask = "What do you say?",
    answered = {
      "It goes off down the pipe, knocking at the bends.", run = function(g, c) g.vars.echo = c.text:gsub("[{}]", ""):match("^%s*(%S*)") .. "..." end,
    },
  },
}

event "tube_arrives" {
  'A brass pipe comes down the wall here, and something is knocking its way along it. You have overtaken your own voice. "{echo}" it is saying, hoarsely.',
  name = "your own voice", deck = "lenses", once = true, weight = DUE, when = function(g) return g.vars.echo ~= "" end,
  choice "pass" { "Let it go on down", "A pause. For the first time in years, the needles stop. She has dropped a good many stitches.", add = { frayed = 10 } },
  choice "catch" {
    "Catch it, and give it to {each}", "It is a voice from before any of this, and still thinks that things will be fine.",
    each = function(g) return g.party end, heal = 99, train = { willpower = 2 },
  },
}

-- The bell, and the sluice.

event "fire_bell" {
  "A bell rope, with a card: IF IN DIFFICULTY, RING. You are not in difficulty yet. On the other hand, there is no rope further down.",
  name = "a bell rope", deck = "cellars", once = true,
  choice "ring" {
    "Ring now, in advance", check = try("heave", 11, { risk = "lasting harm" }),
    success = { "Far up, a bell, and then the sound of a committee being formed. Help may be some landings behind you.", set = { bell_rung = true } },
    partial = { "It is heard upstairs, and also along here.", set = { bell_rung = true }, spawn = "dripping" },
    fail = { "The rope comes down, all of it, on {member}.", give = "rope", run = stakes.scar },
  },
  choice "cut" { "Take the rope", give = "rope" },
}

event "search_party" {
  '"Did somebody ring?" The search party is one person, soaked, with a can of tea. The others turned back at the rats.',
  name = "the search party", deck = "cisterns", once = true, weight = DUE, when = function(g) return g.vars.bell_rung end,
  choice "stay" {
    "Say that the difficulty is further down", "They had been afraid of that.", when = story.short_handed, give = "cold_tea", join = { calling = "nurse" },
  },
  choice "back" { "Send them back, and keep the supplies", "They have never been so glad to be robbed.", give = { "cold_tea", "oil_flask", "cordial" } },
}

event "plug" {
  "At the bottom of a clear pool is a plug, on a chain, and round it lies everything that was ever dropped down a sink. The water would have to go somewhere.",
  name = "the plug", deck = "cisterns", once = true,
  choice "pull" {
    "Pull it", check = try("heave", 14, { risk = "a fight" }),
    success = {
      "The pool leaves, downward, with a long vowel. You pick over the bed.", give = "chapel_badge", set = { sluice_open = true }, run = stakes.relic,
    },
    partial = { "It takes most of the treasure with it, and nearly {member}.", give = "purse", hurt = 3, set = { sluice_open = true } },
    fail = { "The chain was an eel.", fight = "standing_eel" },
  },
  choice "leave" { "Think of the people downstairs", "There are no people downstairs, except, shortly, you.", xp = 3 },
}

event "shrunk" {
  "So this is where the pool went. It has been through a whole nest of wool, hot from the lenses, and the passage has shrunk to the size of a sleeve.",
  name = "a shrunken passage", deck = "lenses", once = true, weight = DUE, when = function(g) return g.vars.sluice_open end,
  choice "wriggle" {
    "Wriggle through", check = try("climb", 14, { risk = "oil" }),
    success = { "Everything in the nest has shrunk too. {member} treads on a woolly bear, and finds a coat that once fitted a wall.", give = "felt_coat" },
    partial = { "{member} comes out wearing some of it, for good.", run = story.mark("felted") },
    fail = { "{member} sticks, and has to be oiled.", run = oil(-20) },
  },
  choice "stretch" {
    "Stretch it while it is damp",
    check = try("insist", 15, { risk = "lasting harm", with = { unravel = "{member} drops one stitch, in the right place, and pulls." } }),
    success = { "It ladders, all the way down to the Lantern Room. Something there says tsk.", add = { frayed = 10 } },
    partial = { "It will do, if everybody breathes out.", tire = 40 },
    fail = { "It springs back.", hurt = 3, run = stakes.scar },
  },
}

-- And these outlast the party.

event "bean" {
  function(g)
    return ({
      "A bean has come up between two flags, white as string. It has no idea which way to grow. It might, with a little light; not this year.",
      "Somebody once gave this bean a light. It is knee high, faintly green, and leaning toward where they stood.",
      "The bean that other parties lit has reached the ceiling, and flowered. It has one pod, as long as an arm, and the pod is glowing.",
    })[g.legacy.vars.bean + 1]
  end,
  name = "the bean", deck = "cellars", once = true, weight = 14,
  choice "light" {
    "Leave it a saucer of oil and a wick", "It turns, slowly, like someone hearing their name.", cost = { oil = 6 }, xp = 6,
    when = function(g) return g.legacy.vars.bean < 2 end, run = function(g) g.legacy.vars.bean = g.legacy.vars.bean + 1 end,
  },
  choice "pick" {
    "Pick the pod, and plant one bean back", "There is one each, and they taste of outdoors.", when = function(g) return g.legacy.vars.bean == 2 end,
    run = function(g)
      g.legacy.vars.bean = 0
      for _, member in ipairs(g.party) do member:apply { train = { vitality = 2, strength = 1 } } end
    end,
  },
  choice "pass" { "Step round it", "It leans after the lantern until you have turned the corner." },
}

event "wall_of_advice" {
  function(g)
    local name = g.legacy.vars.wall_name
    local wall = "Every party chalks one piece of advice here. NEVER REST ON A BLUE FLAME. PUT THE BIG ONE IN FRONT. IT IS NOT A LAMP IF IT BLINKS."
    return name == "" and wall or wall .. " Lowest down, signed " .. name .. ": LOOSE BRICK, HERE."
  end,
  name = "the wall of advice", deck = "cellars", once = true,
  choice "brick" {
    "Try the loose brick", "It has been kept for you.", when = function(g) return g.legacy.vars.wall_name ~= "" end, give = { "oil_flask", "cordial" },
    run = function(g) g.legacy.vars.wall_name = "" end,
  },
  choice "cache" {
    "Hide something behind a brick, for next year", "{leader} signs it.", when = function(g) return g.legacy.vars.wall_name == "" end,
    cost = { pence = 3 }, xp = 6, run = function(g) g.legacy.vars.wall_name = g.leader.name end,
  },
  choice "study" {
    "Climb up to the small writing at the top", check = try("climb", 12, { risk = "lasting harm" }),
    success = { "It is the only sensible one. {member} comes down a different person.", learn = "notice", run = stakes.lesson },
    partial = { "It says MIND THE LEDGE.", hurt = 1, xp = 4 },
    fail = { "It says, {member} reports from the floor, something about a ledge.", run = stakes.scar },
  },
}
