-- Grants and denies members' wants, as the run goes.
local deeds = require "company.deeds"
local lines = require "company.lines"
local members = require "company.members"
local wants = require "company.wants"

local hopes = {}

---Gives a member the good of their want.
function hopes.grant(g, member)
  member.vars.want_is = "met"
  members.show(member, "want_out")
  g:note(("%s had wanted %s, and did."):format(member.name, members.wish(member)))
  member:apply(wants[member.vars.want].gain)
end

---Whoever has this want, and is still hoping.
---@param want string
---@return table?
function hopes.holder(g, want)
  for _, member in ipairs(g.party) do
    if member.vars.want == want and member.vars.want_is == "open" then return member end
  end
end

---Settles each want that has just been met, or put out of reach.
function hopes.review(g)
  for _, member in ipairs(g.party) do
    local want = member.vars.want_is == "open" and wants[member.vars.want]
    if want and want.met(g, member, deeds.of(member)) then
      g:say(lines.fill(want.granted, { name = member }), "good")
      hopes.grant(g, member)
    elseif want and want.missed and want.missed(g) then
      member.vars.want_is = "missed"
      if member.vars.want_out then g:say(lines.fill(want.denied, { name = member })) end
      members.show(member)
    end
  end
end

return hopes
