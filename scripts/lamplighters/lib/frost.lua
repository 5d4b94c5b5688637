-- The frost in the Cisterns, which lasts until some lamp has burnt for a year.
local frost = {}

---How many times faster oil goes in it. However well a first party does, that ends its run.
frost.RATE = 12

---Whether the party has gone deeper than any lamp has yet thawed.
---@return boolean
function frost.grips(g) return g.vars.frost and g.vars.region == 2 and not g.secret end

---Whether this year begins with frost in the Cisterns.
---@return boolean
function frost.lies(g) return next(g.legacy.vars.lamps) == nil and not (g.daily or g:has_trait("reflector")) end

---Says so on the last landing above the frost.
function frost.warn(g)
  if not g.vars.frost or g.secret or g.vars.depth ~= 3 then return end
  g:say([[Frost is coming up round the trap. Until a lamp has burnt up here for a year, oil will go like water below it.
    Somewhere on this landing a hoist goes home.]], "danger")
end

return frost
