-- What a death does to those who are left.
local lines = require "company.lines"

local mourning = {}

local LAST_ONE = {
  "{leader} is the last, and finds that it simplifies things.", "{leader} has nobody left to be careful for, and rolls up both sleeves.",
  "{leader} is now the whole party, and it is unanimous.", "{leader} is all that is left, and it turns out to be the hard part.",
  "Somebody has to tell it at home. {leader} stands up.",
}

local function inherit(g, dead)
  local heir = g.leader
  for _, skill in ipairs(dead.skills) do
    if not heir:has(skill) then
      heir:teach(skill)
      g:say(("%s was watching, all that time, and knows %s."):format(heir.name, g:info("skill", skill).name), "good")
      return
    end
  end
end

---@param mourner? table One who had a bond with the dead.
function mourning.begin(g, dead, mourner)
  g.vars.mourned = dead.name
  if #g.party == 0 then return end
  -- The player is told what it does to them at the next quiet moment, and not over the body.
  if mourner then mourner:add_quirk("grieving") end
  if g:has_trait("wake") then inherit(g, dead) end
  if #g.party == 1 and g:has_trait("last_one_out") then
    g:say(lines.in_turn(g, LAST_ONE), "good")
    g.leader:apply { heal = 99, boost = { damage = 3, armour = 3 }, lasts = 300 }
  end
end

return mourning
