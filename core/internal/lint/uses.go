package lint

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/script"
)

// uses checks what code reaches through parameters named g and rng.
type uses struct {
	*checker
	classes      map[string]*script.Class
	placeholders []string
}

func newUses(c *checker) uses {
	u := uses{c, map[string]*script.Class{}, c.placeholders()}
	for _, class := range script.Classes() {
		u.classes[class.Name] = class
	}
	return u
}

func (u uses) check(chain sandbox.Chain, at campaign.Pos) {
	types := map[string]string{"g": "Game", "rng": "Rng"}[chain.Path[0]]
	for i := 1; i < len(chain.Path) && chain.Parameter; i++ {
		owner, name := strings.Join(chain.Path[:i], "."), chain.Path[i]
		if u.checkVariable(owner, name, at) {
			return
		}
		members := u.membersOf(types)
		index := slices.IndexFunc(members, func(m *script.Member) bool { return m.Name == name })
		switch {
		case len(members) == 0:
			return
		case index < 0:
			u.warn(at, "%s has no field or method %q%s", owner, name, u.memberHint(owner, name, members))
			return
		case i == len(chain.Path)-1:
			u.checkUse(chain, owner, members[index], at)
		}
		types = members[index].Type
	}
}

// membersOf lists the fields and methods of any of the classes in "Thing|Board|nil".
func (u uses) membersOf(types string) (members []*script.Member) {
	for name := range strings.SplitSeq(types, "|") {
		if class := u.classes[name]; class != nil {
			members = append(members, class.Members...)
		}
	}
	return members
}

func (u uses) memberHint(owner, name string, members []*script.Member) string {
	if owner == "g" && u.has("var", name) {
		return ` (did you mean "g.vars.` + name + `"?)`
	}
	return u.hint(name, func() (names []string) {
		for _, member := range members {
			names = append(names, member.Name)
		}
		return names
	})
}

// checkVariable reports whether the owner is a set of declared variables.
func (u uses) checkVariable(owner, name string, at campaign.Pos) bool {
	switch _, isLegacy := u.LegacyVars[name]; {
	case owner == "g.vars" && !u.has("var", name) && !u.inMigration(at):
		u.warn(at, "%s", u.unknown([]string{"var"}, name))
	case owner == "g.options" && !u.Options.Has(name):
		u.warn(at, "%s", u.unknown([]string{"option"}, name))
	case owner == "g.legacy.vars" && !isLegacy && !u.inMigration(at):
		u.warn(at, "the variable %q is not declared in campaign.legacy_vars%s", name, u.hint(name, func() []string { return keys(u.LegacyVars) }))
	default:
		return false
	}
	return true
}

// inMigration reports whether the last declaration to start before a line is a migration.
func (u uses) inMigration(at campaign.Pos) bool {
	if u.Migrations.Len() == 0 {
		return false
	}
	nearest, inside := 0, false
	consider := func(def *campaign.Def, isMigration bool) {
		if def.Pos.File == at.File && nearest < def.Pos.Line && def.Pos.Line <= at.Line {
			nearest, inside = def.Pos.Line, isMigration
		}
	}
	consider(&u.Def, false)
	for _, kind := range keys(u.shelves) {
		for _, def := range u.shelves[kind].Defs() {
			consider(def, kind == "migration")
		}
	}
	return inside
}

func (u uses) checkUse(chain sandbox.Chain, owner string, member *script.Member, at campaign.Pos) {
	switch {
	case chain.Assigned && !member.Settable():
		u.warn(at, "%s.%s cannot be assigned", owner, member.Name)
	case !chain.Called:
	case !member.IsMethod():
		u.warn(at, "%s.%s is a field, not a method: leave out the call", owner, member.Name)
	case !chain.Method && len(chain.Arguments) == 0, !chain.Method && chain.Arguments[0].Literal:
		u.warn(at, "%s is a method: call it with a colon, as in %s:%[1]s(...)", member.Name, owner)
	case chain.Method:
		for i, param := range strings.Split(member.Params, ", ") {
			if name, _, _ := strings.Cut(param, ":"); i < len(chain.Arguments) && chain.Arguments[i].Literal {
				u.checkArgument(owner, member.Name, strings.TrimSuffix(name, "?"), chain.Arguments[i].Text, at)
			}
		}
	}
}

func (u uses) checkArgument(owner, method, param, given string, at campaign.Pos) {
	switch kinds := strings.Fields(kindsOf(owner, method, param)); {
	case param == "text":
		u.checkTemplate(campaign.Template{Pos: at, Text: given}, u.placeholders)
	case param == "scene":
		prose{u.checker}.checkVisitable("", given, at, u.warn)
	case param == "dice" || param == "amount":
		if _, err := dice.Parse(given); err != nil {
			u.warn(at, "%s: %v", method, err)
		}
	case param == "target" && strings.HasPrefix(given, "."):
		if !u.anyEventHas(given) {
			u.warn(at, "no event has a step %q", given[1:])
		}
	case len(kinds) > 0 && len(u.matches(kinds, given)) == 0:
		u.warn(at, "%s", u.unknown(kinds, given))
	}
}

// kindsOf says what a parameter's id may name: mostly what the parameter is called.
func kindsOf(owner, method, param string) string {
	switch param {
	case "item", "board", "event", "ending", "deck", "puzzle", "skill", "stat", "quirk", "tile", "condition":
		return param
	case "primary", "secondary":
		return "stat"
	case "creatures":
		return "creature"
	case "target":
		return "step"
	}
	if param != "id" && (param != "name" || owner != "g") {
		return ""
	}
	const backgrounds, things = "skill quirk race calling", "creature item event"
	return map[string]string{
		"find": things, "spawn": things, "anyone": backgrounds, "has": backgrounds, "get_board": "board", "has_trait": "trait",
		"stat": "stat", "pool": "pool", "add_quirk": "quirk", "creatures": "creature", "items": "item", "events": "event", "record": "record",
	}[method]
}
