-- The Cellars: where the town keeps what it stopped needing.
local names = require "company.names"
local stakes = require "lib.stakes"
local story = require "lib.story"

local try, oil, pence = story.try, story.oil, story.pence

event "alarm_clocks" {
  "A room of alarm clocks, handed in after the first month. All are wound, and all are set for a minute from now. Behind them is a flask of oil.",
  name = "the clock amnesty", deck = "cellars", once = true,
  choice "wade" {
    "Pick a way through", check = try("creep", 12, { risk = "a fight" }),
    success = { "{member} comes back with the flask, on tiptoe, hardly ticking.", give = "oil_flask", run = stakes.lesson },
    partial = { "One goes off. {member} sits on it until it stops.", give = "oil_flask", hurt = 2 },
    fail = { "Four thousand alarm clocks. Everything in the Cellars is now up.", spawn = "dripping", fight = "cellar_rat" },
  },
  choice "strip" {
    "Strip the nearest for brass", check = try("tinker", 12, { risk = "oil" }),
    success = { "The springs are worth something.", run = pence(12) },
    partial = { "One spring is worth something. The other is in {member}.", hurt = 2, run = pence(5) },
    fail = { "{member} gets it apart, and then can't stop it ringing. You drown it in oil.", run = oil(-12) },
  },
}

event "sundial" {
  [[A man is keeping the town's time, by walking round a sundial with a candle. He was to be relieved at four.
    He could make it four whenever he liked, and it has never occurred to him.]],
  name = "the timekeeper", deck = "cellars", once = true, when = story.short_handed,
  choice "explain" {
    "Explain it to him", check = try("reason", 13, { risk = "intelligence", with = { cite = "{member} takes him through the Hours of Work Act, slowly." } }),
    success = {
      'He takes three quick steps to the left. "Good heavens," he says, and gets his coat.',
      run = names.joining { name = "Gnomon", race = "townie", age = 58 },
    },
    partial = { "He won't cheat, but he will let you have the candle ends.", give = { candle_end = 2 } },
    fail = { "He explains it back. {member} comes away unsure that it is even today.", train = { intelligence = -2 } },
  },
  choice "spell" {
    "Take a turn, so that he can sit down", "{member} does twenty past two to ten to three. He pays the going rate.", tire = 25, run = pence(4),
  },
}

event "breakfast" {
  "A table laid for two, under a dust sheet: toast rack, egg cups, a folded paper. None of you has ever had breakfast. It seems to be a sort of supper.",
  name = "breakfast", deck = "cellars", once = true,
  choice "order" {
    "Work out what order it goes in", check = try("recall", 11, { risk = "lasting harm" }),
    success = { "Tea, egg, toast, and nobody speaks. It is the not speaking that does you good.", go = ".marmalade", run = stakes.toughen_all },
    partial = { "{member} butters the paper, but the principle is sound.", heal_all = 2, go = ".marmalade" },
    fail = { "{member} starts with the egg. It is seventy-one years old, and has been waiting to tell somebody.", run = stakes.scar_all },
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
    "Taste along the rack", check = try("taste", 12, { risk = "lasting harm" }),
    success = { "A ninth of April, showers later. {member} keeps it in the chest, where it stays.", run = stakes.both(story.mark("sunburnt"), stakes.toughen) },
    partial = { "A corked November. It will do for medicine.", give = "cordial", tire = 20 },
    fail = { "Ten past three on a wet Sunday. {member} has to be talked into going on living.", tire = 40, run = stakes.scar },
  },
  choice "labels" {
    "Go by the labels", check = try("judge", 12, { area = "lamps", risk = "oil" }),
    success = { "A midsummer, unopened. It is too good to drink, so you keep it for the lantern.", give = "oil_flask", run = stakes.lesson },
    partial = { "Bright early, clouding over.", run = oil(8) },
    fail = { "Fog. It takes a long while to find the door again.", run = oil(-12) },
  },
}

event "delivery" {
  "A round lid opens overhead, and shows a coin of red sky. Somebody up there shouts a number of hundredweight.",
  name = "a delivery of coal", deck = "cellars", once = true,
  choice "lid" {
    "Get under the chute and hold it shut",
    check = try("heave", 12, { risk = "lasting harm", with = { brace = "{member} sets both feet under the chute, and becomes a pit prop." } }),
    success = { "The coalman, finding it full, drops his shovel down in disgust.", give = "coal_shovel", run = stakes.lesson },
    partial = { "{member} holds it until everyone else is clear, and then is dug out.", hurt = 3, xp = 4 },
    fail = { "Eleven. It was eleven hundredweight.", run = stakes.scar_all },
  },
  choice "run" {
    "Grab the lantern and run", check = try("sprint", 13, { risk = "gear" }),
    success = { "It comes down behind you like applause. Something that is not coal rolls out ahead of it.", run = stakes.relic },
    partial = { "Everyone gets clear but the lantern, which gets a lump in the reservoir.", run = oil(-6) },
    fail = { "{member} runs the way that the coal is going, and is not all dug out.", hurt = 2, run = stakes.lose_gear },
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
    "Offer to deal with the back crates",
    check = try("grit", 12, { risk = "lasting harm", with = { kindle = "{member} lights a small flame first, to show them who is in charge." } }),
    success = { "{member} goes in with a scarf over the face. The survivors are excellent, and very building.", run = stakes.toughen_all },
    partial = { "One gets away, and {member} will never quite be rid of the smell.", spawn = "cheese", tire = 15 },
    fail = { "{member} is carried out, and laid on the horse.", tire = 30, run = stakes.scar },
  },
}

event "last_years_party" {
  [[They got this far, saw no reason to spoil it, and are playing cards on a crate. "You won't say anything," says the dealer.
    "We're in the Book. My mother's very proud."]],
  name = "the party of six years ago", deck = "cellars", once = true, when = story.short_handed,
  choice "play" {
    "Sit in for a hand", cost = { pence = 3 }, check = try("notice", 12, { risk = "gear", with = { filch = "{member} offers to shuffle." } }),
    success = { "They have been through this pack so often that the backs are easier to read than the fronts.", give = "oil_flask", run = pence(6) },
    partial = { "You break even, in about an hour.", run = stakes.both(pence(3), oil(-5)) },
    fail = { "They have had six years' practice, and they take payment in kind.", run = stakes.lose_gear },
  },
  choice "shame" {
    "Stand over the game, and ask what the mother would say", check = try("insist", 13, { risk = "oil" }),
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
    "Slide the flask out, and a hat in",
    check = try("tinker", 12, { risk = "lasting harm", with = { lull = "{member} tells the cat that it is very, very sleepy. It knows." } }),
    success = { "The cat does not wake, but will know.", give = "oil_flask", run = stakes.lesson },
    partial = { "It keeps the hat, and some of the hand.", give = "oil_flask", hurt = 2 },
    fail = { "The cat opens {member}'s wrist, stretches, and pushes the flask off the shelf, looking at you.", run = stakes.scar },
  },
  choice "lap" {
    "Sit down nearby, and be warmer", "In the end it moves to {member}, who then can't get up. Rats will hear whose friend you are.",
    detail = "slow", give = "oil_flask", add = { rats = -1 }, run = oil(-14),
  },
}

event "noon_shadows" {
  "A drawer of noon shadows, small and very black, put away in tissue. One gets out.",
  name = "the drawer of noons", deck = "cellars", once = true,
  choice "stamp" {
    "Chase it, and get a foot on it", check = try("sprint", 12, { risk = "a fight", with = { trip = "{member} heads it off with the brush, and stamps." } }),
    success = { "It sticks. {member} now stands on something, and is hard to knock off it.", train = { constitution = 2 }, run = stakes.toughen },
    partial = { "It sticks, but it was a fat man's, and drags.", train = { constitution = 2, dexterity = -1 } },
    fail = { "It gets under the skirting, and comes back with a friend.", fight = "smut" },
  },
  choice "shut" { "Shut the drawer on the rest", "There is a small sound, like a hundred people sitting down." },
}

local function drill(g)
  for _, member in ipairs(g.party) do member:apply { tire = 40 } end
  oil(-8)(g)
end

event "drill_sergeant" {
  '"Ladder drill!" An old woman is posted here to train parties, and the parties have been going round the other way.',
  name = "ladder drill", deck = "cellars", once = true,
  choice "volunteer" {
    "Push {each} forward", "Up, down, and what do you call that. You all see what {member} is made of.",
    each = function(g) return g.party end, tire = 30, learn = "climb", reveal = { "strength", "dexterity" },
  },
  choice "excuse" {
    "Produce an exemption", check = try("haggle", 12, { area = "guild", risk = "oil and fatigue" }),
    success = { "She has never been out-quoted. She gives {member} her own copy, and salutes.", give = "rule_book", run = stakes.lesson },
    partial = "It is a laundry list, but she is too proud to put on her glasses.",
    fail = { "Everybody, ten times round the cellar, with the ladder. The lantern does it too.", run = drill },
  },
}

event "gas_leak" {
  "The flame leans forward, and grows a green hat. Gas, for the next forty yards.",
  name = "a smell of gas", deck = "cellars", once = true,
  choice "dark" { "Put the lantern out, and hold hands", go = ".dark" },
  choice "flash" {
    "Work out where to stand, and light it",
    check = try("reason", 12, { risk = "lasting harm", with = { kindle = "{member} coughs one spark down the passage." } }),
    success = { "A blue ball rolls away down the passage, and cooks something at the far end.", give = "crust", run = stakes.both(stakes.lesson, oil(12)) },
    partial = { "It was more like forty-five yards.", hurt = 2 },
    fail = { "It comes back.", hurt_all = 1, run = stakes.scar_all },
  },
  step "dark" {
    "Halfway along, whoever is in front counts the hands. There is one too many.",
    choice "calm" {
      "Keep walking, and say nothing", check = try("grit", 11, { risk = "a fight" }),
      success = { "At the far end it squeezes once, and lets go. It has left something in {member}'s palm.", give = "mourning_band" },
      partial = "It lets go at the last corner. Nobody mentions it, then or ever.",
      fail = { "{member} says something. It comes out into the light with you.", fight = "smut" },
    },
    choice "count" {
      "Count again, aloud, until it comes right", check = try("reason", 12, { risk = "lasting harm" }),
      success = { "{member} proves that there is no such hand. It lets go, embarrassed.", run = stakes.both(stakes.toughen, stakes.lesson) },
      partial = { "It comes right on the ninth count, and you have all had a good deal of gas.", hurt_all = 1 },
      fail = { "Now there is one too few, and it is {member}'s. It is a long time coming back.", run = stakes.scar },
    },
  },
}

event "morning_edition" {
  "A press is running off tomorrow's paper, for nobody. Page four is Deaths.",
  name = "the morning edition", deck = "cellars", once = true,
  choice "deaths" { "Turn to page four", go = ".notice" },
  choice "adverts" {
    "Read the small advertisements", check = try("notice", 13, { risk = "oil" }),
    success = { "FOUND, behind the press, a curious article. {member} looks, and so it is.", run = stakes.relic },
    partial = { "LOST, in the rollers, part of a sleeve.", give = "purse", hurt = 1 },
    fail = { "{member} reads all of them, including Poultry.", run = oil(-12) },
  },
  step "notice" {
    '"{leader}, suddenly, on the stairs. No flowers." The type is still in the forme, and the forme is going up and down.',
    choice "reset" {
      "Change it between strokes",
      check = try("tinker", 13, { risk = "lasting harm", with = { peashot = "{member} takes aim at the type, a letter at a time." } }),
      success = { '"Eventually, at home." {leader} feels it take.', run = function(g)
        g.leader.max_hp = g.leader.max_hp + 4
        g.leader.hp = g.leader.hp + 4
        g:say("{leader} gains 4 health, for good.", "good")
      end },
      partial = { '"Suddenly, on the stars." It is something.', hurt = 1, xp = 4 },
      fail = { "{member} is now in the paper too, in relief.", run = stakes.scar },
    },
    choice "shrug" { "They never get anything right", "{leader} folds it into a hat.", train = { willpower = 1 } },
  },
}

event "yawn" {
  "A yawn has been passed from rat to spider since the first night. It has got very large, and it has seen you.",
  name = "the old yawn", deck = "cellars", once = true,
  choice "stifle" {
    "Take it, and stifle it", check = try("outlast", 12, { risk = "oil" }),
    success = {
      "{member}'s ears pop, and it is over. The spiders can get on at last.", train = { willpower = 1 }, run = stakes.both(stakes.toughen, stakes.lesson),
    },
    partial = { "It goes down the wrong way, and will be coming up in pieces all day.", tire = 40 },
    fail = { "You wake in a heap, well rested, with the lantern much lighter.", heal_all = 5, run = oil(-20) },
  },
  choice "nap" {
    "Give in, properly, with coats for pillows", "It is the best sleep that any of you has had. The lantern sat up.",
    heal_all = story.worst_wound, run = oil(-12),
  },
}

event "playing_moths" {
  [[Three children are playing Lamplighters, with the smallest as the Moth. They have been lost for some time, and are playing harder
    and harder.]],
  name = "a game of Lamplighters", deck = "cellars", once = true,
  choice "walk" {
    "Walk them back to the chute", 'The Moth gives you its treasure. "You have to let me win at the end," it explains.',
    cost = { oil = 8 }, give = "squib", xp = 6,
  },
  choice "direct" {
    "Make the way home into a skipping rhyme", check = try("sing", 12, { risk = "pence" }),
    success = { "Left at the barrel and right at the rat. You hear it going away, and then a mother. They left their arsenal.", give = { squib = 2 } },
    partial = { "It scans, but it takes three goes.", give = "squib", run = oil(-5) },
    fail = { "They laugh so much that they forget to be lost, and go home. One of them has your purse.", run = pence(-8) },
  },
}

event "weathercock" {
  "The town's weather is kept here between uses. A small north wind has got its tail caught in the door, and is going for the lantern.",
  name = "a trapped draught", deck = "cellars", once = true,
  choice "free" {
    "Walk into it, and lift the door",
    check = try("insist", 12, { risk = "oil", with = { barge = "{member} takes a run at the door, head down, into the weather." } }),
    success = { "It goes twice round {member}'s legs, and stays there. It is nice to have it behind you.", train = { endurance = 2 }, run = stakes.toughen },
    partial = { "It leaves without a word, taking a good deal of {member}'s warmth.", hurt = 2 },
    fail = { "It has the lantern over, and worries it.", run = oil(-15) },
  },
  choice "shield" { "Put the lantern under a coat, and edge by", "The coat will never be the same, nor the ribs under it.", hurt = 1 },
}

event "early_worm" {
  "A worm like a bolster is curled round something. It has been early for seventy-one years, and no bird has come.",
  name = "the early worm", deck = "cellars", once = true,
  choice "pull" {
    "Take one end, and lean back", check = try("heave", 13, { risk = "lasting harm" }),
    success = { "It comes away with a pop, fulfilled at last, and leaves what it was keeping warm.", run = stakes.relic },
    partial = { "There is a great deal more of it. {member} settles for what was stuck to the side.", tire = 30, run = pence(4) },
    fail = { "It stretches eleven yards, and then {member} is the one who lets go second.", run = stakes.scar },
  },
  choice "bird" {
    "Do a blackbird", check = try("sing", 12, { risk = "oil", with = { peashot = "{member} does the beak, with a pea, and whistles the rest." } }),
    success = { "It is thrilled, and goes down its hole like a dropped chain. It had been lying on a flask.", give = "oil_flask", run = stakes.lesson },
    partial = { "It knows a pigeon when it hears one, but moves up a little.", give = "candle_end" },
    fail = { "It takes {member} for another worm, and is a long time being let down gently.", run = oil(-12) },
  },
}

event "mornings_after" {
  "The town has had seventy-one years of nights before. The mornings after are stored here, in crates, and one has been left in the doorway, throbbing.",
  name = "the mornings after", deck = "cellars", once = true,
  choice "have" {
    "Have it, and get it out of the way", check = try("grit", 12, { risk = "lasting harm" }),
    success = { "It was a wedding. {member} comes through it, and nothing will ever seem so bad again.", train = { constitution = 1 }, run = stakes.toughen },
    partial = { "{member} asks if the lantern could be a little quieter.", tire = 40 },
    fail = { "It was a regimental dinner.", tire = 20, run = stakes.scar },
  },
  choice "cure" {
    "Mix it something", check = try("judge", 12, { risk = "oil", with = { stitch = "{member} has seen worse, and says so, softly." } }),
    success = { "Soot, vinegar and a raw egg. It goes off whistling, and there is some left in the jug.", give = { cordial = 2 } },
    partial = { "It wants a hair of the dog, and lamp oil is the nearest.", give = "cordial", run = oil(-8) },
    fail = { "It is sick in the lantern.", run = oil(-15) },
  },
}

event "put_off" {
  "Everything that the town has put off until morning has been put here. On top is a flask that somebody meant to return.",
  name = "things put off", deck = "cellars", once = true,
  choice "climb" {
    "Go up by the unanswered letters", check = try("climb", 12, { risk = "gear" }),
    success = { "{member} gets the flask, and a rent that was going to be paid.", give = "oil_flask", run = pence(6) },
    partial = { "{member} gets the flask, and comes down with nine years of ironing.", give = "oil_flask", hurt = 3 },
    fail = { "{member} puts something down for a moment, meaning to pick it up later.", run = stakes.lose_gear },
  },
  choice "sort" {
    "Show that most of it never needed doing", check = try("reason", 12, { risk = "oil" }),
    success = { "It comes down to one apology and the flask. Everyone feels years younger.", give = "oil_flask", run = stakes.toughen_all },
    partial = { "It settles by about half, and somebody's darning is left on top.", give = "plaster" },
    fail = { "{member} makes a list, and then a neater list.", run = oil(-12) },
  },
}
