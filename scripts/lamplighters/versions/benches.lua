-- The keeper's bench, in its three versions. A note settles its stage of the work, and what is not known is guessed in one of two ways.
local quest = require "lib.quest"
local story = require "lib.story"

local try, knows, lacks = story.try, quest.knows, quest.lacks

local DIFFICULTY = 16

-- The second way to guess at each stage, which is the same at every bench.
local OTHERWISE = {
  shaft = {
    "Bend each end over a knee, for the one that gives least", kind = "insist",
    success = "One end argues. That is the root.",
    partial = "Both ends argue, and it takes a long while to hear them out.",
    fail = "There is a small crack, from the pole or the knee.",
  },
  knot = {
    "Think what a knitter would have tied", kind = "judge",
    success = "She would use the one knot for everything. So she did.",
    partial = "It is her knot, with {member}'s finger where she would have put a needle.",
    fail = "It is a very nice buttonhole.",
  },
  rub = {
    "Rub until it will take no more", kind = "outlast",
    success = "The cedar gives in first, and shines.",
    partial = "It takes all of it, and so does the air.",
    fail = "{member} has to go and sit down, with one side done.",
  },
}

---A choice that stands in for a note. `words` is its label, its kind of check, any `with`, and the text of each result.
local function guess(id, note, onward, words, price)
  return choice(id) {
    words[1], quest = true, when = lacks(note), check = try(words.kind, DIFFICULTY, { risk = "a flaw", with = words.with }), go = onward,
    success = words.success, partial = { words.partial, run = price.run, hurt = price.hurt, hurt_all = price.hurt_all },
    fail = { words.fail, add = { flaws = 1 } },
  }
end

---The choices of one stage. A note leaves nothing to decide, so it is followed without asking.
local function stage(name, onward, words, price, known)
  local note = "knows_" .. name
  return choice "known" { known, fallback = true, when = knows(note), go = onward },
    guess("guess", note, onward, words[name], price), guess("otherwise", note, onward, OTHERWISE[name], price)
end

local function bench(id, words)
  event(id) {
    words[1], name = "keeper's bench", color = "gold", sprite = "machine", forced = true,
    step "knot" { words.knot.scene, stage("knot", ".rub", words, { hurt = "1d6" }, "You tie the keeper's knot.") },
    step "rub" { words.rub.scene, stage("rub", "bench.done", words, { hurt_all = 2 }, "You warm it first, and rub it thin.") },
    choice "notes" { words.notes, fallback = true, when = quest.knows_all, go = "bench.done" },
    stage("shaft", ".knot", words, { run = story.oil(-10) }, "You set the pole root end forward, as the note said."),
  }
end

bench("bench", {
  "The keeper's bench. Three shapes are painted on it, to show where things go: a pole, a hook and a cake of camphor. She laid it out for you herself.",
  notes = "Root end forward, the keeper's knot, and the camphor warm and thin.",
  shaft = {
    "Work out which way round the pole goes", kind = "notice",
    success = "The grain runs one way, like a cat's.",
    partial = "You try it both ways, at length.",
    fail = "It looks the same from either end, so that is the end you use.",
  },
  knot = {
    "Invent a knot", kind = "tinker", scene = "The hook has to be lashed on.",
    with = { stitch = "{member} goes at it as if it were a leg." },
    success = "It has no name, but it would hold a barge.",
    partial = "It holds. Some of {member}'s thumb is in it.",
    fail = "It holds, if you don't point it downward.",
  },
  rub = {
    "Judge the dose by the smell", kind = "taste", scene = "That leaves the camphor.",
    success = "{member} stops just short of blindness.",
    partial = "The dose is right. Nobody will smell anything until spring.",
    fail = "Most of it ends up on the bench.",
  },
})

-- Every bench ends here, so that a gate and a goal need ask only whether "bench" has been opened.
amend.event "bench" {
  step "done" {
    "It hums, and points at the far door. Every loose thread in the party's clothes stands on end.",
    note = "Made the Unpicker.",
    run = function(g)
      for _, part in ipairs { "cedar_pole", "brass_hook", "camphor" } do g:take(part) end
      -- From the back rank it would do half as much.
      local bearer = g.leader
      for _, member in ipairs(g.party) do
        if bearer.position == "back" then bearer = member end
      end
      bearer:equip(g:give(({ "unpicker", "loose_unpicker" })[g.vars.flaws + 1] or "botched_unpicker"))
      g:say(bearer.name .. " takes it up. If they fall, somebody else must `equip` it.", "hint")
    end,
  },
}

bench("nested_bench", {
  [[The keeper's bench. The wool has got here first, and knitted a cosy for it, and one for each of the tools. There are three pockets in the
    top: a long one, a hooked one, and one that it has made with obvious distaste.]],
  notes = "Root end forward, the keeper's knot, and the camphor warm and thin. The cosy unravels by itself, to save you the trouble.",
  shaft = {
    "Knock on each end of the pole, and listen for the root", kind = "sing",
    success = "One end is a third lower, and remembers rain.",
    partial = "The wool deadens everything. You burn off a patch to hear.",
    fail = "Both ends say the same. So does {member}'s head.",
  },
  knot = {
    "Haul the wool tight, and never mind the knot", kind = "heave", scene = "The hook has to be lashed on, and the only wool here has views.",
    with = { clout = "{member} stuns the wool first." },
    success = "It squeaks, and becomes a kind of wood.",
    partial = "It holds. It has taken a turn round {member}'s wrist for spite.",
    fail = "It lies quiet until you have let go, and then eases itself.",
  },
  rub = {
    "Dress it as you would a bad chest", kind = "judge", scene = "That leaves the camphor. The cosy has drawn back its hem.",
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
    "Remember which end of a cedar is the heavier", kind = "recall",
    success = "The root end. It was on the back of a matchbox. You balance it on a finger, and it bows.",
    partial = "{member} gets there by way of all the other trees.",
    fail = "{member} is thinking of celery.",
  },
  knot = {
    "Go out along the bench, and use the vice", kind = "climb", scene = "The hook has to be lashed on, and something must hold it meanwhile.",
    success = "{member} does it hanging by the knees, and says that it is easier that way up.",
    partial = "The vice holds the hook, the pole and a fold of {member}.",
    fail = "It is tied one-handed, by someone with their eyes shut.",
  },
  rub = {
    "Melt it on, over the lantern", kind = "tinker", scene = "That leaves the camphor, and nowhere level to put it down.",
    with = { kindle = "{member} has a steadier flame than the lantern's, and uses it." },
    success = "It goes on like breath on a spoon.",
    partial = "It goes on with a thud, and a ring of blue flame at eyebrow height.",
    fail = "It runs to the low end, and drips down the well.",
  },
})
