package world

import (
	"maps"
	"math"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
)

// MaxAmount bounds the numbers that scripts hand to the rules.
const MaxAmount = 1_000_000_000

// Hooks works out whatever a campaign may give as a function: conditions, amounts and texts.
type Hooks struct{ w *World }

// Call runs a hook, which may change the run unless the caller is only reading.
func (h Hooks) Call(hook *campaign.Func) state.Value {
	w := h.w
	if isWritten(hook) {
		return h.test(hook)
	}
	w.Dirty = w.Dirty || !w.reading
	blame, inScript := w.focus.Blame, w.focus.InScript
	w.focus.Blame, w.focus.InScript = campaign.Pos{}, true
	value, err := w.outside.Call(hook)
	Rethrow(err)
	w.focus.Blame, w.focus.InScript = blame, inScript
	return value
}

// Make runs a generator or a puzzle's round, with dice of its own.
func (h Hooks) Make(maker *campaign.Func, rng *dice.Stream, params state.Vars) state.Value {
	made, err := h.w.outside.Make(maker, rng, params)
	Rethrow(err)
	return made
}

// Peek runs something in which scripts may change nothing, and dice show their mean.
func (h Hooks) Peek(do func()) {
	reading := h.w.reading
	h.w.reading = true
	do()
	h.w.reading = reading
}

// Reading reports whether the running hook may change nothing.
func (h Hooks) Reading() bool { return h.w.reading }

// Ask runs a hook that may change nothing.
func (h Hooks) Ask(hook *campaign.Func) (value state.Value) {
	h.Peek(func() { value = h.Call(hook) })
	return value
}

// AskAbout is Ask with a focus.
func (h Hooks) AskAbout(focus Focus, hook *campaign.Func) (value state.Value) {
	h.w.Within(focus, func() { value = h.Ask(hook) })
	return value
}

// Holds asks a condition, which is true if there is none.
func (h Hooks) Holds(condition *campaign.Func) bool {
	return condition == nil || state.Truthy(h.Ask(condition))
}

// Rolling runs something with another stream as the run's dice.
func (h Hooks) Rolling(rng *dice.Stream, do func()) {
	st := h.w.st
	st.Dice, *rng = *rng, st.Dice
	do()
	st.Dice, *rng = *rng, st.Dice
}

// Amount works out a number.
func (h Hooks) Amount(amount campaign.Amount) int {
	if amount.Func != nil {
		return h.Number(amount.Func, h.Call(amount.Func))
	}
	return h.throw(amount.Roll)
}

func (h Hooks) throw(roll dice.Roll) int {
	switch {
	case roll.Count == 0:
		return roll.Bonus
	case h.w.reading:
		return roll.MeanTenths() / 10
	}
	return roll.Throw(&h.w.st.Dice)
}

// Mean is ten times an amount's usual value. It rolls no dice.
func Mean(amount campaign.Amount) int {
	// This stands for an amount that only a script can work out.
	const meanOfFunction = 40
	if amount.Func != nil {
		return meanOfFunction
	}
	return amount.Roll.MeanTenths()
}

// Number reads what a function has returned as a number, or as dice to roll.
func (h Hooks) Number(from *campaign.Func, value state.Value) int {
	switch value := value.(type) {
	case nil:
		return 0
	case float64:
		if math.Abs(value) <= MaxAmount {
			return int(math.Floor(value))
		}
	case string:
		if roll, err := dice.Parse(value); err == nil {
			return h.throw(roll)
		}
	}
	h.w.FailAt(from.Pos, "this function must return dice or a number up to %d, not %s", MaxAmount, h.Quote(value))
	return 0
}

// Counts works out ids and their amounts.
func (h Hooks) Counts(counts campaign.Counts) (all []folk.Count) {
	for _, entry := range counts.Entries {
		all = append(all, folk.Count{ID: entry.ID, N: h.Amount(entry.Amount)})
	}
	if counts.Func != nil {
		all = h.appendCounts(all, counts.Func)
	}
	for _, more := range counts.More {
		all = h.appendCounts(all, more)
	}
	return all
}

func (h Hooks) appendCounts(all []folk.Count, from *campaign.Func) []folk.Count {
	add := func(id state.Value, n int) {
		name, isName := id.(string)
		if !isName {
			h.w.FailAt(from.Pos, "this function must return ids, not %s", h.Quote(id))
		}
		all = append(all, folk.Count{ID: name, N: n})
	}
	switch value := h.Call(from).(type) {
	case nil:
	case *state.Table:
		for _, id := range value.List {
			add(id, 1)
		}
		for _, pair := range value.Pairs {
			add(pair.Key, h.Number(from, pair.Value))
		}
	default:
		add(value, 1)
	}
	return all
}

// CheckVar fails unless the campaign declares a variable.
func (h Hooks) CheckVar(name string) {
	declared := h.w.defs.Vars
	if _, isDeclared := declared[name]; !isDeclared && !h.w.Migrating {
		h.w.Fail("%q is not declared in campaign.vars%s", name, text.Hint(name, slices.Sorted(maps.Keys(declared))))
	}
}

// NumberVar reads a variable that must hold a number.
func (h Hooks) NumberVar(name string) float64 {
	h.CheckVar(name)
	number, isNumber := h.w.st.Vars[name].(float64)
	if !isNumber {
		h.w.Fail("the variable %q holds %s, not a number", name, h.Quote(h.w.st.Vars[name]))
	}
	return number
}

// Flag works out a flag.
func (h Hooks) Flag(focus Focus, flag campaign.Flag) bool {
	return flag.Always || flag.Func != nil && state.Truthy(h.AskAbout(focus, flag.Func))
}
