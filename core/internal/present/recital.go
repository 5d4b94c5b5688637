package present

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Recital is what a player has been told, so that they need not be told it again.
type Recital struct {
	// Steering is true while the player walks a step at a time, and so needs the lie of the land.
	Steering bool

	// earlier is what the surroundings held before this line, and latest what they hold now.
	earlier, latest map[sight]bool
	// read has the line at which each longer text was given.
	read map[string]int
	line int
}

// sight is one fact of the surroundings. Where and when are zero unless a change in them is news.
type sight struct {
	board, what string
	where       grid.Point
	when        int
}

// NextLine takes all that was shown so far as told.
func (r *Recital) NextLine() {
	if r.line++; len(r.latest) > 0 {
		r.earlier, r.latest = r.latest, r.earlier
		clear(r.latest)
	}
}

// isNews notes a fact, and reports whether it was missing from the surroundings as last told.
func (r *Recital) isNews(fact sight) bool {
	if r.latest == nil {
		r.latest = map[sight]bool{}
	}
	r.latest[fact] = true
	return !r.earlier[fact]
}

// isUnread notes a text, and reports whether no earlier line gave it. Without a recital none did.
func (r *Recital) isUnread(text string) bool {
	if r == nil {
		return true
	} else if r.read == nil {
		r.read = map[string]int{}
	}
	if _, given := r.read[text]; !given {
		r.read[text] = r.line
	}
	return r.read[text] == r.line
}

// Reciting returns a presenter that leaves out what a recital has told.
func (p Presenter) Reciting(r *Recital) Presenter {
	p.recital = r
	return p
}

// Abridges reports whether a campaign's turns are abridged for a front end.
func Abridges(c *campaign.Campaign, detail view.Detail) bool {
	return detail.Brief && detail.Around && c != nil && c.Has(campaign.Abridgement)
}

// news is the surroundings, less what has been told.
func (p Presenter) news(turn *view.Turn) (lines []string) {
	st, r, s := p.g.State(), p.recital, p.surroundings()
	add := func(line tell.Message) { lines = append(lines, p.g.Words(line)) }
	// A step by hand, or any step without a map, moves everything.
	stepped := r.isNews(sight{board: st.Board, where: st.Pos, when: 1 + int(st.Facing)}) && (r.Steering && !turn.Fight || !st.Display.Map)
	if r.isNews(sight{board: st.Board}) || stepped {
		add(s.facing())
		stepped = true
	}
	var things []view.Thing
	for _, thing := range s.inSight(turn) {
		fact := sight{board: st.Board, what: thing.Ref + thing.Name}
		if thing.Hostile {
			fact.where = grid.Point{Row: thing.Row - st.Pos.Row, Col: thing.Col - st.Pos.Col}
		} else if thing.Kind != view.KindCreature {
			fact.where = grid.Point{Row: thing.Row, Col: thing.Col}
		}
		// What has an intent is placed by its own line, and what is past counting waits its turn.
		if thing.Intent.Do == "" && (len(things) < mostNamed || r.earlier[fact]) && (r.isNews(fact) || stepped) {
			things = append(things, thing)
		}
	}
	var signs []tell.Message
	for _, sign := range s.signs() {
		thing := signAsThing(sign)
		if fresh := r.isNews(sight{board: st.Board, what: sign.Text, where: grid.Point(sign.Cell)}); r.isUnread(sign.Text) {
			signs = append(signs, tell.Of("sign_around", s.bearing(&thing), sign.Text))
		} else if fresh || stepped {
			things = append(things, thing)
		}
	}
	if len(things) > 0 {
		add(listThings(things, s.bearing))
	}
	for _, sign := range signs {
		add(sign)
	}
	// Each round has its forecast, even if that reads as the last did.
	forecast := fighters{p}.describe(turn, s.bearing)
	if len(turn.Threats) > 0 {
		forecast = append(forecast, s.threats(turn.Threats))
	}
	for _, line := range forecast {
		if words := p.g.Words(line); r.isNews(sight{board: st.Board, what: words, when: st.Turn}) {
			lines = append(lines, words)
		}
	}
	return lines
}
