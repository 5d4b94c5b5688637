-- The one weapon that tells on the Moth: three parts, and three notes on the method. The bench is in versions/benches.lua.
-- Every way through a part's event ends with the part; a missed note only makes the bench harder.
local quest = require "lib.quest"
local stakes = require "lib.stakes"
local story = require "lib.story"

local try, oil = story.try, story.oil
local yielding, already, lacks = quest.yielding, quest.already, quest.lacks

local KEEP = { drop = { "Not after what it took to get.", refuse = true } }

item "cedar_pole" {
  "Nine feet of wardrobe rail. Moths cross the road from it.", type = "part", glyph = "|", color = "#e09058", weight = 0, quest = true, on = KEEP,
}
item "brass_hook" { "A crochet hook, for someone who thought big.", type = "part", glyph = ")", color = "gold", weight = 0, quest = true, on = KEEP }
item "camphor" { "It clears the head, and the room.", name = "cake of camphor", type = "part", color = "white", weight = 0, quest = true, on = KEEP }
item "finchs_letter" { "Addressed to Mrs A. Tull, The Bottom.", name = "Mr Finch's letter", type = "letter", weight = 0, quest = true, on = KEEP }

item "unpicker" {
  "Cedar, brass and camphor. It finds the loose end in anything, and the Moth is all one thread.",
  name = "the Unpicker", type = "weapon", color = "gold", sprite = "unpicker", weight = 0, damage = "2d6+6", aim = 3, quest = true, on = KEEP,
}
item "loose_unpicker" { "It rattles, but it will catch a thread.", like = "unpicker", name = "loose Unpicker", damage = "2d6+4", aim = 2 }
item "botched_unpicker" { "The keeper would have had words. It will catch a thread.", like = "unpicker", name = "botched Unpicker", damage = "2d6+2", aim = 2 }

event "wardrobe" {
  [[Everything woollen has gone from the keeper's wardrobe, and not by moth. The rail is nine feet of red cedar, and is also holding up
    the ceiling.]],
  name = "tall wardrobe", color = "#e09058", sprite = "wardrobe", forced = true,
  choice "hold" (yielding("cedar_pole", {
    "Hold the ceiling up while the rail comes out", quest = true,
    check = try("heave", 12, { risk = "lasting harm", with = { brace = "{member} stands under the beam, and becomes furniture." } }),
    success = { "{member} lets it down on to the wardrobe as if it were asleep. A mitten drops out of the plaster.", give = "grey_mitten" },
    partial = { "It is heavier than it looked from underneath.", hurt = 2, tire = 30 },
    fail = { "You have the rail. You also have the ceiling.", run = stakes.scar_all },
  })),
  choice "prop" (yielding("cedar_pole", {
    "Work out where a prop should go", quest = true, check = try("notice", 12, { risk = "a fight" }),
    success = { "One hatstand, just there. Behind the rail somebody has hidden the good oil.", give = "oil_flask" },
    partial = { "The prop holds. The lantern was standing where the rest came down.", run = oil(-10) },
    fail = { "The noise brings the neighbours.", hurt = 2, fight = "bailiff" },
  })),
}

event "great_pump" {
  [[The great pump was stopped by somebody putting a crochet hook in it. The hook is brass, as long as an arm, and has nine tons of stroke
    waiting on it.]],
  name = "great pump", color = "gold", sprite = "machine", forced = true,
  choice "bleed" {
    "Let the pressure off, by the valves", quest = true,
    puzzle = {
      "valves",
      solved = { "The pump sighs and sits down. The hook comes out like a spoon.", give = "brass_hook", xp = 12 },
      failed = { "The needle goes the other way. There is about a second left.", go = ".snatch" },
    },
  },
  choice "pull" { "Just pull it out", quest = true, go = ".snatch" },
  step "snatch" {
    "The beam groans. Whoever takes the hook will want to be somewhere else directly afterwards.",
    choice "quick" (yielding("brass_hook", {
      "Snatch it and run", quest = true,
      check = try("sprint", 14, { risk = "a limp", with = { filch = "{member} treats the pump as a gentleman with a watch." } }),
      success = { "The pump finishes its stroke on the place where {member} was, and shakes something loose.", run = stakes.relic },
      partial = { "It gets a heel.", hurt = "1d6" },
      fail = { "It gets a leg.", hurt = "1d6", run = stakes.both(story.mark("lame"), stakes.scar) },
    })),
    choice "slow" (yielding("brass_hook", {
      "Take the weight, and ease it out", quest = true, check = try("insist", 14, { risk = "lasting harm" }),
      success = { "For a moment it is {member} against the waterworks, and the waterworks blinks.", run = stakes.toughen_all },
      partial = { "Something in {member}'s back goes like a banjo.", hurt = 3, tire = 50 },
      fail = { "The main bursts, and goes through the party at waist height.", run = stakes.both(stakes.scar_all, oil(-10)) },
    })),
  },
}

event "linen_press" {
  [[A linen press, with a ring of bare floor round it where no wool will grow. Just outside the ring, nose to tail, lie the woolly bears that
    have been trying to get used to the smell.]],
  name = "linen press", color = "white", sprite = "wardrobe", forced = true,
  choice "tiptoe" (yielding("camphor", {
    "Step over them", quest = true, check = try("creep", 15, { risk = "a fight" }),
    success = { "{member} goes over and back like a draught, and thinks to check the other drawer.", run = stakes.relic },
    partial = { "The bristles go through a boot. {member} screams later, by arrangement.", hurt = "2d4" },
    fail = { "It was not a gap. It was a paler bear.", fight = "woolly_bear" },
  })),
  choice "smoke" (yielding("camphor", {
    "Work out the draught, and smoke them off with a corner of the press", quest = true,
    check = try("reason", 15, { risk = "lasting harm", with = { kindle = "{member} coughs on one corner of the press." } }),
    success = { "The bears leave in a body, backwards. It does everyone's chest good.", run = stakes.toughen_all },
    partial = { "It takes a good deal of oil to get going.", run = oil(-15) },
    fail = { "The bears leave. So does the lining of everyone's throat.", hurt_all = "1d4", run = stakes.scar_all },
  })),
}

event "shaft_note" {
  [[A page in the keeper's hand, headed IF I WILL NOT COME UP. It shows the Unpicker. A snail has eaten the part about the shaft,
    and the words show faintly through its shell.]],
  name = "keeper's note", color = "white", sprite = "page",
  choice "read" {
    "Read the snail", quest = true, when = lacks("knows_shaft"), check = try("notice", 11, { risk = "the note" }),
    success = { '"Cedar, root end forward." You thank the snail.', set = { knows_shaft = true }, run = stakes.lesson },
    partial = { '"Cedar, root end forward." It takes a long time. The snail keeps turning.', set = { knows_shaft = true }, run = oil(-8) },
    fail = '"Cider, rot and forward." You will have to manage at the bench.',
  },
  choice "eat" {
    "Eat the snail, and see what comes to mind", quest = true, when = lacks("knows_shaft"), check = try("taste", 11, { risk = "the note" }),
    success = { "{member} chews, and says in a woman's voice: \"Cedar, root end forward.\"", set = { knows_shaft = true }, run = stakes.lesson },
    partial = { "It comes back up, legibly. Cedar, root end forward.", set = { knows_shaft = true }, hurt = 2 },
    fail = { "{member} learns a good deal about lettuce.", tire = 20 },
  },
  already("knows_shaft", "You know this one, and put the snail somewhere damp. It will come to an interesting end."),
}

event "knot_note" {
  [[The keeper's second note is not written but tied: the lashing for the Unpicker's hook, done in grey wool round a pipe, with a label that
    says LIKE THIS. It will only come undone once.]],
  name = "keeper's knot", color = "white", sprite = "page",
  choice "undo" {
    "Undo it slowly, and remember the way", quest = true, when = lacks("knows_knot"),
    check = try("tinker", 13, { risk = "the note", with = { stitch = "{member} has taken out worse than this, from people." } }),
    success = { "Over, under, twice round and back through the rabbit.", set = { knows_knot = true }, run = stakes.lesson },
    partial = { "{member} has it, and also has no feeling in three fingers.", set = { knows_knot = true }, boost = { dexterity = -3 }, lasts = 150 },
    fail = "It falls open all at once, and is a piece of wool.",
  },
  choice "name" {
    "Put a name to it", quest = true, when = lacks("knows_knot"), check = try("recall", 13, { area = "water", risk = "the note" }),
    success = { "A bargeman's goodnight, tied left-handed. {member}'s uncle was hanged with one.", set = { knows_knot = true }, run = stakes.lesson },
    partial = { "It is one of nine hitches. You try them all.", set = { knows_knot = true }, run = oil(-10) },
    fail = "{member} is sure that it is a granny.",
  },
  already("knows_knot", "You know this one, and leave it tied for the next party. It is a pleasure to see it done properly."),
}

event "rub_note" {
  [[The last note is on a wax cylinder, in a machine with a horn. The keeper is singing the method for the camphor, to a nursery tune, so as not to
    wake somebody. The wax has worn, and every other line is missing.]],
  name = "keeper's cylinder", color = "white", sprite = "machine",
  choice "join" {
    "Sing the missing lines", quest = true, when = lacks("knows_rub"), check = try("sing", 14, { risk = "the note" }),
    success = {
      "Warm it first and rub it thin, with the grain and never in. She sounds glad of the company.", set = { knows_rub = true }, run = stakes.lesson,
    },
    partial = { "Warm it first and rub it thin. Something in the rafters liked that too.", set = { knows_rub = true }, fight = "miller" },
    fail = "The only rhyme that {member} can think of is no help.",
  },
  choice "mend" {
    "Warm the wax until the grooves come back", quest = true, when = lacks("knows_rub"),
    check = try("tinker", 15, { risk = "the note", with = { kindle = "{member} breathes the smallest fire that there is." } }),
    success = { "Warm it first and rub it thin. At the end a child coughs, and she stops.", set = { knows_rub = true }, run = stakes.lesson },
    partial = { "It plays once, and runs down {member}'s wrist.", set = { knows_rub = true }, hurt = "1d6" },
    fail = { "You have made a candle.", run = oil(8) },
  },
  already("knows_rub", "You know this one, and just listen. At the end a child coughs, and she stops."),
}
