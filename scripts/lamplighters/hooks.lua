-- Several parts of the game answer the same hook. This calls them in turn, so that each can keep its rules in its own files.
local hooks = {}

---Each has functions that are named as the campaign's hooks. An action has room for one tell or remark, so the order matters.
---@type table<string, function>[]
local PARTS = {
  require "secrets.rules",
  require "builds.rules",
  require "company.rules",
}

local function answering(name, own)
  local answers = { own }
  for _, part in ipairs(PARTS) do answers[#answers + 1] = part[name] end
  return answers
end

---A hook that calls the campaign's own function, if it has one, and then each part's.
---@param name string
---@param own? function
---@return function|nil
function hooks.all(name, own)
  local answers = answering(name, own)
  local count = #answers
  if count <= 1 then return answers[1] end
  return function(g, c)
    for index = 1, count do answers[index](g, c) end
  end
end

---The campaign's adjust_check, in which each part gets the total that the one before has left.
---@return function
function hooks.adjust_check()
  local answers = answering("adjust_check")
  return function(g, c)
    local check = {}
    for name, value in pairs(c) do check[name] = value end
    check.member = c.member
    for _, answer in ipairs(answers) do check.total = answer(g, check) or check.total end
    return check.total
  end
end

return hooks
