-- What gifts and failings do, hidden or named: in checks, in fights, on the way down, and in talk.
local book = require "secrets.book"
local lantern = require "lib.lantern"
local minding = require "secrets.minding"
local tells = require "secrets.tells"

require "secrets.calls"
require "secrets.hearing"

local rules = {}

local SWAY = { gift = 3, failing = -4 }
-- The percentage of blows that stir a secret, and the turns before another can be stirred.
local STIR, STIR_EVERY = 40, 3
local TALK_OIL = 3
-- A failing never takes the lantern below this.
local DREGS = 12

---Has an effect happen without a word: while a secret is hidden, only its tell and the figures give it away.
---@param effect Effect
local function befall(g, member, effect, foe)
  local vars = g.vars
  if effect.oil then
    vars.oil = math.max(vars.oil + effect.oil, math.min(vars.oil, DREGS))
    lantern.trim(g)
  end
  if effect.pence then vars.pence = math.max(vars.pence + effect.pence, 0) end
  if effect.tire then member.fatigue = member.fatigue + effect.tire end
  if effect.heal then member.hp = math.min(member.hp + effect.heal, member.max_hp) end
  if effect.heal_all then
    for _, other in ipairs(g.party) do other.hp = math.min(other.hp + effect.heal_all, other.max_hp) end
  end
  -- The last blow is left to be struck in plain sight.
  if effect.harm and foe.hp > 1 then foe:hurt(math.min(effect.harm, foe.hp - 1)) end
end

local function is_named_failing(member, secret) return secret.kind == "failing" and member:noticed(secret.id) end

---Says what a named failing has cost, and once in a run what to do about it.
---@param cost string
local function charge(g, member, secret, cost)
  local advice = g.vars.mind_advised and "" or (" `mind %s` would stop that."):format(member.id)
  g.vars.mind_advised = true
  g:say(("%s is %s: %s.%s"):format(member.name, secret.name, cost, advice), "bad")
end

---Has a secret act on the way down. Returns what that cost, which may be nothing.
---@return string[]
local function travel(g, member, secret)
  local effect, vars, costs = secret.on_road, g.vars, {}
  local oil, pence = math.min(-(effect.oil or 0), vars.oil - DREGS), math.min(-(effect.pence or 0), vars.pence)
  if oil > 0 then costs[#costs + 1] = ("oil -%d"):format(oil) end
  if pence > 0 then costs[#costs + 1] = ("pence -%d"):format(pence) end
  if (effect.tire or 0) > 0 then costs[#costs + 1] = "tiring, and the tired roll worse" end
  befall(g, member, effect)
  return costs
end

local function sways(g, c, secret)
  if secret.call and secret.call == c.skill then return false end
  -- What nobody could have foreseen does not tip a check that a life hangs on.
  if secret.kind == "failing" and (c.member.hp <= 1 or g.event == "missing_stair") and not c.member:noticed(secret.id) then return false end
  return secret.sways[c.favours or ""] or c.total - c.dc == secret.margin
end

function rules.adjust_check(g, c)
  local member, total = c.member, c.total
  for _, secret in ipairs(book.of(member)) do
    if sways(g, c, secret) then
      local minder = minding.prevent(g, member, secret)
      if minder then
        g:say(("%s knows the signs by now, and gives %s a nudge."):format(minder.name, member.name))
      else
        local passing = total >= c.dc
        total = total + SWAY[secret.kind]
        -- It is not worth a line if the check is passed anyway.
        if is_named_failing(member, secret) and total < c.dc then
          charge(g, member, secret, ("%d off the roll%s"):format(-SWAY.failing, passing and ", which would have passed" or ""))
        end
        tells.show(g, member, secret, "check")
      end
    end
  end
  return total
end

---Now and then a blow, given or taken, sets a secret off. One of those shows on each landing.
local function stir(g, c)
  local vars, member, foe = g.vars, c.member, g.self
  if g.turn < vars.stirs_from or not (foe.exists and foe.hp > 0 and foe.hostile) or not g:chance(STIR) then return end
  vars.stirs_from = g.turn + STIR_EVERY
  local may_tell = not g.board.vars.told_in_fight
  local secret = may_tell and tells.in_turn(g, member)[1] or g:pick(book.of(member))
  if not secret or minding.prevent(g, member, secret) then return end
  if may_tell and tells.show(g, member, secret, "fight") then g.board.vars.told_in_fight = true end
  befall(g, member, secret.in_fight, foe)
end

rules.on_hit, rules.on_hurt = stir, stir

---One of each member's secrets acts on the way down, and one of those shows.
local function descend(g)
  local acting = {}
  for _, member in ipairs(g.rng:shuffle(g.party)) do
    local secret = tells.in_turn(g, member)[1]
    if secret and not minding.prevent(g, member, secret) then
      table.insert(acting, tells.is_half_told(member, secret) and 1 or #acting + 1, { member = member, secret = secret })
    end
  end
  for _, act in ipairs(acting) do
    tells.show(g, act.member, act.secret, "road")
    local costs = travel(g, act.member, act.secret)
    if #costs > 0 and is_named_failing(act.member, act.secret) then charge(g, act.member, act.secret, table.concat(costs, "; ")) end
  end
end

---Gives back each gift that was spent. One that was noticed before gifts could be called on gets its skill here.
local function renew(member)
  for _, secret in ipairs(book.of(member)) do
    if member:noticed(secret.id) then
      member.vars["named_" .. secret.kind] = true
      if secret.call then member:teach(secret.call) end
    end
  end
  local pool = member:pool("gift")
  if pool and pool.now < pool.max then member:apply { restore = { gift = pool.max - pool.now } } end
end

function rules.on_arrive(g, c)
  -- Before the first step, everybody is still on their best behaviour.
  if not c.first or g.turn == 0 then return end
  for _, member in ipairs(g.party) do renew(member) end
  descend(g)
end

---Draws out one tell from a member on each landing.
function rules.on_talk(g, c)
  local member, board = c.member, g.board.vars
  local drawn_out = "drawn_out_" .. member.id
  if board[drawn_out] then return end
  for _, secret in ipairs(tells.in_turn(g, member)) do
    if tells.show(g, member, secret, "talk") then
      board[drawn_out] = true
      if g.vars.oil > 0 then g:say(("Talking burns %d oil."):format(math.min(TALK_OIL, g.vars.oil)), "bad") end
      return lantern.sip(g, TALK_OIL)
    end
  end
end

---What an earlier year named stays named.
function rules.on_join(g, c)
  local member = c.member
  if not (member.vars.named_gift or member.vars.named_failing) then return end
  for _, id in ipairs(member.quirks) do
    local secret = book.secrets[id]
    if secret and member.vars["named_" .. secret.kind] then member:notice(id) end
  end
end

---The Landlady lets one failing slip.
function rules.on_start(g)
  if not g:has_trait("landlady") then return end
  for _, member in ipairs(g.rng:shuffle(g.party)) do
    local failing = member:secret("failing")
    if failing and not member:noticed(failing) then
      g:say(("The Landlady has had %s as a lodger, and takes you aside."):format(member.name))
      return member:notice(failing)
    end
  end
end

return rules
