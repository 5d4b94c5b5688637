-- Those who would rather talk, or sell.
local stakes = require "lib.stakes"
local lines = require "company.lines"
local story = require "lib.story"

local try, oil = story.try, story.oil

local function on_the_slate(g) return g:has_trait("slate") and not g.self.vars.slate_used end

---Adds what the three traders have in common to a creature.
---@param fields table
local function trader(fields)
  fields.type, fields.hp, fields.buys, fields.pays = "person", 40, { "weapon", "armour" }, 33
  fields.charges = function(g) return on_the_slate(g) and 0 or g:anyone("regular_customer") and 66 or 100 end
  fields.on_buy = function(g, c)
    if c.item == "oil_flask" and g.vars.brimming then g:refuse("You have no room for so much oil, in the pack or the lantern.") end
    g.self.vars.slate_used = true
  end
  return fields
end

---A trader's event.
---@param name string
---@param patter string
local function stall(name, patter)
  return {
    function(g) return g.self.vars.slate_used and "Anything else?" or patter .. (on_the_slate(g) and " One thing can go on the slate." or "") end,
    name = name, trades = true,
    choice "leave" { "That will be all", default = true },
  }
end

creature "chandler" (trader {
  "She came down with the ninth party, to sell them things.",
  name = "Mrs Oddy", glyph = "C", color = "#f0c080", talk = { go = "chandlery" },
  greet = '"Oil, plasters, sundries," she calls. "No credit, for obvious reasons."',
  stock = { oil_flask = 2, plaster = 2, crust = 2, poker = 1, tea_tray = 1, squib = 1, rope = 1 },
})
event "chandlery" (stall("Mrs Oddy's tray", "Mrs Oddy looks at your purse, and then at you."))

creature "eel_wife" (trader {
  "Sleeves rolled, and something moving in each.",
  name = "eel-wife", glyph = "E", color = "#90d8a0", talk = { go = "eel_stall" },
  greet = '"All eel," she says, "but it doesn\'t all show."',
  stock = { oil_flask = 3, smoked_eel = 2, eel_spear = 1, eelskin_coat = 1, cordial = 2, gin = 1, cork_belt = 1 },
})
event "eel_stall" (stall("the eel stall", "The oil is eel, the coat is eel, and you don't ask about the gin."))

creature "optician" (trader {
  "A small man behind a great many lenses, each making him smaller.",
  name = "the Optician", glyph = "O", color = "#c0d8ff",
  greet = '"Better like this?" somebody calls. "Or like this?"',
  talk = { cases = {
    { '"At last," he says, and unwraps a new eye. He winds it, puts it in, and sees that you should be paid.',
      when = function(g) return g:has("wet_parcel") end, take = "wet_parcel", give = { "loupe", "oil_flask" }, xp = 12, run = story.pence(10) },
  }, go = "opticians" },
  stock = { oil_flask = 2, cordial = 2, glass_sabre = 1, felt_coat = 1, mothball = 2 }, prices = { oil_flask = 8, cordial = 7 },
})
event "opticians" (stall("the Optician's counter", "He can see your pence from here, and the dates on them."))

-- A save from 1.0.0 counts what each trader has sold in the trader's own vars.
migration "stock" {
  run = function(g)
    for _, id in ipairs { "chandler", "eel_wife", "optician" } do
      local seller = g:find(id)
      for _, ware in ipairs(seller and g:ids("item") or {}) do
        if seller.vars[ware] then seller:restock(ware, -seller.vars[ware]) end
      end
    end
  end,
}

creature "dentist" {
  "The only medical man below the third landing.",
  type = "person", glyph = "D", color = "white", hp = 40, talk = { go = "dentists_chair" }, greet = '"Next," says the dentist, to nobody.',
}
event "dentists_chair" {
  '"I can tell anything from a mouth," he says. "And I buy, if you have more than you need."',
  name = "the dentist's chair",
  choice "look" {
    "Have him look at {each}", "He is in there for some time, and comes out with a list.", each = function(g) return g.party end, cost = { pence = 3 },
    reveal = { "strength", "dexterity", "constitution", "intelligence", "wisdom", "willpower" },
  },
  choice "sell" {
    "Sell him a back tooth", when = function(g) return not g.self.vars.bought end, run = function(g) g.self.vars.bought = true end,
    check = try("grit", 13, { risk = "lasting harm" }),
    success = { "{member} does not so much as grip the chair. He pays extra, for the quiet.", run = story.pence(16) },
    partial = { "It had longer roots than either of them expected.", hurt = 3, run = story.pence(7) },
    fail = { "{member} leaves the chair halfway through. He pays for half.", run = stakes.both(stakes.scar, story.pence(3)) },
  },
  choice "leave" { "Keep your mouths shut", default = true },
}

creature "postman" {
  "He drowned in the first week, but there was still the second post.",
  name = "drowned postman", type = "person", glyph = "P", color = "#80a8e0", hp = 30, moves = "patrol", speed = 40,
  talk = { cases = {
    { '"Nothing else for you," he says, and some of the reservoir comes out.', when = function(g) return g:opened("second_post") > 0 end },
    { go = "second_post" },
  } },
}
event "second_post" {
  '"Parcel for the Optician," he says. "Seventh landing. I can\'t do the sluice, with my chest." The rest of his bag has run together into one letter.',
  name = "the second post",
  choice "carry" { "Sign for the parcel", "He touches his cap, and a shrimp leaves it.", give = "wet_parcel" },
  choice "sort" {
    "Ask if there is anything for you", check = try("recall", 13, { area = "guild", risk = "a debt" }),
    success = { "{member} peels off a Guild circular: OIL ALLOWANCE, UNCLAIMED. He pays it out of his own flask.", give = { "oil_flask", "wet_parcel" } },
    partial = { "A postal order, for somebody with nearly the same name.", run = story.pence(4) },
    fail = { "There is: a final demand, forwarded three times.", add = { owed = 10 } },
  },
}

creature "cockerel" {
  "Seventy-one years old, and has been just about to crow for all of them.",
  type = "bird", glyph = "k", color = "#f07050", hp = 12, moves = "wander", speed = 40,
  talk = { cases = {
    { "It breathes in again. It does not like to be watched.", when = function(g) return g:opened("held_breath") > 0 end },
    { go = "held_breath" },
  } },
}
event "held_breath" {
  [["I can't go until she's said it," says the cockerel, without letting any air out. "Three words, same as you'd say to a boy in bed.
    Any prompt will do. The Guild won't pay for a year that says it, mind."]],
  name = "the cockerel",
  choice "ease" {
    "Get it to breathe out, just a little",
    check = try("coax", 12, { risk = "lasting harm", with = { stitch = "{member} feels along its ribs, and presses." } }),
    success = { "One note gets out. Everyone feels that they have slept eight hours and smelt bacon.", heal_all = 6, run = stakes.toughen_all },
    partial = { "It lays an egg, from the strain, and asks you not to mention it. It is square, and very warm.", give = "hot_brick" },
    fail = { "It goes for the eyes, still holding its breath.", run = stakes.scar },
  },
  choice "leave" { "Wish it luck", "It nods, very carefully." },
}

event "hiring_bench" {
  "A bench of people left over from other years' parties, each with a price chalked on the sole of one boot.",
  name = "hiring bench", glyph = "?",
  choice "hire" { "Hire the one who is awake", cost = { pence = 16 }, join = true },
  choice "speech" {
    "Sing them the one about the morning", when = story.short_handed, check = try("sing", 14, { risk = "pence" }),
    success = { "One of them rubs the chalk off, and stands up.", join = true },
    partial = { "One will come, for a share of the oil in advance.", join = true, run = oil(-20) },
    fail = { "They have all sung that one. They correct a line, and charge for the lesson.", run = story.pence(-8) },
  },
  choice "leave" { "Walk on", stay = true },
}

event "sampler" {
  [[A sampler over a small bed, in cross-stitch. Moths have had some of it.

    |    R . S E    . N D    S H . N E

    Underneath, in pencil: "Works on the sun too. Just the three words. Guild says it is cheating, and docks the year."]],
  name = "framed sampler", sprite = "page",
  choice "bed" { "Look under the pillow", "A tooth, and the sixpence that somebody never got to swap for it.", run = story.pence(6) },
  choice "tuck" { "Straighten the blanket", "It seems to want doing. You all feel steadier.", heal_all = 3, xp = 4 },
}

local ONE_CUP_OVER = {
  "Somebody pours one for {mourned}, and nobody points it out.", "{mourned} took three sugars, so there is plenty.",
  "It is stewed, which is how {mourned} had it.", "It was {mourned}'s turn to wash up.", "You drink to {mourned}, and it is too hot to do properly.",
}

event "kettle" {
  "A kettle on a ring, two cups, and a card: HAVE THIS FIRST.",
  name = "kettle", sprite = "machine",
  choice "tea" { "Have it", default = true, heal_all = story.worst_wound, run = function(g)
    for _, member in ipairs(g.party) do member.fatigue = 0 end
    g:say(g.vars.mourned ~= "" and lines.in_turn(g, ONE_CUP_OVER)
      or "There are not enough biscuits. Nobody had expected you all to get here.")
  end },
  choice "later" { "Save it for when it is needed", stay = true },
}
