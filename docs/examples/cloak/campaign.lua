-- Cloak of Darkness, after Roger Firth's specification: the small game that each authoring system is shown by.
campaign "cloak" {
  "Rain has chased you across the square and into the Opera House. Nobody else seems to have come.",
  title = "Cloak of Darkness", api = 2, start = "foyer", party = "solo", view = false, map = false,
  max_score = 2, vars = { scuffs = 0 },
}

board "foyer" { "Red plush and gilt, under chandeliers. The street is north; doorways lead south and west.", name = "Foyer",
  links = { south = "bar", west = "cloakroom", north = { blocked = "You have only just got out of that rain." } } }

board "cloakroom" { "Of all the hooks that lined these walls, one is left. The foyer is east.", name = "Cloakroom",
  contents = "hook", links = { east = "foyer" },
  after = function(g, c) if c.verb == "put" and c.other.id == "hook" then g:apply { score = { 1, "hanging up the cloak" } } end end }

board "bar" { "A bare bar, rougher than the foyer promised. A message is scrawled in the sawdust.", name = "Bar",
  contents = "message", links = { north = "foyer" },
  dark = function(g) return g:has("cloak") end,
  before = function(g, c)
    if not g.dark or c.direction == "north" or c.verb == "look" then return end
    g:say(c.direction and "You blunder about, and something gives underfoot." or "In the dark? You might disturb something.")
    g.vars.scuffs = g.vars.scuffs + (c.direction and 2 or 1)
    return true
  end }

item "hook" { "Small, brass, and screwed to the wall.", name = "brass hook", aliases = "peg", scenery = true, supporter = true }

item "cloak" { "Velvet, damp with rain, and so black that it drinks the light.", name = "velvet cloak", wearable = true, worn = true,
  on = { drop = { cases = {
    { proceed = true, when = function(g) return g.board.id == "cloakroom" end },
    { "This is no place to leave a good cloak.", refuse = true } } } } }

item "message" { scenery = true, aliases = { "sawdust", "floor" },
  on = { examine = { cases = {
    { score = { 1, "reading the message" }, ending = "won", when = function(g) return g.vars.scuffs < 2 end },
    { ending = "lost" } } } } }

ending "won" { "The letters in the sawdust are neat and clear: YOU HAVE WON.", name = "You have won", win = true }
ending "lost" { "The letters are trampled, but you can just make out: YOU HAVE LOST.", name = "You have lost" }
