// Package present turns a game's state into what the player may know of it:
// views, and pages of text. It changes nothing, and all of it must be called
// under Game.Guard, since texts and conditions may be scripts.
package present

import (
	"fmt"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Presenter presents one game.
type Presenter struct {
	// Terse is for a bot. It leaves out the party's lines, the choices' details and the question's text.
	Terse bool

	g    *rules.Game
	c    *campaign.Campaign
	kept *kept
	// orders are those given so far for the next round.
	orders []state.Action
	// recital is nil where everything is told in full.
	recital *Recital
}

// kept is what need not be worked out again on every turn.
type kept struct {
	// members is nil until one is shown.
	members *[mostRanked]keptMember
	items   map[*campaign.Item]view.Item
	ways    map[way]tell.Message
	titles  map[*campaign.Board]string
}

type keptMember struct {
	line   memberLine
	skills skillList
	claim  keptClaim
	quirks keptQuirks
}

func (k *kept) member(place int) *keptMember {
	if k.members == nil {
		k.members = new([mostRanked]keptMember)
	}
	return &k.members[place%mostRanked]
}

// remembered works out how something is shown, unless it has done so lately.
func remembered[Def comparable, Shown any](memo *map[Def]Shown, def Def, show func(Def) Shown) Shown {
	const mostKept = 1024
	shown, known := (*memo)[def]
	if !known {
		if *memo == nil || len(*memo) >= mostKept {
			*memo = map[Def]Shown{}
		}
		shown = show(def)
		(*memo)[def] = shown
	}
	return shown
}

// New returns a presenter for a game.
func New(g *rules.Game) Presenter { return Presenter{g: g, c: g.Campaign(), kept: new(kept)} }

func (p Presenter) words(id tell.ID, args ...any) string { return p.g.Words(tell.Of(id, args...)) }

// Fill adds the run's part of a turn, and returns the open question's text.
func (p Presenter) Fill(turn *view.Turn, detail view.Detail) (standing string) {
	g, st := p.g, p.g.State()
	turn.Turn, turn.Mode, turn.Pause, turn.Board = st.Turn, g.Mode(), st.Pause, st.Board
	if st.End != nil {
		turn.Ending, turn.Won = st.End.Ending, st.End.Won
	}
	if detail.Hash {
		turn.Hash = st.Digest()
	}
	p.fillTime(turn)
	p.fillParty(turn, detail)
	if !detail.Brief {
		p.fillBelongings(turn)
		turn.Useful, turn.Signs = p.usefulVerbs(), signsInSight(g)
	}
	if g.Level() != nil {
		p.fillBoard(turn, detail)
	}
	if st.End != nil && !g.Continues() {
		ending := p.c.Endings.Get(st.End.Ending)
		turn.Title, turn.Picture = p.words("title", ending.Name), world.Sprite(g.Campaign(), ending.Picture)
		if !p.c.Headed(ending.Heading) {
			turn.Title = ""
		}
		turn.Show.Map, turn.Show.View, turn.Around = false, false, nil
	}
	if st.Pause != "" {
		standing = p.fillQuestion(turn)
	}
	if st.Setup == nil {
		if !detail.NoGoal {
			turn.Goal = p.g.Hooks.Line(p.c.Goal)
		}
		p.fillStatus(turn)
	}
	return standing
}

// Pictures is a turn with nothing but the map and the scene.
func (p Presenter) Pictures(detail view.Detail) (turn view.Turn) {
	if p.g.Level() != nil {
		p.fillPictures(&turn, detail)
	}
	return turn
}

func (p Presenter) fillPictures(turn *view.Turn, detail view.Detail) {
	shown := p.g.State().Display
	turn.Show.Map, turn.Show.View = shown.Map, shown.View && p.g.HasParty() && !p.g.Level().IsRoom()
	if detail.Map && turn.Show.Map {
		turn.Map = mapper(p).whole()
	}
	if detail.ChartWidth > 0 && detail.ChartHeight > 0 && turn.Show.Map {
		turn.Chart = mapper(p).chart(detail.ChartWidth, detail.ChartHeight)
	}
	if detail.Scene && turn.Show.View {
		turn.Scene = sceneOf(p.g)
	}
}

func (p Presenter) fillTime(turn *view.Turn) {
	st := p.g.State()
	if st.Display.Clock {
		turn.Clock = &view.Clock{Milliseconds: st.Elapsed, Running: p.g.ClockRunning()}
	}
	if st.TickAt != 0 && p.g.ClockRunning() {
		turn.TickAfter = max(st.TickAt-st.Elapsed, 1)
	}
}

func (p Presenter) titleOf(board *campaign.Board) string { return p.words("title", board.Name) }

func (p Presenter) fillBoard(turn *view.Turn, detail view.Detail) {
	g, st, l := p.g, p.g.State(), p.g.Level()
	turn.Title, turn.Room = remembered(&p.kept.titles, l.Def, p.titleOf), l.IsRoom()
	if g.HasParty() {
		turn.Pos = &view.Pos{Row: st.Pos.Row, Col: st.Pos.Col, Facing: st.Facing.String()}
	}
	if tile := l.Tile(st.Pos); g.HasParty() && tile != nil && fight.Harms(p.c, tile) {
		turn.Hazard = tile.Name
	}
	p.fillThings(turn)
	fighters{p}.fill(turn)
	p.fillPictures(turn, detail)
	if p.recital != nil && st.Pause == "" && g.HasParty() && !l.IsRoom() {
		turn.Around = p.news(turn)
	} else if detail.Around && st.Pause == "" {
		lines := p.around(turn)
		turn.Around = slices.Grow(turn.Around, len(lines))
		for _, line := range lines {
			turn.Around = append(turn.Around, g.Words(line))
		}
	}
}

func (p Presenter) fillQuestion(turn *view.Turn) string {
	st, question := p.g.State(), p.g.Question()
	// A scene without a heading leaves the board's in place, if there is a board.
	if !question.Title.IsZero() || p.g.Level() == nil {
		turn.Title = p.g.Words(question.Title)
	}
	turn.Prompt, turn.Picture, turn.Check = p.g.Words(question.Prompt), question.Picture, question.Check
	turn.Choices = slices.Grow(turn.Choices, len(p.g.Offers()))
	for _, offer := range p.g.Offers() {
		choice := p.Choice(offer)
		if choice.Check = p.g.Story.Checks.Shown(&offer); !p.Terse {
			choice.Detail = p.detail(offer)
		}
		if offer.Item != nil {
			choice.Offers = new(p.kindOfItem(offer.Item))
		}
		if skill := p.c.Skills.Get(offer.Pick.Skill); skill != nil {
			choice.Skill = new(p.skill(offer.Focus.Member, skill))
		}
		if offer.Who != nil {
			choice.Recruit = new(p.member(offer.Who))
		}
		turn.Choices = append(turn.Choices, choice)
	}
	turn.Typing = st.Pause == view.AtName || st.Pause == view.AtText || st.Pause == view.AtPuzzle && len(turn.Choices) == 0
	if p.Terse {
		return ""
	}
	return p.Asked(question)
}

// detail is what is said of an offer besides its label.
func (p Presenter) detail(offer world.Offer) string {
	var facts messages
	if skill := p.c.Skills.Get(offer.Pick.Skill); offer.Choice.Buys {
		facts = wareFacts(p.c, offer.Item)
	} else if skill != nil && offer.Details != nil {
		facts = skillFacts(p.c, skill)
	}
	if len(facts) > 0 {
		offer.Details = append(slices.Clip(offer.Details), tell.Of("facts", []tell.Message(facts)))
	}
	if offer.Details == nil {
		return ""
	}
	return p.words("details", offer.Details)
}

// Asked is the text of a question.
func (p Presenter) Asked(question world.Question) string {
	return question.Text + p.g.Words(question.Task)
}

// Choice is an offer with the words that it is picked or refused by.
func (p Presenter) Choice(offer world.Offer) view.Choice {
	choice := offer.Choice
	choice.Label, choice.Disabled = p.g.Words(offer.Label), p.g.Words(offer.Refusal)
	return choice
}

func (p Presenter) fillStatus(turn *view.Turn) {
	if p.c.Status == nil {
		return
	}
	switch lines := p.g.Hooks.Ask(p.c.Status).(type) {
	case string:
		turn.Status = append(turn.Status, text.OneLine(p.g.Hooks.Fill(lines)))
	case *state.Table:
		for _, line := range lines.List {
			if words, isText := line.(string); isText {
				turn.Status = append(turn.Status, text.OneLine(p.g.Hooks.Fill(words)))
			}
		}
	}
}

// Options lists a campaign's options, for a form or a list.
func Options(c *campaign.Campaign) (options []view.Option) {
	for _, option := range c.Options.All() {
		shown := view.Option{
			ID: option.ID, Name: option.Name, Text: text.OneLine(option.Text.Plain), Values: option.Values, Min: option.Min, Max: option.Max,
		}
		if option.Default != nil {
			shown.Default = text.OneLine(fmt.Sprint(option.Default))
		}
		options = append(options, shown)
	}
	return options
}
