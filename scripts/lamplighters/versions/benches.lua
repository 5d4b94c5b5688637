-- Other years' benches. The notes do as much as at the first, in unpicker.lua, but what is not known is guessed with other stats.
local quest = require "lib.quest"
local story = require "lib.story"

local try, knows, lacks = story.try, quest.knows, quest.lacks

local DIFFICULTY = 16

---A choice that stands in for a note. `words` is its label, its skill, and the text of each result.
local function guess(note, onward, words, price)
  price[1] = words.partial
  return choice "guess" {
    words[1], quest = true, when = lacks(note), check = try(words.skill, DIFFICULTY), go = onward,
    success = words.success, partial = price, fail = { words.fail, add = { flaws = 1 } },
  }
end

local function bench(id, words)
  event(id) {
    words[1], name = "keeper's bench", color = "gold", sprite = "machine", forced = true,
    choice "notes" { "Follow her three notes", words.notes, quest = true, when = quest.knows_all, go = "bench.done" },
    choice "known" {
      "Set the pole root end forward, as the note said", quest = true, go = ".knot",
      when = function(g) return g.vars.knows_shaft and not quest.knows_all(g) end,
    },
    guess("knows_shaft", ".knot", words.shaft, { run = story.oil(-10) }),
    step "knot" {
      words.knot.scene,
      choice "known" { "Tie the keeper's knot", quest = true, when = knows("knows_knot"), go = ".rub" },
      guess("knows_knot", ".rub", words.knot, { hurt = "1d6" }),
    },
    step "rub" {
      words.rub.scene,
      choice "known" { "Warm it first, and rub it thin", quest = true, when = knows("knows_rub"), go = "bench.done" },
      guess("knows_rub", "bench.done", words.rub, { hurt_all = 2 }),
    },
  }
end

bench("nested_bench", {
  [[The keeper's bench. The wool has got here first, and knitted a cosy for it, and one for each of the tools. There are three pockets in the
    top: a long one, a hooked one, and one that it has made with obvious distaste.]],
  notes = "Root end forward, the keeper's knot, and the camphor warm and thin. The cosy unravels by itself, to save you the trouble.",
  shaft = {
    "Knock on each end of the pole, and listen for the root", skill = "sing",
    success = "One end is a third lower, and remembers rain.",
    partial = "The wool deadens everything. You burn off a patch to hear.",
    fail = "Both ends say the same. So does {member}'s head.",
  },
  knot = {
    "Haul the wool tight, and never mind the knot", skill = "heave", scene = "The hook has to be lashed on, and the only wool here has views.",
    success = "It squeaks, and becomes a kind of wood.",
    partial = "It holds. It has taken a turn round {member}'s wrist for spite.",
    fail = "It lies quiet until you have let go, and then eases itself.",
  },
  rub = {
    "Dress it as you would a bad chest", skill = "stitch", scene = "That leaves the camphor. The cosy has drawn back its hem.",
    success = "{member} tells it that this will feel cold, and it is over in a moment.",
    partial = "The dose is right for the pole, and high for the room.",
    fail = "It gets a poultice, which slides off.",
  },
})

bench("tilted_bench", {
  [[The keeper's bench. Something has turned over in its sleep next door, and the floor has gone with it: the bench hangs out over the well by
    its vice. She laid everything ready, and most of that is still falling.]],
  notes = "Root end forward, the keeper's knot, and the camphor warm and thin. It can be done at arm's length, when you know how.",
  shaft = {
    "Remember which end of a cedar is the heavier", skill = "recall",
    success = "The root end. It was on the back of a matchbox. You balance it on a finger, and it bows.",
    partial = "{member} gets there by way of all the other trees.",
    fail = "{member} is thinking of celery.",
  },
  knot = {
    "Go out along the bench, and use the vice", skill = "climb", scene = "The hook has to be lashed on, and something must hold it meanwhile.",
    success = "{member} does it hanging by the knees, and says that it is easier that way up.",
    partial = "The vice holds the hook, the pole and a fold of {member}.",
    fail = "It is tied one-handed, by someone with their eyes shut.",
  },
  rub = {
    "Melt it on, over the lantern", skill = "kindle", scene = "That leaves the camphor, and nowhere level to put it down.",
    success = "It goes on like breath on a spoon.",
    partial = "It goes on with a thud, and a ring of blue flame at eyebrow height.",
    fail = "It runs to the low end, and drips down the well.",
  },
})
