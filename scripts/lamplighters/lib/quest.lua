-- Shorthand for the steps toward the Unpicker, which all their versions share.
local stakes = require "lib.stakes"

local quest = {}

---Adds a part to what every result of a check gives.
---@param part string
---@param fields table A choice.
---@return table
function quest.yielding(part, fields)
  for _, result in ipairs { "success", "partial", "fail" } do
    local outcome = type(fields[result]) == "string" and { fields[result] } or fields[result]
    fields[result], outcome.give = outcome, { part, outcome.give }
  end
  return fields
end

---A `when` for a party that has one of the keeper's notes.
---@param note string
---@return function
function quest.knows(note) return function(g) return g.vars[note] end end

---A `when` for a party that lacks one.
---@param note string
---@return function
function quest.lacks(note) return function(g) return not g.vars[note] end end

---@return boolean
function quest.knows_all(g) return g.vars.knows_shaft and g.vars.knows_knot and g.vars.knows_rub end

---Makes a choice a try for a note, which anything but failure teaches. Success is a lesson besides.
---@param note string
---@param fields table A choice.
---@return table
function quest.teaching(note, fields)
  fields.quest, fields.when = true, quest.lacks(note)
  for _, result in ipairs { "success", "partial" } do
    fields[result] = type(fields[result]) == "string" and { fields[result] } or fields[result]
    fields[result].set = { [note] = true }
  end
  fields.success.run = stakes.lesson
  return fields
end

---What happens, without asking, to a party that comes on a note which it has.
---@param note string
---@param text string
---@return table
function quest.already(note, text) return choice "known" { text, fallback = true, when = quest.knows(note), xp = 4 } end

return quest
