-- A parser adventure in five rooms, with no fights. docs/world.md explains what it uses. In this folder:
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
  max_score = 10, vars = { wound = false },
  recruiting = { kit = "letter" },
  status = function(g) return "Score: " .. g.score .. " of 10" end,
}

-- Rooms. A link goes one way, so each is declared from both ends, and both ends name the one door.

board "jetty" {
  name = "Jetty",
  "Six planks and a bell, with the sea on three sides. Your boat is tied up here, and steps climb north to the lighthouse.",
  contents = { "bell", "sea", "boat", "steps", "lighthouse", "boathook" },
  links = {
    north = "yard", up = { "yard", hidden = true },
    south = { blocked = "Not without a signature." },
  },
}

board "yard" {
  name = "Yard",
  "The lighthouse goes up a long way. A rain barrel stands by the front door, which is north. The jetty is south.",
  contents = { "lighthouse", "sea", "barrel" },
  links = {
    south = "jetty", down = { "jetty", hidden = true },
    north = { "kitchen", door = "front_door" }, ["in"] = { "kitchen", door = "front_door", hidden = true },
  },
}

board "kitchen" {
  name = "Kitchen",
  "A round room, furnished by someone who believed in corners. A stove ticks. The stair goes up, and the yard is south.",
  contents = { "stove", "stair", "table", "armchair", "cat" },
  links = { south = { "yard", door = "front_door" }, out = { "yard", door = "front_door", hidden = true }, up = "clock_room" },
}

board "clock_room" {
  name = "Clock Room",
  [[The clockwork that turns the lamp {if wound: is ticking over, and looks pleased with itself | has run down, and its crank hangs idle}.
    The stair goes up and down.]],
  dark = true,
  contents = { "clockwork", "stair" },
  links = { down = "kitchen", up = "lamp_room" },
}

board "lamp_room" {
  name = "Lamp Room",
  [[The great lens goes round {if wound: by itself, handing out light to the sea | at a walking pace, because the keeper is pushing it}.
    The stair goes down.]],
  contents = { "lens", "stair", "sea", "keeper" },
  links = { down = "clock_room" },
}

item "front_door" { "Green, and without a letter box.", door = true, key = "iron_key", on = { knock = "You give the official two knocks. Nobody comes." } }

-- Scenery can be named, but is neither listed nor taken. What is shared is one thing, seen from several rooms.

item "sea" { "Grey, and all very much the same.", shared = true, aliases = "waves", on = { swim = "The mail must be kept dry." } }
item "lighthouse" { "White, with a red stripe for the benefit of anyone who had missed it.", shared = true, aliases = "tower" }
item "stair" { "It has only the one idea, and keeps coming round to it.", shared = true, aliases = "stairs" }
item "boat" { "Post Office property, like yourself.", scenery = true, enterable = true }
item "steps" { "Wet, like everything else.", scenery = true, aliases = "planks" }
item "stove" { "Black, warm and not to be interfered with.", scenery = true }
item "lens" { "Two tons of glass. It makes the flame look like a better one.", scenery = true, aliases = { "lamp", "flame" } }

-- `on` holds a thing's own answers to verbs. ring, wind and some sixty more need no declaring.

local shout = "Far above, a voice calls, \"Key's in the barrel!\""

item "bell" { "A plate says RING FOR ATTENTION.", scenery = true, aliases = "plate", on = { ring = shout, push = shout } }

local function fish(g, c)
  local key = g:find("iron_key")
  if key.parent ~= g:find("barrel") then g:refuse("The barrel is fished out.") end
  if not c.held or c.held.id ~= "boathook" then g:refuse("You would need something long, with a hook on it.") end
  key:put("inventory")
  g:apply { "It puts up very little fight, and you have it.", score = { 2, "landing the key" } }
end

item "barrel" {
  "Four feet of rain.", name = "rain barrel", scenery = true, aliases = "water", contents = "iron_key",
  on = { fish = fish, use = fish, put = fish },
}

local function sunk(g) return g.self.parent == g:find("barrel") end

item "iron_key" {
  "Very clean.", type = "key",
  on = {
    fish = fish,
    take = { cases = { { "The barrel is deeper than your arm. You will have to fish for it.", when = sunk, refuse = true }, { proceed = true } } },
  },
}

local wind = {
  cases = {
    { "It is as wound as it cares to be.", when = "wound", refuse = true },
    { "Ninety turns later, the wheels take up the load.", set = { wound = true }, score = { 3, "winding the clockwork" }, start_timer = "relief" },
  },
}

item "clockwork" {
  "{if wound: Good for another eight hours. | Brass wheels and a crank. It wants winding.}",
  scenery = true, aliases = { "crank", "wheels", "clock" }, on = { wind = wind, turn = wind },
}

timer "relief" { "Somewhere in the lighthouse, a chair takes a weight that it has not had since Tuesday.", turns = 2 }

-- Furniture, and things to carry, wear, light and read.

item "table" { "Square, on principle.", fixed = true, supporter = true, contents = { "bread_bin", "lantern" } }
item "armchair" { "It has taken the keeper's shape, and is keeping it for her.", fixed = true, supporter = true, enterable = true, under = "biscuit" }
item "bread_bin" { "Enamel. It says BREAD, without conviction.", fixed = true, closed = true, contents = "spectacles" }
item "biscuit" { "Ship's, originally.", edible = true }
item "lantern" { "A small light, for finding the large one.", name = "storm lantern", switchable = true, switched_on = true, light = true }
item "boathook" { "Six feet of ash, ending in a question mark.", aliases = { "hook", "pole" } }
item "cap" { "Peaked, with a crown on it.", name = "postman's cap", wearable = true, worn = true }

item "letter" {
  "Buff, with a window.", aliases = { "envelope", "post", "mail" },
  on = {
    read = "\"Mrs Tolliver, Scant Rock Light. Signature required.\"",
    open = { "That is a matter for the addressee, or the magistrate.", refuse = true },
  },
}

item "spectacles" {
  "Wire-rimmed, and lightly crumbed.", aliases = "glasses",
  found = { score = { 2, "finding the spectacles" } },
  on = { wear = { "The world turns to porridge. You take them off.", refuse = true } },
}

-- People. The cat does its rounds, and the keeper has topics.

creature "cat" {
  "Second keeper, unpaid.", route = { "kitchen", "kitchen", "kitchen", "clock_room", "lamp_room", "lamp_room", "clock_room" },
  talk = "The cat has had no post for years, and expects none.",
}

-- `give` and `show` both ask her, with the item as c.held.
local function offer(g, c)
  if not g.vars.wound then g:refuse("\"No hands,\" she says, going by. \"Wind the clockwork.\"") end
  if c.held.id == "spectacles" then
    c.held:put(g.self, "worn")
    g:say("She puts them on. \"Oh,\" she says. \"You're the postman.\"")
  elseif c.held.id ~= "letter" then
    g:refuse("\"That isn't addressed to me.\"")
  elseif not g:find("spectacles").worn then
    g:refuse("She holds it at arm's length, and hands it back. \"Not without my spectacles.\"")
  else
    g:apply { take = "letter", score = { 3, "getting the signature" }, ending = "delivered" }
  end
end

creature "keeper" {
  "{if wound: Seated, and still leaning slightly to the left. | A small woman, going past every twenty seconds.}",
  name = "Mrs Tolliver", aliases = { "keeper", "woman" },
  talk = "\"If it's about the letter or the lamp, ask. If it's about the weather, I've seen it.\"",
  topics = {
    letter = {
      "\"I sign nothing I can't read, and I read nothing without my spectacles.\"",
      name = "the letter", words = { "post", "signature" }, topics = "spectacles",
    },
    spectacles = { "\"I put them somewhere safe. I remember I was holding a loaf.\"", name = "her spectacles", words = "glasses", secret = true },
    lamp = {
      [["{if wound: Lovely, isn't it? I can feel my feet. | It has to go round. When the clockwork stops, I push. While I push, I can't wind it.}"]],
      name = "the lamp", words = { "lens", "light", "clockwork" },
    },
    herself = { "\"Thirty-one years. You meet a nice class of gull.\"", words = { "keeper", "tolliver" }, once = true },
    key = { "\"Burglars hate a wet sleeve.\"", words = { "barrel", "door" }, hidden = true },
    loaf = { "\"In my spectacle case, I expect.\"", words = "bread", hidden = true },
  },
  on = {
    ask = "\"We don't get much of that out here.\"",
    order = "\"I take my orders from Trinity House.\"",
    give = offer, show = offer,
  },
}

-- A verb's own outcome is the answer for things that have none.

verb "fish" {
  "Nothing bites.",
  patterns = { "fish in {thing} with {held}", "fish for|out {thing} with {held}", "fish|hook|get|take {thing} with {held}" },
  help = "Fishes for what is out of reach.",
}

-- These replace standard verbs with the same ids. `words` stand alone, and `patterns` take nouns.

verb "listen" { "The sea, mostly.", words = "listen", patterns = "listen to {thing}" }
verb "smell" { "Salt and paraffin.", words = "smell", patterns = "smell|sniff {thing}" }

ending "delivered" {
  [[She signs, opens it, and reads it twice.

    "It's from the Post Office," she says. "They regret that there will be no more deliveries to Scant Rock. I'm to reply by return."

    She looks for a pen. You sit down.]],
  win = true,
}

test "the whole round" {
  play = {
    "take boathook", "north", "fish in barrel with boathook", "north", "open bin", "take spectacles and lantern",
    "up", "wind clockwork", "up", "give spectacles to keeper", "give letter to keeper",
  },
  expect = { ending = "delivered", holds = function(g) return g.score == 10 end },
}

test "the door is locked" { board = "yard", play = { "north" }, expect = { refused = true, text = "locked", board = "yard" } }

test "the clock room needs a light" { board = "kitchen", play = { "up", "wind clockwork" }, expect = { refused = true, text = "too dark" } }

test "the keeper has her hands full" { board = "lamp_room", play = { "give letter to keeper" }, expect = { refused = true, text = "No hands" } }

test "winding changes the lamp room" {
  board = "kitchen",
  play = { "take lantern", "up", "wind clockwork", "up" },
  expect = { text = "goes round by itself", not_text = "pushing it" },
}
