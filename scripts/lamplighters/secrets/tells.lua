-- Which tell a secret shows next: those that it shares with others first, and then its own.
local book = require "secrets.book"
local lines = require "company.lines"
local story = require "lib.story"

local tells = {}

-- After this many, a secret's tells are its own, and it has shown enough to be named.
local SHARED, ENOUGH = 2, 3

local LESSON = "That was a tell: everyone hides a gift and a failing. `guess` lists them, and `talk to NAME` buys a tell with oil."

local function teach(g)
  if not g.legacy.vars.tells_taught then g:say(LESSON, "hint") end
  g.legacy.vars.tells_taught = true
end

---How a tell is put in this run: in the way that has gone longest unused. It keeps to that, or one sign would pass for two.
---@param tell Tell
---@return string line
---@return string key
local function wording(g, tell)
  local stalest, most = 1, -1
  for index = 1, #tell do
    local age = lines.age(g, tell.key .. index)
    if age == 0 then return tell[index], tell.key .. index end
    if age > most then stalest, most = index, age end
  end
  return tell[stalest], tell.key .. stalest
end

---@param candidates Tell[]
local function show_any(g, member, secret, candidates)
  for _, tell in ipairs(candidates) do
    local line, key = wording(g, tell)
    if member:tell(secret.id, line) then
      lines.use(g, key)
      teach(g)
      return true
    end
  end
  return false
end

---Shows a tell of a hidden secret, if it has one left for this place.
---@param secret Secret
---@param place "check"|"fight"|"road"|"talk"
---@return boolean shown
function tells.show(g, member, secret, place)
  if member:noticed(secret.id) then return false end
  local seen, shared = member:tells(secret.id), secret.shared[place]
  -- A tell that is bought is not to be the answer.
  local bought = place == "talk"
  if (bought or seen < SHARED) and show_any(g, member, secret, shared) then return true end
  -- A mod's secret shares none.
  return (seen >= (bought and ENOUGH or SHARED) or #shared == 0) and show_any(g, member, secret, { secret.own[place] })
end

---Whether a secret has begun to show, but not yet enough to go on. Such a one is followed up before others, or a run would
---end with six suspicions and no guess.
---@param secret Secret
---@return boolean
function tells.is_half_told(member, secret)
  local seen = member:tells(secret.id)
  return seen > 0 and seen < ENOUGH and not member:noticed(secret.id)
end

---A member's secrets in a random order, but with any that is half told first, and any that has nothing more to prove last.
---@return Secret[]
function tells.in_turn(g, member)
  local first, rest = {}, {}
  for _, secret in ipairs(g.rng:shuffle(book.of(member))) do
    if tells.is_half_told(member, secret) then
      table.insert(first, 1, secret)
    elseif member:tells(secret.id) == 0 and not member:noticed(secret.id) then
      table.insert(first, secret)
    else
      table.insert(rest, secret)
    end
  end
  for _, secret in ipairs(rest) do first[#first + 1] = secret end
  return first
end

---As story.starring, for an event that is a strong tell. It is drawn only once the secret has begun to show, and not while it is minded.
---@param id string The secret.
---@param tell string Said after the event's text, and kept under the member.
---@param fields table The event.
---@return table
function tells.starring(id, tell, fields)
  local function holder(g) return g:anyone(id) end
  fields.weight = fields.weight or 25
  story.starring(holder, fields)
  local in_company, cast = fields.when, fields.run
  fields.when = function(g)
    local member = holder(g)
    if not in_company(g) or g.vars.minded == member and book.secrets[id].kind == "failing" then return false end
    return member:noticed(id) or member:tells(id) > 0
  end
  fields.run = function(g)
    cast(g)
    if g.member:noticed(id) or not g.member:tell(id, tell) then g:say(tell) end
  end
  return fields
end

return tells
