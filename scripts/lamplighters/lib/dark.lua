-- What a failing lantern lets in: prowlers, and the cold.
local dark = {}

local MOST_PROWLERS = 4
-- With the lantern out, the cold bites every so many turns, and takes all health in so many bites. A lost run should not drag on.
local CHILL_EVERY, CHILLS = 2, 10
-- What comes looking in each region, as often as it is listed. The first of each lives only in the dark.
local PROWLERS = {
  { "smut", "smut", "smut", "dripping" },
  { "damp", "damp", "smut", "smut", "heron", "mangle", "mangle", "bailiff", "bailiff", "dripping" },
  { "long_shadow", "long_shadow", "miller" },
}

---Sends something looking for the party.
function dark.prowl(g)
  local abroad = 0
  for _, creature in ipairs(g.board:creatures()) do abroad = abroad + (creature.vars.prowling and 1 or 0) end
  -- With no light at all, worse comes up from below.
  local region = math.max(g.vars.region, g.vars.oil == 0 and 2 or 1)
  local prowler = abroad < MOST_PROWLERS and g:spawn(g:pick(PROWLERS[region]))
  if prowler then prowler.alert, prowler.vars.prowling = 40, true end
end

---Everything that has been keeping its distance comes at once.
function dark.close_in(g)
  for _ = 1, g.board and MOST_PROWLERS or 0 do dark.prowl(g) end
end

---Whether the cold would bite here, with the lantern out. The dawn keeps the Lantern Room warm.
---@return boolean
function dark.is_cold(g) return g.board ~= nil and g.board.id ~= "lantern_room" end

---Whether a member was killed by something that the dark had sent.
---@return boolean
function dark.killed(g, member)
  for _, creature in ipairs(g.board:creatures()) do
    if creature.vars.prowling and (member.cause or ""):find(creature.name, 1, true) then return true end
  end
  return false
end

---With no flame, everyone loses a share of their health. It kills nobody, but leaves little for what comes to do.
function dark.chill(g)
  if g.turn % CHILL_EVERY ~= 0 or not dark.is_cold(g) then return end
  local bitten, halved = false, false
  for _, member in ipairs(g.party) do
    local had = member.hp
    member.hp = had - math.ceil(member.max_hp / CHILLS)
    bitten = bitten or member.hp < had
    halved = halved or 2 * had > member.max_hp and 2 * member.hp <= member.max_hp
  end
  if bitten then g:say("With no flame, the cold takes a tenth of everybody's health.", "bad") end
  if not halved or g.board.vars.chilled then return end
  g.board.vars.chilled = true
  g:say("The cold has had half, and is going on to the rest. Only oil will stop it.", "danger")
  g:interrupt()
end

return dark
