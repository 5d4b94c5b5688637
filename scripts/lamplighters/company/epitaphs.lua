-- What is said of the dead: one thing that they did, what they wanted, and who is left. The general stocks alone last five runs of four deaths.
local bonds = require "company.bonds"
local deeds = require "company.deeds"
local lines = require "company.lines"
local members = require "company.members"
local wants = require "company.wants"

local epitaphs = {}

-- By the field of the record that is {deed}.
local DID = {
  lit = {
    "The lamp in {deed} is {name}'s, and does not know.", "{name} lit {deed}. People not yet born will see their feet by it.",
    "It is light in {deed}, and will be. That was {name}.", "{name}'s cuff still smells of the lamp in {deed}.",
    "Moths will be coming to {name}'s lamp in {deed} for years.", "{name} left a light on in {deed}.",
  },
  passed = {
    "It was {name} who saw to {deed}, and tried not to look pleased.", "{name} had been saving up {deed}, to tell at home.",
    "Nobody else knows how {name} managed {deed}. There was going to be a demonstration.",
    "{name} was equal to {deed}, and had begun to wonder what else.", "For a minute or so, over {deed}, {name} was the best there was.",
    "{name} dealt with {deed}. Somebody had been meaning to say well done.", "{name} had hummed, on and off, ever since {deed}.",
    "The Book has no column for what {name} did about {deed}.",
  },
  killed = {
    "{name} finished {deed}, and had never before hit anything but a carpet.", "{name} stood up to {deed}, knees and all.",
    "{name} beat {deed}, and went back afterwards to see if it was comfortable.", "In {name}'s telling, {deed} had already grown a foot.",
    "There is one notch on {name}'s belt that is not for hunger. It is {deed}.", "{name} outlived {deed}, which had not been the betting.",
  },
  scare = {
    "{name} got up again after {deed}. You give it a moment, in case.", "{name} had come through {deed}, and thought that that was the worst over.",
    "The bandage from {deed} is still on. {name} had tied it in a bow.", "{name} could have turned back after {deed}, and did not bring it up.",
  },
  failed = {
    "{name} was still working out what went wrong with {deed}, and nearly had it.", "Nobody minded about {deed}. Somebody should have told {name}.",
    "{name} made a mess of {deed}, but was the one who stepped forward.", "{name} had been hoping for another go at {deed}.",
    "It would have been funny in a year, {name} and {deed}.", "{name} will not now live down {deed}, and was so looking forward to it.",
  },
}

local WAS_THERE = {
  "{name}'s turn had not come yet. {name} had been keeping ready.", "{name} got as far as {place}, which is further than the Guild ever has.",
  "{name} carried a share of everything, and it is only now that it shows.", "{name} was {age}, and had told Mr Finch that it was a good age for it.",
  "The town is short of one {calling}, and will notice on Thursday.", "{name} had sandwiches for the way back.",
  "{name} came when the Guild asked. Most people were out.", "There is a name tape in {name}'s collar. Somebody sewed that.",
  "{name} had a library book out, and was near the end.", "{name}'s boots were new for this, and had just stopped hurting.",
  "{name} held doors. It is hard to think of one that {name} didn't hold.", "{name} had left a note on the table, saying not to wait tea.",
  "In {name}'s pocket is a pair of smoked glasses, for the sunrise.", "{name} had never been out of the parish, and strictly still has not.",
  "{name} knew everybody's name by the first stair.", "{name} had asked what one wears to a morning, and has it on underneath.",
  "Nothing down here was {name}'s fault. Few can say so.", "{name} was a {calling}, and by all accounts turned up.",
  "{name} had wound a watch for this. It is still going.", "{name} had never heard of {place} until today, and had been polite about it.",
}

local NEVER = {
  "All {name} had wanted was {wish}.", "{name} had meant {wish}, when there was a moment.", "Under Reasons, {name} had put: {wish}.",
  "It would not have taken long, {wish}.", "{name} came all this way {wish}.", "On the back of {name}'s hand, in ink: {wish}.",
  "Other people wanted the sun. {name} wanted {wish}.", "{name} had hoped {wish}, and had not liked to go on about it.",
  "Somebody else will have {wish}.", "It was on {name}'s list {wish}. It was the list.",
  "{name} had waited {age} years {wish}.", "Next year, {name} had said, would do {wish}.",
  "There was still time {wish}, {name} had thought.", "{name} had told them at home that it was a chance {wish}.",
  "The Guild's poster had said nothing against hoping {wish}.", "{name} had turned down steady work, {wish}.",
  "It is not much of an ambition, {wish}. It was {name}'s.", "{name} used to lie awake planning {wish}.",
  "{name} was going {wish}, and then go home.", "A fortune-teller had told {name} to expect {wish}.",
}

local HAD = {
  "{name} did get {wish}. There is that.", "{name} came {wish}, and is one of the few who did what they came for.",
  "On {name}'s list, {wish} has a line through it.", "{name} had got {wish}, and had been wondering what to want next.",
  "It was something, {wish}. {name} had said so.", "{name} had managed {wish}, and counted the rest as extra.",
  "Under Reasons, {name} had put: {wish}. It can be ticked.", "There is a postcard, not sent, about how it felt {wish}.",
  "{name} waited {age} years {wish}, and was in time.", "Not everyone gets {wish}. {name} did.",
  "{name} had stayed on after getting {wish}, to be fair to the rest.", "They said at home that {name} would never get {wish}. Well.",
}

local GRIEF = {
  "{name} picks up {friend}'s hat, and then has nowhere to put it.", "{name} counts the party, and counts it again.",
  "{name} straightens {friend}'s feet.", "{name} says {friend}'s name, in the voice for waking people.",
  "{name} had been in the middle of telling {friend} something.", "{name} moves over, to leave {friend} room.",
  "{name} finds a clean handkerchief, and it does for {friend}'s face.", "{name} is very angry with a strap.",
  "{name} chalks {friend}'s name on the wall, and goes over it twice.", "{name} takes {friend}'s end of things without being asked.",
  "{name} turns the lantern so that it is not in {friend}'s eyes.", "{name} had just got used to the sound of {friend}'s boots.",
  "{name} starts the Chapel words, and only knows the ones for meals.", "{name} folds a coat, and puts it under {friend}'s head.",
  "{name} notes the place carefully, as if they would be coming back for {friend}.",
}

local function what_they_did(g, dead, words)
  local done, stocks, kinds = deeds.of(dead), {}, {}
  for _, kind in ipairs { "lit", "passed", "killed", "scare", "failed" } do
    if done[kind] then kinds[#kinds + 1], stocks[#stocks + 1] = kind, { "did." .. kind, DID[kind] } end
  end
  stocks[#stocks + 1] = { "was_there", WAS_THERE }
  local line, index = lines.draw(g, stocks)
  words.deed = done[kinds[index] or ""]
  return lines.fill(line, words)
end

local function what_they_wanted(g, dead, words)
  local id, had = dead.vars.want, dead.vars.want_is == "met"
  local stocks = { { "never." .. id, wants[id].never }, { "never", NEVER } }
  if had then stocks = { { "had." .. id, { wants[id].had } }, { "had", HAD } } end
  return lines.fill(lines.draw(g, stocks), words)
end

---Says what a member who has just died did and wanted.
function epitaphs.tell(g, dead)
  local words = { name = dead, age = tostring(dead.age), calling = g:info("calling", dead.calling).name, place = g.board.name, wish = members.wish(dead) }
  g:say(what_they_did(g, dead, words) .. " " .. what_they_wanted(g, dead, words))
end

---Says how the nearest of those left takes it, and returns them if they had a bond with the dead.
---@return table?
function epitaphs.grieve(g, dead)
  for _, member in ipairs(g.party) do
    if member.vars.friend == dead then
      local bond = member.vars.bond
      g:say(lines.fill(lines.draw(g, { { "grief." .. bond, bonds[bond].grief }, { "grief", GRIEF } }), { name = member, friend = dead }))
      members.show(member, "bond_out")
      return member
    end
  end
  local friend, stocks = members.friend(dead), { { "grief", GRIEF } }
  if friend and bonds[dead.vars.bond].left then table.insert(stocks, 1, { "left." .. dead.vars.bond, bonds[dead.vars.bond].left }) end
  local line, index = lines.draw(g, stocks)
  g:say(lines.fill(line, index < #stocks and { name = dead, friend = friend } or { name = friend or g.leader, friend = dead }))
end

local RECORDED = {
  { "lit", "lit the lamp in %s" }, { "passed", "saw to %s" }, { "failed", "came off worst in the matter of %s" }, { "killed", "killed %s" },
  { "scare", "lived through %s" },
}

---A member's entry in the chronicle.
---@return string
function epitaphs.entry(member)
  local done, did, tie = deeds.of(member), {}, members.tie(member)
  for _, deed in ipairs(RECORDED) do
    if done[deed[1]] then did[#did + 1] = deed[2]:format(done[deed[1]]) end
  end
  local outcome = member.vars.want_is == "met" and "and did" or member.in_party and "and has not yet" or "and never did"
  return ("%s%s %s. %s wanted %s, %s."):format(
    member.name, tie and ", " .. tie .. "," or "", #did > 0 and lines.list(did) or "came when asked, and kept up", member.name, members.wish(member), outcome)
end

return epitaphs
