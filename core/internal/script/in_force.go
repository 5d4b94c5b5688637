package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/sandbox"
	"gloam/core/internal/text"
)

// inForce lists the declarations that no later layer has replaced, each with its amendments.
func (d *decoder) inForce() (all []*declaration) {
	d.declared = map[string]*declaration{}
	for _, y := range d.loader.layers {
		for _, made := range d.loader.declarations {
			if made.layer == y && d.hasTable(made) && d.enter(made) {
				all = append(all, made)
			}
		}
		if y == d.loader.own {
			d.dropStandardPeople(all)
		}
		for _, made := range d.loader.amendments {
			if made.layer == y && d.hasTable(made) {
				d.attach(made, all)
			}
		}
	}
	return slices.DeleteFunc(all, func(made *declaration) bool { return made.dropped })
}

func (d *decoder) hasTable(made *declaration) bool {
	if made.table == nil {
		d.problem(made.pos, "the %s %q has no table: %[1]s %[2]q { ... }", made.kind, made.id)
	}
	return made.table != nil
}

// enter lets a declaration take its id, unless its own layer has used that already.
func (d *decoder) enter(made *declaration) bool {
	old := d.declared[made.key()]
	if old != nil && old.layer == made.layer {
		d.problem(made.pos, "the %s %q is declared twice; the first is at %s", made.kind, made.id, old.pos)
		return false
	}
	if d.declared[made.key()], made.replaced = made, old; old != nil {
		old.dropped = true
		old.excuseParts()
		d.noteReplacement(made)
	}
	return true
}

// excuseParts keeps the choices and steps of a replaced declaration from being taken for strays.
func (d *declaration) excuseParts() {
	for _, made := range append([]*declaration{d}, d.amendments...) {
		sandbox.Each(made.table, func(key, value lua.LValue) {
			if part := partOf(key, value); part != nil && !part.used && part.table != nil {
				part.used = true
				part.excuseParts()
			}
		})
	}
}

// keepsReplaced reports whether a declaration is like the one that it replaces.
func (d *declaration) keepsReplaced() bool {
	return d.replaced != nil && d.table.RawGetString("like") == lua.LString(d.id)
}

// dropStandardPeople leaves a campaign that has races, callings or skills of its own with only those.
func (d *decoder) dropStandardPeople(all []*declaration) {
	own := map[string]bool{}
	for _, made := range all {
		own[made.kind] = own[made.kind] || !made.layer.isStandard()
	}
	// The standard callings need the standard skills.
	wholesale := map[string]bool{"race": own["race"], "calling": own["calling"], "skill": own["skill"] && own["calling"]}
	for _, made := range all {
		made.dropped = made.dropped || made.layer.isStandard() && wholesale[made.kind]
	}
}

// attach gives an amendment to the declaration that has its id just now.
func (d *decoder) attach(amendment *declaration, all []*declaration) {
	amended := d.declared[amendment.key()]
	if at := slices.IndexFunc(all, func(made *declaration) bool { return made.kind == "campaign" }); amendment.key() == "campaign " && at >= 0 {
		amended = all[at]
	}
	if amended != nil && !amended.dropped {
		amended.amendments = append(amended.amendments, amendment)
		return
	}
	var ids []string
	for _, made := range all {
		if made.kind == amendment.kind && !made.dropped && len(d.problems) < 100 {
			ids = append(ids, made.id)
		}
	}
	const mostListed = 15
	hint := text.Hint(amendment.id, ids)
	if hint == "" && len(ids) > 1 && len(ids) <= mostListed {
		hint = ": name " + text.List(ids, "or")
	}
	d.problem(amendment.pos, "there is no %s %q to amend%s", amendment.kind, amendment.id, hint)
}
