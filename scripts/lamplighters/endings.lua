-- How a year's entry in the Book of Lamps can end.
local dark = require "lib.dark"
local deeds = require "company.deeds"
local lines = require "company.lines"
local members = require "company.members"

local ABSENT = {
  "{dead} should have been here for this.", "You keep wanting to tell {dead}.", "You see to it that the Book has {dead} spelt right.",
  "There is tea laid at the Guild, with cups for {dead}.", "People ask after {dead}, and you find that you can say a good deal.",
}
-- Of the first to have died.
local LIT = {
  "{name}'s lamp is still burning in {lit}.", "It is never dark in {lit}, because of {name}.", "You came back by {name}'s light, through {lit}.",
  "You stopped a while in {lit}, at {name}'s lamp.", "Children will be taken to see {name}'s lamp in {lit}.",
}
local WISHED = {
  "{name} only came {wish}.", "For {name} it had been a chance {wish}.", "You tell anyone who will listen that {name} wanted {wish}.",
  "The stone says that {name} went down {wish}.", "Years later you meet a child who wants {wish}, and tell it about {name}.",
}
local RULED_OFF = {
  "The lantern rolls a little way, and stops. Upstairs Mr Finch waits the regulation week, then rules a line under {dead}.",
  "The lantern stands where it was put down. After a week Mr Finch reads out {dead} to the empty office, and rules a line.",
  "Something small comes and looks at the lantern. Mr Finch gives {dead} a day over the week, in case, and then gets out the ruler.",
  "It is very quiet on the stairs. Mr Finch had put out mugs for {dead}. He washes them anyway, and rules a line.",
  "A drip starts on the lantern's lid. Upstairs Mr Finch writes {dead} in his best hand, and the line under them is not quite straight.",
}

---The run's dead, and their names as a list.
local function the_dead(g)
  local dead, names = {}, {}
  for _, member in ipairs(g.gone) do
    if member.fate == "dead" then dead[#dead + 1], names[#names + 1] = member, member.name end
  end
  return dead, lines.list(names)
end

---A paragraph for the dead, if there are any.
local function absent(g)
  local dead, names = the_dead(g)
  if #dead == 0 then return "" end
  local words = { dead = names, name = dead[1], lit = deeds.of(dead[1]).lit, wish = members.wish(dead[1]) }
  local particular = words.lit and LIT or words.wish and WISHED
  return "\n\n" .. lines.fill(lines.in_turn(g, ABSENT) .. (particular and " " .. lines.in_turn(g, particular) or ""), words)
end

ending "wiped_out" {
  function(g)
    local lamps = g.vars.lamps_lit
    local left = "Whoever comes next will find what you carried."
    local lit = lamps == 1 and "The lamp that you lit is" or "The lamps that you lit are"
    if lamps > 0 then left = lit .. " still burning, and will save next year's oil. " .. left end
    local moth = g.vars.depth == 10 and g:find("moth")
    if moth then
      local undone = math.floor(100 - 100 * moth.hp / moth.max_hp)
      left = ("You had the Moth %d parts in a hundred undone. It finds its needles. "):format(undone) .. left
    end
    local dead, names = the_dead(g)
    local blame = g.vars.oil == 0 and #dead > 0 and dark.killed(g, dead[#dead]) and "It was the dark that brought them. " or ""
    return blame .. lines.fill(lines.in_turn(g, RULED_OFF), { dead = names }) .. "\n\n" .. left
  end,
  name = "a line in the Book", picture = "cold_lamp",
}

ending "retired" {
  function(g)
    return "You come up into the same red evening. Nobody says anything unkind. Mr Finch finds the column for people who came back, and has to dust it."
      .. absent(g)
  end,
  name = "back up the stairs", picture = "lit_lamp",
}

ending "daybreak" {
  function(g)
    return [[The shutter bangs back, the beam goes down, and the dawn gets up and follows it east. By the time you have climbed out there are
      shadows on the wrong side of everything, and people are standing in the street, sneezing.

      Mr Finch has kept his blind down. He asks whether she said anything. That evening the sun sticks again, and far below somebody
      is winding up wool. Something was not finished; the keeper's log may say what.]] .. absent(g)
  end,
  name = "daybreak", win = true, picture = "sunrise",
}

ending "good_morning" {
  function(g)
    return [[Agnes Tull lets go, a finger at a time. She throws the lever herself, and says what she always said, and the dawn gets up.

      You carry her up ten landings; she weighs what a cardigan weighs. Mr Finch has taken two chairs out to the harbour wall. They sit
      and watch the whole thing. The doctor was right, as it turns out, but not until nearly eleven.]] .. absent(g)
  end,
  name = "good morning", win = true, picture = "sunrise",
}

ending "by_the_pint" {
  function(g)
    return [[It fits, with some pushing. The Guild meets you at the door with a cheque and a funnel.

      Morning is now available from all branches at fourpence the pint. You have a house on the hill, with a tap for it. You don't often
      turn it on.]] .. absent(g)
  end,
  name = "morning by the pint", win = true, picture = "lit_lamp",
}

ending "new_keeper" {
  [[Only until it has warmed up, {leader} says. The rest of you had better go on ahead.

    From the stairs you can hear needles.]],
  name = "the new keeper", picture = "moth",
}
