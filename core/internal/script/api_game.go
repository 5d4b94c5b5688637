package script

import (
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

func gameFields() []*Member {
	vars := variables{
		name: "g.vars", declaredIn: "campaign.vars",
		vars:     func(g *rules.Game) *state.Vars { return &g.State().Vars },
		declared: func(g *rules.Game) state.Vars { return g.Campaign().Vars },
	}
	options := variables{name: "g.options", options: true, vars: func(g *rules.Game) *state.Vars { return &g.State().Options }}
	return []*Member{
		field("vars", "table<string, any>", "The variables declared in campaign.vars. They are saved with the run.",
			func(c call) any { return c.r.sharedVars(vars) }),
		field("options", "table<string, any>", "The run's options. Assigning one changes it for the rest of the run.",
			func(c call) any { return c.r.sharedVars(options) }),
		field("legacy", "Legacy", "What earlier runs have left.", func(c call) any { return c.r.single(api().legacy) }),
		field("display", "Display", "What the player is shown.", func(c call) any { return c.r.single(api().display) }),
		field("rng", "Rng", "The run's dice.", func(c call) any { return c.r.single(api().rng) }),
		field("self", "Thing|Board|nil", "The creature, item, placed event or board that the hook runs for.",
			func(c call) any { return c.g.Focus().Self }),
		field("member", "Member", "The member picked for the check or named by the command, and otherwise the leader. Assigning it changes whom the rest of the outcome is about.",
			func(c call) any { return c.g.Actor() }).setBy(func(c call, _ lua.LValue) {
			if c.g.Focus().Member = c.bound(2).member; c.g.Focus().Member == nil {
				c.want("a member", c.arg(2))
			}
		}),
		field("leader", "Member", "The first of the party.", func(c call) any {
			if party := c.state().Party; len(party) > 0 {
				return party[0]
			}
			return nil
		}),
		field("party", "Member[]", "The party, the leader first.", func(c call) any { return state.ListOf(c.state().Party) }),
		field("gone", "Member[]", "Those who have died or left, in order.", func(c call) any { return state.ListOf(c.state().Gone) }),
		field("inventory", "Thing[]", "What the party carries.", func(c call) any { return state.ListOf(c.state().Inventory) }),
		field("board", "Board", "The board in play; nil before the first.", func(c call) any {
			if id := c.state().Board; id != "" {
				return c.r.boardHandle(state.BoardHandle(id))
			}
			return nil
		}),
		field("row", "integer", "The party's row.", func(c call) any { return c.state().Pos.Row }),
		field("col", "integer", "The party's column.", func(c call) any { return c.state().Pos.Col }),
		field("event", "string|nil", "The id of the open event.", func(c call) any {
			if open := c.state().Open; open != nil {
				return open.Event
			}
			return nil
		}),
		field("facing", "string", "north, east, south or west.", func(c call) any { return c.state().Facing.String() }).
			setBy(func(c call, value lua.LValue) { c.state().Facing = c.asDirection(value) }),
		field("turn", "integer", "Game turns so far.", func(c call) any { return c.state().Turn }),
		field("seed", "string", "The run's seed, for what should not depend on how it is played.", func(c call) any { return c.state().Start.Seed }),
		field("elapsed", "integer", "Unpaused play, in milliseconds.", func(c call) any { return float64(c.state().Elapsed) }),
		field("tally", "table<string, integer>", "Counts of fights, kills, boards, items, checks, successes, partials, events, puzzles and deaths.",
			func(c call) any {
				t := c.state().Tally
				return numbersOf(map[string]int{
					"fights": t.Fights, "kills": t.Kills, "boards": t.Boards, "items": t.Items, "checks": t.Checks,
					"successes": t.Successes, "partials": t.Partials, "events": t.Events, "puzzles": t.Puzzles, "deaths": t.Deaths,
				})
			}),
		field("quick", "boolean", "Whether the run began with --quick.", func(c call) any { return c.state().Start.Quick }),
		field("daily", "boolean", "Whether this is a daily run, which earns and keeps no legacy.", func(c call) any { return c.state().Start.Day != "" }),
		field("secret", "boolean", "Whether the secret code has been used.", func(c call) any { return c.state().Secret }),
		field("rewound", "boolean", "Whether the run has used undo, or loaded an earlier point. Ask before keeping a best result.", func(c call) any { return c.state().Rewound }),
		field("timed", "boolean", "Whether a real clock has timed the whole run: false after a pipe or tick, though in a test tick stands for one. Ask before keeping a best time.", func(c call) any { return c.state().Timed() }),
		field("own_map", "string|nil", "The name of the player's own map, if one was given.", func(c call) any {
			if own := c.state().Start.Map; own != nil {
				return own.Name
			}
			return nil
		}),
		field("ending", "string|nil", "The ending's id, once the run is over.", func(c call) any {
			if end := c.state().End; end != nil {
				return end.Ending
			}
			return nil
		}),
	}
}

func storyMethods() []*Member {
	exit := func(name, field, params, doc string) *Member {
		return command(name, params, doc, func(c call) { c.exit(field) })
	}
	return []*Member{
		command("say", "text: string, tone?: \"good\"|\"bad\"|\"danger\"|\"speech\"|\"hint\"|\"heading\"",
			"Tells the player something. Placeholders are filled in.", say),
		command("refuse", "text: string", "Rolls the whole action back, and tells the player why.",
			func(c call) { c.g.Refuse(c.g.Hooks.Fill(c.r.words(c.arg(1)))) }),
		command("note", "text: string", "Adds a line to the run's chronicle.", func(c call) { c.g.Note("text", c.g.Hooks.Fill(c.text(1))) }),
		command("interrupt", "", "Stops explore, rest or a chain of commands after this turn.", func(c call) { c.g.Interrupt() }),
		command("apply", "outcome: Outcome", "Makes an outcome happen, effects and exit.", func(c call) {
			var outcome campaign.Outcome
			c.decode(c.arg(1), &outcome)
			c.apply(&outcome, nil)
		}),
		exit("go", "go", "target: string", "Exit: a step or an event. Like every exit, it is taken after the hook returns."),
		exit("draw", "draw", "deck: string", "Exit: an event drawn from a deck."),
		exit("fight", "fight", "creatures: string|table", "Exit: sets creatures beside the party."),
		exit("pose", "puzzle", "puzzle: string|Pose", "Exit: poses a puzzle."),
		exit("travel", "travel", "board: string", "Exit: the party goes to a board."),
		exit("finish", "ending", "ending: string", "Exit: the run ends."),
		command("new_run", "options?: table<string, any>, same_map?: boolean",
			"Begins the next run once this action is over, as --quick would, with these options or else this run's. Other options drop a map of the player's own, unless same_map. An unfinished run is shelved.", func(c call) {
				var options state.Vars
				if c.has(1) {
					d := &decoder{runtime: c.r}
					if options = d.vars(c.arg(1), site{what: c.name}); len(d.problems) > 0 {
						c.g.Fail("%s", d.problems[0].Message)
					}
				}
				c.g.Story.Endings.NewRun(options)
				c.g.Result.SameMap = c.has(2) && lua.LVAsBool(c.arg(2))
			}),
		command("record", "name: string, value: integer", "Keeps a figure for one of campaign.records, if it is the run's best.",
			func(c call) { c.g.Story.Endings.Record(c.text(1), c.int(2)) }),
		command("tick_in", "milliseconds?: integer", "Asks for on_tick after this much more play. Without a number, cancels it.", func(c call) {
			if st := c.state(); c.has(1) {
				st.TickAt = st.Elapsed + int64(max(c.int(1), 1))
			} else {
				st.TickAt = 0
			}
		}),
		query("flavour", "texts: any[], key?: string", "any",
			"Picks from a list without using the dice, so text may call it. The pick stays the same for a key; without one, for the turn.", flavour),
		query("fill", "text: string", "string", "Fills in a text's placeholders.", func(c call) any { return c.g.Hooks.Fill(c.text(1)) }),
		query("opened", "event: string", "integer", "How often an event has begun in this run. Going to it from inside itself does not count.", func(c call) any {
			return c.state().Opened[world.NeedID(c.g.World, "event", &c.g.Campaign().Events, c.text(1))]
		}),
		query("seen", "scene: string", "integer",
			`Counts every visit to "event", "event.step", "event.choice" or "event.step.choice", the present one included.`, func(c call) any {
				visits, err := c.g.Hooks.Seen(c.g.Focus().Event, c.text(1))
				if err != nil {
					c.g.Fail("%v", err)
				}
				return visits
			}),
		query("has_trait", "id: string", "boolean", "Whether the run began with a legacy trait.", func(c call) any {
			return c.g.HasTrait(world.NeedID(c.g.World, "trait", &c.g.Campaign().Traits, c.text(1)))
		}),
		change("confirm_guesses", "least: integer", "integer",
			"If at least so many of the player's guesses are right, or all that is left to know is, those secrets become known. It returns how many, or says nothing and returns 0.",
			func(c call) any { return c.g.Party.Confirm(c.int(1)) }),
		query("ids", "kind: string", "string[]", "The ids of a kind of declaration, in the order declared.", idsOfKind),
		query("info", "kind: string, id: string", "table",
			"A declaration's name and text; for an item also type and weight; for a puzzle also levels (the number of sublevels in each) and params.", info),
	}
}

func say(c call) {
	tone := view.Tone(c.textOr(2, ""))
	if !slices.Contains([]view.Tone{view.Ordinary, view.Good, view.Bad, view.Danger, view.Speech, view.Hint, view.Heading}, tone) {
		c.want("good, bad, danger, speech, hint or heading as its tone", c.arg(2))
	}
	c.storeLoans()
	message := c.g.Hooks.Fill(c.r.words(c.arg(1)))
	c.r.vm.Charge(len(message)/4, len(message))
	c.g.Say(tone, message)
}

func flavour(c call) any {
	items, st := c.list(1), c.state()
	if len(items) == 0 {
		return nil
	}
	key := c.textOr(2, strconv.Itoa(st.Turn))
	rng := dice.Derive(dice.Seed(st.Start.Seed), "decoration", key, describe(items[0]))
	return items[rng.Intn(len(items))]
}

func (c call) shelf() campaign.Shelf {
	for _, kind := range c.g.Campaign().Kinds() {
		if kind.Name == c.text(1) {
			return kind.Shelf
		}
	}
	c.want("a kind of declaration, such as \"item\"", c.arg(1))
	return nil
}

func idsOfKind(c call) any { return state.ListOf(c.shelf().IDs()) }

func info(c call) any {
	id, defs := c.text(2), c.g.Campaign()
	def := c.shelf().Def(id)
	if def == nil {
		c.g.Fail("there is no %s %q", c.text(1), id)
	}
	facts := state.Vars{"id": id, "name": def.Name, "text": def.Text.Plain}
	switch c.text(1) {
	case "item":
		facts["type"], facts["weight"] = defs.Items.Get(id).Type, defs.Items.Get(id).Weight
	case "puzzle":
		puzzle, levels, params := defs.Puzzles.Get(id), []int{}, state.Vars{}
		for _, sublevels := range puzzle.Levels {
			levels = append(levels, len(sublevels))
		}
		for name, param := range puzzle.Params {
			params[name] = state.Vars{"text": param.Text, "min": param.Min, "max": param.Max, "default": param.Default}
		}
		facts["levels"], facts["params"], facts["answer"] = state.ListOf(levels), params, puzzle.Answer
	}
	return facts
}

func legacyFields() []*Member {
	vars := variables{
		name: "g.legacy.vars", declaredIn: "campaign.legacy_vars",
		vars:     func(g *rules.Game) *state.Vars { return &g.State().LegacyVars },
		declared: func(g *rules.Game) state.Vars { return g.Campaign().LegacyVars },
	}
	return []*Member{
		field("vars", "table<string, any>", "The variables declared in campaign.legacy_vars. Those that a run changes are kept when it is paid. A handle means nothing in a later run: keep member:record() instead.",
			func(c call) any { return c.r.sharedVars(vars) }),
		command("keep", "", "Stores the changed variables as soon as this action is over, without waiting for the run's end.", func(c call) { c.g.Story.Endings.KeepLegacy() }),
		field("runs", "integer", "How many runs were finished before this one.", func(c call) any { return c.state().Start.Legacy.Runs }),
		field("wins", "integer", "How many of them were won.", func(c call) any { return c.state().Start.Legacy.Wins }),
		field("traits", "string[]", "The traits that are owned.", func(c call) any { return state.ListOf(c.state().Start.Legacy.Traits) }),
	}
}

func displayFields() []*Member {
	const farthestSight = 64
	toggle := func(name, doc string, of func(*state.Display) *bool) *Member {
		return field(name, "boolean", doc, func(c call) any { return *of(&c.state().Display) }).
			setBy(func(c call, value lua.LValue) { *of(&c.state().Display) = lua.LVAsBool(value) })
	}
	return []*Member{
		toggle("map", "Whether the map is shown.", func(d *state.Display) *bool { return &d.Map }),
		toggle("view", "Whether the first-person picture is shown.", func(d *state.Display) *bool { return &d.View }),
		toggle("fog", "false shows the whole board.", func(d *state.Display) *bool { return &d.Fog }),
		toggle("clock", "Whether the play clock is shown.", func(d *state.Display) *bool { return &d.Clock }),
		toggle("odds", "Whether choices show their odds.", func(d *state.Display) *bool { return &d.Odds }),
		field("sight", "integer", "The radius of the party's light, from 0 to 64.", func(c call) any { return c.state().Display.Sight }).
			setBy(func(c call, value lua.LValue) { c.state().Display.Sight = min(max(c.asInt(value), 0), farthestSight) }),
	}
}
