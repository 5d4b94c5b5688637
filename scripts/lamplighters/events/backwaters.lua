-- More of the Cisterns: those who work the water, and what they are still waiting for.
local stakes = require "lib.stakes"
local story = require "lib.story"

local try, oil, pence = story.try, story.oil, story.pence

event "ferryman" {
  "A ferryman is waiting to take the first passenger of the morning. The water is four feet across. He has been looking forward to it very much.",
  name = "the first ferry", deck = "cisterns", once = true,
  choice "fare" {
    "Pay, and be rowed", "The boat is six feet long. He points out places of interest, and you all arrive rested.", cost = { pence = 4 }, heal_all = 6, xp = 6,
  },
  choice "row" {
    "Offer to row him, for once", check = try("heave", 13, { risk = "gear" }),
    success = { "{member} takes him up and down it lengthways. He trails a hand, and tips like a lord.", run = stakes.both(pence(9), stakes.lesson) },
    partial = { "It takes some backing and filling. He had always thought it looked easy.", tire = 30, run = pence(4) },
    fail = { "It is four feet across, and ninety deep.", run = stakes.lose_gear },
  },
}

event "lost_rain" {
  "A shower that was forecast for the next day is standing in a side cave, an inch above the ground. It has been holding on for seventy-one years.",
  name = "rain, later", deck = "cisterns", once = true,
  choice "between" {
    "Go in between the drops", check = try("creep", 14, { risk = "a fight" }),
    success = { "{member} comes out dry, with what was at the end of the rainbow.", run = stakes.relic },
    partial = { "{member} gets halfway, and a small purse, and the whole of Tuesday down the neck.", give = "purse", tire = 30 },
    fail = { "It all comes down at once, and gets up again.", fight = { damp = 2 } },
  },
  choice "permit" {
    "Tell it that it can let go", check = try("coax", 13, { risk = "oil" }),
    success = { "It smells of pavements. You stand in it with your mouths open.", run = stakes.toughen_all },
    partial = { "It can't, with people watching, but manages a drizzle.", heal_all = 3 },
    fail = { "It does, on the lantern.", run = oil(-16) },
  },
}

event "swimming_lesson" {
  'A woman on the bank has a boy on the end of a pole. "One more width," she says, "and then it\'s bedtime." He is eighty, and has wonderful shoulders.',
  name = "the swimming lesson", deck = "cisterns", once = true,
  choice "race" {
    "Race him", check = try("swim", 14, { risk = "lasting harm" }),
    success = { "{member} wins by a beard, and is given the certificate for ten yards.", train = { endurance = 2 }, run = stakes.toughen },
    partial = { "He wins, and shows {member} how, several times.", train = { endurance = 1 }, tire = 50 },
    fail = { "{member} is got out with the pole, by the hook end.", run = stakes.scar },
  },
  choice "bed" {
    "Dim the lantern, and yawn", '"Goodness, is that the time?" She towels him, and leaves you his cocoa.', cost = { oil = 6 }, give = "cold_tea", xp = 6,
  },
}

event "frog_court" {
  "Twelve frogs are sitting on a pipe, and a thirteenth in a wig of spawn. Somebody has trodden on a tadpole. Nobody else here has feet.",
  name = "the frog assizes", deck = "cisterns", once = true,
  choice "defend" {
    "Conduct the defence",
    check = try("reason", 13, { area = "vermin", risk = "lasting harm", with = { cite = "{member} asks whether the deceased was showing a light." } }),
    success = { "{member} shows that the deceased has grown legs, and is on the jury. You get costs.", run = stakes.both(pence(8), stakes.lesson) },
    partial = { "Not proven. You are bound over, with weed.", tire = 30 },
    fail = { "{member} is sentenced to be ducked until sorry.", hurt = 2, run = stakes.scar },
  },
  choice "guilty" { "Plead guilty", "The fine is a light, left where it will bring flies.", run = oil(-9), xp = 4 },
}

event "shaving_water" {
  "Every jug of shaving water in town was sent for at six. They are queueing up a pipe, on a low gas, and the one in front has begun to scream.",
  name = "the hot water", deck = "cisterns", once = true,
  choice "gas" {
    "Reach through, and turn off the ring",
    check = try("grit", 13, { risk = "lasting harm", with = { brace = "{member} leans into the steam like a wardrobe." } }),
    success = { "Quiet. It was an oil ring, and there is a winter's worth in it.", give = "oil_flask", run = stakes.lesson },
    partial = { "{member} gets the oil, and a very close shave of one arm.", hurt = 4, run = oil(15) },
    fail = { "It is just the right heat for a lobster.", run = stakes.scar },
  },
  choice "wash" { "Draw some off, and all have a wash", "It turns out that {leader} has freckles.", heal_all = 5, run = oil(-5) },
}

event "water_rate" {
  "A man in waders is reading a meter. He has just noticed how much of the Corporation's water you are carrying off in your socks.",
  name = "the water rate", deck = "cisterns", once = true,
  choice "dispute" {
    "Dispute the reading", check = try("haggle", 13, { area = "guild", risk = "pence" }),
    success = { "{member} points out how much of you was water to begin with. He refunds the difference.", run = pence(11) },
    partial = { "He puts you down as a horse trough, which is cheaper.", run = pence(-2) },
    fail = { "He had not thought of the hair.", run = pence(-10) },
  },
  choice "meter" {
    "Make the meter run backwards", check = try("tinker", 14, { risk = "a fight" }),
    success = { "The water goes down a foot, and things that it had been keeping stick out.", run = stakes.relic },
    partial = { "It goes round to nought, by way of {member}'s finger.", hurt = 3 },
    fail = { "He has the power to cut you off, and has brought it with him.", fight = "stopcock" },
  },
  choice "wring" { "Wring out the socks", "He stands over you with a jug.", run = oil(-6) },
}

event "bell_buoy" {
  "A bell buoy has come in by the drains. There is no swell here, so it has been saying the word, quietly. It asks if there is any shipping.",
  name = "the bell buoy", deck = "cisterns", once = true,
  choice "ship" {
    "Be shipping", check = try("sing", 13, { risk = "oil" }),
    success = { "{member} does a collier, in fog. It warns you off with its whole heart, and tells you where the wreck is.", run = stakes.relic },
    partial = { "It takes you for a dinghy, but a dinghy is something.", xp = 8 },
    fail = { "It insists on your showing the proper lights.", run = oil(-15) },
  },
  choice "climb" {
    "Go up it, for the oil in its lamp", check = try("climb", 13, { risk = "lasting harm" }),
    success = { "It rocks, and rings, and is too happy to notice.", give = "oil_flask" },
    partial = { "{member} gets some, and will be hearing it for a while.", tire = 30, run = oil(12) },
    fail = { "{member} is the first thing to strike it in years.", run = stakes.scar },
  },
}

event "umbrellas" {
  "Lost umbrellas come here to roost. They hang from the roof in hundreds, dripping, and a big black gamp has opened one rib to look at you.",
  name = "the umbrella roost", deck = "cisterns", once = true,
  choice "dash" {
    "Run under them, to where things drop", check = try("sprint", 13, { risk = "lasting harm" }),
    success = { "They were all left on trams, and have brought up what else was.", give = { "purse", "cordial" }, run = stakes.lesson },
    partial = { "{member} gets a purse, and a ferrule in the ear.", give = "purse", hurt = 3 },
    fail = { "They all open, indoors.", run = stakes.scar_all },
  },
  choice "own" {
    "Look for one that you lost", check = try("recall", 13, { risk = "oil" }),
    success = { "{member} remembers the name on the band. It comes down, shyly, and walks to heel.", train = { willpower = 1 }, run = stakes.toughen },
    partial = { "It is very like, and neither of them says anything.", xp = 6 },
    fail = { "They are all black, with a bent handle.", run = oil(-14) },
  },
}

event "spa" {
  "Three taps in a marble wall, for the liver, the nerves and the drains. The labels have come off, and are lying in the basin.",
  name = "the waters", deck = "cisterns", once = true,
  choice "sip" {
    "Take a little of each", check = try("taste", 13, { risk = "constitution" }),
    success = { "Warm flat-irons: that is the liver. You all have a glass, and feel it being noticed.", run = stakes.toughen_all },
    partial = { "The nerves. {member} is now calm about everything, including walking.", heal = 99, tire = 50 },
    fail = { "It shifts anything, as the label says.", hurt = 2, train = { constitution = -2 } },
  },
  choice "stains" {
    "Go by what each has done to the marble", check = try("notice", 13, { risk = "gear" }),
    success = { "One has healed a crack. You bottle that.", give = { cordial = 2 } },
    partial = { "You bottle the one that has left some marble.", give = "gin" },
    fail = { "{member} tries the likeliest on a bit of kit, to be safe.", run = stakes.lose_gear },
  },
}

event "dutch_boy" {
  'A man has his finger in a hole in the wall. Somebody was to come with a cork, first thing. "I only want to scratch," he says. "Five minutes."',
  name = "a finger in the wall", deck = "cisterns", once = true,
  choice "relieve" {
    "Put a finger in", check = try("outlast", 13, { risk = "lasting harm" }),
    success = { "He does come back, to everybody's surprise, and with a present.", run = stakes.relic },
    partial = { "He is an hour, and brings you a bun.", give = "pasty", run = oil(-8) },
    fail = { "Something on the other side has been wanting a change.", run = stakes.scar },
  },
  choice "cork" {
    "Give him the cork from a flask", "The oil is lost, but it fits. He shakes hands all round, with the thin finger, and tells you all that he has thought.",
    cost = { oil_flask = 1 }, xp = 20, train = { wisdom = 2 },
  },
  choice "pass" { "Say that you will mention it", "He says that people have been very good about mentioning it." },
}

event "swan" {
  "There is one dry path, and a swan is on it. It belongs to the Crown, and has not been told anything since.",
  name = "a swan", deck = "cisterns", once = true,
  choice "face" {
    "Walk straight at it", check = try("insist", 14, { risk = "lasting harm", with = { loom = "{member} has the longer neck, when it matters." } }),
    success = { "It remembers an appointment. The nest is built of earlier parties' things.", give = "eelskin_coat", run = stakes.lesson },
    partial = { "It gives way an inch at a time, and charges for each.", hurt = 4, xp = 8 },
    fail = { "It is true about the arm.", hurt = 2, run = stakes.scar },
  },
  choice "bread" { "Throw it a crust", "It takes this as tax.", cost = { crust = 1 }, xp = 6 },
  choice "wade" { "Wade round", "It is chest deep. The swan moves, once you have finished.", hurt_all = 1, run = oil(-6) },
}

event "ark" {
  "A family has built an ark, and is waiting for it to be the day. They went in two by two, and there are now four hundred rabbits.",
  name = "the ark", deck = "cisterns", once = true,
  choice "vet" {
    "Have a look at the ones that are poorly",
    check = try("judge", 13, { area = "vermin", risk = "a fight", with = { stitch = "{member} asks the giraffe where it is sore, and fetches a ladder." } }),
    success = { "They only want walking. You are given one of something that there are two of.", run = stakes.relic },
    partial = { "The tortoise had been asleep. They dig up the other, and pay you in ointment.", give = { plaster = 2 } },
    fail = { "The herons are both perfectly well.", fight = "heron" },
  },
  choice "berth" {
    "Take a cabin for an hour", "It is straw, and something breathes on you kindly.", cost = { oil = 10 }, heal_all = story.worst_wound,
  },
}
