package script

import (
	"math"
	"reflect"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/state"
)

// call is one use of a field or method: its object, and its arguments from 1.
type call struct {
	r    *Runtime
	L    *lua.LState
	g    *rules.Game
	name string

	member  *state.Member
	thing   *state.Entity
	boardID string
}

func (c call) state() *state.State { return c.g.State() }

func (c call) arg(n int) lua.LValue { return c.L.Get(n + 1) }

func (c call) has(n int) bool { return c.arg(n) != lua.LNil }

func (c call) want(what string, got lua.LValue) {
	c.g.Fail("%s needs %s, not %s", c.name, what, describe(got))
}

func (c call) asText(value lua.LValue) string {
	if value.Type() != lua.LTString {
		c.want("text", value)
	}
	c.r.vm.Walk(len(value.String()) / 8)
	return value.String()
}

func (c call) text(n int) string { return c.asText(c.arg(n)) }

func (c call) textOr(n int, fallback string) string {
	if !c.has(n) {
		return fallback
	}
	return c.text(n)
}

func (c call) asInt(value lua.LValue) int {
	number, isNumber := value.(lua.LNumber)
	if !isNumber || !(math.Abs(float64(number)) <= world.MaxAmount) {
		c.want("a number up to a thousand million", value)
	}
	return int(math.Floor(float64(number)))
}

func (c call) int(n int) int { return c.asInt(c.arg(n)) }

func (c call) intOr(n, fallback int) int {
	if !c.has(n) {
		return fallback
	}
	return c.int(n)
}

// dice is the stream that rolls come from just now.
func (c call) dice() *dice.Stream {
	if c.r.making != nil {
		return c.r.making
	}
	if c.g.Hooks.Reading() {
		c.g.Fail("%s", noDice)
	}
	return &c.state().Dice
}

// asAmount reads a number, or rolls dice.
func (c call) asAmount(value lua.LValue) int {
	if value.Type() != lua.LTString {
		return c.asInt(value)
	}
	roll, err := dice.Parse(value.String())
	if err != nil {
		c.g.Fail("%s: %v", c.name, err)
	}
	c.r.vm.Charge(roll.Count, 0)
	return roll.Throw(c.dice())
}

func (c call) amount(n int) int { return c.asAmount(c.arg(n)) }

func (c call) table(n int) *lua.LTable { return sandbox.Fill(c.lazyTable(n)) }

// lazyTable is table, for a function that reads only a little of it.
func (c call) lazyTable(n int) *lua.LTable {
	table, isTable := c.arg(n).(*lua.LTable)
	if !isTable {
		c.want("a table", c.arg(n))
	}
	return table
}

// list returns the items of a list.
func (c call) list(n int) []lua.LValue {
	table := c.table(n)
	items := make([]lua.LValue, sandbox.Length(table))
	c.r.vm.Charge(len(items), 0)
	for i := range items {
		items[i] = table.RawGetInt(i + 1)
	}
	return items
}

// cell reads a row and a column.
func (c call) cell(n int) grid.Point { return grid.Point{Row: c.int(n), Col: c.int(n + 1)} }

func (c call) cellOrNil(n int) *grid.Point {
	if !c.has(n) {
		return nil
	}
	return new(c.cell(n))
}

func (c call) asDirection(value lua.LValue) grid.Direction {
	direction, valid := grid.ParseDirection(c.asText(value))
	if !valid {
		c.want("north, east, south or west", value)
	}
	return direction
}

// bound finds what a handle among the arguments stands for.
func (c call) bound(n int) call {
	if held := objectOf(c.arg(n)); held != nil && held.handle != nil {
		bound := c.r.newCall()
		bound.bind(held)
		return bound
	}
	return call{}
}

// decode reads an argument as a declaration's field of that type would be read.
func (c call) decode(value lua.LValue, target any) {
	d := &decoder{runtime: c.r}
	campaign.SetDefaults(target)
	d.decodeStruct(value, reflect.ValueOf(target).Elem(), site{what: c.name})
	if len(d.problems) > 0 {
		c.g.Fail("%s", d.problems[0].Message)
	}
	c.r.vm.Charge(methodCost*d.tables, 0)
}

// storeLoans lets the rules see the tables that Lua has changed so far.
func (c call) storeLoans() {
	if err := c.r.repay(); err != nil {
		c.g.Fail("%v", err)
	}
}

// apply makes an outcome happen, about a member if one is given.
func (c call) apply(outcome *campaign.Outcome, member *state.Member) {
	c.storeLoans()
	focus := c.g.Focus()
	outer := focus.Member
	if member != nil {
		focus.Member = member
		defer func() { focus.Member = outer }()
	}
	c.g.Apply(outcome)
}

// exit applies an outcome that has only this field, given by the first argument.
func (c call) exit(name string) {
	table := c.L.CreateTable(0, 1)
	if table.RawSetString(name, c.arg(1)); !c.has(1) {
		c.want("an id", lua.LNil)
	}
	var outcome campaign.Outcome
	c.decode(table, &outcome)
	c.apply(&outcome, nil)
}

func numbersOf(numbers map[string]int) state.Vars {
	vars := make(state.Vars, len(numbers))
	for name, number := range numbers {
		vars[name] = float64(number)
	}
	return vars
}

// textOrNil makes an empty string nil, so that scripts can test it.
func textOrNil(text string) any {
	if text == "" {
		return nil
	}
	return text
}
