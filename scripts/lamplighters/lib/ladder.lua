-- The rope ladder that parties leave in the well, by which later ones pass the Cellars.
local ladder = {}

-- A party that reaches the Keeper's Landing ties on one length, and one that gets below it two.
local LENGTHS = 2

local function hangs(g)
  -- Parties from before there was a ladder count too, if they left word of getting so far.
  return g.legacy.vars.rungs >= LENGTHS or g.legacy.vars.lamps.cisterns ~= nil or g:has_trait("back_stairs")
end

local function at_hand(g) return g.board ~= nil and g.board.id == "guild_cellar" and hangs(g) end

---Points it out, at the top.
function ladder.announce(g)
  if at_hand(g) then
    g:say("Earlier parties have left a rope ladder in the well. `ladder` goes straight down to the Cisterns, and past all that lies between.", "hint")
  end
end

---Adds this party's rope, as the run ends.
function ladder.lengthen(g)
  local legacy = g.legacy.vars
  if hangs(g) or g.vars.depth < 3 or g.secret or g.daily then return end
  legacy.rungs = legacy.rungs + math.min(g.vars.depth - 2, LENGTHS)
  g:say(hangs(g) and "The rope ladder in the well now reaches the Cisterns. The next party can take it."
    or "You have left a length of rope ladder in the well. One more would reach the Cisterns.", "hint")
end

verb "ladder" {
  [[It is made of belts, bell rope and somebody's braces. Three landings go by, like other people's windows. The last rung is nine feet of red
    cedar, with the root end marked, and a bundle is tied to it: WE HAVE DONE THIS BIT.]],
  when = at_hand, words = { "ladder", "rope ladder", "climb ladder" }, help = "Take the rope ladder to the Cisterns",
  -- Somewhat less than the walk would have brought.
  give = { "cedar_pole", "poker", "tea_tray", "oil_flask" }, set = { knows_shaft = true, laddered = true }, xp = 60, travel = "cisterns",
}

return ladder
