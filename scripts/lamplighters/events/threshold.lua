-- One of these meets the party in its first few steps: a small job, to find out who can do what.
local stakes = require "lib.stakes"
local story = require "lib.story"

local try, oil, pence = story.try, story.oil, story.pence

event "leaving_present" {
  "Last year's party left a flask on top of the door frame, for luck. It is eleven feet up.",
  name = "a leaving present", deck = "threshold",
  choice "climb" {
    "Climb the frame", check = try("climb", 11, { risk = "health" }),
    success = { "{member} goes up it like a rent.", give = "oil_flask" },
    partial = { "{member} and the flask come down separately. Most of it is saved.", hurt = 1, give = "candle_end" },
    fail = { "You now know one thing about {member}. The flask lands a moment later.", hurt = 3 },
  },
  choice "knock" {
    "Find the brick to thump", check = try("notice", 11, { risk = "oil", with = { peashot = "{member} picks a brick, and puts a pea into it." } }),
    success = { "One tap, and it drops into {member}'s hand.", give = "oil_flask" },
    partial = { "It drops on to {member}'s head, which saves the flask.", hurt = 2, give = "oil_flask" },
    fail = { "It falls behind the frame, for some luckier year. You spend a while fishing.", run = oil(-8) },
  },
}

event "storeman" {
  'A hatch opens in the wall. "Sign for your oil," says the storeman. The docket says three flasks. You were given one.',
  name = "the storeman's docket", deck = "threshold",
  choice "query" {
    "Query the docket", check = try("haggle", 11, { area = "guild", risk = "pence" }),
    success = { "He finds one more behind his foot.", give = "oil_flask" },
    partial = { "He makes it up in plasters, and makes a note of your name.", give = "plaster", add = { guild = -1 } },
    fail = { "It turns out that there is a fee for queries.", run = pence(-5) },
  },
  choice "lean" {
    "Put a head through the hatch, and wait",
    check = try("insist", 11, { risk = "lasting harm", with = { loom = "{member} fills the hatch from edge to edge." } }),
    success = { "He lasts about four seconds.", give = "oil_flask" },
    partial = { "He pays you to take it out again.", run = pence(3) },
    fail = { "The hatch is spring-loaded.", run = stakes.scar },
  },
}

local function run_clean(g) g.vars.burn = g.vars.burn + 0.5 end

event "smoking_wick" {
  "The lantern is smoking. The instructions are on the bottom, where they cannot be read while it is lit.",
  name = "a smoking wick", deck = "threshold",
  choice "fiddle" {
    "Adjust the little wheel", check = try("tinker", 11, { risk = "oil" }),
    success = { "The flame stands up clean. It will go a bit further now.", run = run_clean },
    partial = { "It stops smoking, once {member}'s thumb has.", hurt = 1, run = run_clean },
    fail = { "That was the drain.", run = oil(-10) },
  },
  choice "remember" {
    "Remember the instructions", check = try("recall", 11, { area = "lamps", risk = "oil" }),
    success = { "A quarter turn back, and don't tell it you're worried. It will go a bit further now.", run = run_clean },
    partial = { "{member} remembers them in the wrong order, but all of them. It will go a bit further now.", run = stakes.both(run_clean, oil(-8)) },
    fail = { "Those were the instructions for a stove.", run = oil(-10) },
  },
}

event "somebodys_mother" {
  "A basket comes down the area steps on a string, from somebody's mother. A rat has got to it first, and is leaving with the pie.",
  name = "a basket on a string", deck = "threshold",
  choice "chase" {
    "Run it down", check = try("sprint", 11, { risk = "oil", with = { trip = "{member} sets off after it, with the brush held low." } }),
    success = { "{member} gets the pie, and what was baked into it for emergencies.", give = "plaster", run = pence(7) },
    partial = { "{member} gets half, and a stitch.", tire = 20, run = pence(2) },
    fail = { "{member} finds the low beam, lantern first.", hurt = 1, run = oil(-10) },
  },
  choice "reason" {
    "Offer it the crust for the rest", check = try("coax", 11, { risk = "lasting harm" }),
    success = { "It thinks, and breaks the pie fairly. There is money in your half. Word will get round.", add = { rats = 1 }, run = pence(5) },
    partial = { "It takes the crust, and the rest. But it nods.", add = { rats = 1 } },
    fail = { "It takes the offer as weakness, and the finger as pudding.", run = stakes.scar },
  },
}

event "first_night_nerves" {
  "The bolts go home overhead, one after another. There are nine. By the sixth somebody has started breathing like a saw.",
  name = "the ninth bolt", deck = "threshold",
  choice "song" {
    "Start a song", check = try("sing", 11, { risk = "a fight" }),
    success = { "It turns out that you all know the rude verse. It is a sort of introduction.", run = stakes.both(stakes.lesson, stakes.toughen) },
    partial = { "{member} sings it alone, to the end, and is respected for that.", tire = 15, run = stakes.lesson },
    fail = { "Something further down joins in.", fight = "cellar_rat" },
  },
  choice "stand" {
    "Stand still and be unbothered, as an example", check = try("grit", 11, { risk = "oil" }),
    success = { "{member} yawns. It goes round the party, and the moment passes.", run = stakes.both(stakes.lesson, stakes.toughen) },
    partial = { "It works on everyone else.", tire = 15, run = stakes.lesson },
    fail = { "It was {member} breathing. The lantern gets dropped in the rush for the door.", run = oil(-8) },
  },
}

event "wedged_barrel" {
  "A barrel has rolled across the passage and wedged. It is marked LAMP OIL, crossed out, VINEGAR, crossed out, and DO NOT.",
  name = "a wedged barrel", deck = "threshold",
  choice "shift" {
    "Shift it", check = try("heave", 11, { risk = "oil", with = { clout = "{member} hits it once, low down, and gets a shoulder under." } }),
    success = { "It comes free. Somebody had been using it to hide a jemmy.", give = "jemmy", run = stakes.lesson },
    partial = { "It comes free, and goes over {member}'s foot.", hurt = 1 },
    fail = { "You go round by the drain, which takes some time.", tire = 20, run = oil(-8) },
  },
  choice "sip" {
    "Draw the bung, and find out", check = try("taste", 11, { risk = "lasting harm" }),
    success = { "The top third is oil. {member} stops at exactly the right moment.", give = "oil_flask" },
    partial = { "Vinegar. It is good for cuts, in a sense.", give = "plaster" },
    fail = { "It is DO NOT.", run = stakes.scar },
  },
}
