-- The campaign's hooks, as signals to relics, knacks and peoples.
local powers = require "builds.powers"

require "builds.feats"

-- Rules answer in this order.
require "builds.peoples"
require "builds.knacks"
require "builds.relics"

local rules = {}

for _, hook in ipairs { "on_hit", "on_hurt", "on_kill", "on_dying", "on_death" } do
  rules[hook] = function(g, c) powers.signal(g, hook, c) end
end

function rules.on_arrive(g, c)
  if c.first then powers.signal(g, "on_arrive", c) end
end

function rules.adjust_check(g, c)
  local roll = { member = c.member, primary = c.primary, secondary = c.secondary, dc = c.dc, dice = c.dice, total = c.total }
  powers.signal(g, "on_try", roll)
  powers.signal(g, "on_retry", roll)
  powers.signal(g, "on_verdict", roll)
  return roll.total
end

function rules.on_check(g, c)
  g.vars.last_success = c.result == "success" and c.member
  if c.member.in_party then powers.signal(g, "on_check", c) end
end

return rules
