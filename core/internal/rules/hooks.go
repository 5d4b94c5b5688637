package rules

import (
	"math"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
)

// Focus is whom and what a hook or an outcome is about.
type Focus struct {
	// Self is a state.Handle, a state.BoardHandle or nil.
	Self state.Value
	// Member is nil where it is simply the leader.
	Member *state.Member
	// Fields are the rest of a hook's context.
	Fields []Field

	// event is the one in which ".step" is looked for.
	event string
	// blame is the outcome at fault if something fails outside a script.
	blame    campaign.Pos
	inScript bool
}

// Field is a named value of a hook's context.
type Field struct {
	Name  string
	Value state.Value
}

// Focus returns what the running hook is about.
func (g *Game) Focus() *Focus { return &g.focus }

func (f Focus) with(name string, value state.Value) Focus {
	f.Fields = append(f.Fields[:len(f.Fields):len(f.Fields)], Field{name, value})
	return f
}

func (f Focus) field(name string) state.Value {
	for i := len(f.Fields) - 1; i >= 0; i-- {
		if f.Fields[i].Name == name {
			return f.Fields[i].Value
		}
	}
	return nil
}

// ids is how a save remembers the focus: 0 stands for nobody.
func (f Focus) ids() (self, member int) {
	handle, _ := f.Self.(state.Handle)
	if f.Member != nil {
		member = f.Member.ID
	}
	return int(handle), member
}

// lasting is the part of the focus that a save holds besides its ids.
func (f Focus) lasting() (context state.Vars) {
	if board, isBoard := f.Self.(state.BoardHandle); isBoard {
		SetVar(&context, "self", board)
	}
	for _, field := range f.Fields {
		if field.Name != "cause" && field.Value != nil {
			SetVar(&context, field.Name, field.Value)
		}
	}
	return context
}

func about(e *state.Entity) Focus { return Focus{Self: state.Handle(e.ID)} }

// within runs something with another focus.
func (g *Game) within(focus Focus, do func()) {
	outer := g.focus
	g.focus = focus
	do()
	g.focus = outer
}

// Actor is the member whom effects are about: the focus, else the leader. It is
// nil without a party.
func (g *Game) Actor() *state.Member {
	if g.focus.Member != nil || len(g.st.Party) == 0 {
		return g.focus.Member
	}
	return g.st.Party[0]
}

// call runs a hook, which may change the run unless the caller is only reading.
func (g *Game) call(hook *campaign.Func) state.Value {
	g.dirty = g.dirty || !g.reading
	blame, inScript := g.focus.blame, g.focus.inScript
	g.focus.blame, g.focus.inScript = campaign.Pos{}, true
	value, err := g.scripts.Call(g, hook)
	if err != nil {
		g.rethrow(err)
	}
	g.focus.blame, g.focus.inScript = blame, inScript
	return value
}

// Ask runs a hook that may change nothing.
func (g *Game) Ask(hook *campaign.Func) (value state.Value) {
	g.peek(func() { value = g.call(hook) })
	return value
}

// AskAbout is Ask with a focus.
func (g *Game) AskAbout(focus Focus, hook *campaign.Func) (value state.Value) {
	g.within(focus, func() { value = g.Ask(hook) })
	return value
}

// peek runs something in which scripts may change nothing, and dice show their mean.
func (g *Game) peek(do func()) {
	reading := g.reading
	g.reading = true
	do()
	g.reading = reading
}

// Holds asks a condition, which is true if there is none.
func (g *Game) Holds(condition *campaign.Func) bool {
	return condition == nil || state.Truthy(g.Ask(condition))
}

// Reading reports whether the running hook may change nothing.
func (g *Game) Reading() bool { return g.reading }

// Migrating reports whether a migration is running.
func (g *Game) Migrating() bool { return g.migrating }

func (g *Game) failIn(hook *campaign.Func, format string, args ...any) {
	g.focus.blame = hook.Pos
	g.Fail(format, args...)
}

// Amount works out a number.
func (g *Game) Amount(amount campaign.Amount) int {
	if amount.Func != nil {
		return g.number(amount.Func, g.call(amount.Func))
	}
	return g.throw(amount.Roll)
}

func (g *Game) throw(roll dice.Roll) int {
	switch {
	case roll.Count == 0:
		return roll.Bonus
	case g.reading:
		return roll.MeanTenths() / 10
	}
	return roll.Throw(&g.st.Dice)
}

// Mean is ten times an amount's usual value. It rolls no dice.
func (g *Game) Mean(amount campaign.Amount) int {
	if amount.Func != nil {
		return meanOfFunction
	}
	return amount.Roll.MeanTenths()
}

// meanOfFunction stands for an amount that only a script can work out.
const meanOfFunction = 40

// MaxAmount bounds the numbers that scripts hand to the rules.
const MaxAmount = 1_000_000_000

func (g *Game) number(from *campaign.Func, value state.Value) int {
	switch value := value.(type) {
	case nil:
		return 0
	case float64:
		if math.Abs(value) <= MaxAmount {
			return int(math.Floor(value))
		}
	case string:
		if roll, err := dice.Parse(value); err == nil {
			return g.throw(roll)
		}
	}
	g.failIn(from, "this function must return dice or a number up to %d, not %s", MaxAmount, g.quote(value))
	return 0
}

// Counts works out ids and their amounts.
func (g *Game) Counts(counts campaign.Counts) []folk.Count {
	var all []folk.Count
	for _, entry := range counts.Entries {
		all = append(all, folk.Count{ID: entry.ID, N: g.Amount(entry.Amount)})
	}
	if counts.Func == nil {
		return all
	}
	add := func(id state.Value, n int) {
		name, isName := id.(string)
		if !isName {
			g.failIn(counts.Func, "this function must return ids, not %s", g.quote(id))
		}
		all = append(all, folk.Count{ID: name, N: n})
	}
	switch value := g.call(counts.Func).(type) {
	case nil:
	case *state.Table:
		for _, id := range value.List {
			add(id, 1)
		}
		for _, pair := range value.Pairs {
			add(pair.Key, g.number(counts.Func, pair.Value))
		}
	default:
		add(value, 1)
	}
	return all
}

// Need returns a definition, and fails if a script has named one that isn't there.
func Need[T campaign.Registered](g *Game, kind string, registry *campaign.Registry[T], id string) T {
	if !registry.Has(id) {
		var ids []string
		for _, def := range registry.Defs() {
			ids = append(ids, def.ID)
		}
		g.Fail("there is no %s %q%s", kind, id, text.Hint(id, ids))
	}
	return registry.Get(id)
}
