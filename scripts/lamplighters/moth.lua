-- The Moth. One member unpicks it; the rest work loops loose, keep it alight so that it cannot darn, stop its stitches, see to the
-- millers and cover the one with the Unpicker. It buries whatever cell the party keeps to, and each phase has a blow that one step escapes.
local blows = require "builds.blows"
local story = require "lib.story"
local year = require "lib.year"

local DARNING_DISTANCE = 4
local LOOP, MOST_LOOPS = 3, 4
-- What it regains for each turn that the party spends in its wool.
local PAID_BACK = 40
local STEPS = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }

---How many steps a cell is from the Moth's body.
local function gap(moth, row, col)
  return math.max(moth.row - row, row - moth.row - moth.height + 1, 0) + math.max(moth.col - col, col - moth.col - moth.width + 1, 0)
end

---Whether the party has a free cell to step to, outside a pattern.
local function can_dodge(g, body, covers)
  for _, step in ipairs(STEPS) do
    local row, col = g.row + step[1], g.col + step[2]
    if g.board:is_open(row, col) and #g.board:at(row, col) == 0 and not covers(gap(body, row, col), step[1], step[2]) then return true end
  end
  return false
end

---An `act` that signals an attack on every so many moves, if the party is in reach and could get out of it.
---@param attack { every: integer, reach: integer, warning: string, damage: string, hit: string, miss: string, covers: function }
---`covers(gap, down, across)` says whether a cell is struck, by its distance from the Moth and its place from the party.
local function rhythm(attack)
  return function(g)
    local moth = g.self
    moth.vars.wading = g.board:tile(g.row, g.col) == "drift" and moth.vars.wading + 1 or 0
    if moth.vars.wading > 1 then
      g:say("The wool round your knees is knitted back into it.", "bad")
      moth:heal(PAID_BACK)
    elseif moth.distance > DARNING_DISTANCE then
      moth:heal(2)
    end
    if moth.distance > attack.reach then return false end
    moth.vars.beat = moth.vars.beat + 1
    local body = { row = moth.row, col = moth.col, width = moth.width, height = moth.height }
    if moth.vars.beat < attack.every or not can_dodge(g, body, attack.covers) then return false end
    local cells, party_row, party_col = {}, g.row, g.col
    for row = body.row - attack.reach, body.row + body.height + attack.reach do
      for col = body.col - attack.reach, body.col + body.width + attack.reach do
        local steps = gap(body, row, col)
        if steps > 0 and steps <= attack.reach and attack.covers(steps, row - party_row, col - party_col) then cells[#cells + 1] = { row, col } end
      end
    end
    moth.vars.beat = 0
    g:say(attack.warning, "danger")
    moth:signal { cells = cells, damage = attack.damage, all = true, hit = attack.hit, miss = attack.miss }
    return true
  end
end

local wingbeat = rhythm {
  every = 4, reach = 1, damage = "2d4+2", covers = function(steps) return steps <= 1 end,
  warning = "Both wings go up. Step back.", hit = "The wings come down like a wet marquee.", miss = "The wings come down on nothing, and your hair blows back.",
}

local dust = rhythm {
  every = 4, reach = 4, damage = "2d4+3", covers = function(_, down, across) return (down + across) % 2 == 0 end,
  warning = "It shakes itself, and the dust hangs overhead in a check pattern. Take one step, wherever there is room.",
  hit = "The dust settles. It is like breathing a blanket.", miss = "The dust comes down on either side of you, in neat squares.",
}

local sunbeams = rhythm {
  every = 4, reach = 6, damage = "3d4+3", covers = function(_, down) return down % 2 == 0 end,
  warning = "Its rows are parting, and light lines up behind them. Step north or south.",
  hit = "Seventy-one years of morning comes through the gap.", miss = "Bars of daylight go by, close enough to smell of grass.",
}

local function mention_unpicker(g)
  local unpicker = g:find("unpicker") or g:find("loose_unpicker") or g:find("botched_unpicker")
  local idle = not (unpicker and unpicker.holder)
  if idle and not g.self.vars.warned then g:say("It is like hitting a mattress. Somebody should `equip` the Unpicker.", "hint") end
  g.self.vars.warned = idle
end

condition "loosened" {
  "Each loop that the others work loose comes away with the Unpicker's next blow.", adjective = "coming loose", stacks = MOST_LOOPS,
}

-- Other weapons do less, but each blow loosens a loop, which the Unpicker's next blow takes with it.
-- The condition shows them to the player. A script cannot read its doses, so `loops` counts them.
local function work_loose(g)
  local moth, weapon = g.self, g.member:equipped("weapon")
  mention_unpicker(g)
  if not (weapon and weapon.id:find("unpicker", 1, true)) then
    moth.vars.loops = math.min(moth.vars.loops + 1, MOST_LOOPS)
    moth:inflict("loosened")
  elseif moth.vars.loops > 0 then
    local loops = moth.vars.loops
    moth.vars.loops = 0
    moth:cure("loosened")
    local caught = moth.vars.explained and "The loose loops are %d more." or "The Unpicker catches what the others have worked loose: %d more."
    g:say(caught:format(LOOP * loops), "good")
    moth.vars.explained = true
    blows.hurt(g, moth, LOOP * loops)
  end
end

local TRICKS = {
  {
    "sheds wool on", damage = "1d3+7", range = 2, leaves = "drift", every = 5,
    warning = "It starts to moult, straight down. Don't stay where that lands.",
  },
  {
    "drags a wing across", damage = "1d4+10", targets = "all", range = 4, every = 5, when = function(g) return g.self.phase > 1 end,
    warning = "One wing goes out sideways, as wide as the room. There is no stepping round that, but it could be startled into dropping it.",
  },
  {
    "darns itself for 25", every = 6, range = 12, does = { cases = {
      { "Its needles are too hot to hold.", when = function(g) return g.self:turns_of("burning") end },
      { "Two needles flash, and a hole is gone.", heal = 25 },
    } },
    when = function(g) return g.self.hp < g.self.max_hp - 25 and not g.self:turns_of("burning") end,
    warning = "It feels about for its needles. It would drop them if it were startled, or on fire.",
  },
}

-- Once enough wool is off her ears, and only once.
local function will_listen(g) return 5 * g.self.hp <= g.self.max_hp and g:has("finchs_letter") and not g.self.vars.spoken end

creature "moth" {
  function(g)
    local keeper = g.legacy.vars.keeper
    if keeper ~= "" then return "Grey wool, as wide as a street. It has " .. keeper .. "'s way of holding its head." end
    return "Grey wool, as wide as a street. Close to, the wings are cable stitch. Left alone, it darns itself."
  end,
  name = "the Moth", type = "boss", glyph = "M", color = "#d8c8c0", sight = 12, vars = { beat = 0, loops = 0, wading = 0 },
  shape = [[
\\ v //
(\o_o/)
((|#|))
(/|#|\)
/  V  \]],
  hp = function(g) return 460 * year.of(g).crowd end, xp = 0,
  resists = 50, weakness = { "unpicker", "loose_unpicker", "botched_unpicker", "unravel" },
  moves = "guard", damage = "2d4+14", strikes = "buffets", act = wingbeat, tricks = TRICKS,
  on = { talk = function(g)
    g:say(g.self.phase < 2 and "It has a yard of wool over each ear." or '"Not yet," she says. She is listening for one voice, and it is none of yours.')
  end },
  greet = '"Hush," it says. "You\'ll wake him."',
  struck = { run = work_loose, cases = { { when = will_listen, run = function(g) g.self.vars.spoken = true end, go = "the_keeper" } } },
  phases = {
    {
      "A whole wing runs like a stocking. The Moth gets up off the dawn for the first time, and the small ones come out from under it.",
      below = 66, moves = "chase", damage = "2d4+16", act = dust, spawn = { miller = 3 }, run = story.oil(-10),
    },
    {
      "It is mostly holes now. In the middle of the wool is someone about five feet tall, holding on to the light with both arms.",
      below = 33, damage = "2d4+19", act = sunbeams, spawn = { miller = 2 },
    },
  },
  defeated = { "The last row goes. Eleven miles of grey wool lie on the floor, with a pair of shoes in them.", go = "the_dawn" },
}

event "the_keeper" {
  'The last of the wool comes off her ears. "Not yet," she says. "The doctor said morning. Just let him have till morning."',
  name = "the keeper",
  choice "read" {
    "Read her Mr Finch's letter", quest = true, take = "finchs_letter", go = ".letter",
  },
  choice "pull" { "Keep pulling", "She turns her face back to the light.", risky = true },
  step "letter" {
    [["Dear Mother. I am seventy-eight. I have had a pension, a wife, and most of my teeth. It was a very good extra night and
      I have enjoyed all of it. I should like to see what you used to do for a living. I am wearing my scarf. Sprat."

      She asks to hear the part about the scarf again.]],
    choice "again" { "Read it again", quest = true, ending = "good_morning" },
  },
}

event "the_dawn" {
  "The dawn is about the size of a curled-up dog, and very hot. It opens one eye. Above it is the lever that works the great lamp's shutter.",
  name = "the dawn",
  choice "open" { "Throw the lever", quest = true, ending = "daybreak" },
  choice "bottle" {
    "Shut it in the lantern, for the Guild", ending = "by_the_pint",
    needs = function(g) return g.vars.guild > 0 or "the Guild has made you no offer" end,
  },
  choice "keep" {
    "It is shivering. Let {leader} pick up the wool", risky = true, ending = "new_keeper",
    run = function(g) g.legacy.vars.keeper, g.leader.vars.lost = g.leader.name, true end,
  },
}
