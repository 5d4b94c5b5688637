-- What people are called. The dead keep their names, and nobody else is given one.
local names = {}

local MOST_DEAD = 200

local function split(text)
  local list = {}
  for name in text:gmatch("%S+") do list[#list + 1] = name end
  return list
end

names.townie = split [[Dorcas Alby Hetty Enoch Mabel Sid Winnie Percy Olive Jethro Ada Cyril Flo Amos Edith Horace Nellie Wilf Maud Ezra Queenie Stan
  Gladys Herbert Lottie Seth Beryl Clem Ida Noah Phoebe Reg Tilda Walter Elsie Barnaby Myrtle Osbert Prue Eli]]
names.mudlark = split [[Dab Smelt Winkle Tench Elver Grig Loach Roach Bleak Cockle Dace Chub Rudd Gudgeon Minnow Whelk Limpet Shad Bream Ruffe
  Blenny Goby Prawn Brill Sprag Mussel Zander Barbel Parr Pollock Burbot Wrasse]]
names.clinker = split [[Bruna Coke Dunn Gert Hod Marl Ogden Slack Tor Una Breeze Culm Dross Firth Gault Hulda Ingot Jarl Kiln Lurgan Mungo Norrie
  Osk Pitch Retort Sinter Thora Ulf Varley Wardle Borga Tuyere]]
names.owler = split [[Ivy Hush Tawny Nox Esme Pipit Vesper Noll Orla Wisp Umber Luna Sable Merle Hazel Fern Yew Linnet Dimity Rook Sorrel Teasel
  Eve Willow Jessamy Quill Lorne Mab Nyssa Swift Alder Bryony]]
names.tallow = split [[Dip Taper Stub Rush Votive Tuppy Sconce Bayly Eights Nub Twelves Suet Gutter Snuff Pricket Cierge Lumen Dribble Mutton Moulder
  Tinder Sixes Bougie Tealight Paschal Drip Ounce Socket Flicker Stearin Myrrh Bobeche]]
names.rat = split [[Rind Crumb Skirt Gnash Wainscot Peel Gristle Nibs Joist Pantry Scrap Titbit Lard Pip Husk Sump Tatter Giblet Rafter Bran Dreg
  Scurry Lath Morsel Offal Pelmet Scrag Twitch Marrow Soffit Chaff Bacon]]

-- Once a people's names are used up, they go by surnames. There are more of those than there are dead remembered.
local HEADS = split "Ack Brad Cat Dun Ever Fen Gar Hal Ick Kem Lang Mar Nor Pem Rad Sel Thack Whit"
local TAILS = split "by ley ton ford worth combe ridge stow bury well field shaw mere cott"

---The names that a stranger cannot have: those of the dead, of survivors, of whoever stayed as keeper, and of this year's party.
local function spoken_for(g)
  local legacy, taken = g.legacy.vars, {}
  for _, name in ipairs(legacy.dead) do taken[name] = true end
  for _, member in ipairs(g.party) do taken[member.name] = true end
  for _, member in ipairs(g.gone) do taken[member.name] = true end
  for name in pairs(legacy.survivors) do taken[name] = true end
  taken[legacy.keeper] = true
  -- These are all that an older legacy knows of its dead.
  for _, remains in pairs(legacy.remains) do taken[remains.name] = true end
  taken[legacy.last_leader] = true
  return taken
end

local function first_free(g, wanted)
  local taken, surnames = spoken_for(g), {}
  for _, name in ipairs(g.vars.named) do taken[name] = true end
  for _, name in ipairs(wanted) do
    if not taken[name] then return name end
  end
  for _, head in ipairs(HEADS) do
    for _, tail in ipairs(TAILS) do
      if not taken[head .. tail] then surnames[#surnames + 1] = head .. tail end
    end
  end
  return g:flavour(surnames, tostring(#g.vars.named)) or wanted[1] or "Nobody"
end

---The campaign's `recruiting.name`.
---@return string
function names.choose(g, c) return first_free(g, c.names) end

---Notes a name as given in this run, even to a recruit who is not hired.
function names.enrol(g, member) table.insert(g.vars.named, member.name) end

---A `run` in which somebody with a name of their own joins, such as Gnomon. If that name is spoken for, it is somebody else.
---@param recruit table
---@return function
function names.joining(recruit)
  return function(g)
    local who = {}
    for field, value in pairs(recruit) do who[field] = value end
    if spoken_for(g)[who.name] then who.name = nil end
    g.member = g:join(who)
  end
end

---Writes those who will never come back into the legacy, and forgets the longest dead.
function names.bury(g)
  local legacy = g.legacy.vars
  for _, member in ipairs(g.gone) do
    if member.fate == "dead" or member.vars.lost then
      table.insert(legacy.dead, member.name)
      legacy.survivors[member.name] = nil
    end
  end
  while #legacy.dead > MOST_DEAD do table.remove(legacy.dead, 1) end
end

return names
