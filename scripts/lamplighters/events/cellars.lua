-- The Cellars: where the town keeps what it stopped needing.
local story = require "lib.story"

local try, oil, pence = story.try, story.oil, story.pence

event "alarm_clocks" {
  "A room of alarm clocks, handed in after the first month. All are wound, and all are set for a minute from now. Behind them is a flask of oil.",
  name = "the clock amnesty", deck = "cellars", once = true,
  choice "wade" {
    "Pick a way through", check = try("creep", 12),
    success = { "{member} comes back with the flask, on tiptoe, hardly ticking.", give = "oil_flask" },
    partial = { "One goes off. {member} sits on it until it stops.", give = "oil_flask", hurt = 2 },
    fail = { "Four thousand alarm clocks. Everything in the Cellars is now up.", spawn = { dripping = 1, cellar_rat = 1 } },
  },
  choice "strip" {
    "Strip the nearest for brass", check = try("tinker", 12),
    success = { "The springs are worth something.", run = pence(6) },
    partial = { "One spring is worth something. The other is in {member}.", hurt = 1, run = pence(3) },
    fail = { "{member} gets it apart, and then can't stop it ringing. You drown it in oil.", run = oil(-6) },
  },
}

event "sundial" {
  [[A man is walking very slowly round a sundial with a candle. "Somebody has to keep the town's time," he says. "I was to be relieved at
    four." He looks at the dial. He could make it four whenever he liked, and it has never occurred to him.]],
  name = "the timekeeper", deck = "cellars", once = true, when = story.short_handed,
  choice "explain" {
    "Explain it to him", check = try("kindle", 13),
    success = { 'He takes three quick steps to the left. "Good heavens," he says, and gets his coat.', join = { name = "Gnomon", race = "townie", age = 58 } },
    partial = { "He won't cheat, but he will let you have the candle ends.", give = { candle_end = 2 } },
    fail = { "He explains it back. {member} comes away unsure that it is even today.", boost = { intelligence = -3 }, lasts = 150 },
  },
  choice "spell" {
    "Take a turn, so that he can sit down", "{member} does twenty past two to ten to three. He pays the going rate.", tire = 25, run = pence(4),
  },
}

event "breakfast" {
  "A table laid for two, under a dust sheet: toast rack, egg cups, a folded paper. None of you has ever had breakfast. It seems to be a sort of supper.",
  name = "breakfast", deck = "cellars", once = true,
  choice "order" {
    "Work out what order it goes in", check = try("recall", 11),
    success = { "Tea, egg, toast, and nobody speaks. It is the not speaking that does you good.", heal_all = 4, go = ".marmalade" },
    partial = { "{member} butters the paper, but the principle is sound.", heal_all = 2, go = ".marmalade" },
    fail = { "{member} starts with the egg. It is seventy-one years old, and has been waiting to tell somebody.", hurt_all = 1 },
  },
  choice "silver" { "Take the spoons", "The egg cups watch you go.", run = pence(4) },
  step "marmalade" {
    "There is a jar at the end, full of something orange, that glows a little.",
    choice "eat" { "Pass it round", "It tastes like being looked at kindly by a stranger.", xp = 6 },
    choice "burn" { "Try it in the lantern", "It burns with shreds in.", run = oil(14) },
  },
}

event "laid_down" {
  "Racks of bottles, each with a date and a line of weather. Somebody used to lay down mornings. Most have turned to afternoon, which is poison.",
  name = "the vintner's rack", deck = "cellars", once = true,
  choice "taste" {
    "Taste along the rack", check = try("taste", 12),
    success = { "A ninth of April, showers later. {member} keeps it in the chest, where it stays.", run = story.mark("sunburnt") },
    partial = { "A corked November. It will do for medicine.", give = "cordial", tire = 20 },
    fail = { "Ten past three on a wet Sunday. {member} has to be talked into going on living.", hurt = 2, tire = 40 },
  },
  choice "labels" {
    "Go by the labels", check = try("stitch", 12, { area = "lamps" }),
    success = { "A midsummer, unopened. It is too good to drink, so you burn it.", run = oil(22) },
    partial = { "Bright early, clouding over.", run = oil(8) },
    fail = { "Fog. It takes a long while to find the door again.", run = oil(-8) },
  },
}

event "delivery" {
  "A round lid opens overhead, and shows a coin of red sky. Somebody up there shouts a number of hundredweight.",
  name = "a delivery of coal", deck = "cellars", once = true,
  choice "lid" {
    "Get under the chute and hold it shut", check = try("heave", 12),
    success = { "The coalman, finding it full, drops his shovel down in disgust.", give = "coal_shovel" },
    partial = { "{member} holds it until everyone else is clear, and then is dug out.", hurt = 3, xp = 4 },
    fail = { "Eleven. It was eleven hundredweight.", hurt_all = 2 },
  },
  choice "run" {
    "Grab the lantern and run", check = try("sprint", 11),
    success = "It comes down behind you like applause.",
    partial = { "Everyone gets clear but the lantern, which gets a lump in the reservoir.", run = oil(-6) },
    fail = { "{member} runs the way that the coal is going.", hurt = "1d4+1" },
  },
}

event "milkman" {
  [[A milk float, with the horse asleep and the milkman not. He can't start his round until first light. He has eight hundred pints, and they have got
    organised.]],
  name = "the milk round", deck = "cellars", once = true,
  choice "light" {
    "Hold the lantern up behind a pink handkerchief", cost = { oil = 8 }, xp = 6, give = { "cold_tea", "plaster" },
    run = function(g) g:say('"That\'ll do," he says, in a thick voice, and wakes the horse. He leaves what he has on your step.') end,
  },
  choice "churn" {
    "Offer to deal with the back crates", check = try("grit", 12),
    success = { "{member} goes in with a scarf over the face. The survivors are excellent.", give = "cheese_rind", run = pence(4) },
    partial = { "One gets away, and {member} will never quite be rid of the smell.", spawn = "cheese", tire = 15 },
    fail = { "{member} is carried out, and laid on the horse.", hurt = 2, tire = 30 },
  },
}

event "last_years_party" {
  [[Four people are playing cards on a crate. They are the party of six years ago. They got this far, and saw no reason to spoil it. "You won't
    say anything," says the dealer. "We're in the Book. My mother's very proud."]],
  name = "the party of six years ago", deck = "cellars", once = true, when = story.short_handed,
  choice "play" {
    "Sit in for a hand", cost = { pence = 3 }, check = try("notice", 12),
    success = { "They have been through this pack so often that the backs are easier to read than the fronts.", give = "oil_flask", run = pence(6) },
    partial = { "You break even, in about an hour.", run = function(g) pence(3)(g) oil(-5)(g) end },
    fail = "They have had six years' practice.",
  },
  choice "shame" {
    "Ask them what the mother would say", check = try("loom", 13),
    success = { "The youngest puts down three kings, and picks up a coat.", join = true },
    partial = { "They buy your silence with their guild-issue armour.", give = "tea_tray" },
    fail = { "They ask what yours would. {member} has no answer, and is dealt in.", go = ".dealt_in" },
  },
  step "dealt_in" {
    "{member} has taken off both boots, and has a good hand.",
    choice "buy" { "Buy the hand out, in oil", "It was only two pair.", cost = { oil = 12 } },
    choice "go" { "Go on without them", "Well, somebody ought to live.", when = story.in_company, risky = true, leave = true },
  },
}

event "cat" {
  "A cat is asleep on a flask of oil. It is the only warm flask in the Cellars, and the cat has put in the hours.",
  name = "a cat on a flask", deck = "cellars", once = true,
  choice "swap" {
    "Slide the flask out, and a hat in", check = try("tinker", 12),
    success = { "The cat does not wake, but will know.", give = "oil_flask" },
    partial = { "It keeps the hat, and some of the hand.", give = "oil_flask", hurt = 2 },
    fail = { "The cat stands, stretches, and pushes the flask off the shelf, looking at you.", hurt = 1 },
  },
  choice "lap" {
    "Sit down nearby, and be warmer", "In the end it moves to {member}, who then can't get up. Rats will hear whose friend you are.",
    detail = "slow", give = "oil_flask", add = { rats = -1 }, run = oil(-14),
  },
}

event "noon_shadows" {
  "A chest of shallow drawers, full of noon shadows: small, round and very black, put away in tissue when there was no more call for them. One gets out.",
  name = "the drawer of noons", deck = "cellars", once = true,
  choice "stamp" {
    "Get a foot on it", check = try("climb", 12),
    success = { "It sticks. {member} now stands on something, and is hard to knock off it.", train = { constitution = 2 } },
    partial = { "It sticks, but it was a fat man's, and drags.", train = { constitution = 2, dexterity = -1 } },
    fail = { "It gets under the skirting, and comes back with a friend.", fight = "smut" },
  },
  choice "shut" { "Shut the drawer on the rest", "There is a small sound, like a hundred people sitting down." },
}

event "drill_sergeant" {
  '"Ladder drill!" An old woman in Guild braid has been posted here to train parties, and the parties have been going round by the other passage.',
  name = "ladder drill", deck = "cellars", once = true,
  choice "volunteer" {
    "Push {each} forward", "Up, down, up, down, and what do you call that. By the end you have all seen what {member} is made of.",
    each = function(g) return g.party end, tire = 30, learn = "climb", reveal = { "strength", "dexterity" },
  },
  choice "excuse" {
    "Produce an exemption", check = try("haggle", 12, { area = "guild" }),
    success = { "She has never been out-quoted. She gives {member} her own copy, and salutes.", give = "rule_book" },
    partial = "It is a laundry list, but she is too proud to put on her glasses.",
    fail = { "Everybody, twice round the cellar, with the ladder.", run = function(g)
      for _, member in ipairs(g.party) do member:apply { tire = 30 } end
    end },
  },
}

event "gas_leak" {
  "The flame leans forward, and grows a green hat. Gas, for the next forty yards.",
  name = "a smell of gas", deck = "cellars", once = true,
  choice "dark" { "Put the lantern out, and hold hands", go = ".dark" },
  choice "flash" {
    "Light it from here, and get it over with", check = try("kindle", 12),
    success = { "A blue ball rolls away down the passage, and cooks something at the far end.", give = "crust", xp = 6 },
    partial = { "It was more like forty-five yards.", hurt = 2 },
    fail = { "It comes back.", hurt_all = "1d4" },
  },
  step "dark" {
    "Halfway along, whoever is in front counts the hands. There is one too many.",
    choice "calm" {
      "Keep walking, and say nothing", check = try("coax", 11),
      success = { "At the far end it squeezes once, and lets go. It has left something in {member}'s palm.", give = "mourning_band" },
      partial = "It lets go at the last corner. Nobody mentions it, then or ever.",
      fail = { "{member} says something. It comes out into the light with you.", fight = "smut" },
    },
  },
}

event "morning_edition" {
  "A press is running off the morning paper, as it has every night, for a cellar. The news is all of tomorrow. Page four is Deaths.",
  name = "the morning edition", deck = "cellars", once = true,
  choice "deaths" { "Turn to page four", go = ".notice" },
  choice "adverts" {
    "Read the small advertisements", check = try("notice", 11),
    success = { "FOUND, behind the press, a purse. {member} looks, and so it is.", give = { purse = 2 } },
    partial = { "LOST, in the rollers, part of a sleeve.", give = "purse", hurt = 1 },
    fail = { "{member} reads all of them, including Poultry.", run = oil(-5) },
  },
  step "notice" {
    '"{leader}, suddenly, on the stairs. No flowers." The type is still in the forme, and the forme is going up and down.',
    choice "reset" {
      "Change it between strokes", check = try("tinker", 13),
      success = { '"Eventually, at home." {leader} feels it take.', run = function(g)
        g.leader.max_hp = g.leader.max_hp + 4
        g.leader.hp = g.leader.hp + 4
        g:say("{leader} gains 4 health, for good.", "good")
      end },
      partial = { '"Suddenly, on the stars." It is something.', hurt = 1, xp = 4 },
      fail = { "{member} is now in the paper too, in relief.", hurt = 3 },
    },
    choice "shrug" { "They never get anything right", "{leader} folds it into a hat.", train = { willpower = 1 } },
  },
}

event "yawn" {
  "A yawn has been going round this part of the cellar since the first night, passed from rat to spider and back. It has got very large, and it has seen you.",
  name = "the old yawn", deck = "cellars", once = true,
  choice "stifle" {
    "Take it, and stifle it", check = try("render", 12),
    success = { "{member}'s ears pop, and it is over. The spiders can get on at last.", train = { willpower = 1 }, xp = 4 },
    partial = { "It goes down the wrong way, and will be coming up in pieces all day.", tire = 40 },
    fail = { "You wake in a heap, well rested, with the lantern much lighter.", heal_all = 5, run = oil(-16) },
  },
  choice "nap" {
    "Give in, properly, with coats for pillows", "It is the best sleep that any of you has had. The lantern sat up.",
    heal_all = story.worst_wound, run = oil(-12),
  },
}

event "playing_moths" {
  [[Three children have got in by the coal chute, and are playing Lamplighters. The smallest is being the Moth, in a blanket. They have been lost
    for some time, and are playing harder and harder.]],
  name = "a game of Lamplighters", deck = "cellars", once = true,
  choice "walk" {
    "Walk them back to the chute", 'The Moth gives you its treasure. "You have to let me win at the end," it explains.',
    cost = { oil = 8 }, give = "squib", xp = 6,
  },
  choice "direct" {
    "Make the way home into a skipping rhyme", check = try("sing", 12),
    success = { "Left at the barrel and right at the rat. You hear it going away, and then a mother. They left their arsenal.", give = { squib = 2 } },
    partial = { "It scans, but it takes three goes.", give = "squib", run = oil(-5) },
    fail = { "They laugh so much that they forget to be lost, and go home. One of them has your purse.", run = pence(-4) },
  },
}

event "weathercock" {
  "The town's weather is kept here between uses. A small north wind has got its tail caught in the door, and is going for the lantern.",
  name = "a trapped draught", deck = "cellars", once = true,
  choice "free" {
    "Walk into it, and lift the door", check = try("loom", 12),
    success = { "It goes twice round {member}'s legs, and stays there. It is nice to have it behind you.", train = { endurance = 2 } },
    partial = { "It leaves without a word, taking a good deal of {member}'s warmth.", hurt = 2 },
    fail = { "It has the lantern over, and worries it.", run = oil(-12) },
  },
  choice "shield" { "Put the lantern under a coat, and edge by", "The coat will never be the same, nor the ribs under it.", hurt = 1 },
}
