-- Other years' locks. Each holds what its first version does, in locks.lua, at the same risk.
local stakes = require "lib.stakes"
local story = require "lib.story"

local try = story.try

local TEAS = { "Assam", "Bohea", "Congou", "Dust" }

puzzle "drawers" {
  "Four drawers, one above another, which open only if they are pulled from the top down. The fronts have been shuffled.",
  answer = "string_nocase", tries = 2,
  round = function(rng)
    local order = rng:shuffle { unpack(TEAS) }
    local clues = rng:shuffle {
      ("%s is just above %s."):format(order[2], order[3]),
      ("%s is somewhere below %s."):format(order[4], order[3]),
      ("%s has two between it and %s."):format(unpack(rng:shuffle { order[1], order[4] })),
    }
    local letters = {}
    for index, tea in ipairs(order) do letters[index] = tea:sub(1, 1) end
    return {
      text = table.concat(clues, " ") .. "\nWhat are their initials, from the top?",
      targets = { table.concat(letters), table.concat(letters, " "), table.concat(letters, ", ") },
      hint = "The two with two between them are the top and the bottom.",
    }
  end,
}

event "tea_caddy" {
  "The keeper's tea caddy, as big as a font. It is where she kept the housekeeping, and she has made it proof against a boy of seven.",
  name = "tea caddy", glyph = "=", color = "gold", sprite = "strongbox",
  choice "solve" {
    "Work out the order of the drawers",
    puzzle = {
      "drawers",
      solved = { "The money is under the Dust, with her spare glasses.", give = "spectacles", xp = 6, run = story.pence(12) },
      failed = "A card slides out, reading I CAN HEAR YOU, SPRAT.",
    },
  },
  choice "force" {
    "Go in by the keyhole, with a hairgrip", check = try("tinker", 13, { risk = "a fight" }),
    success = { "Somebody of seven has worn a path.", run = story.pence(14) },
    partial = { "Some pence come out, in a cloud of very old Bohea.", hurt_all = 1, run = story.pence(5) },
    fail = { "It plays a tune. Somebody comes to see who is at home.", fight = "bailiff" },
  },
  choice "leave" { "Leave it", stay = true },
}

puzzle "hours" {
  "It opens when it is set to the hour that it would be showing, had it been right.",
  answer = "int", tries = 2,
  round = function(rng)
    local gain, start = rng:pick { 10, 15, 20, 30 }, rng:int(1, 12)
    local ahead = rng:int(1, 2)
    local passed = ahead * 60 / gain
    local function dial(hour) return (hour - 1) % 12 + 1 end
    local rule = "It was put right at %d o'clock, and gains %d minutes in every true hour. It ran for %d hours by its own face.\nWhat was the true hour?"
    return {
      text = rule:format(start, gain, passed + ahead),
      targets = { dial(start + passed) },
      hint = ("Each true hour is %d minutes of its own. The answer is from 1 to 12."):format(60 + gain),
    }
  end,
}

event "wages_clock" {
  "The Guild's time clock, with the keeper's last wages still in it. It was built to gain, so that she should always be late.",
  name = "time clock", glyph = "=", color = "gold", sprite = "strongbox",
  choice "solve" {
    "Set it to the true hour",
    puzzle = {
      "hours",
      solved = { "It pays up, with the glasses that were stopped out of her first week.", give = "spectacles", xp = 6, run = story.pence(12) },
      failed = "It stamps your cuff LATE, and shuts its little door.",
    },
  },
  choice "force" {
    "Stand over it until it pays", check = try("insist", 13, { risk = "a fight", with = { cite = "{member} reads it the Truck Act, and waits." } }),
    success = { "It has never had to deal with anyone in person.", run = story.pence(14) },
    partial = { "It pays, less deductions, at about the speed of shot.", hurt_all = 1, run = story.pence(5) },
    fail = { "It rings for the management.", fight = "bailiff" },
  },
  choice "leave" { "Leave it", stay = true },
}

puzzle "tides" {
  "The lid has a dial, and a row of tide marks with a year's gap at the end.",
  answer = "int", tries = 2,
  round = function(rng)
    local marks, rise, more = { rng:int(2, 9) }, rng:int(1, 4), rng:int(1, 3)
    for index = 2, 6 do marks[index], rise = marks[index - 1] + rise, rise + more end
    return {
      text = ("|  %s   ?\nHow high did the water come next?"):format(table.concat(marks, "   ", 1, 5)),
      targets = { marks[6] },
      hint = "Write down how much it rose each time.",
    }
  end,
}

event "tide_chest" {
  "The diver's sea chest. He had never seen the sea, but he kept a record of the cistern, and trusted nobody who had not.",
  name = "diver's chest", glyph = "=", color = "gold", sprite = "strongbox",
  choice "solve" {
    "Set the dial to the next tide",
    puzzle = {
      "tides",
      solved = { "It opens, with a recorded gull.", give = { "diving_collar", "oil_flask" }, xp = 10 },
      failed = { "It shows you how high the water came.", hurt = "1d6" },
    },
  },
  choice "force" {
    "Get it overhead, and drop it on its corner", check = try("heave", 15, { risk = "lasting harm" }),
    success = { "It comes apart like an orange.", give = { "diving_collar", "oil_flask" } },
    partial = { "A plank starts, enough for a flask. The corner was {member}'s foot.", give = "oil_flask", hurt = 3 },
    fail = { "{member} gets it overhead. That turns out to be the easy part.", hurt = 3, run = stakes.scar },
  },
  choice "leave" { "Leave it", stay = true },
}

puzzle "taps" {
  "One tap drains the cupboard, and the rest are on the main. Each has a label, and the plumber has left word that only one label is true.",
  answer = "string_nocase", tries = 1,
  round = function(rng)
    -- Two labels contradict each other, so the third is false, and it denies its own tap.
    local right, other, third = unpack(rng:shuffle { "A", "B", "C" })
    local labels = { [right] = "NOT THIS ONE", [other] = "THIS ONE", [third] = "NOT " .. other }
    if rng:chance(50) then labels[other], labels[third] = "TRY " .. third, "NOT THIS ONE" end
    return {
      text = ("|  A: %s    B: %s    C: %s\nWhich tap?"):format(labels.A, labels.B, labels.C),
      targets = { right },
      hint = "Suppose that it is each in turn, and count the true labels.",
    }
  end,
}

event "three_taps" {
  "The diver's airing cupboard, which he kept full of water so as to feel at home. There are three taps on the door.",
  name = "diver's cupboard", glyph = "=", color = "gold", sprite = "strongbox",
  choice "solve" {
    "Read the labels, and pick a tap",
    puzzle = {
      "taps",
      solved = { "It empties with a long, personal noise.", give = { "diving_collar", "oil_flask" }, xp = 10 },
      failed = { "That was the main. It has been wanting to meet somebody.", hurt = "1d6" },
    },
  },
  choice "force" {
    "Taste the drip from each, for the one that is not the main", check = try("taste", 15, { risk = "lasting harm" }),
    success = { "Town, town, and sock. {member} turns the third.", give = { "diving_collar", "oil_flask" } },
    partial = { "It takes a pint of each to be sure, and by then only the flask will float out.", give = "oil_flask", hurt = 3 },
    fail = { "One of them is not water.", hurt = 3, run = stakes.scar },
  },
  choice "leave" { "Leave it", stay = true },
}

local SHUTTERS = 6

puzzle "shutters" {
  "Six shutters, and four cords. A cord opens those of its shutters that are shut, and shuts those that are open. All six must be open.",
  answer = "bag_nocase", tries = 1,
  round = function(rng)
    -- Each cord has a shutter that no later cord touches, so only one set of them works.
    local slots, names = rng:shuffle { 1, 2, 3, 4, 5, 6 }, rng:shuffle { "A", "B", "C", "D" }
    local idle, shut, lines, pulled = rng:int(1, 4), {}, {}, {}
    for cord, name in ipairs(names) do
      local worked = { slots[cord], slots[cord + 1], slots[rng:int(cord + 2, SHUTTERS)] }
      table.sort(worked)
      lines[cord] = ("|  %s works %s"):format(name, table.concat(worked, " "))
      if cord ~= idle then
        pulled[#pulled + 1] = name
        for _, shutter in ipairs(worked) do shut[shutter] = not shut[shutter] end
      end
    end
    table.sort(lines)
    local closed = {}
    for shutter = 1, SHUTTERS do closed[#closed + 1] = shut[shutter] and shutter or nil end
    return {
      text = ("%s\nShut now: %s. Which cords?"):format(table.concat(lines, "\n"), table.concat(closed, " ")),
      targets = { table.concat(pulled, " ") },
      hint = "Begin with a shutter that only one cord works.",
    }
  end,
}

event "shutter_cabinet" {
  "A signalling cabinet, with something bright shut up in it. It was made to be read from nine miles off, and you are a good deal nearer.",
  name = "signal cabinet", glyph = "=", color = "gold", sprite = "strongbox",
  choice "solve" {
    "Pull the cords",
    puzzle = {
      "shutters",
      solved = { "It spells GOOD MORNING, to nobody, and the door drops open.", give = { "monocle_mail", "cordial" }, xp = 16 },
      failed = { "It sends one short word, through {member}.", hurt = "2d6" },
    },
  },
  choice "force" {
    "Get an arm through the slats, between flashes", check = try("sprint", 16, { risk = "a fight" }),
    success = { "Dot, dot, and {member} is in and out on the dash.", give = { "monocle_mail", "cordial" } },
    partial = { "The shirt comes out. The bottle comes out too, in all directions.", give = "monocle_mail", hurt_all = 2 },
    fail = { "{member} gets hold of the flash.", fight = "glint" },
  },
  choice "leave" { "Leave it", stay = true },
}

local COLOURS = { "red", "orange", "yellow", "green", "blue", "indigo", "violet" }

puzzle "prisms" {
  "Each prism moves a beam along the rainbow, and past either end it comes round again. The key is the colour that must go in.",
  answer = "string_nocase", tries = 1,
  round = function(rng)
    local first, prisms = rng:int(1, #COLOURS), {}
    local last = first
    for index = 1, 4 do
      local shift = rng:pick { -3, -2, -1, 2, 3, 4 }
      prisms[index], last = ("%d %s"):format(math.abs(shift), shift > 0 and "on" or "back"), (last + shift - 1) % #COLOURS + 1
    end
    local rule = "|  %s\nThe prisms move it %s. It must come out %s. What goes in?"
    return {
      text = rule:format(table.concat(COLOURS, " "), table.concat(prisms, ", "), COLOURS[last]),
      targets = { COLOURS[first] },
      hint = "Add up the prisms, and go that far the other way from what comes out.",
    }
  end,
}

event "prism_case" {
  "A show case, locked with a beam of light. There are seven slips of coloured glass on a chain, and a patch of floor that has been six of those colours.",
  name = "show case", glyph = "=", color = "gold", sprite = "strongbox",
  choice "solve" {
    "Pick a slip of glass",
    puzzle = {
      "prisms",
      solved = { "The lock blushes, and gives way.", give = { "monocle_mail", "cordial" }, xp = 16 },
      failed = { "It comes out a colour that is not on the list. {member} is that colour for some time.", hurt = "2d6" },
    },
  },
  choice "force" {
    "Stare into the beam until it blinks",
    check = try("outlast", 16, { risk = "a fight", with = { flare = "{member} has a light too, and stares with that." } }),
    success = { "It looks away first.", give = { "monocle_mail", "cordial" } },
    partial = { "They blink together. The bottle cannot stand the tension.", give = "monocle_mail", hurt_all = 2 },
    fail = { "It takes this as an invitation.", fight = "glint" },
  },
  choice "leave" { "Leave it", stay = true },
}
