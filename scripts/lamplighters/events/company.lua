-- What the party does to itself. These can happen on any landing.
local members = require "company.members"
local stakes = require "lib.stakes"
local lines = require "company.lines"
local story = require "lib.story"
local tells = require "secrets.tells"

local try, another_tries, oil, pence = story.try, story.another_tries, story.oil, story.pence

local FAIR, HARD = story.deeper(11, 2), story.deeper(13, 2)

event "short_measure" (tells.starring("light_fingered", "{member} helps you look, and clinks at every step.", {
  "The purse is light, and nobody can find the tin opener, or their other glove.",
  name = "short measure", deck = "company", once = true,
  choice "shake" {
    "Have {subject}'s pockets out",
    check = another_tries("insist", FAIR, { risk = "gear", with = { filch = "{member} takes it all back the same way." } }),
    success = { "Out comes everything of yours, and a good deal that was other people's.", give = "hairpins", run = pence(7) },
    partial = { "You get the tin opener back. The hat turns out to have been full of oil.", run = oil(-6) },
    fail = { "There is nothing in them. {member} apologises, shakes hands, and feels a draught.", run = stakes.lose_gear },
  },
  choice "employ" {
    "Put {subject} in charge of finding things", "{subject} has never been trusted before, and goes quite pink. The glove turns up; the money, no.",
    learn = "creep", run = pence(-3),
  },
}))

event "sleepwalk" (tells.starring("sleepwalker", "{member} turns off down a side passage, breathing slowly, to see to the hens.", {
  "It is a long, warm, level stretch, and nobody has spoken since the last corner.",
  name = "a walk in the night", deck = "company", once = true,
  choice "follow" {
    "Follow, on tiptoe", check = another_tries("creep", FAIR, { risk = "lasting harm" }),
    success = { "{subject} opens a cupboard that nobody could have known about, says \"There, Mother,\" and blinks.", give = { "oil_flask", "plaster" } },
    partial = { "It is a long way round to where you started, but there is a candle on it.", give = "candle_end", tire = 25 },
    fail = { "{member} kicks a bucket. {subject} comes to halfway along a plank.", run = story.to_subject { run = stakes.scar } },
  },
  choice "steer" { "Turn them round, and go at their pace", "It is slow, but {subject} is the better for it.", heal = 99, tire = -100, run = oil(-5) },
}))

event "matins" (tells.starring("believer", "{member} kneels to a blank wall, and asks it if it is coming.", {
  "It would be about six. There is a pause in the walking, of the kind that wants a flame and somebody to answer.",
  name = "matins", deck = "company", once = true,
  choice "respond" {
    "Say the responses", check = another_tries("sing", FAIR, { risk = "willpower" }),
    success = { '"Is it coming?" "It is on its way." You are surprised to find that you mean it.', heal_all = 4, give = "chapel_badge" },
    partial = { "It has more verses than you were led to believe.", heal_all = 4, run = oil(-6) },
    fail = {
      '"Is it coming?" {member} says that it is hard to tell. {subject} is quiet for a long time.', run = story.to_subject { train = { willpower = -2 } },
    },
  },
  choice "flame" { "Lend the lantern, and look at your feet", "{subject} comes back from it two inches taller.", cost = { oil = 5 }, train = { spirit = 2 } },
}))

event "report" (tells.starring("informer", "{member} has never seen it before, and would like it back.", {
  "A notebook has been dropped. It is about the party, in numbered paragraphs. It is unkind, and looks accurate.",
  name = "the notebook", deck = "company", once = true,
  choice "read" { "Read out the page on {each}", "Nobody enjoys it, but it saves some finding out.", each = function(g) return g.party end,
    tire = 20, reveal = { "intelligence", "willpower" } },
  choice "dictate" {
    "Dictate the next entry",
    check = another_tries("haggle", FAIR, { area = "guild", risk = "a fight", with = { cite = "{member} knows the form that it has to be on." } }),
    success = {
      '"Party loyal, and about to give up for want of oil." It comes down the next pipe, with a proposal about bottles.',
      give = "oil_flask", set = { guild = 1 },
    },
    partial = { "The Guild sends threepence and a pamphlet.", run = pence(3) },
    fail = { "The Guild knows its own correspondent's spelling, and sends somebody.", fight = "bailiff" },
  },
  choice "expel" { "Show {subject} the stairs", "{subject} leaves the month's pay on the floor.", risky = true, leave = true, run = pence(10) },
}))

event "stove" (tells.starring("homesick", "{member} sits down facing upstairs. It is almost certainly off. But there is the cat.", {
  "A smell of somebody's supper comes down a pipe.",
  name = "the matter of the stove", deck = "company", once = true,
  choice "retrace" {
    "Go through that evening with them, step by step", check = another_tries("reason", FAIR, { risk = "oil and fatigue" }),
    success = {
      "Kettle, coat, stove, door. It is off. {subject} gets up like someone let out of prison.",
      run = story.to_subject { train = { willpower = 2 }, tire = -50 },
    },
    partial = { "The stove is off, but now there is the back window.", run = oil(-6) },
    fail = { "Kettle, coat, door. {subject} is already running, and it takes {member} two flights to catch up.", tire = 40, run = oil(-14) },
  },
  choice "boy" { "Pay a rat to go and look", "It comes back with a note from the cat's new people.", cost = { pence = 3 } },
  choice "go" { "Let them go", "{subject} leaves you their share.", risky = true, give = "oil_flask", leave = true },
}))

event "eaten" (tells.starring("peckish", "{member} knows nothing about it, and is giving off a soft green light.", {
  "There was a row of toadstools along this wall a moment ago.",
  name = "something off the wall", deck = "company", once = true,
  choice "purge" {
    "Find out what they were, and get them back",
    check = another_tries("taste", FAIR, { risk = "health", with = { stitch = "{member} has seen it before, in a goat." } }),
    success = { "Corpse-candle; harmless if boiled. {member} boils the rest.", give = "cordial" },
    partial = { "They come back. You could read by the puddle.", run = story.to_subject { tire = 30 } },
    fail = { "Now there are two of them glowing, and neither can stand.", hurt = 3, run = story.to_subject { hurt = 3 } },
  },
  choice "use" { "Turn down the lantern, and walk behind them", "It saves a good deal of oil, while {subject} lasts.", run = oil(20),
    detail = "it is bad for them", hurt = function(g) return math.floor(g.member.hp / 2) end },
}))

event "relations" (tells.starring("ratty", "{member} listens to it, and is sorry to hear about the uncle.", {
  "A rat has been keeping pace with you for some time, talking.",
  name = "family news", deck = "company", once = true,
  choice "ask" { "Ask after everybody", "There are four thousand of them. But it is remembered.", add = { rats = 2 }, run = oil(-5) },
  choice "touch" { "Touch it for a loan", "It goes away, and comes back dragging something, and does not meet your eye.", give = "purse", add = { rats = -1 } },
}))

event "stepping_stones" (tells.starring("water_shy", "{member} has got as far as the fifth, and has decided to live there.", {
  "Nine stepping stones, with black water between.",
  name = "the fifth stone", deck = "cisterns", once = true,
  choice "talk" {
    "Talk them over", check = another_tries("coax", 13, { risk = "lasting harm", with = { lull = "{member} drops into the voice that is used on horses." } }),
    success = {
      "One stone at a time, discussing pastry. {subject} will not be so frightened of anything again.", run = story.to_subject { train = { willpower = 2 } },
    },
    partial = { "It takes an hour.", run = oil(-10) },
    fail = { '{member} says "it\'s only deep".', run = story.to_subject { tire = 40, run = stakes.scar } },
  },
  choice "carry" {
    "Carry them", check = another_tries("heave", 13, { risk = "oil and health" }),
    success = { "{subject} has to be unpicked from {member}'s neck, and says that it won't be forgotten.", run = stakes.lesson },
    partial = { "Eight of the nine stones go well.", hurt = 2, tire = 30 },
    fail = { "You all go in, one after another, like a string of sausages.", hurt_all = 3, run = oil(-10) },
  },
}))

event "wringing" (story.starring("oily", {
  "{subject} has been leaving a shine on the walls. It runs in the family, apparently, and they would rather not discuss it. It smells like best colza.",
  name = "a family complaint", deck = "company", once = true,
  choice "wring" {
    "Wring out their vest", check = another_tries("heave", FAIR, { risk = "fatigue" }),
    success = { "Nearly a pint. Nobody knows where to look.", run = oil(25) },
    partial = { "{subject} was still in it.", run = function(g) oil(18)(g) g.vars.subject:hurt(2) end },
    fail = { "It shoots out of {member}'s hands, and is hunted for a long time.", tire = 40 },
  },
  choice "tact" {
    "Say that you hadn't noticed", "Later a full flask turns up in the pack, and nobody says anything about that either.", give = "oil_flask", tire = 35,
  },
}))

event "cold_hands" (story.starring("cold_blooded", {
  "A nest of sippers is hanging over a dropped pack, twitching toward anything warm. They have not noticed {subject}, who is leaning on one.",
  name = "cold hands", deck = "company", once = true,
  choice "send" {
    "Send {subject} in", "It is the first time that it has been any use. They take their time, and enjoy it.", give = { "oil_flask", "hot_brick" }, xp = 4,
  },
  choice "all" { "Go in together, and clear the nest", fight = { sipper = 2, won = { "The pack was worth it.", give = { "oil_flask", "cordial" } } } },
}))

---As story.starring, for an event in which a bond comes out.
local function bonded(bond, fields)
  local cast = story.starring(members.bonded(bond), fields).run
  fields.run = function(g)
    cast(g)
    if members.friend(g.member) then members.show_bond(g.member) end
  end
  return fields
end

event "cousins" (bonded("cousins", {
  "{subject} uses an odd word for a dishcloth, and {friend}'s head comes up. It takes them four questions to get to the same aunt.",
  name = "the same aunt", deck = "company", once = true,
  choice "swear" { "Let them catch up", "By the end each has promised the aunt, in her absence, to bring the other home.", run = function(g)
    g.vars.subject.vars.sworn, g.vars.subject.vars.friend.vars.sworn = true, true
    oil(-6)(g)
  end },
  choice "dirt" { "Ask each what the other was like at nine", "It is all still true.", run = function(g)
    for _, cousin in ipairs { g.vars.subject, g.vars.subject.vars.friend } do cousin:apply { reveal = { "wisdom", "intelligence" } } end
  end },
}))

event "ninepence" (bonded("debt", {
  "{subject} has brought up the ninepence again, and {friend} is hearing about it quite loudly.",
  name = "ninepence", deck = "company", once = true,
  choice "settle" { "Pay it out of the common purse", "With nothing between them, they find that they get on.", cost = { pence = 9 }, xp = 12, run = function(g)
    members.bind(g.vars.subject, g.vars.subject.vars.friend, "friends")
  end },
  choice "point" {
    "Point out that the dead don't pay", check = another_tries("reason", FAIR, { risk = "lasting harm" }),
    success = { "{subject} goes white, and from now on will let nothing happen to the debtor.", run = function(g) g.vars.subject.vars.sworn = true end },
    partial = { "{subject} sees that, and takes it now, in oil.", run = oil(-9) },
    fail = { "It comes to blows, and {member} is between them.", run = stakes.scar },
  },
}))

event "rivals" (bonded("rivals", {
  "{subject} and {friend} ran a skipping race, aged eight, and differ about it. They have both been walking slightly faster for an hour.",
  name = "an old result", deck = "company", once = true,
  choice "rerun" { "Have it run again", "It is a dead heat. You learn a good deal from watching.", run = function(g)
    for _, rival in ipairs { g.vars.subject, g.vars.subject.vars.friend } do rival:apply { tire = 25, reveal = { "dexterity", "endurance" } } end
  end },
  choice "stoke" {
    "Tell each that the other has killed more", check = another_tries("coax", FAIR, { risk = "health" }),
    success = { "They can hardly wait for something to turn up.", run = function(g)
      for _, rival in ipairs { g.vars.subject, g.vars.subject.vars.friend } do rival:apply { boost = { damage = 2 }, lasts = 400 } end
    end },
    partial = { "{subject} goes off and fetches something to kill.", fight = "sipper" },
    fail = { "They compare notes, and agree on something for the first time: {member}.", hurt = story.deeper(4, 2) },
  },
}))

event "engagement" (bonded("sweethearts", {
  [[{subject} and {friend} had agreed to be married in the morning. They wonder if anyone here is at all
    like a ship's captain.]],
  name = "a long engagement", deck = "company", once = true,
  choice "marry" {
    "Marry them", check = another_tries("recall", FAIR, { risk = "oil and fatigue", with = { cite = "{member} finds that it comes under Moorings." } }),
    success = { "With a washer. In sickness and in dark. Neither will let the other fall.", xp = 8, run = function(g)
      g.vars.subject.vars.sworn, g.vars.subject.vars.friend.vars.sworn = true, true
    end },
    partial = { "{member} does the launching of a ship, but it seems to take. You break a little oil over them.", xp = 8, run = oil(-6) },
    fail = { "{member} gets well into the burial service before anyone likes to say.", tire = 20, run = oil(-10) },
  },
  choice "wait" {
    "Tell them that they can have the morning they agreed on", "It is a rash thing to say, and everyone walks faster for it.",
    train = { endurance = 1 }, xp = 4,
  },
}))

event "one_too_many" {
  "Somebody has cut the bread into the old number of pieces. {mourned}'s is sitting on the cloth, and you are all looking at the wall.",
  name = "one piece over", deck = "company", once = true, weight = 45, run = function(g) lines.use(g, "one_too_many") end,
  when = function(g) return g.vars.mourned ~= "" and story.in_company(g) and lines.age(g, "one_too_many") >= lines.REST end,
  choice "speak" {
    "Say something about {mourned}", check = try("judge", FAIR, { risk = "fatigue" }),
    success = {
      "You had known them for four hours. {member} finds the one true thing, and it is funny, and then you can eat.", heal_all = 6, give = "mourning_band",
    },
    partial = { '"Tall," says {member}, at last. It will have to do.', heal_all = 3 },
    fail = { "{member} gets the name wrong. Nobody eats.", run = function(g)
      for _, member in ipairs(g.party) do member:apply { tire = 30 } end
    end },
  },
  choice "leave" { "Leave it on the step", "When you look back, a rat is standing beside it, not eating it yet.", add = { rats = 1 }, xp = 6 },
}

event "blame" {
  "With the flame this low, nobody can see who is speaking, and it turns out that there are views about {leader}.",
  name = "voices in the dark", deck = "company", once = true, weight = 30, when = function(g) return g.vars.oil <= 25 and #g.party > 1 end,
  choice "face" {
    "Have it out", check = try("insist", HARD, { risk = "a member", with = { loom = "{member} stands up, in the dark, for quite a long time." } }),
    success = { "In the silence afterwards, somebody owns up to a private flask.", give = "oil_flask" },
    partial = { "Order is restored, with a few collisions.", hurt_all = 1, give = "candle_end" },
    fail = { "When the shouting stops there is one voice fewer, and footsteps going up.", run = function(g) g.party[#g.party]:apply { leave = true } end },
  },
  choice "yield" {
    "Let somebody else carry the lantern, then", "It is heavier than it looked. The views die down.",
    when = story.in_company, run = function(g) g.party[2]:lead() end,
  },
}

event "straggler" {
  "{leader} has been talking for some time, for company, and is surprised to get an answer. There is someone behind a pipe, who was the last of another party.",
  name = "another last one", deck = "company", once = true, weight = 60, when = function(g) return #g.party == 1 and g.vars.mourned ~= "" end,
  choice "out" {
    "Talk them out from behind it", check = try("coax", FAIR, { risk = "oil" }),
    success = { "Two lasts make a party, they suppose.", join = true },
    partial = { "They will come if the lantern is turned right up, for a while.", join = true, run = oil(-12) },
    fail = { "They have got it how they like it. It takes them a long while to say so.", run = oil(-8) },
  },
  choice "share" { "Hand the lantern in behind the pipe", "They hold it until they have stopped shaking.", cost = { oil = 20 }, join = true },
}

event "shop_talk" {
  "On a long dull stretch somebody asks {leader} how you actually do that, the thing with the hands.",
  name = "shop talk", deck = "company", once = true, when = story.in_company,
  choice "show" {
    "Show {each}", "It passes the time, and they stop being strangers.", each = function(g) return { unpack(g.party, 2) } end,
    run = function(g) g.member:apply { learn = g.leader.skills[1] } end,
  },
  choice "secret" {
    "Say that it is a trade secret", "{leader} practises it a bit, where they can see.", run = function(g) g.leader:apply { learn = g.leader.skills[2] } end,
  },
}
