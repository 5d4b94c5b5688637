std = "lua51"
max_line_length = 160
-- Hooks all take (g, c), whether or not they use both.
unused_args = false
read_globals = {
  "campaign", "board", "item", "tile", "creature", "event", "choice", "step", "puzzle", "verb", "ending", "race",
  "calling", "skill", "stat", "pool", "quirk", "trait", "option", "sprite", "migration", "test", "read",
  "timer", "condition", "mod", "amend", "messages", "vocabulary",
}
