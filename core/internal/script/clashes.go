package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/text"
)

// effect is what a change does to what was there.
type effect int

const (
	// adds keeps it, so it clashes with nothing.
	adds effect = iota
	// brings makes something whole, so that any later change inside it is a clash.
	brings
	replaces
)

// changes is what mods have done so far, by subject.
type changes struct {
	// inside has the last change, and the last by another mod, to each subject or to any part of it.
	inside  map[string][2]campaign.Alteration
	brought map[string]campaign.Alteration
}

func subjectName(subject []string) string {
	if len(subject) == 1 {
		return subject[0]
	}
	return text.Clean(strings.Join(subject[1:], ".") + " of " + subject[0])
}

func (d *decoder) noteChange(at site, effect effect) {
	if at.amending.subject != nil {
		d.noteChangeTo(at.amending.subject, at.layer, at.pos, effect)
	}
}

// noteChangeTo records a mod's change, and a clash if it undoes another mod's.
func (d *decoder) noteChangeTo(subject []string, by *layer, at campaign.Pos, effect effect) {
	const mostClashes = 1000
	if !by.isMod() {
		return
	}
	if d.changes.inside == nil {
		d.changes = changes{map[string][2]campaign.Alteration{}, map[string]campaign.Alteration{}}
	}
	change, name := campaign.Alteration{Mod: by.name(), Pos: at}, subjectName(subject)
	var rivals []campaign.Alteration
	for depth := len(subject); depth > 0; depth-- {
		outer := subjectName(subject[:depth])
		last := d.changes.inside[outer]
		if depth == len(subject) {
			rivals = append(rivals, last[:]...)
		}
		if rivals = append(rivals, d.changes.brought[outer]); last[0].Mod != change.Mod {
			last[1] = last[0]
		}
		d.changes.inside[outer] = [2]campaign.Alteration{change, last[1]}
	}
	rival := slices.IndexFunc(rivals, func(other campaign.Alteration) bool { return other.Mod != "" && other.Mod != change.Mod })
	if effect == brings {
		d.changes.brought[name] = change
	} else if effect == replaces && rival >= 0 && len(d.campaign.Clashes) < mostClashes {
		d.campaign.Clashes = append(d.campaign.Clashes, campaign.Clash{What: name, Earlier: rivals[rival], Later: change})
	}
}

// noteReplacement is for a mod's declaration of an id that was there. One that is like
// its own id keeps the rest, and noteOverrides sees to it.
func (d *decoder) noteReplacement(made *declaration) {
	old := made.replaced
	if !made.layer.isMod() || old.layer.isStandard() && old.amendments == nil || made.keepsReplaced() {
		return
	}
	for _, earlier := range slices.Backward(append([]*declaration{old}, old.amendments...)) {
		if earlier.layer.isMod() {
			d.noteChangeTo([]string{made.label()}, earlier.layer, earlier.pos, adds)
			d.noteChangeTo([]string{made.label()}, made.layer, made.pos, replaces)
			// What was changed in the old one is gone with it.
			delete(d.changes.inside, made.label())
			return
		}
	}
	d.campaign.Warn(campaign.Problem{Pos: made.pos, Warning: true, Message: fmt.Sprintf(
		"this replaces %s of the campaign, at %s; amend.%s, or like = %q, keeps what is there", made.label(), old.pos, made.kind, made.id)})
}

func (d *decoder) noteOverrides(made *declaration) {
	sandbox.Each(made.table, func(key, value lua.LValue) {
		name := keyName(key)
		if key.Type() == lua.LTNumber {
			name = "[" + name + "]"
		}
		if part := partOf(key, value); part != nil {
			name = part.label()
		}
		if name != "like" {
			d.noteChangeTo([]string{made.label(), name}, made.layer, d.where(made.table, key, made.pos), replaces)
		}
	})
}

// warnOfClashes puts the clashes in the order of their places.
func (d *decoder) warnOfClashes() {
	slices.SortStableFunc(d.campaign.Clashes, func(a, b campaign.Clash) int {
		return cmp.Or(cmp.Compare(a.Later.Pos.File, b.Later.Pos.File), cmp.Compare(a.Later.Pos.Line, b.Later.Pos.Line), cmp.Compare(a.What, b.What))
	})
	d.campaign.Clashes = slices.Compact(d.campaign.Clashes)
	for _, clash := range d.campaign.Clashes {
		d.campaign.Warn(clash.Problem())
	}
}
