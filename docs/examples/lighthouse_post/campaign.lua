-- A parser adventure in five rooms, with no fights. In this folder:
--
--   gloam play .    plays it
--   gloam test .    runs the tests below, and the transcript in tests/

campaign "lighthouse_post" {
  [[One letter is left in the bag, and it is for the keeper of Scant Rock Light.
    It must be signed for. The Post Office has never lost a signature, though it has mislaid several postmen.]],
  title = "The Lighthouse Post", blurb = "One letter, to be signed for.", api = 2, start = "jetty",
  party = "solo", view = false, map = false, without = { "attack", "explore", "rest", "party", "map", "stats" },
  rules = "Type what to do: `north`, `examine bell`, `take boathook`, `ask keeper about letter`. `help` lists the commands.",
  goal = "Get the letter signed for.",
  vars = { score = 0, wound = false },
  recruiting = { kit = "letter" },
  status = function(g) return "Score: " .. g.vars.score .. " of 10" end,
  score = function(g) return g.vars.score end,
}

-- Rooms. A link goes one way, so each is declared from both ends.

board "jetty" {
  name = "Jetty",
  "Six planks and a bell, with the sea on three sides. Your boat is tied up here, and steps climb north to the lighthouse.",
  contents = { "bell", "sea", "boat", "steps", "boathook" },
  links = { north = "yard", up = "yard" },
}

local front_door = { "kitchen", name = "front door", description = "Green, and without a letter box.", key = "iron_key" }

board "yard" {
  name = "Yard",
  "The lighthouse goes up a long way. A rain barrel stands by the front door, which is north. The jetty is south.",
  contents = { "lighthouse", "barrel", "sunken_key" },
  links = { south = "jetty", down = "jetty", north = front_door, ["in"] = front_door },
}

board "kitchen" {
  name = "Kitchen",
  "A round room, furnished by someone who believed in corners. A stove ticks. The stair goes up, and the yard is south.",
  contents = { "stove", "stair", "bread_bin" },
  links = { south = "yard", out = "yard", up = "clock_room" },
}

-- A description may be a function, which is asked afresh at each look.
board "clock_room" {
  name = "Clock Room",
  function(g)
    local state = g.vars.wound and "is ticking over, and looks pleased with itself" or "has run down, and its crank hangs idle"
    return "The clockwork that turns the lamp " .. state .. ". The stair goes up and down."
  end,
  contents = { "clockwork", "stair" },
  links = { down = "kitchen", up = "lamp_room" },
}

board "lamp_room" {
  name = "Lamp Room",
  function(g)
    if g.vars.wound then return "The great lens goes round by itself, handing out light to the sea. The stair goes down." end
    return "The great lens goes round at a walking pace, because the keeper is pushing it. The stair goes down."
  end,
  contents = { "lens", "stair", "keeper" },
  links = { down = "clock_room" },
}

-- Scenery can be named, but is neither listed nor taken. `on` holds a thing's own answers to verbs.

item "sea" { "Grey, and all very much the same.", scenery = true, aliases = { "water", "waves" } }
item "boat" { "Post Office property, like yourself.", scenery = true }
item "lighthouse" { "White, with a red stripe for the benefit of anyone who had missed it.", scenery = true, aliases = { "tower" } }
item "steps" { "Wet, like everything else.", scenery = true, aliases = { "planks" } }
item "stair" { "It has only the one idea, and keeps coming round to it.", scenery = true, aliases = { "stairs" } }
item "stove" { "Black, warm and not to be interfered with.", scenery = true }
item "lens" { "Two tons of glass. It makes the flame look like a better one.", scenery = true, aliases = { "lamp", "light", "flame" } }

local shout = "Far above, a voice calls, \"Key's in the barrel!\""

item "bell" {
  "A plate says RING FOR ATTENTION.",
  scenery = true, aliases = { "plate" },
  on = { ring = shout, push = shout },
}

-- The key in the barrel is scenery, until the boathook swaps it for one that can be carried.
local function fish(g, c)
  local key = g:find("sunken_key")
  if not key then g:refuse("The barrel is fished out.") end
  if not c.held or c.held.id ~= "boathook" then g:refuse("You would need something long, with a hook on it.") end
  key:remove()
  g:apply { "It puts up very little fight.", give = "iron_key", add = { score = 2 } }
end

item "barrel" {
  function(g) return g:find("sunken_key") and "Four feet of rain, with a key at the bottom." or "Full of rain, and nothing else." end,
  name = "rain barrel", scenery = true, aliases = { "water" },
  on = { fish = fish, use = fish, put = fish },
}

item "sunken_key" {
  "It wobbles, a long way down.",
  name = "key", scenery = true,
  on = { fish = fish, use = fish, take = { "The barrel is deeper than your arm. You will have to fish for it.", refuse = true } },
}

item "clockwork" {
  function(g) return g.vars.wound and "Good for another eight hours." or "Brass wheels and a crank. It wants winding." end,
  scenery = true, aliases = { "crank", "wheels", "clock" },
  on = {
    wind = {
      cases = {
        { "It is as wound as it cares to be.", when = function(g) return g.vars.wound end, refuse = true },
        { "Ninety turns later, the wheels take up the load. Overhead, somebody sits down.", set = { wound = true }, add = { score = 3 } },
      },
    },
  },
}

-- Things to carry, and a container.

item "letter" {
  "\"Mrs Tolliver, Scant Rock Light. Signature required.\"",
  aliases = { "envelope", "post", "mail" },
  on = { open = { "That is a matter for the addressee, or the magistrate.", refuse = true } },
}
item "boathook" { "Six feet of ash, ending in a question mark.", aliases = { "hook", "pole" } }
item "iron_key" { "Very clean.", type = "key" }
item "bread_bin" { "Enamel. It says BREAD, without conviction.", fixed = true, container = true, closed = true, contents = "spectacles" }

item "spectacles" {
  "Wire-rimmed, and lightly crumbed.",
  name = "pair of spectacles", aliases = { "glasses" },
  found = { add = { score = 2 } },
  on = { equip = { "The world turns to porridge. You take them off.", refuse = true } },
}

-- The keeper. `ask` gives the topic as c.topic, and the first entry with a word in it answers.

local topics = {
  { words = { "letter", "post", "signature" }, "\"I sign nothing I can't read, and I read nothing without my spectacles.\"" },
  { words = { "spectacles", "glasses" }, "\"I put them somewhere safe. I remember I was holding a loaf.\"" },
  { words = { "lens", "lamp", "light", "clockwork" }, "\"It has to go round. When the clockwork stops, I push. While I push, I can't wind it.\"" },
  { words = { "key", "barrel", "door" }, "\"Burglars hate a wet sleeve.\"" },
  { words = { "herself", "keeper", "tolliver" }, "\"Thirty-one years. You meet a nice class of gull.\"" },
  { words = { "loaf", "bread" }, "\"In my spectacle case, I expect.\"" },
}

local function answer(g, c)
  if g.vars.wound and c.topic:find("clock") then return "\"Lovely, isn't it? I can feel my feet.\"" end
  for _, topic in ipairs(topics) do
    for _, word in ipairs(topic.words) do
      if c.topic:find(word, 1, true) then return topic[1] end
    end
  end
  return "\"We don't get much of that out here.\""
end

-- `give` and `show` both ask her, with the item as c.held.
local function offer(g, c)
  if not g.vars.wound then g:refuse("\"No hands,\" she says, going by. \"Wind the clockwork.\"") end
  if c.held.id == "spectacles" then
    g.self.vars.can_read = true
    g:apply { "She puts them on. \"Oh,\" she says. \"You're the postman.\"", take = "spectacles" }
  elseif c.held.id ~= "letter" then
    g:refuse("\"That isn't addressed to me.\"")
  elseif not g.self.vars.can_read then
    g:refuse("She holds it at arm's length, and hands it back. \"Not without my spectacles.\"")
  else
    g:apply { take = "letter", add = { score = 3 }, ending = "delivered" }
  end
end

creature "keeper" {
  function(g) return g.vars.wound and "Seated, and still leaning slightly to the left." or "A small woman, going past every twenty seconds." end,
  name = "Mrs Tolliver", aliases = { "keeper", "woman" }, vars = { can_read = false },
  talk = "\"If it's about the letter or the lamp, ask. If it's about the weather, I've seen it.\"",
  on = { ask = { answer }, give = offer, show = offer },
}

-- A verb's own outcome is the answer for things that have none.

verb "ring" { "That makes no note worth hearing.", patterns = "ring {thing}", refuse = true, help = "Rings something." }

verb "wind" {
  "There is nothing there to wind.",
  patterns = { "wind|turn|crank {thing}", "wind up {thing}", "wind {thing} up" },
  refuse = true, help = "Winds something up.",
}

verb "fish" {
  "Nothing bites.",
  patterns = { "fish in {thing} with {held}", "fish for|out {thing} with {held}", "fish|hook|get|take {thing} with {held}" },
  help = "Fishes for what is out of reach.",
}

-- These replace standard verbs with the same ids. `words` stand alone, and `patterns` take nouns.

verb "listen" { "The sea, mostly.", words = "listen", patterns = "listen to {thing}" }
verb "smell" { "Salt and paraffin.", words = "smell", patterns = "smell|sniff {thing}" }
verb "knock" { "You give the official two knocks. Nobody comes.", words = "knock", patterns = "knock on|at {thing}", refuse = true }
verb "look_under" { "You find nothing that is any business of the Post Office.", patterns = "look under|behind {thing}" }
verb "score" { "You have {score} of 10 points.", turns = 0 }

ending "delivered" {
  [[She signs, opens it, and reads it twice.

    "It's from the Post Office," she says. "They regret that there will be no more deliveries to Scant Rock. I'm to reply by return."

    She looks for a pen. You sit down.]],
  win = true,
}

test "the whole round" {
  play = {
    "take boathook", "north", "fish in barrel with boathook", "north", "open bin", "take spectacles", "up", "wind clockwork", "up",
    "give spectacles to keeper", "give letter to keeper",
  },
  expect = { ending = "delivered", vars = { score = 10 } },
}

test "the door is locked" { board = "yard", play = { "north" }, expect = { refused = true, text = "locked", board = "yard" } }

test "the keeper has her hands full" { board = "lamp_room", play = { "give letter to keeper" }, expect = { refused = true, text = "No hands" } }

test "winding changes the lamp room" {
  board = "clock_room",
  play = { "wind clockwork", "up" },
  expect = { text = "goes round by itself", not_text = "pushing it", vars = { score = 3 } },
}
