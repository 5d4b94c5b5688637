package script

import (
	"fmt"
	"slices"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/rules"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
)

// Class is a kind of object that hooks can reach. The classes are the one table
// from which the objects, the reference and the editor stubs are made.
type Class struct {
	Name, Doc string
	Members   []*Member
	byName    text.Index[*Member]
}

// Member is a field or a method of a Class. Types are written as LuaLS has them.
type Member struct {
	Name string
	// Type is a field's type, or what a method returns.
	Type string
	// Params is a method's parameters: "id: string, count?: integer".
	Params string
	Doc    string
	// Changes is true for a method that changes the run.
	Changes bool

	// terrain is true for a method that looks at no thing, and so does not pay for a crowded board.
	terrain bool
	// number counts the members of all classes.
	number    int
	get, call func(call) any
	set       func(call, lua.LValue)
}

// IsMethod reports whether the member is called, with a colon.
func (m *Member) IsMethod() bool { return m.call != nil }

// Settable reports whether the member is a field that can be assigned.
func (m *Member) Settable() bool { return m.set != nil }

func field(name, kind, doc string, get func(call) any) *Member {
	return &Member{Name: name, Type: kind, Doc: doc, get: get}
}

func (m *Member) setBy(set func(call, lua.LValue)) *Member {
	m.set = set
	return m
}

func (m *Member) terrainOnly() *Member {
	m.terrain = true
	return m
}

// query is a method that changes nothing.
func query(name, params, returns, doc string, do func(call) any) *Member {
	return &Member{Name: name, Params: params, Type: returns, Doc: doc, call: do}
}

// change is a method that changes the run, and returns something.
func change(name, params, returns, doc string, do func(call) any) *Member {
	return &Member{Name: name, Params: params, Type: returns, Doc: doc, call: do, Changes: true}
}

// command is a method that changes the run, and returns nothing.
func command(name, params, doc string, do func(call)) *Member {
	return change(name, params, "", doc, func(c call) any {
		do(c)
		return nil
	})
}

func newClass(name, doc string, groups ...[]*Member) *Class {
	class := &Class{Name: name, Doc: doc, Members: slices.Concat(groups...)}
	class.byName.Reserve(len(class.Members))
	for _, member := range class.Members {
		class.byName.Put(member.Name, member)
	}
	return class
}

type classes struct {
	game, legacy, display, member, thing, board, rng *Class
	members                                          int
}

var (
	theClasses classes
	classesSet sync.Once
)

func api() *classes {
	classesSet.Do(func() {
		theClasses = classes{
			game:    newClass("Game", "g, the first argument of every hook.", gameFields(), storyMethods(), worldMethods()),
			legacy:  newClass("Legacy", "g.legacy: what earlier runs have left.", legacyFields()),
			display: newClass("Display", "g.display: what the player is shown.", displayFields()),
			member:  newClass("Member", "A character. A handle to one can be stored in a variable.", memberFields(), rankFields(), memberMethods(), personMembers(), fighterMethods()),
			thing: newClass("Thing", "A creature, an item or a placed event. A handle to one can be stored; once it is gone, exists is false and its other fields are nil.",
				thingFields(), thingMethods(), fighterMethods(), creatureFighting(), goodsMembers()),
			board: newClass("Board", "A board or a room. Rows and columns count from 0 at the top left. A handle to one can be stored.", boardMembers(), groundMethods()),
			rng:   newClass("Rng", "Seeded dice: g.rng, and the first argument of generators and rounds.", rngMethods()),
		}
		for _, class := range theClasses.all() {
			for _, member := range class.Members {
				member.number = theClasses.members
				theClasses.members++
			}
		}
	})
	return &theClasses
}

// Classes lists every kind of object that hooks can reach.
func Classes() []*Class { return api().all() }

func (a *classes) all() []*Class {
	return []*Class{a.game, a.legacy, a.display, a.member, a.thing, a.board, a.rng}
}

// object is what a userdata stands for: a part of g, a handle, or a set of variables.
type object struct {
	class  *Class
	handle state.Value
	variables
}

func objectOf(value lua.LValue) *object {
	if data, isData := value.(*lua.LUserData); isData {
		held, _ := data.Value.(*object)
		return held
	}
	return nil
}

func (r *Runtime) wrap(held object) *lua.LUserData {
	both := &struct {
		data lua.LUserData
		held object
	}{lua.LUserData{Metatable: r.metatable}, held}
	both.data.Value = &both.held
	return &both.data
}

func (r *Runtime) single(class *Class) *lua.LUserData {
	data := r.singles[class]
	if data == nil {
		data = r.wrap(object{class: class})
		r.singles[class] = data
	}
	return data
}

// handleTo gives the same userdata each time, so that handles compare equal.
func handleTo[Handle comparable](r *Runtime, known map[Handle]*lua.LUserData, handle Handle) *lua.LUserData {
	data := known[handle]
	if data == nil {
		data = r.wrap(object{handle: handle})
		known[handle] = data
	}
	return data
}

// boardHandle is handleTo, for what is nearly always the board in play.
func (r *Runtime) boardHandle(id state.BoardHandle) *lua.LUserData {
	if r.board == nil || objectOf(r.board).handle.(state.BoardHandle) != id {
		r.board = handleTo(r, r.boards, id)
	}
	return r.board
}

func (r *Runtime) newCall() call { return call{r: r, L: r.vm.L, g: r.game} }

// bind finds what an object stands for in the run as it is now, and returns its class.
func (c *call) bind(held *object) *Class {
	switch handle := held.handle.(type) {
	case state.BoardHandle:
		c.boardID = string(handle)
		return api().board
	case state.Handle:
		found := c.g.Find(int(handle))
		if c.member, _ = found.(*state.Member); c.member != nil {
			return api().member
		}
		c.thing, _ = found.(*state.Entity)
		return api().thing
	}
	return held.class
}

func (r *Runtime) nameOf(held *object) string {
	if held.vars != nil {
		return held.name
	}
	c := r.newCall()
	switch class := c.bind(held); {
	case c.member != nil:
		return c.member.Name
	case c.thing != nil:
		return c.g.Noun(c.thing).Name
	case c.boardID != "":
		return c.boardID
	default:
		return class.Name
	}
}

func (r *Runtime) newMetatable() *lua.LTable {
	metatable := r.vm.L.CreateTable(0, 6)
	host := func(name string, do func(L *lua.LState, held *object) any) {
		metatable.RawSetString(name, r.vm.L.NewFunction(func(L *lua.LState) int {
			L.Push(r.toLua(do(L, objectOf(L.Get(1)))))
			return 1
		}))
	}
	host("__index", func(L *lua.LState, held *object) any { return r.index(held, L.Get(2)) })
	host("__newindex", r.assign)
	host("__tostring", func(_ *lua.LState, held *object) any { return r.nameOf(held) })
	host("__concat", func(L *lua.LState, _ *object) any { return r.words(L.Get(1)) + r.words(L.Get(2)) })
	metatable.RawSetString("__pairs", r.vm.L.NewFunction(r.pairs))
	metatable.RawSetString("__metatable", lua.LFalse)
	return metatable
}

// words is a value as it reads inside text.
func (r *Runtime) words(value lua.LValue) string {
	switch held := objectOf(value); {
	case held != nil:
		return r.nameOf(held)
	case value.Type() == lua.LTString:
		r.vm.Walk(len(value.String()) / 256)
		return value.String()
	case value.Type() != lua.LTNumber:
		r.game.Fail("%s cannot be used as text", describe(value))
	}
	return describe(value)
}

func (r *Runtime) lookUp(class *Class, key lua.LValue) *Member {
	name := keyName(key)
	member, _ := class.byName.Get(name)
	if member == nil {
		var names []string
		for _, known := range class.Members {
			names = append(names, known.Name)
		}
		r.game.Fail("%s has no field or method %q%s", class.label(), name, text.Hint(name, names))
	}
	return member
}

func (c *Class) label() string {
	if c.Name == "Game" {
		return "g"
	}
	return text.Indefinite(text.Fold(c.Name))
}

func (r *Runtime) field(data *lua.LUserData, name lua.LValue) lua.LValue {
	if held := objectOf(data); held != nil {
		return r.index(held, name)
	}
	return nil
}

func (r *Runtime) assignVariable(data *lua.LUserData, name, value lua.LValue) bool {
	held := objectOf(data)
	if held == nil || held.vars == nil {
		return false
	}
	r.setVar(held, name, value)
	return true
}

func (r *Runtime) index(held *object, key lua.LValue) lua.LValue {
	if held.vars != nil {
		return r.toLua(r.getVar(held, key))
	}
	c := r.newCall()
	class := c.bind(held)
	member := r.lookUp(class, key)
	made := &r.made[member.number]
	switch {
	case *made != nil:
	case member.IsMethod():
		*made = r.method(class, member)
	case class == api().thing && c.thing == nil && member.Name != "exists":
		return lua.LNil
	default:
		value := r.toLua(member.get(c))
		if part := objectOf(value); part == nil || part.handle != nil || held.handle != nil {
			return value
		}
		*made = value
	}
	return *made
}

func (r *Runtime) assign(L *lua.LState, held *object) any {
	if held.vars != nil {
		r.setVar(held, L.Get(2), L.Get(3))
		return nil
	}
	c := r.newCall()
	class := c.bind(held)
	member := r.lookUp(class, L.Get(2))
	if !member.Settable() {
		c.g.Fail("%s's %s cannot be assigned", class.label(), member.Name)
	}
	c.name = member.Name
	c.mayChange(class)
	member.set(c, L.Get(3))
	return nil
}

func (r *Runtime) method(class *Class, member *Member) *lua.LFunction {
	return r.vm.L.NewFunction(func(L *lua.LState) int {
		L.Push(r.toLua(r.invoke(L, class, member)))
		return 1
	})
}

// methodCost is the instructions that each call into the rules counts as.
const methodCost = 100

func (r *Runtime) invoke(L *lua.LState, class *Class, member *Member) any {
	c := r.newCall()
	if held := objectOf(L.Get(1)); held == nil || c.bind(held) != class {
		r.game.Fail("%s is a method: call it with a colon, as in x:%[1]s(...)", member.Name)
	}
	c.name = member.Name
	cost := methodCost
	if level := c.g.Level(); level != nil && class != api().rng && !member.terrain {
		cost += len(level.Entities)
	}
	r.vm.Charge(cost, 0)
	r.vm.Walk((len(c.state().Inventory) + len(c.state().Party)) / thingsPerStep)
	if member.Changes {
		c.mayChange(class)
	}
	return member.call(c)
}

func (c call) mayChange(class *Class) {
	if c.g.Hooks.Reading() {
		c.g.Fail("%s", readOnly(c.name))
	}
	if class == api().thing && (c.thing == nil || c.thing.Removed) {
		c.g.Fail("this thing is gone, so it has no %s; ask .exists first", c.name)
	}
}

func readOnly(what string) string {
	return fmt.Sprintf("this function gives text or a condition, and may change nothing, but %s would", what)
}

var _ rules.Scripts = (*Runtime)(nil)
