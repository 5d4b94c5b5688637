-- Picks and plays the scene at a lit lamp.
local casts = require "company.casts"
local lines = require "company.lines"
local members = require "company.members"
local scenes = require "company.scenes"

local lamplight = {}

local function topic_key(cast) return "told." .. cast.topic:gsub(" ", "_") end

---The cast for a kind of scene, on a topic that this run has not had if there is one, and whether it is such.
local function find_cast(g, kind, lighter)
  local party, stale = g.party, nil
  -- A different member is asked first at each lamp.
  for turn = 1, #party do
    local index = (turn + g.vars.depth) % #party + 1
    local cast = casts[kind](g, party[index], lighter)
    if cast then
      cast.one, cast.other, cast.place = party[index], cast.other or party[index % #party + 1], g.board.name
      if lines.age(g, topic_key(cast)) > 0 then return cast, true end
      stale = stale or cast
    end
  end
  return stale, false
end

-- A scene about these is played before any other, if it is news.
local PRESSING = { loss = true, unfinished = true, rescue = true }

---Picks a scene that has rested, and among those one whose story is news. Failing that, the one longest unplayed.
---There is always one, as a lamp has a lighter.
---@param lighter string|table The member who has just lit the lamp, or the name of one who did in an earlier year.
---@return { kind: string, index: integer, cast: table }
function lamplight.choose(g, lighter)
  local best, best_rank, found = {}, -1, {}
  for kind, stock in pairs(scenes) do
    local cast, news = find_cast(g, kind, lighter)
    for index = 1, cast and #stock or 0 do
      local key = "scene." .. kind .. index
      local age = lines.age(g, key)
      local rank = age < lines.REST and age or lines.REST + (news and (PRESSING[kind] and 2 or 1) or 0)
      if rank > best_rank then best, best_rank = {}, rank end
      if rank == best_rank then best[#best + 1], found[key] = key, { kind = kind, index = index, cast = cast } end
    end
  end
  local key = g:flavour(best)
  lines.use(g, key)
  return found[key]
end

---Opens a scene, which brings out whatever wants and bonds it speaks of.
---@param scene { kind: string, index: integer, cast: table }
function lamplight.stage(g, scene)
  local cast = scene.cast
  lines.use(g, topic_key(cast))
  if cast.tie then members.show_bond(cast.one) end
  if cast.wish and not cast.dead then members.show(cast.one, "want_out") end
  if cast.other_wish then members.show(cast.other, "want_out") end
  g.vars.scene = scene
  g:go(#scenes[scene.kind][scene.index] > 1 and "lamp_question" or "round_the_lamp")
end

local function staged(g) return scenes[g.vars.scene.kind][g.vars.scene.index] end

---A text of the scene in play.
---@param part fun(scene: table): string
local function text(part)
  return function(g) return lines.fill(part(staged(g)), g.vars.scene.cast) end
end

local opening = text(function(scene) return scene[1] end)

---The choice that is at this place in a scene.
local function answer(place)
  return {
    text(function(scene) return scene[place][1] end), text(function(scene) return scene[place][2] end),
    detail = text(function(scene) return scene[place][3].detail end),
    run = function(g) staged(g)[place][3].run(g, g.vars.scene.cast) end,
  }
end

event "round_the_lamp" { opening, name = "round the lamp" }
event "lamp_question" { opening, name = "round the lamp", choice "first" (answer(2)), choice "second" (answer(3)) }

return lamplight
