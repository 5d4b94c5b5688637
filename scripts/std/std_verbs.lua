-- What players of text adventures try. These only refuse, but a thing can answer any of
-- them in its `on`, and a campaign's verb with the same id replaces one.

---@param id string
---@param patterns string[]
---@param reply string
local function idle(id, patterns, reply)
  verb(id) { reply, patterns = patterns, refuse = true, hidden = true, when = function(g) return g.leader ~= nil end }
end

idle("push", { "push|press|shove|move {thing}" }, "Nothing comes of pushing {thing}.")
idle("pull", { "pull|tug|drag {thing}" }, "Nothing comes of pulling {thing}.")
idle("touch", { "touch|feel|rub|pat|stroke {thing}" }, "You feel nothing unexpected.")
idle("listen", { "listen", "listen to|at {thing}" }, "You hear nothing unexpected.")
idle("smell", { "smell|sniff", "smell|sniff {thing}" }, "You smell nothing unexpected.")
idle("taste", { "taste|lick {thing}" }, "Better not.")
idle("knock", { "knock on|at {thing}" }, "Nobody answers.")
idle("look_under", { "look under|behind|beneath {thing}" }, "You find nothing there.")
idle("climb", { "climb {thing}", "climb|get in|into|on|onto {thing}", "sit on|in {thing}" }, "That would get you nowhere.")
idle("throw", { "throw {held}", "throw {held} at|in|into {other}" }, "You think better of it. `drop` leaves things behind.")
idle("caper", { "jump|swim|sing|dance|sit|pray" }, "The moment passes.")
idle("say", { "hello|hi|yes|no", "say|shout {text}" }, "Nobody answers.")
