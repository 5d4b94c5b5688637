-- The Lenses: old light, and new wool.
local names = require "company.names"
local stakes = require "lib.stakes"
local story = require "lib.story"

local try, oil, pence = story.try, story.oil, story.pence

event "last_tuesday" {
  [[Light goes slowly in glass this thick. In one great prism it is still the last afternoon: a street, washing, a boy with a can of dinner. It is
    warm to the hand.]],
  name = "the last afternoon", deck = "lenses", once = true,
  choice "tap" {
    "Tap it, and draw some off", check = try("tinker", 15, { risk = "a fight" }),
    success = { "It pours like honey. The street goes a shade darker, and the boy looks up.", give = "oil_flask", run = oil(25) },
    partial = { "Some goes in the lantern, and the rest goes on {member}.", hurt = 3, run = story.mark("sunburnt") },
    fail = { "The whole afternoon comes out at once, with edges.", fight = { glint = 2 } },
  },
  choice "watch" {
    "Watch it, and come away again", check = try("outlast", 15, { risk = "oil and pence" }),
    success = { "So that is what the shadows are for. Everyone walks better afterwards.", heal_all = 8, run = stakes.toughen_all },
    partial = { "It takes two of you to turn {member} round.", heal_all = 4, run = oil(-8) },
    fail = { "Nobody can say how long you stood there. The coins in the purse have gone green.", run = stakes.both(oil(-25), pence(-3)) },
  },
}

event "loose_end" {
  "A strand of grey wool runs along the floor and away down the stairs. It twitches, about once a breath. It is attached to what you think it is.",
  name = "a loose end", deck = "lenses", once = true,
  choice "wind" {
    "Wind it in, gently",
    check = try("creep", 14, { risk = "lasting harm", with = { unravel = "{member} finds which way it was cast on, and starts there." } }),
    success = { "A ball the size of a cabbage, and she hasn't noticed.", add = { frayed = 8 }, go = ".more" },
    partial = { "A ball the size of an onion, and then it burns through {member}'s fingers.", add = { frayed = 5 }, hurt = 3 },
    fail = { "She takes up the slack. {member} does eleven stairs on the chin.", hurt = 3, run = stakes.scar },
  },
  choice "leave" { "Step over it", "It is still beside you, three turns later, going the same way." },
  step "more" {
    "It has gone taut. The next bit would have to be won.",
    choice "haul" {
      "Haul", check = try("heave", 16, { risk = "health and willpower" }),
      success = { "Something a long way down loses an elbow.", add = { frayed = 12 } },
      partial = { "You gain a few yards, and she sends somebody to see.", add = { frayed = 6 }, fight = "miller" },
      fail = { "She hauls back, and knits in what she gets.", hurt = "1d6", run = story.mark("felted") },
    },
    choice "bite" { "Bite it off, and be content", "It tastes of peppermint and soot." },
  },
}

event "knitted_party" {
  function(g)
    local latest = g.vars.mourned ~= "" and "The newest is {mourned}, and is still on the needles."
      or "At the end are some that are only feet, so far. They are your feet."
    return "A shelf of knitted dolls, in parties, one for every year. She has taken trouble over the faces. " .. latest
  end,
  name = "the knitted parties", deck = "lenses", once = true,
  choice "unpick" {
    "Unpick your own",
    check = try("tinker", 15, { risk = "a limp", with = { stitch = "{member} has taken out a good many stitches, and starts at the feet." } }),
    success = { "Everyone feels a thread let go that they had taken for a part of life.", run = function(g)
      for _, member in ipairs(g.party) do member.max_hp = member.max_hp + 3 end
      g:say("Everyone gains 3 health, for good.", "good")
    end },
    partial = { "{member} pulls the wrong loop first, and feels it in the shin.", hurt = 4, xp = 8 },
    fail = { "{member} unpicks the left foot. It is never the same.", run = story.mark("lame") },
  },
  choice "names" {
    "Say their names, from the Book", check = try("recall", 15, { area = "guild", risk = "willpower" }),
    success = { "All seventy years. The dolls lean together a little. One of them was holding something.", run = stakes.both(stakes.relic, stakes.lesson) },
    partial = { "{member} gets most, and makes up the rest.", xp = 8, run = oil(-8) },
    fail = { "{member} gets as far as an aunt, and can't go on.", tire = 40, train = { willpower = -3 } },
  },
}

event "focus" {
  "Every lens on this landing points at one spot, and the path goes through it. The spot is the size of a pea. The floor under it has run like toffee.",
  name = "the focus", deck = "lenses", once = true,
  choice "turn" {
    "Find the one lens that matters, and turn it",
    check = try("notice", 15, { risk = "a fight", with = { peashot = "{member} picks a lens from here, and puts a pea on its rim." } }),
    success = { "The spot slides off along the wall, and cuts you a slice of prism with a handle on.", give = "glass_sabre", run = stakes.lesson },
    partial = { "It goes by way of {member}'s ear.", hurt = "1d6" },
    fail = { "Now there are two spots, and they are loose.", fight = { glint = 2 } },
  },
  choice "dash" {
    "Go through it fast, like a finger through a candle", check = try("sprint", 14, { risk = "lasting harm" }),
    success = {
      "{member} shows how it is done, and comes out case-hardened. It lights the lantern's dregs in passing.", run = stakes.both(stakes.toughen, oil(10)),
    },
    partial = { "Everyone now has a small hole in the same place.", hurt_all = 2 },
    fail = { "{member} stops halfway, to ask if this is fast enough.", hurt = "1d6", run = stakes.scar },
  },
}

event "inverted" {
  "Beyond this lens everything is upside down, as in any lens. The stair carries on along the ceiling. Below it, or above, is the well.",
  name = "the inverting lens", deck = "lenses", once = true,
  choice "believe" {
    "Take the lens's word for it", check = try("reason", 14, { risk = "lasting harm" }),
    success = { "{member} steps on to the ceiling as if on to a tram, and hands the rest of you up.", go = ".ceiling" },
    partial = { "It works for the party, but the oil is not convinced.", run = oil(-12), go = ".ceiling" },
    fail = { "{member} has a doubt, at about nine feet.", hurt = "1d6", run = stakes.scar },
  },
  choice "hands" {
    "Go up the wall, and along it by the fingers", check = try("climb", 15, { risk = "gear" }),
    success = { "{member} makes no claims about which way is up, and lets down a belt for the rest.", go = ".ceiling" },
    partial = { "Down changes ends halfway, with {member} in the middle.", hurt = "1d6", go = ".ceiling" },
    fail = { "{member} holds on. Not everything that {member} was carrying does.", run = stakes.lose_gear },
  },
  choice "rope" { "Rope together, shut your eyes, and crawl", "It is undignified, and the rope stays there.", cost = "rope", go = ".ceiling" },
  step "ceiling" {
    "Everything that anyone ever dropped up here is lying about on the ceiling. You can carry one armful back through the lens.",
    choice "heavy" { "The pendulum of the lamp's clockwork", give = "pendulum", offers = "pendulum" },
    choice "light" { "Flasks", give = { oil_flask = 2 }, offers = "oil_flask" },
  },
}

event "goods_inward" {
  [[A stone funnel in the floor, worn smooth, under a Guild sign: GOODS INWARD. Round it stand sixty empty lanterns, in order of year. A delivery
    note on a string has your names on it, under Packaging.]],
  name = "Goods Inward", deck = "lenses", once = true, weight = 14,
  choice "pour" { "Pour some in. It is for the dawn, after all", "From below comes a sound like a calf at a bucket. The warmth comes up through your boots.",
    cost = { oil = 20 }, heal_all = story.worst_wound, xp = 15 },
  choice "dregs" {
    "Drain sixty lanterns", check = try("tinker", 14, { area = "lamps", risk = "a fight" }),
    success = { "A teaspoon each. They would have wanted you to.", give = "oil_flask", run = oil(25) },
    partial = { "One of them is still being held.", hurt = 3, run = oil(20) },
    fail = { "They go over like skittles, and the millers come to see what is for dinner.", fight = { miller = 2 } },
  },
  choice "note" { "Cross out Packaging", "{leader} writes in Lamplighters, and presses hard.", train = { willpower = 1 }, set = { guild = -1 } },
}

event "spectrum" {
  "The passage goes through a prism, and you come out of it side by side in seven colours each. The reds want to fight somebody. The indigos want to go home.",
  name = "the party, dispersed", deck = "lenses", once = true,
  choice "muster" {
    "Shout everybody back into line",
    check = try("insist", 15, { risk = "a fight", with = { rouse = "{member} calls five o'clock. Even the indigos look round." } }),
    success = { "White again, and better mixed than before.", run = stakes.toughen_all },
    partial = { "{member} comes out short of blue, and is hot-tempered from now on.", train = { strength = 2, wisdom = -2 } },
    fail = { "A violet is left over, and nobody will own to it.", fight = "reflection" },
  },
  choice "sort" {
    "Go back through, leaving out the yellow", check = try("judge", 15, { risk = "oil" }),
    success = {
      "It turns out that that was where {member} kept the fear. The yellow goes in the lantern.",
      train = { willpower = 3 }, run = stakes.both(oil(12), stakes.lesson),
    },
    partial = { "It was also where {member} kept the liver.", train = { willpower = 2 }, hurt = "1d6" },
    fail = { "You go through nine times before everyone has their own legs.", run = oil(-22) },
  },
}

---The member leaves, and will not be on any later roster.
local function lose(g)
  g.member.vars.lost = true
  g.member:apply { leave = true }
end

event "tucked_in" {
  [[There is a face in the wall, asleep, with the wool turned down neatly under its chin. It has a Guild badge from before you were born, and a very
    good colour.]],
  name = "somebody tucked in", deck = "lenses", once = true, when = story.short_handed,
  choice "wake" {
    "Sing them awake",
    check = try("sing", 14, { risk = "health", with = {
      rouse = "{member} calls five o'clock, and a fine day.",
      peashot = "{member} puts a pea on the badge, as on a bedroom window.",
    } }),
    success = { '"Five more minutes," they say, and then, "What year?" and then a word. They climb out.', join = { quirks = "felted" } },
    partial = { "They pass out their kit, without opening their eyes.", give = { "cordial", "candle_end" } },
    fail = { "It looks so comfortable. There is a space just beside.", go = ".space" },
  },
  choice "leave" { "Let them lie", "They say something about a bicycle, and turn over." },
  step "space" {
    "{member} has one leg in the wall, and is saying that the rest of you should go on.",
    choice "pull" { "Pull", "The wool lets go in the end, with some skin.", hurt = "2d4" },
    choice "tuck" { "Tuck them in", "You turn it down under the chin.", when = story.in_company, risky = true, give = "oil_flask", run = lose },
  },
}

local function weakest(g)
  local found = g.leader
  for _, member in ipairs(g.party) do
    if member.hp < found.hp then found = member end
  end
  return found
end

---A name backwards, by letters and not by bytes.
local function mirrored(name)
  local letters = {}
  for letter in name:lower():gmatch("[^\128-\191][\128-\191]*") do table.insert(letters, 1, letter) end
  return (table.concat(letters):gsub("^%l", string.upper))
end

event "understudy" (story.starring(weakest, {
  "{subject}'s reflection taps on the glass. It is in much better condition, having only had to do the parts with mirrors. It offers to go on instead.",
  name = "the understudy", deck = "lenses", once = true,
  choice "swap" {
    "Let them change places", "{subject} sits down in the glass with a groan of pleasure. The other parts its hair on the wrong side.",
    run = function(g)
      local original = g.vars.subject
      local double = original:record()
      double.name, double.level, double.quirks = mirrored(original.name), original.level + 1, {}
      names.joining(double)(g)
      g.member = original
      lose(g)
    end,
  },
  choice "borrow" {
    "Ask only for the loan of its health", check = try("haggle", 14, { risk = "a fight" }),
    success = { "It takes the bruises like a professional, and some that you had not had yet.", heal_all = 12, run = stakes.toughen_all },
    partial = { "It wants a deposit.", heal_all = 8, run = pence(-6) },
    fail = { "It was not really asking.", fight = "reflection" },
  },
}))

event "lullaby" {
  "The humming comes up through the soles of your feet. It is the one about the little boat. Everybody's mother did it, and everybody's knees remember.",
  name = "the lullaby", deck = "lenses", once = true,
  choice "pin" {
    "Stay awake with a pin, and drag the others", check = try("outlast", 14, { risk = "oil, a fight" }),
    success = {
      "{member} hears the last verse, which nobody ever has. It is about camphor: warm it first, and rub it thin.",
      hurt = 1, set = { knows_rub = true }, run = stakes.lesson,
    },
    partial = { "It takes a good deal of pin.", hurt = "1d6+1" },
    fail = { "You wake up with your boots off, and something eating the laces.", heal_all = 6, run = oil(-12), fight = "woolly_bear" },
  },
  choice "round" {
    "Come in two bars late, and make it a round", check = try("sing", 15, { risk = "oil" }),
    success = { "She falters, and then takes the alto. For a minute nobody is anybody's enemy.", heal_all = 10, add = { frayed = 5 } },
    partial = { "It keeps the others up. {member} goes under in mid-word.", charm = 40 },
    fail = { "It is now twice as soothing.", run = oil(-25) },
  },
}

event "missing_stair" {
  "Six steps are missing. On the other side of the gap somebody has painted them on the wall, very well, with a note: BEST I COULD DO.",
  name = "six painted steps", deck = "lenses", once = true, when = story.in_company,
  choice "jump" {
    "Jump, with a line",
    check = try("climb", 15, { risk = "oil, or worse", with = { barge = "{member} goes back up a dozen stairs, and takes them all at once." } }),
    success = { "{member} lands on the painter's bag.", run = stakes.relic },
    partial = { "{member} arrives with the ribs first.", hurt = "1d6+1" },
    fail = { "{member} gets the fifth step, which is paint.", go = ".hanging" },
  },
  choice "round" { "Go back, and round by the gutter", "It is a long way, on hands and knees.", run = oil(-14) },
  step "hanging" {
    "{member} is hanging over the well by four fingers. Now three.",
    run = function(g) g.vars.subject = g.member end,
    choice "grab" {
      "Get a hand to the wrist", check = story.another_tries("heave", 12, { risk = "a life" }),
      success = { "Up, and over, and both lie there for a bit.", xp = 8 },
      partial = { "It takes both hands, and one of them had the lantern.", run = oil(-20) },
      fail = { "It is a very good glove. {subject} is some time arriving, and makes the pink smudge blink.", run = story.to_subject { die = true } },
    },
    choice "pack" { "Throw down the lantern's chain", "It holds. The lantern was upside down throughout.", run = oil(-30) },
  },
}

event "telescope" {
  [[An eyepiece, at the end of nine landings of mirrors. It shows the Guild's front office. Mr Finch is alone, with the Book open at your page, not
    ruling the line.]],
  name = "the keeper's periscope", deck = "lenses", once = true,
  choice "flash" {
    "Flash the lantern up it",
    check = try("recall", 15, { area = "lamps", risk = "dexterity", with = { flare = "{member} puts an eye to one side, and signals with bits of noon." } }),
    success = {
      "ALL WELL, in Guild code. He takes off his glasses. Shortly afterwards something rattles down the tube.", give = "cordial", run = stakes.relic,
    },
    partial = { "{member} sends ALL EEL. He nods slowly, and sends what he can.", give = "smoked_eel", run = oil(-5) },
    fail = { "Nine landings of mirrors send it back, with interest.", hurt = "1d6", train = { dexterity = -2 } },
  },
  choice "worn" { "Look at the eyepiece instead", "The brass is worn through on one side, and there is grey fluff on it. She comes up every day.", xp = 10 },
}

event "green_flash" {
  "The green flash comes at the very end of a sunset, and lasts a second. It has been waiting to go on for seventy-one years, and has been sick twice.",
  name = "the green flash", deck = "lenses", once = true,
  choice "cue" {
    "Give it its cue, and catch it in the lantern",
    check = try("sprint", 14, { risk = "lasting harm", with = { trip = "{member} gives it its cue, and puts out a foot." } }),
    success = { "It is superb, and {member} gets the little door shut on the bow.", give = "oil_flask", run = oil(20) },
    partial = { "{member} gets the end of it, and sees everything in pink for a while.", hurt = 3, run = oil(10) },
    fail = { "It goes on through {member}, and off the other side.", hurt = 3, run = stakes.scar },
  },
  choice "hear" {
    "Sit down, and hear its part", check = try("coax", 15, { risk = "a fight" }),
    success = { "It goes through it once, very small, and is perfect. It gives {member} its mascot.", run = stakes.relic },
    partial = { "It would like to try that again, forty times. You learn something about nerves.", run = stakes.both(oil(-12), stakes.lesson) },
    fail = { '{member} says, "Is that all?"', fight = { glint = 2 } },
  },
}

event "tape_measure" {
  "A tape measure comes up the stairs by itself, and starts on the nearest inside leg. Somebody below is about to cast on, and likes a thing to fit.",
  name = "a fitting", deck = "lenses", once = true,
  choice "swell" {
    "Be very much larger than you are", check = try("insist", 14, { risk = "lasting harm" }),
    success = { "It goes down with the figures for a gasometer. She will have to take the wool from somewhere.", add = { frayed = 10 } },
    partial = { "{member} holds it as far as the chest, and then has to breathe.", add = { frayed = 4 }, tire = 40 },
    fail = { "It pulls tight, to get the true figure. It does this to everybody.", run = stakes.scar_all },
  },
  choice "alter" {
    "Move its numbers along while it is busy", check = try("tinker", 14, { risk = "gear" }),
    success = { "It measures you again, and by its account you have all grown. It is never wrong.", run = stakes.toughen_all },
    partial = { "It has a brass end, and knows how to use it. It leaves a few inches short.", hurt = "1d6", add = { frayed = 4 } },
    fail = { "It takes something away with it, as a pattern.", run = stakes.lose_gear },
  },
}

event "old_sunbeam" {
  "A sunbeam was left across the stair, and has gone hard. It is as thick as a girder, with the dust still in it, and a wasp.",
  name = "a stale sunbeam", deck = "lenses", once = true,
  choice "snap" {
    "Break off a length", check = try("heave", 14, { risk = "lasting harm" }),
    success = { "It snaps like rock, with JUNE all the way through. There is a suck for everybody.", heal_all = 6, run = stakes.toughen_all },
    partial = { "A splinter comes off, in {member}. It is still worth keeping.", hurt = "1d6", give = "barley_sugar" },
    fail = { "It breaks at the wasp.", hurt = 3, run = stakes.scar },
  },
  choice "soft" {
    "Look for where it is still runny", check = try("notice", 14, { risk = "oil" }),
    success = { "In the middle, like a good egg. {member} takes the top off.", give = { oil_flask = 2 } },
    partial = { "There is a spoonful, near the wall.", run = oil(8) },
    fail = { "{member} holds the lantern close, to see. It sets too, a good way down.", run = oil(-22) },
  },
}
