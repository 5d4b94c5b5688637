-- Other years' ways to the keeper's three notes. Each has the difficulty and the prices of its first version, in unpicker.lua.
local quest = require "lib.quest"
local story = require "lib.story"

local try, oil, teaching, already = story.try, story.oil, quest.teaching, quest.already

event "height_marks" {
  [[A child's height is pencilled here as far as seven. Above that, headed IF I WILL NOT COME UP, the keeper has drawn an Unpicker.
    The part about the shaft is behind a dresser, nine feet up.]],
  name = "keeper's door post", color = "white", sprite = "page",
  choice "up" (teaching("knows_shaft", {
    "Go up the shelves, and look", check = try("climb", 11, { risk = "the note" }),
    success = '"Cedar, root end forward." And under that: "Get down from there."',
    partial = { '"Cedar, root end forward." The lantern has to be passed up, and is passed up sideways.', run = oil(-8) },
    fail = "{member} goes down the back of it, and rubs out the words on the way.",
  })),
  choice "shift" (teaching("knows_shaft", {
    "Walk the dresser out from the wall", check = try("heave", 11, { risk = "the note" }),
    success = 'Not a plate stirs. "Cedar, root end forward."',
    partial = { '"Cedar, root end forward," somebody reads out, while {member} is got from under the tureen.', hurt = 2 },
    fail = { "It is built in. It takes {member} some time to accept this.", tire = 20 },
  })),
  already("knows_shaft", "You know this one, and measure each other instead. Nobody has grown."),
}

event "starling" {
  [[A cage, labelled IF I WILL NOT COME UP, ASK HIM. The keeper taught the Unpicker to a starling. It has been his bedtime for
    seventy-one years, and he is not speaking to anyone.]],
  name = "keeper's starling", color = "white", sprite = "page",
  choice "whistle" (teaching("knows_shaft", {
    "Whistle him the start of a morning", check = try("sing", 11, { risk = "the note" }),
    success = '"Cedar, root end forward," he says. "Who\'s a clever keeper."',
    partial = { 'He wants a sunrise to go with it. You do one with the lantern. "Cedar, root end forward."', run = oil(-8) },
    fail = "He does {member}'s whistle back, exactly, and lets it speak for itself.",
  })),
  choice "finger" (teaching("knows_shaft", {
    "Put a finger through the bars, and keep it there", check = try("grit", 11, { risk = "the note" }),
    success = 'He tires first. "Cedar, root end forward," he says, with his mouth full.',
    partial = { "Cedar, root end forward. It comes a word to a peck.", hurt = 2 },
    fail = { "He goes to sleep on it. {member} does not like to move.", tire = 20 },
  })),
  already("knows_shaft", "You know this one, and say it to him. He corrects your accent."),
}

event "drowned_slate" {
  [[The keeper's second note is on a school slate, which has slid into a tank. It shows the lashing for the Unpicker's hook. You can see it from
    here, two fathoms down, and it is chalk, so it will not survive being brought up.]],
  name = "keeper's slate", color = "white", sprite = "page",
  choice "dive" (teaching("knows_knot", {
    "Go down, and learn it there", check = try("swim", 13, { area = "water", risk = "the note" }),
    success = "{member} surfaces, and says, \"Over, under, twice round and back through the rabbit,\" and then breathes.",
    partial = { "{member} has it by heart, and is too cold to do up a button.", boost = { dexterity = -3 }, lasts = 150 },
    fail = "One kick too many. It goes up past {member} as a small white cloud.",
  })),
  choice "peer" (teaching("knows_knot", {
    "Read it from here, between ripples", check = try("notice", 13, { risk = "the note", with = { plumb = "{member} lowers a bead of light into the tank." } }),
    success = "There is a still moment after every ninth drip. It takes four of them.",
    partial = { "Oil on the water does it. It is a wide tank.", run = oil(-10) },
    fail = "{member} makes a careful copy of an eel.",
  })),
  already("knows_knot", "You know this one, and look at the other side. Seven sevens, in a round hand, nearly right."),
}

event "cats_cradle" {
  [[The keeper left her second note with a neighbour: the lashing for the Unpicker's hook, as a cat's cradle in grey wool. He was asked to hold
    it for a minute. He is a very old man now, and his arms have set.]],
  name = "man holding wool", forms = { a = "a man holding wool" }, color = "white", sprite = "page",
  choice "take" (teaching("knows_knot", {
    "Take it off his fingers, loop for loop",
    check = try("tinker", 13, { risk = "the note", with = { filch = "{member} has had rings off fingers that noticed less." } }),
    success = "Over, under, twice round and back through the rabbit. He scratches his nose, and weeps.",
    partial = { "{member} has it, and begins to see how this happens to people.", boost = { dexterity = -3 }, lasts = 150 },
    fail = '"No, the other," he says, and you are both looking at a piece of wool.',
  })),
  choice "bargain" (teaching("knows_knot", {
    "Get him to say how it went on", check = try("haggle", 13, { risk = "the note" }),
    success = "He will tell it to anyone who turns the page of his newspaper. It was a good page to have waited for.",
    partial = { "He will tell it for a warm at the lantern. He warms slowly.", run = oil(-10) },
    fail = "He says that she will be back directly, and you can ask her.",
  })),
  already("knows_knot", 'You know this one, and scratch his nose for him. "Left a bit," he says.'),
}

event "frosted_pane" {
  [[The last note was written with a finger, on a pane that somebody had breathed on. It is the method for the camphor. It has been there ever
    since, as such things are, waiting for the next breath. The pane is cold enough to hurt.]],
  name = "keeper's pane", color = "white", sprite = "page",
  choice "breathe" (teaching("knows_rub", {
    "Breathe on it, in one long low note", check = try("sing", 14, { risk = "the note" }),
    success = "Warm it first and rub it thin. Lower down, somebody smaller has drawn a sun with legs.",
    partial = { "Warm it first and rub it thin. Something on the other side was reading it too.", fight = "miller" },
    fail = "{member} runs out at \"On no account\", and wipes it to try again.",
  })),
  choice "palm" (teaching("knows_rub", {
    "Hold a hand flat on the back, until the frost shows it",
    check = try("outlast", 15, { risk = "the note", with = { sear = "{member} warms the hand first, from inside." } }),
    success = "It comes up in ferns. Warm it first and rub it thin.",
    partial = { "Warm it first and rub it thin. The pane keeps some of the hand.", hurt = "1d6" },
    fail = { "It all runs to the bottom. What she had on her finger will burn, at least.", run = oil(8) },
  })),
  already("knows_rub", "You know this one, and breathe on the corner. Somebody small has drawn a sun with legs."),
}

event "medicine_spoon" {
  [[A bedside table, a spoon, and a jar of chest rub. The last note is on the label, since the method for the camphor is the same for a moth
    as for a boy. The keeper copied it from the doctor, and has been faithful to his handwriting.]],
  name = "keeper's jar", color = "white", sprite = "page",
  choice "decipher" (teaching("knows_rub", {
    "Read it as a nurse would", check = try("judge", 14, { risk = "the note" }),
    success = "Warm it first and rub it thin, night and morning. The last two words have been crossed out.",
    partial = { "Warm it first and rub it thin. What {member} took for the signature unfolds its wings.", fight = "miller" },
    fail = "It is either the method or a bill.",
  })),
  choice "try" (teaching("knows_rub", {
    "Try it on a chest, every way, until one is right",
    check = try("grit", 15, { risk = "the note", with = { stitch = "{member} has rubbed a good many chests, and unbuttons." } }),
    success = "Warm first, and thin. {member} breathes right down to the boots.",
    partial = { "Warm first, and thin. Cold and thick takes the skin off.", hurt = "1d6" },
    fail = { "The jar runs out before the ways do. The scrapings go in the lantern.", run = oil(8) },
  })),
  already("knows_rub", "You know this one, and put the lid back on. It has been off a long time."),
}
