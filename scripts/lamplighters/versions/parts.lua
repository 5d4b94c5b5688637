-- Other years' ways to the Unpicker's three parts. Each has the difficulty and the prices of its first version, in unpicker.lua.
local quest = require "lib.quest"
local stakes = require "lib.stakes"
local story = require "lib.story"

local try, oil, yielding = story.try, story.oil, quest.yielding

event "curtain_rail" {
  [[The keeper had no window, so she painted one, and hung curtains from nine feet of red cedar. Something behind them is
    looking at the view.]],
  name = "painted window", color = "#e09058", sprite = "wardrobe", forced = true,
  choice "scale" (yielding("cedar_pole", {
    "Go up the curtain, and lift the rail off its brackets", quest = true, check = try("climb", 12, { risk = "lasting harm" }),
    success = { "{member} comes down with the rail, and a mitten that had been thrown up there in a temper.", give = "grey_mitten" },
    partial = { "The rings let go one at a time, like a slow round of applause.", hurt = 2, tire = 30 },
    fail = { "The rail comes down, and the pelmet, and a yard of painted sky.", run = stakes.scar_all },
  })),
  choice "ask" (yielding("cedar_pole", {
    "Ask it, through the curtain, whether it has finished", quest = true, check = try("coax", 12, { risk = "a fight" }),
    success = { "There is a sigh. The rail is passed out, and then the oil that it had been saving for the sunset.", give = "oil_flask" },
    partial = { "It would like five more minutes. It has twenty, by your light.", run = oil(-10) },
    fail = { "It was taking an inventory of the view, and hands you the rail across the ear.", hurt = 2, fight = "bailiff" },
  })),
}

event "clothes_prop" {
  [[Monday's wash, seventy-one years on the line, over a copper that has never gone off the boil. The prop is nine feet of red cedar. Its foot is
    in the copper, and a ticket on it says DISTRAINED.]],
  name = "washing line", color = "#e09058", sprite = "machine", forced = true,
  choice "reach" (yielding("cedar_pole", {
    "Roll up a sleeve, and free the foot of it", quest = true,
    check = try("grit", 12, { risk = "lasting harm", with = { render = "{member} is used to being melted a little." } }),
    success = { "{member} comes up pink to the shoulder, with the prop and the odd mitten that is in every wash.", give = "grey_mitten" },
    partial = { "It takes three goes. The arm is very clean.", hurt = 2, tire = 30 },
    fail = { "{member} lets go suddenly, and everyone gets a share of the copper.", run = stakes.scar_all },
  })),
  choice "appeal" (yielding("cedar_pole", {
    "Find the flaw in the ticket", quest = true, check = try("haggle", 12, { area = "guild", risk = "a fight" }),
    success = { "Tools of a trade are exempt. The ticket curls up, the prop steps out, and there is a flask for your costs.", give = "oil_flask" },
    partial = { "The flaw is on the back, in very small print, and needs the wick turned up.", run = oil(-10) },
    fail = { "{member} tears it off instead. One of the coats on the line unpegs itself.", hurt = 2, fight = "bailiff" },
  })),
}

puzzle "weights" {
  "The pan must balance the chain exactly, and each weight can go in it once.",
  answer = "bag_nocase", tries = 2,
  round = function(rng)
    -- Doubling weights make every total in only one way.
    local unit, names, labels, used, load = rng:int(2, 4), { "A", "B", "C", "D", "E" }, {}, {}, 0
    local sizes, order = rng:shuffle { 1, 2, 4, 8, 16 }, rng:shuffle { 1, 2, 3, 4, 5 }
    for index, name in ipairs(names) do labels[index] = ("%s: %d"):format(name, unit * sizes[index]) end
    for count = 1, 3 do used[count], load = names[order[count]], load + unit * sizes[order[count]] end
    local pan = rng:int(3, 9)
    return {
      text = ("|  %s\nThe chain pulls %d stone, and the pan itself weighs %d. Which weights?"):format(table.concat(labels, "    "), load + pan, pan),
      targets = { table.concat(used, " ") },
      hint = "Take off the pan first, and then start with the largest that fits.",
    }
  end,
}

event "counterweight" {
  [[The chain of the great sluice broke, and somebody has joined it with a crochet hook. The hook is brass, as long as an arm, and is all that
    keeps a weight like a cottage from coming down.]],
  name = "mended chain", color = "gold", sprite = "machine", forced = true,
  choice "balance" {
    "Load the pan, until the chain goes slack", quest = true,
    puzzle = {
      "weights",
      solved = { "The cottage hangs there, thinking of nothing. The hook lifts out with one finger.", give = "brass_hook", xp = 12 },
      failed = { "The pan goes up through the roof. The hook begins to straighten.", go = ".snatch" },
    },
  },
  choice "pull" { "Just unhook it", quest = true, go = ".snatch" },
  step "snatch" {
    "The links tick, one after another, like something counting.",
    choice "ride" (yielding("brass_hook", {
      "Unhook it from above, and ride the loose end up", quest = true, check = try("climb", 14, { risk = "a limp" }),
      success = { "{member} goes up as the cottage comes down, and takes something off its roof in passing.", run = stakes.relic },
      partial = { "There is a pulley at the top.", hurt = "1d6" },
      fail = { "{member} has hold of the wrong end, and arrives just before it.", hurt = "1d6", run = stakes.both(story.mark("lame"), stakes.scar) },
    })),
    choice "pin" (yielding("brass_hook", {
      "Pin the links with a spoon, and draw the hook", quest = true,
      check = try("tinker", 14, { risk = "lasting harm", with = { clout = "{member} drives the spoon home with one blow." } }),
      success = { "It is a Guild spoon. Nothing has ever been known to bend one, and you all stand straighter.", run = stakes.toughen_all },
      partial = { "The spoon holds, so long as {member} does.", hurt = 3, tire = 50 },
      fail = { "The weight lands in the sump, and the sump lands on you.", run = stakes.both(stakes.scar_all, oil(-10)) },
    })),
  },
}

puzzle "paddles" {
  "Three paddles let water in or out, by so many inches at each pull. The trap opens when the water stands at its sill.",
  answer = "bag_nocase", tries = 2,
  round = function(rng)
    -- These sizes leave no two sets of three pulls with the same sum.
    local small = rng:int(1, 3)
    local drop = small + rng:int(1, 2)
    local sizes, names = rng:shuffle { small, -drop, 4 * (small + drop) + rng:int(1, 3) }, { "A", "B", "C" }
    local twice, once = unpack(rng:shuffle { 1, 2, 3 })
    local level = rng:int(16, 24)
    local rule = "|  A: %+d    B: %+d    C: %+d\nThe water is at %d, and the sill at %d. The rope has three pulls left in it. Which three? One may be repeated."
    return {
      text = rule:format(sizes[1], sizes[2], sizes[3], level, level + 2 * sizes[twice] + sizes[once]),
      targets = { table.concat({ names[twice], names[twice], names[once] }, " ") },
      hint = "Settle how often the big one is pulled, first.",
    }
  end,
}

event "eel_trap" {
  [[A crochet hook, brass, as long as an arm, at the bottom of an iron eel trap at the bottom of a lock. The eel that went in after it was
    small at the time.]],
  name = "flooded lock", color = "gold", sprite = "machine", forced = true,
  choice "level" {
    "Bring the water to the sill, by the paddles", quest = true,
    puzzle = {
      "paddles",
      solved = { "The trap swings open. The eel leaves, for some minutes, and there is the hook.", give = "brass_hook", xp = 12 },
      failed = { "The rope parts. The lock is filling, and the eel has woken up.", go = ".snatch" },
    },
  },
  choice "pull" { "Just go in after it", quest = true, go = ".snatch" },
  step "snatch" {
    "An eye comes round to the bars, and stays there while the rest goes by.",
    choice "dive" (yielding("brass_hook", {
      "Dive, and be out before the head comes round again", quest = true,
      check = try("swim", 14, { risk = "a limp", with = { flare = "{member} gives the eye a second of noon, and goes in." } }),
      success = { "{member} has a lap and a half in hand, and spends it looking round the trap.", run = stakes.relic },
      partial = { "It gets a mouthful of calf, and does not care for it.", hurt = "1d6" },
      fail = { "It cares for it very much.", hurt = "1d6", run = stakes.both(story.mark("lame"), stakes.scar) },
    })),
    choice "tickle" (yielding("brass_hook", {
      "Lie on the edge, and tickle it off the hook", quest = true, check = try("creep", 14, { risk = "lasting harm" }),
      success = { "It rolls over, a yard at a time. Nobody has ever taken the trouble. The slime is a tonic.", run = stakes.toughen_all },
      partial = { "It holds {member}'s arm, fondly, for a quarter of an hour.", hurt = 3, tire = 50 },
      fail = { "It is ticklish. The lock empties itself over the party.", run = stakes.both(stakes.scar_all, oil(-10)) },
    })),
  },
}

event "specimen_case" {
  [[The keeper's boy collected moths. They are in a glass case, on pins, with a cake of camphor to keep them quiet. It has worn thin, and
    they have all turned their heads. On the lid, something large and bristled is sitting up with them.]],
  name = "case of moths", color = "white", sprite = "strongbox", forced = true,
  choice "hinge" (yielding("camphor", {
    "Take the back off the case, without a sound", quest = true,
    check = try("tinker", 15, { risk = "a fight", with = { lull = "{member} hushes the visitor, and starts on the screws." } }),
    success = { "Eight screws, and not a squeak. The boy kept his best thing behind the Garden Tiger.", run = stakes.relic },
    partial = { "{member} reaches in among the pins, and the pins reach back.", hurt = "2d4" },
    fail = { "The last screw rolls the whole length of the landing. The visitor looks up.", fight = "woolly_bear" },
  })),
  choice "hymn" (yielding("camphor", {
    "Give them a funeral, and take it while heads are bowed", quest = true, check = try("sing", 15, { risk = "lasting harm" }),
    success = { "They had only been waiting for somebody to say a few words. It does you all good.", run = stakes.toughen_all },
    partial = { "They expect a light each. There are sixty.", run = oil(-15) },
    fail = { "They rise for the last verse, pins and all.", hurt_all = "1d4", run = stakes.scar_all },
  })),
}

event "hung_coat" {
  [[The keeper's best coat, put away for the summer on a nail over the well. It is the only wool here that is not alive, and the reason is in
    the pocket. Woolly bears hang round it on threads, at the distance where their eyes stop watering.]],
  name = "coat on a nail", color = "white", sprite = "wardrobe", forced = true,
  choice "dash" (yielding("camphor", {
    "Run along the ledge, between swings", quest = true, check = try("sprint", 15, { risk = "a fight" }),
    success = { "There and back, and {member} has been through both pockets.", run = stakes.relic },
    partial = { "There, and most of the way back.", hurt = "2d4" },
    fail = { "{member} returns with the camphor, and wearing something.", fight = "woolly_bear" },
  })),
  choice "breathe" (yielding("camphor", {
    "Hook the coat over, put it on, and walk out in the fumes", quest = true, check = try("grit", 15, { risk = "lasting harm" }),
    success = { "They part like a bead curtain. Nobody in the party will ever have a cold again.", run = stakes.toughen_all },
    partial = { "{member} faints, tidily, but on the lantern.", run = oil(-15) },
    fail = { "{member} sneezes. Every bear lets go of its bristles at once.", hurt_all = "1d4", run = stakes.scar_all },
  })),
}
