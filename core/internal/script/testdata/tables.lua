-- Does the same random things to two stored tables. Every part of `whole` is filled before it is used,
-- and `lazy` is left to itself, so any difference between them is the fault of laziness.
campaign "tables" { start = "room", party = "solo", vars = { lazy = false, whole = false } }
board "room" { "A room.", links = {} }

local function make()
  local t = { list = {}, names = {}, sparse = {}, records = {} }
  for i = 1, 90 do
    t[i], t["k" .. i] = i, "v" .. i
    t.list[i], t.names["k" .. i], t.sparse[i * 3 - 30.5 + i % 2 / 2], t.records[i] = i, i, i, { id = i, tags = { "a" } }
  end
  return t
end

local function key(t, r)
  local keys = { #t + 1, #t, #t + 2, #t - 1, r % 100, "k" .. r % 120, "z" .. r, r % 9 - 4.5, 0, true, false, 2e6, 1 }
  return keys[r % #keys + 1]
end

-- Unlike key, this never asks for the length.
local function name(r) return ({ "k" .. r % 120, r % 130, r % 2 == 0 })[r % 3 + 1] end

local function value(r) return ({ r, "s" .. r, false, { r, { deep = r } }, 0, -(r - r) })[r % 6 + 1] end

local function walk(t, steps, iterate, visit)
  local seen = {}
  for k, v in iterate(t) do
    seen[#seen + 1] = tostring(k) .. "=" .. tostring(v)
    if visit then visit(k) end
    if #seen > steps then break end
  end
  return table.concat(seen, " ")
end

local function before(a, b) return tostring(a) < tostring(b) end

local deeds = {
  function(t, r) return t[key(t, r)], t[name(r)], rawget(t, name(r)), t[t], t[0 / 0], t[nil] end,
  function(t, r, s) t[key(t, r)] = value(s) return #t end,
  function(t, r, s) t[name(r)] = value(s) return t[name(r)] end,
  function(t, r, s) rawset(t, key(t, r), value(s)) end,
  function(t, r) t[key(t, r)] = nil return #t, table.getn(t) end, -- luacheck: ignore 143
  function(t, r) t[name(r)] = nil return t[name(r)] end,
  function(t, r) table.insert(t, value(r)) t[#t + 1] = r end,
  function(t) return table.remove(t), #t end,
  function(t, r) table.insert(t, r % (#t + 3), r) end,
  function(t, r) return table.remove(t, r % (#t + 2)) end,
  function(t, r) return walk(t, r % 4, pairs), walk(t, r % 3, ipairs) end,
  function(t) return walk(t, 1000, pairs), walk(t, 1000, ipairs) end,
  function(t, r) return walk(t, r % 3, pairs, function(k) t[k] = r % 2 == 0 and r or nil end) end,
  function(t, r) return next(t, key(t, r)) end,
  function(t, r) return unpack(t, r % 95, r % 95 + 2) end,
  function(t, r) return table.concat(t, ",", r % 95, r % 95 + 1) end,
  function(t) return select("#", unpack(t)), table.maxn(t) end,
  function(t, r) if r % 5 == 0 and walk(t, 1000, ipairs):find(#t .. "=") then table.sort(t, before) end end,
  function(t, r) return type(t), getmetatable(t), t == t, rawequal(t[r % 90], t[r % 90]), ({ [t] = 1 })[t] end,
  function(t, r) return setmetatable({}, { __index = t })[name(r)], getmetatable(setmetatable({}, t)) == t end,
  function(t, r) setmetatable({}, { __newindex = t })[name(r)] = r end,
  function(t, r) t[r % 2 == 0 and 0 / 0 or nil] = 1 end,
  function(t, r, s) t[name(r)], t[name(s)] = t[name(s)], t[name(r)] end,
  function(t, r) local held = t[r % 90] if type(held) == "table" then held.id = r return t[r % 90].id end end,
  function(t, _, _, g) g:say("") return g:flavour(t, "key") end,
}

local function results(...)
  local all = {}
  for i = 1, select("#", ...) do all[i] = tostring((select(i, ...))) end
  return table.concat(all, "|")
end

local function fill(t)
  for _, inner in pairs(setmetatable(t, nil)) do
    if type(inner) == "table" then fill(inner) end
  end
end

verb "reset" { run = function(g) g.vars.lazy, g.vars.whole = make(), make() end }

verb "meddle" { run = function(g)
  fill(g.vars.whole)
  for _ = 1, math.random(6) do
    local deed, r, s = deeds[math.random(#deeds)], math.random(9999), math.random(9999)
    local part = ({ "list", "names", "sparse", "records", "none" })[math.random(5)]
    local lazy = results(pcall(deed, g.vars.lazy[part] or g.vars.lazy, r, s, g))
    local whole = results(pcall(deed, g.vars.whole[part] or g.vars.whole, r, s, g))
    assert(lazy == whole, lazy .. " should be " .. whole)
    g:say(lazy:sub(1, 200))
    if r % 7 == 0 then g.vars.lazy = g.vars.lazy g.vars.whole = g.vars.whole end
  end
end }

verb "botch" { run = function(g)
  table.insert(g.vars.lazy.list, "botched")
  g.vars.lazy.names.zzz = "botched"
  g:say("Stored.")
  g:refuse("Taken back.")
end }
