package script

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/text"
)

// A save holds a tree of plain data. An audit looks for what that loses: a metatable,
// or that two places hold the same table. The campaign's api says what comes of it.

// holding is a table where it is about to be stored: in another, or else under a name.
type holding struct {
	table *lua.LTable
	outer *holding
	key   lua.LValue
	depth int

	owner, name string
	// at is the line to blame if no later one is known. when counts as sandbox's Placements do.
	at   campaign.Pos
	when int
}

func (h *holding) path() string {
	switch {
	case h.outer != nil:
		return h.outer.path() + step(h.key)
	case h.owner != "":
		return h.owner + "." + h.name
	}
	return h.name
}

// loss is one finding.
type loss struct {
	change campaign.Change
	campaign.Problem
}

type audit struct {
	vm     *sandbox.VM
	seen   map[*lua.LTable]*holding
	losses []loss
}

// audit looks at the current loans and then at more tables, which are being stored just now.
// The variables of g.vars that are named are about to be replaced, and do not count.
func (r *Runtime) audit(replaced []string, more []*holding) []loss {
	a := audit{vm: r.vm, seen: map[*lua.LTable]*holding{}}
	for _, lent := range r.lent.all {
		if lent.current() && (lent.vars != &r.game.State().Vars || !slices.Contains(replaced, lent.name)) {
			a.visit(&holding{table: lent.table, owner: lent.owner, name: lent.name, at: lent.at, when: lent.when})
		}
	}
	for _, held := range more {
		held.when = r.vm.Placements() + 1
		a.visit(held)
	}
	return a.losses
}

func (a *audit) visit(held *holding) {
	const mostLosses = 8
	first, room := a.seen[held.table], len(a.losses) < mostLosses
	if first != nil {
		if room {
			a.storedTwice(first, held)
		}
		return
	}
	if a.seen[held.table] = held; room && sandbox.Metatable(held.table) != nil {
		at, when := a.blame(held)
		if file, line, set := a.vm.Placed(nil, held.table); set > when {
			at = campaign.Pos{File: file, Line: line}
		}
		a.lose(campaign.StoredMetatable, at, "%.200s has a metatable, which a save cannot hold: store plain data, and keep its methods in functions", held.path())
	}
	a.vm.Nested(held.table, func(key lua.LValue, inner *lua.LTable) {
		// A loan may be too deep for now, and is refused if it still is when it is repaid.
		if held.depth < maxStoredDepth {
			a.visit(&holding{table: inner, outer: held, key: key, depth: held.depth + 1})
		}
	})
}

func (a *audit) storedTwice(older, newer *holding) {
	at, when := a.blame(newer)
	if olderAt, olderWhen := a.blame(older); olderWhen > when {
		older, newer, at = newer, older, olderAt
	}
	a.lose(campaign.StoredTwice, at, "%.200s is the same table as %.200s, and a save would split them in two: store a copy, or a key to find it by", newer.path(), older.path())
}

// blame finds the last of the lines that put a table where it is.
func (a *audit) blame(held *holding) (campaign.Pos, int) {
	if held.outer == nil {
		return held.at, held.when
	}
	at, latest := a.blame(held.outer)
	if file, line, when := a.vm.Placed(held.outer.table, held.table); when > latest {
		return campaign.Pos{File: file, Line: line}, when
	}
	return at, latest
}

func (a *audit) lose(change campaign.Change, at campaign.Pos, format string, args ...any) {
	a.losses = append(a.losses, loss{change, campaign.Problem{Pos: at, Message: text.Clean(fmt.Sprintf(format, args...))}})
}

// errorsAmong returns the losses that the campaign's api refuses. The rest become its warnings.
func errorsAmong(c *campaign.Campaign, losses []loss) (refused []campaign.Problem) {
	for _, lost := range losses {
		if c.Doubt(lost.change, lost.Pos, lost.Message) != nil {
			refused = append(refused, lost.Problem)
		}
	}
	return refused
}

// auditHook looks at what a hook has left in variables, and at what is kept of its result.
func (r *Runtime) auditHook(hook *campaign.Func, result lua.LValue) error {
	var kept []*holding
	var replaced []string
	table, isTable := result.(*lua.LTable)
	switch {
	case isTable && hook.Sets != "":
		replaced = []string{hook.Sets}
		kept = append(kept, &holding{table: table, owner: "g.vars", name: hook.Sets, at: hook.Pos})
	case isTable && hook.Lists:
		kept = append(kept, &holding{table: table, name: "each", at: hook.Pos})
	case isTable && r.making != nil:
		if custom, isTable := sandbox.Fill(table).RawGetString("custom").(*lua.LTable); isTable {
			kept = append(kept, &holding{table: custom, name: "custom", at: hook.Pos})
		}
	}
	if kept == nil && (r.depth > 1 || !slices.ContainsFunc(r.lent.all, func(lent loan) bool { return lent.mayDiffer() })) {
		return nil
	}
	// An each changes nothing, and may well list the tables of a variable.
	losses := slices.DeleteFunc(r.audit(replaced, kept), func(lost loss) bool { return hook.Lists && lost.change == campaign.StoredTwice })
	if refused := errorsAmong(r.game.Campaign(), losses); len(refused) > 0 {
		return refused[0]
	}
	return nil
}

// audit looks at the tables of one `vars` or `set`.
func (d *decoder) audit(replaced []string, kept []*holding) {
	switch r := d.runtime; {
	case kept == nil:
	case d.loader != nil:
		d.losses = append(d.losses, r.audit(nil, kept)...)
	default:
		for _, held := range kept {
			held.at = r.here()
		}
		d.problems = append(d.problems, errorsAmong(r.game.Campaign(), r.audit(replaced, kept))...)
	}
}
