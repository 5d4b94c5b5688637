-- What keeps a falling member alive, short of a relic or a knack.
local rescues = {}

---Whoever has promised to save a member: their friend, if sworn, or one who made them their ward at a lamp. The promise is then spent.
local function call_in_promise(g, member)
  for _, other in ipairs(g.party) do
    if other.vars.ward == member then
      other.vars.ward = false
      return other
    elseif other.vars.sworn and other.vars.friend == member then
      other.vars.sworn = false
      return other
    end
  end
end

---Saves a falling member who had no warning, or if a friend has sworn to or a trait allows it.
function rescues.spare(g, c)
  local member = c.member
  if 2 * c.health > member.max_hp or g.event and c.health > 1 then
    member.hp = 1
    if member.vars.reeled_on == g.turn then return end
    member.vars.reeled_on = g.turn
    g:say("{member} is still standing, but only just.", "danger")
    g:interrupt()
    return
  end
  local friend = call_in_promise(g, member)
  if friend then
    g:say(friend.name .. " promised, and gets there in time. {member} is dragged clear.", "good")
    member:heal(4)
  elseif g:has_trait("not_yet") and g.vars.spared_in < g.vars.region then
    g.vars.spared_in = g.vars.region
    g:say("Far above, Mr Finch's pen runs dry halfway through a name. {member} gets up again.", "good")
    member:heal(math.ceil(member.max_hp / 2))
  end
end

return rescues
