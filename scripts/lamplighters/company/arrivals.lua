-- What happens to whoever joins the party.
local arrivals = {}

---What the secret code does to a member.
function arrivals.stiffen(member)
  member:add_quirk("early_riser")
  member.hp = member.max_hp
end

---Takes a hired survivor off the Guild's list.
function arrivals.welcome(g, c)
  local member = c.member
  if g.legacy.vars.survivors[member.name] and member.vars.veteran then g.legacy.vars.survivors[member.name] = nil end
  if g.secret then arrivals.stiffen(member) end
end

---With the right trait, somebody is waiting at the top of the Lenses.
function arrivals.relieve(g)
  if g.board.id == "long_stair" and g:has_trait("relief") then
    g:say("The relief is sitting on the bottom step, with sandwiches.")
    g:join()
  end
end

return arrivals
