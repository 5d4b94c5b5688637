-- The campaign's hooks, as they bear on what members say, want and are remembered for.
local arrivals = require "company.arrivals"
local beasts = require "lib.beasts"
local deeds = require "company.deeds"
local epitaphs = require "company.epitaphs"
local hopes = require "company.hopes"
local lines = require "company.lines"
local members = require "company.members"
local mourning = require "company.mourning"
local names = require "company.names"
local remarks = require "company.remarks"

local rules = {}

local TURNS_BETWEEN_LULLS = 12
local LOW_OIL = 25

function rules.on_roll(g, c) names.enrol(g, c.member) end

function rules.on_start(g)
  members.pair_off(g)
  members.acquaint(g)
end

function rules.on_join(g, c)
  arrivals.welcome(g, c)
  -- Those who set out together are dealt with together, at the start.
  if g.board then members.acquaint(g) end
end

function rules.on_arrive(g, c)
  if not c.first or g.vars.depth == 1 then return end
  g.vars.remarks = 0
  deeds.lead(g.leader)
  hopes.review(g)
  remarks.anyone(g, "arrive", { place = g.board.name })
end

function rules.on_turn(g)
  local vars = g.vars
  -- These two may not last until the next lull.
  if vars.shuttered or vars.pence > vars.most_pence then
    vars.most_pence = math.max(vars.most_pence, vars.pence)
    hopes.review(g)
  end
  if g.turn < vars.next_lull then return end
  vars.next_lull = g.turn + TURNS_BETWEEN_LULLS
  if g.event or #beasts.in_sight(g) > 0 then
    vars.next_lull = g.turn + 3
  elseif vars.oil <= LOW_OIL and vars.oil_remarked_on < vars.depth and remarks.anyone(g, "oil") then
    vars.oil_remarked_on = vars.depth
  else
    remarks.confide(g)
    for _, member in ipairs(vars.mourned ~= "" and g.party or {}) do member:notice("grieving") end
    hopes.review(g)
  end
end

function rules.on_check(g, c)
  if not c.member.in_party then return end
  deeds.check(g, c.member, c.result)
  if c.result ~= "partial" then remarks.on_check(g, c.member, c.result == "success") end
  hopes.review(g)
end

function rules.on_hurt(g, c)
  if deeds.wound(c.member, g.self) then remarks.offer(g, c.member, "hurt") end
end

function rules.on_kill(g, c)
  local killer = g.self.vars.finished_by or c.killer
  if not killer or not deeds.kill(g, killer, g.self) then return end
  remarks.offer(g, killer, "kill", { foe = g.self.the })
  hopes.review(g)
end

function rules.on_level(g, c) remarks.offer(g, c.member, "level") end

function rules.on_talk(g, c)
  deeds.chat(g, c.member)
  remarks.answer(g, c.member)
  hopes.review(g)
end

function rules.on_dying(g, c)
  if c.member.hp == 0 then remarks.say(g, c.member, "last") end
end

function rules.on_death(g, c)
  local dead = c.member
  epitaphs.tell(g, dead)
  g:note(epitaphs.entry(dead))
  g.vars.unspoken = dead.name
  mourning.begin(g, dead, #g.party > 0 and epitaphs.grieve(g, dead))
  for _, member in ipairs(g.party) do members.show(member) end
end

function rules.on_end(g)
  for _, member in ipairs(g.party) do g:note(epitaphs.entry(member)) end
  names.bury(g)
  members.remember(g)
  lines.remember(g)
end

migration "company" { run = members.catch_up }

return rules
