package reference

// ContextField is a field of c, the second argument of a hook. Each is also a placeholder.
type ContextField struct {
	Name, Type string
	// Where says which hooks get it.
	Where string
}

// Context lists every field that the rules put in a hook's context. A verb's slots come on top.
func Context() []ContextField {
	return []ContextField{
		{"self", "Thing|Board|nil", "Every hook: the same as g.self."},
		{"member", "Member", "Every hook: the same as g.member."},
		{"each", "any", "A choice with each: the value that it is offered for."},
		{"text", "string", "answered, judge, solved, failed, an answer to ask, and a verb's {text}: what the player typed."},
		{"verb", "string", "before, after, a topic, obeys and an answer to order: what is being done, by the id that on knows it by."},
		{"thing", "Thing", "use, an answer in on, before, after, and a verb's {thing}: the thing named."},
		{"other", "Thing|nil", "before, after, and a verb's {other}: the second thing named."},
		{"topic", "string", "An answer to ask: what was asked about, in lower case, without articles or punctuation."},
		{"target", "Thing|Member|nil", "use, and an answer to use or put: what it is used on, or put in. A condition's or a tile's on_turn: whom it acts on."},
		{"held", "Thing", "The target's answer to use, put, give or show, and a verb's {held}: the item."},
		{"item", "string", "on_buy and on_sell: the id of what changed hands."},
		{"count", "integer", "The same hooks: how many."},
		{"price", "integer", "The same hooks: what was paid."},
		{"user", "Member", "A skill's use: who uses it."},
		{"number", "integer", "A verb's {number}."},
		{"direction", "string", "A verb's {direction}; in before and after, that of a move."},
		{"key", "string|nil", "A verb that was played by a key: that key."},
		{"first", "boolean", "on_arrive: true on the first visit."},
		{"action", "string", "on_turn: what the party did, such as move, wait, rest, attack or a verb's id."},
		{"row", "integer", "A tile's enter, bump and on_turn: its row."},
		{"col", "integer", "The same hooks: its column."},
		{"damage", "integer", "struck, on_hit and on_hurt: the damage of the blow."},
		{"killer", "Member|nil", "on_kill, under api = 2: whose blow it was. It is nil after fire, poison, a chasm or a script, where member is just the leader."},
		{"cause", "string", "on_dying, on_death, and a tile's enter and bump: what does the harm."},
		{"health", "integer", "on_dying: what the member had before this action hurt them."},
		{"event", "string", "weigh: the id of the event."},
		{"weight", "integer", "weigh: its own weight."},
		{"skill", "string|nil", "on_check and adjust_check: the id of the skill that was tried."},
		{"favours", "string|nil", "The same hooks: the first skill that the check favours."},
		{"primary", "string", "adjust_check: the first stat that was rolled."},
		{"secondary", "string", "adjust_check: the second."},
		{"dice", "integer", "adjust_check: what the two dice gave."},
		{"total", "integer", "adjust_check: that, with every bonus."},
		{"dc", "integer", "adjust_check: the total that succeeds."},
		{"source", "string", "on_hit: the id of the weapon or the skill, or empty for bare hands."},
		{"race", "string", "A recruiting's name: the id of the character's race."},
		{"names", "string[]", "A recruiting's name: the race's names that are free."},
		{"result", `"success"|"partial"|"fail"`, "on_check: how it went."},
		{"puzzle", "string", "solved and failed: the puzzle's id."},
		{"score", "integer", "solved and failed: the round's score."},
		{"mark", "integer", "solved and failed: the answer's mark."},
		{"solution", "string", "solved and failed: a right answer."},
		{"custom", "any", "judge, solved and failed: what the round returned as custom."},
		{"params", "table<string, integer>", "judge, solved and failed: the round's parameters."},
		{"ending", "string", "An ending's text, on_end, score, points and unlocked: the ending's id."},
		{"won", "boolean", "The same hooks: whether the ending is a win."},
		{"line", "string", "input: the line, as typed."},
		{"name", "string", "read_map: the file's name."},
		{"lines", "string[]", "read_map: the file's lines."},
	}
}
