-- Cloak of Darkness in German: ../cloak, with a language, a gender for each name, and two messages of its own.
campaign "mantel" {
  "Der Regen hat dich über den Platz und ins Opernhaus getrieben. Außer dir scheint niemand gekommen zu sein.",
  title = "Der Mantel der Finsternis", api = 2, language = "de", start = "foyer", party = "solo", view = false, map = false,
  max_score = 2, vars = { scuffs = 0 },
}

-- The only thing here to put anything on is a hook, and in German things hang at one.
messages { put = "Du hängst {thing.den} an {container.den}.", things_placed = "{Holder.am} hängt {things.a}." }

board "foyer" { "Roter Plüsch und Blattgold unter Kronleuchtern. Im Norden liegt die Straße; Türbögen führen nach Süden und Westen.",
  name = "Foyer", gender = "n",
  links = { south = "bar", west = "cloakroom", north = { blocked = "Du bist diesem Regen doch eben erst entkommen." } } }

board "cloakroom" { "Von den vielen Haken an diesen Wänden ist einer übrig. Das Foyer liegt im Osten.", name = "Garderobe", gender = "f",
  contents = "hook", links = { east = "foyer" },
  after = function(g, c) if c.verb == "put" and c.other.id == "hook" then g:apply { score = { 1, "das Aufhängen des Mantels" } } end end }

board "bar" { "Ein kahler Schankraum, derber, als das Foyer versprach. Ins Sägemehl ist eine Botschaft gekritzelt.", name = "Schankraum", gender = "m",
  contents = "message", links = { north = "foyer" },
  dark = function(g) return g:has("cloak") end,
  before = function(g, c)
    if not g.dark or c.direction == "north" or c.verb == "look" then return end
    g:say(c.direction and "Du tappst umher, und unter deinen Füßen gibt etwas nach." or "Im Dunkeln? Du könntest etwas durcheinanderbringen.")
    g.vars.scuffs = g.vars.scuffs + (c.direction and 2 or 1)
    return true
  end }

item "hook" { "Klein, aus Messing und an die Wand geschraubt.", name = "Messinghaken", gender = "m", aliases = "Haken", scenery = true, supporter = true }

item "cloak" { "Samt, feucht vom Regen, und so schwarz, dass er das Licht trinkt.", wearable = true, worn = true,
  name = "schwarzer Samtmantel", gender = "m", forms = { stem = "schwarz~ Samtmantel" }, aliases = { "Mantel", "Umhang" },
  on = { drop = { cases = {
    { proceed = true, when = function(g) return g.board.id == "cloakroom" end },
    { "Das ist kein Ort für {self.einen}.", refuse = true } } } } }

item "message" { name = "Botschaft", gender = "f", aliases = { "Sägemehl", "Boden", "Schrift" }, scenery = true,
  on = { examine = { cases = {
    { score = { 1, "das Lesen der Botschaft" }, ending = "won", when = function(g) return g.vars.scuffs < 2 end },
    { ending = "lost" } } } } }

ending "won" { "Die Buchstaben im Sägemehl sind sauber und klar: DU HAST GEWONNEN.", name = "Du hast gewonnen", win = true }
ending "lost" { "Die Buchstaben sind zertreten, doch du erkennst gerade noch: DU HAST VERLOREN.", name = "Du hast verloren" }
