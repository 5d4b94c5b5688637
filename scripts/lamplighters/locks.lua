-- Four locks, each a puzzle that is made afresh, and the boxes that they are on.
local stakes = require "lib.stakes"
local story = require "lib.story"

local try = story.try

puzzle "dials" {
  "Three dials, each from 1 to 9. The keeper has left herself a reminder.",
  answer = "int", tries = 2,
  round = function(rng)
    local first, second, third = rng:int(1, 9), rng:int(1, 9), rng:int(1, 9)
    local reminder = "The first two make %d. The last two make %d. All three make %d.\nWhat is the number?"
    return {
      text = reminder:format(first + second, second + third, first + second + third),
      targets = { 100 * first + 10 * second + third },
      hint = "All three, less the last two, is the first.",
    }
  end,
}

local VALVES = { "A", "B", "C", "D", "E" }

puzzle "valves" {
  "Each valve lets off its own number of pounds. Open the ones that bring the gauge to exactly nothing.",
  answer = "bag_nocase", tries = 2,
  round = function(rng)
    -- Each size is more than all the smaller ones together, so only one set of valves adds up.
    local sizes, sum = {}, 0
    for index = 1, #VALVES do
      sizes[index] = sum + rng:int(1, 3)
      sum = sum + sizes[index]
    end
    rng:shuffle(sizes)
    local labels, opened, gauge = {}, {}, 0
    for index, valve in ipairs(VALVES) do labels[index] = ("%s: %d"):format(valve, sizes[index]) end
    local order = rng:shuffle { 1, 2, 3, 4, 5 }
    for count = 1, 3 do opened[count], gauge = VALVES[order[count]], gauge + sizes[order[count]] end
    return {
      text = ("|  %s\nThe gauge reads %d. Which valves?"):format(table.concat(labels, "    "), gauge),
      targets = { table.concat(opened, " ") },
      hint = "Start with the largest that fits.",
    }
  end,
}

puzzle "cans" {
  "The latch is a float, and two bailing cans hang beside it.",
  answer = "int", tries = 2,
  round = function(rng)
    local small, large, smalls, larges = rng:int(2, 3), rng:int(5, 7), rng:int(1, 5), rng:int(1, 5)
    local rule = 'They hold %d pints and %d. Scratched underneath: "%d pints, in %d canfuls."\nHow many of those are the large can?'
    return {
      text = rule:format(small, large, small * smalls + large * larges, smalls + larges),
      targets = { larges },
      hint = "Suppose that they were all the small can, and see how much is missing.",
    }
  end,
}

local MIRROR_ROWS, MIRROR_COLS = 3, 5

---Follows a beam in from the left, and returns the number of the hole that it leaves by, and how often it turned.
---Holes are numbered clockwise from the top left; there are none on the left.
local function trace(mirrors, row)
  local col, down, across, turns = 1, 0, 1, 0
  while mirrors[row] and mirrors[row][col] do
    local mirror = mirrors[row][col]
    if mirror == "/" then down, across, turns = -across, -down, turns + 1 end
    if mirror == "\\" then down, across, turns = across, down, turns + 1 end
    row, col = row + down, col + across
  end
  if row < 1 then return col, turns end
  if col > MIRROR_COLS then return MIRROR_COLS + row, turns end
  if row > MIRROR_ROWS then return 2 * MIRROR_COLS + MIRROR_ROWS + 1 - col, turns end
  return nil, 0
end

puzzle "mirrors" {
  "A beam goes in at the arrow, and turns at each mirror. The key goes in the hole where it comes out.",
  answer = "int", tries = 1,
  round = function(rng)
    local mirrors, entry, hole, turns
    repeat
      mirrors, entry = {}, rng:int(1, MIRROR_ROWS)
      for row = 1, MIRROR_ROWS do
        mirrors[row] = {}
        for col = 1, MIRROR_COLS do mirrors[row][col] = rng:pick { "/", "\\", "." } end
      end
      hole, turns = trace(mirrors, entry)
    until turns >= 4
    local lines = { "|     1  2  3  4  5" }
    for row = 1, MIRROR_ROWS do
      lines[row + 1] = ("|  %s  %s  %d"):format(row == entry and ">" or " ", table.concat(mirrors[row], "  "), MIRROR_COLS + row)
    end
    lines[#lines + 1] = "|    13 12 11 10  9\nWhich hole?"
    return { text = table.concat(lines, "\n"), targets = { hole } }
  end,
}

event "gas_meter" {
  "The keeper's gas meter, which nobody has been to empty. It has a combination lock, and is so full that it bulges.",
  name = "gas meter", glyph = "=", color = "gold", sprite = "strongbox",
  choice "dial" {
    "Work out the combination",
    puzzle = {
      "dials",
      solved = { "It opens like a fruit machine. Her spare glasses were in there too.", give = "spectacles", xp = 6, run = story.pence(12) },
      failed = "A little flag comes up, reading SEE THE COMPANY.",
    },
  },
  choice "thump" {
    "Tip it up, and shake it", check = try("heave", 13, { risk = "a fight", with = { clout = "{member} hits it where it bulges." } }),
    success = { "It coughs up most of what it has.", run = story.pence(14) },
    partial = { "Some pence come out, and a good deal of gas.", hurt_all = 1, run = story.pence(5) },
    fail = { "That is tampering, and somebody has been waiting years to say so.", fight = "bailiff" },
  },
  choice "leave" { "Leave it", stay = true },
}

event "valve_locker" {
  "The diver's locker is held shut by water pressure, which he thought was clever.",
  name = "diver's locker", glyph = "=", color = "gold", sprite = "strongbox",
  choice "float" {
    "Raise the float",
    puzzle = {
      "cans",
      solved = { "It drains, and swings open.", give = { "diving_collar", "oil_flask" }, xp = 10 },
      failed = { "It opens outward, briefly, at speed, and shuts for good.", hurt = "1d6" },
    },
  },
  choice "pipe" {
    "Swim up the feed pipe, and open it from inside", check = try("swim", 15, { risk = "lasting harm" }),
    success = { "There is a knock from within.", give = { "diving_collar", "oil_flask" } },
    partial = { "{member} comes back the same way, blue, with what would fit.", give = "oil_flask", hurt = 3 },
    fail = { "The pipe has a bend in it. You get {member} out by the ankles.", hurt = 3, run = stakes.scar },
  },
  choice "leave" { "Leave it", stay = true },
}

event "mirror_safe" {
  "A safe with a glass front, thirteen keyholes and one key. Twelve of the holes have scorch marks opposite.",
  name = "glass safe", glyph = "=", color = "gold", sprite = "strongbox",
  choice "trace" {
    "Follow the beam",
    puzzle = {
      "mirrors",
      solved = { "The front slides up without a sound.", give = { "monocle_mail", "cordial" }, xp = 16 },
      failed = { "There is a thirteenth scorch mark, with a gap in it the shape of {member}.", hurt = "2d6" },
    },
  },
  choice "note" {
    "Find the note that breaks it", check = try("sing", 16, { risk = "a fight" }),
    success = { "It is the top note of 'Larks Are Up'.", give = { "monocle_mail", "cordial" } },
    partial = { "It breaks the safe, and the bottle in it.", give = "monocle_mail", hurt_all = 2 },
    fail = { "It breaks a prism, and lets something out.", fight = "glint" },
  },
  choice "leave" { "Leave it", stay = true },
}
