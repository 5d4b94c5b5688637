package rules

import (
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// maxDepth bounds outcomes that set each other off, such as a death that kills.
const maxDepth = 100

// applyAbout applies an outcome, if there is one, with its own focus.
func (g *Game) applyAbout(focus Focus, o *campaign.Outcome) {
	if o != nil {
		g.within(focus, func() { g.Apply(o) })
	}
}

// Apply makes an outcome happen. Its exit is taken once the action's own part is done.
func (g *Game) Apply(o *campaign.Outcome) {
	blame := g.focus.blame
	if o.Path != "" {
		g.focus.blame = o.Pos
		if g.Reached != nil {
			g.Reached(o.Path)
		}
	}
	if g.depth++; g.depth > maxDepth {
		g.Fail("outcomes set each other off more than %d deep", maxDepth)
	}
	if o.Refuse {
		panic(&state.Failure{Message: g.Text(o.Text), Dirty: true})
	}
	g.dirty = true
	if !o.Text.Empty() {
		g.Say(view.Ordinary, g.Text(o.Text))
	}
	g.result.Proceeds = g.result.Proceeds || o.Proceed
	if o.Stay && g.st.Open != nil {
		g.st.Open.Stay = true
	}
	g.applyGoods(o)
	if m := g.Actor(); m != nil {
		g.applyToParty(o, m)
	}
	g.applyComings(o)
	if o.Run != nil {
		g.call(o.Run)
	}
	for _, maybe := range o.Cases {
		if g.Holds(maybe.When) && (maybe.Chance == 0 || g.st.Dice.Chance(maybe.Chance)) {
			g.Apply(&maybe.Outcome)
			break
		}
	}
	g.queueExit(o)
	g.depth--
	g.focus.blame = blame
}

func (g *Game) applyGoods(o *campaign.Outcome) {
	for _, gift := range g.Counts(o.Give) {
		g.Give(gift.ID, gift.N)
	}
	for _, loss := range g.Counts(o.Take) {
		if taken := g.TakeAway(loss.ID, loss.N); taken > 0 {
			g.sayf(view.Ordinary, "You part with %s.", quantity(g.c.Items.Get(loss.ID).Name, taken))
		}
	}
	for _, assignment := range o.Set {
		value := assignment.Value
		if assignment.Func != nil {
			value = g.call(assignment.Func)
		}
		g.checkVar(assignment.Name)
		SetVar(&g.st.Vars, assignment.Name, value)
	}
	for _, change := range g.Counts(o.Add) {
		g.st.Vars[change.ID] = g.numberVar(change.ID) + float64(change.N)
	}
}

// checkVar fails unless the campaign declares a variable.
func (g *Game) checkVar(name string) {
	if _, declared := g.c.Vars[name]; !declared && !g.migrating {
		g.Fail("%q is not declared in campaign.vars%s", name, text.Hint(name, slices.Sorted(maps.Keys(g.c.Vars))))
	}
}

// SetVar stores a variable. It keeps a nil, so that an older save's missing
// variable can be told from one that a script has cleared.
func SetVar(vars *state.Vars, name string, value state.Value) {
	if *vars == nil {
		*vars = state.Vars{}
	}
	(*vars)[name] = value
}

func (g *Game) numberVar(name string) float64 {
	g.checkVar(name)
	number, isNumber := g.st.Vars[name].(float64)
	if !isNumber {
		g.Fail("the variable %q holds %s, not a number", name, g.quote(g.st.Vars[name]))
	}
	return number
}

func (g *Game) applyToParty(o *campaign.Outcome, m *state.Member) {
	if !o.Hurt.Zero() {
		g.Hurt(m, g.Amount(o.Hurt), g.Cause())
	}
	if !o.HurtAll.Zero() {
		g.hurtAll(g.Amount(o.HurtAll), g.Cause())
	}
	if !o.Heal.Zero() {
		g.Heal(m, g.Amount(o.Heal))
	}
	if !o.HealAll.Zero() {
		g.healAll(g.Amount(o.HealAll))
	}
	if g.InParty(m) {
		g.applyToMember(o, m)
	}
	if !o.XP.Zero() {
		g.gainXP(g.Amount(o.XP))
	}
}

func (g *Game) applyToMember(o *campaign.Outcome, m *state.Member) {
	if !o.Tire.Zero() {
		g.tire(m, g.Amount(o.Tire))
	}
	for _, change := range g.Counts(o.Restore) {
		g.Restore(m, change.ID, change.N)
	}
	for _, boost := range g.Counts(o.Boost) {
		g.boost(m, boost, o.Lasts)
	}
	for _, change := range g.Counts(o.Train) {
		stat := Need(g, "stat", &g.c.Stats, change.ID)
		if folk.Train(m, stat.ID, change.N); !stat.Hidden && change.N != 0 {
			g.sayf(toneOf(change.N), "%s: %s %+d, for good.", m.Name, stat.Name, change.N)
		}
	}
	for _, skill := range o.Learn {
		g.study(m, Need(g, "skill", &g.c.Skills, skill))
	}
	for _, stat := range o.Reveal {
		g.Reveal(m, stat)
	}
	if !o.Charm.Zero() {
		g.charm(m, g.Amount(o.Charm))
	}
}

func (g *Game) applyComings(o *campaign.Outcome) {
	if o.Join != nil {
		g.focus.Member = g.Recruit(*o.Join)
		g.Join(g.focus.Member)
	}
	if o.Leave {
		g.Leave(g.Actor())
	}
	if m := g.Actor(); o.Die && g.InParty(m) {
		m.HP = 0
		g.fall(m, 0, g.Cause())
	}
	for _, spawned := range g.Counts(o.Spawn) {
		for range g.bounded(spawned.N) {
			g.Spawn(spawned.ID, nil)
		}
	}
	if self := g.selfEntity(); o.Remove && self != nil {
		g.Remove(self)
	}
	if !o.Note.Empty() {
		g.Note(g.Text(o.Note))
	}
}

// maxSpawn bounds how many things one effect may make.
const maxSpawn = 10_000

func (g *Game) bounded(count int) int {
	if count > maxSpawn {
		g.Fail("at most %d things can be made at once, not %d", maxSpawn, count)
	}
	return count
}

func (g *Game) selfEntity() *state.Entity {
	handle, _ := g.focus.Self.(state.Handle)
	e, _ := g.Find(int(handle)).(*state.Entity)
	return e
}

// Cause names what is doing harm just now, for the chronicle.
func (g *Game) Cause() string {
	if cause, given := g.focus.field("cause").(string); given {
		return cause
	}
	if event := g.c.Events.Get(g.focus.event); event != nil {
		return event.Name
	}
	if self := g.selfEntity(); self != nil {
		return text.Indefinite(g.Name(self))
	}
	if g.level != nil {
		return g.level.Def.Name
	}
	return "misadventure"
}

func toneOf(change int) view.Tone {
	if change < 0 {
		return view.Bad
	}
	return view.Good
}
