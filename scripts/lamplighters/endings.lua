-- How a year's entry in the Book of Lamps can end.

---A sentence for the dead, if there are any.
local function absent(g)
  local names = {}
  for _, member in ipairs(g.gone) do
    if member.fate == "dead" then names[#names + 1] = member.name end
  end
  if #names == 0 then return "" end
  local last = table.remove(names)
  return "\n\n" .. (#names > 0 and table.concat(names, ", ") .. " and " or "") .. last .. " would have liked it."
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
    local last = g.vars.oil == 0 and "It was the dark that brought them. " or "The lantern rolls a little way, and stops. "
    return last .. "Upstairs Mr Finch waits the regulation week, then rules a line.\n\n" .. left
  end,
  name = "a line in the Book", picture = "cold_lamp",
}

ending "retired" {
  "You come up into the same red evening. Nobody says anything unkind. Mr Finch finds the column for people who came back, and has to dust it.",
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
  [[It fits, with some pushing. The Guild meets you at the door with a cheque and a funnel.

    Morning is now available from all branches at fourpence the pint. You have a house on the hill, with a tap for it. You don't often
    turn it on.]],
  name = "morning by the pint", win = true, picture = "lit_lamp",
}

ending "new_keeper" {
  [[Only until it has warmed up, {leader} says. The rest of you had better go on ahead.

    From the stairs you can hear needles.]],
  name = "the new keeper", picture = "moth",
}
