-- What members came for. A want is `met` or `missed` by how the run goes, and is dealt only where it `can` be had.
-- `granted` is told with the `gain`, `denied` if it is missed, and `had` or `never` if they die.
local wants = {}

local LAMPS_TO_SPARE = 6
local SHILLING = 12
local SIZEABLE = 12

local function at(board) return function(g) return g.board.id == board end end
local function past(depth) return function(g) return g.vars.depth > depth end end
local function above(depth) return function(g) return g.vars.depth < depth end end

wants.lamp = {
  wish = "to light a lamp personally",
  can = function(g)
    local lit = 0
    for _ in pairs(g.legacy.vars.lamps) do lit = lit + 1 end
    return lit <= LAMPS_TO_SPARE
  end,
  met = function(g, member, deeds) return deeds.lit end,
  granted = "{name} has lit a lamp, and keeps going back to see that it is still there.", gain = { train = { willpower = 2 } },
  had = "There is a post with {name}'s name on it, spelt right, and a light on top.",
  never = { "{name} had brought a nail specially, for scratching a name on a lamp post.", "{name} never did light a lamp. The matches are in a dry sock." },
}

wants.green = {
  wish = "to see something green growing", can = above(2), met = at "forcing_beds", missed = past(1),
  granted = "{name} kneels by a sprout for some time. So that is green.", gain = { train = { vitality = 2 } },
  denied = "{name} had been hoping for the sprouts, and says no more about it.",
  had = "There is a sprout leaf in {name}'s hatband, still green.",
  never = { "{name} had a seed packet, and had only ever seen the picture.", "{name} never saw anything grow, and had been told that it is slow." },
}

wants.coal = {
  wish = "to see the Coal Hole", can = above(2), met = at "coal_hole", missed = past(1),
  granted = "{name} finds Father's peg in the Coal Hole. His flask is still on it.", gain = { give = "oil_flask" },
  denied = "{name}'s father worked the Coal Hole. It is behind some wall or other, now.",
  had = "{name} had seen where Father worked, and kept a small piece of it.",
  never = { "{name} had Father's tally, to hang back on its peg in the Coal Hole.", "{name} never saw the Coal Hole, and knew it by heart from Father." },
}

wants.paddle = {
  wish = "to paddle in the Cisterns", met = past(3),
  can = function(g, member) return g.vars.depth < 4 and not member:has("water_shy") end,
  granted = "{name} has both boots off and is in the Cisterns to the shin, beaming.", gain = { heal = 99, train = { endurance = 2 } },
  had = "{name}'s trousers are still rolled from paddling.",
  never = { "At the top of {name}'s pack is a small towel, for after the paddling.", "{name} never got to paddle, and had washed both feet specially." },
}

wants.lantern = {
  wish = "to lead the way downstairs",
  can = function(g, member) return member ~= g.leader and g.vars.depth < 9 end,
  met = function(g, member, deeds) return deeds.led end,
  granted = "{name} has led the way down, as the youngest of nine never did.", gain = { train = { willpower = 2 } },
  had = "{name} went first once, for a whole flight, and everybody followed.",
  never = { "{name} wanted to go first, just once. This was not what was meant.", "{name} never led the way, and had been practising looking back." },
}

wants.right = {
  wish = "to get two things right",
  met = function(g, member, deeds) return (deeds.passes or 0) >= 2 end,
  granted = "That is two things that {name} has got right. One could have been luck.", gain = { train = { spirit = 2, willpower = 1 } },
  had = "Inside {name}'s cuff are two pencil ticks, gone over several times.",
  never = { "{name} had ruled a card for two things done right. It is not full.", "{name} wanted to get two things right, and had the rest of the day free." },
}

wants.kill = {
  wish = "to beat something sizeable",
  met = function(g, member, deeds) return (deeds.killed_size or 0) >= SIZEABLE end,
  granted = "{name} has beaten something sizeable, and paces it out twice to be sure.", gain = { train = { strength = 2 } },
  had = "{name} carried a piece of string, knotted to the length of the thing beaten.",
  never = { "{name} had cleared a space over the mantelpiece, for something sizeable.", "{name} wanted to beat something big. It had not seemed much to ask." },
}

wants.shilling = {
  wish = "to see twelve pence together",
  can = function(g) return g.vars.pence < SHILLING - 3 end,
  met = function(g) return g.vars.pence >= SHILLING end,
  granted = "{name} lays out twelve pence in a row, looks, and adds the two from a sock.", gain = { add = { pence = 2 }, train = { spirit = 2 } },
  had = "{name} had seen a whole shilling, and said that it was all it was cracked up to be.",
  never = { "{name} never saw a shilling all at once, though often in instalments.", "{name} had sewn a purse to hold twelve pence. It is like new." },
}

local function dressed(g, member)
  local armour = member:equipped("armour")
  return member:equipped("charm") or armour and armour.id ~= "oilskin"
end

wants.finery = {
  wish = "to wear something nice", can = function(g, member) return not dressed(g, member) end, met = dressed,
  granted = "{name} has something nice on at last, and walks past a puddle twice.", gain = { train = { constitution = 2 } },
  had = "{name} had been looking very smart, and had known it.",
  never = { "Everything that {name} has on was somebody else's first.", "{name} wanted something nice to wear. There is a cutting of it, much folded." },
}

wants.scar = {
  wish = "to earn a decent scar",
  met = function(g, member, deeds) return deeds.scare and 3 * member.hp > 2 * member.max_hp end,
  granted = "It has healed into a really good scar. {name} rolls that sleeve up, for keeps.", gain = { train = { constitution = 2 } },
  had = "{name}'s sleeve is still rolled, to show the scar.",
  never = { "{name} only wanted a scar. It needed to heal, for that.", "{name} had a story all ready, for when there was a scar to go with it." },
}

wants.dark = {
  wish = "to see proper darkness, once",
  met = function(g) return g.vars.shuttered or g.vars.oil == 0 end,
  granted = "So this is night. {name}, who has only ever had dusk, breathes right out.", gain = { tire = -100, train = { wisdom = 2 } },
  had = "{name} had seen the dark already, and thought well of it.",
  never = { "{name} wanted to see real darkness. It could have been done with the shutter.", "{name} had always wondered what night was like." },
}

wants.talk = {
  wish = "to be talked to sometimes",
  met = function(g, member, deeds) return (deeds.chats or 0) >= 2 end,
  granted = "That is two landings on which somebody has talked to {name}, who is counting.", gain = { heal = 99, train = { spirit = 2 } },
  had = "{name} had written down both conversations, with the times.",
  never = { "{name} had several things ready to say, in case anyone should ask.", "{name} liked being talked to. There had seemed to be plenty of time." },
}

wants.front = {
  wish = "to stand at the front", can = function(g, member) return member.position == "back" end,
  met = function(g, member, deeds) return member.position == "front" and deeds.killed end,
  granted = "{name} has stood at the front, and seen what it is that everybody hits.", gain = { train = { strength = 2 } },
  had = "{name} had been at the front, and had not had to ask what was happening.",
  never = { "{name} knew the party chiefly by its collars.", "{name} had wanted a turn at the front. Even the school photograph shows only an ear." },
}

wants.mistake = {
  wish = "to make a real mistake",
  met = function(g, member, deeds) return deeds.failed end,
  granted = "{name}, who was brought up never to, has got something wrong. The roof stays on.", gain = { train = { wisdom = 2 } },
  had = "{name} had made a mistake, and had been thinking of making another.",
  never = { "{name} never owned to a mistake, and it made no difference.", "In {name}'s pocket is an india-rubber, with the corners still sharp." },
}

wants.plenty = {
  wish = "to have oil to spare", can = above(2),
  met = function(g) return g.vars.depth > 1 and g:count("oil_flask") >= 2 end,
  granted = "Two flasks, this far down. {name}, who grew up on one a winter, walks so that they clink.", gain = { train = { endurance = 2 } },
  had = "{name} had once had oil to spare, and still walked a little like it.",
  never = { "{name} had sewn two loops inside the coat, flask size.", "{name} never had oil to spare, and turned the lantern down when nobody was looking." },
}

wants.deeper = {
  wish = "to get further than Auntie", can = above(3), met = past(2),
  granted = "Auntie turned back on the second landing. {name} stops to chalk her something short.", gain = { train = { spirit = 2, endurance = 1 } },
  had = "{name} got further than Auntie, who will have to be told.",
  never = { "Auntie always said that {name} would not get far. She will be sorry to be right.", "{name} had a postcard ready for Auntie, with a 3 on it." },
}

return wants
