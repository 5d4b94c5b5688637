package campaign

import (
	"slices"

	"gloam/core/internal/state"
)

// Event is a scene. It is its own first step.
type Event struct {
	Def
	Scene
	Look
	Steps []*Step `lua:"step" doc:"Its further steps, each declared inside it."`

	Deck   Names      `lua:"deck" doc:"The decks that it is drawn from."`
	When   *Func      `lua:"when" doc:"Whether it can be drawn now."`
	Weight int        `lua:"weight" range:"1 1000000" doc:"How often it is drawn, against the others. Default 10."`
	Once   bool       `lua:"once" doc:"It is drawn at most once in a run."`
	Forced bool       `lua:"forced" doc:"On a tile, it cannot be stepped out of by cancel."`
	Hidden bool       `lua:"hidden" doc:"On a tile, it doesn't show until it is stepped on."`
	Trap   *Trap      `lua:"trap" doc:"On a tile, it is a trap: hidden until it is found, and spent once it goes off, unless it has stay. Its hurt, hurt_all, wound, heal, inflict and cure also fall on creatures."`
	Vars   state.Vars `lua:"vars" doc:"The variables that each placed copy starts with."`

	Heading *bool `lua:"heading" doc:"false shows no heading over it. By default as the campaign says."`
}

// Card is an event's id, and all of it that a draw needs. So an event that is never drawn is never unpacked.
type Card struct {
	Event  string
	Decks  Names
	Once   bool
	Weight int
	When   *Func
}

// Step returns the scene of a step, the event's own for "", or nil.
func (e *Event) Step(id string) *Scene {
	if id == "" {
		return &e.Scene
	}
	for _, step := range e.Steps {
		if step.ID == id {
			return &step.Scene
		}
	}
	return nil
}

// Step is a named pause inside an event.
type Step struct {
	Def
	Scene
}

// Scene is what an event and a step share. Its outcome happens on entering it;
// then it waits, if it has choices or asks something.
type Scene struct {
	Outcome
	Choices  []*Choice `lua:"choice" doc:"Its choices, each declared inside it."`
	Ask      Text      `lua:"ask" doc:"Asks for free text, with this as the question."`
	Answered *Outcome  `lua:"answered" doc:"What follows the answer, which is c.text."`
	Gather   string    `lua:"gather" ref:"step" doc:"Where play goes on after a choice or an answer that has no exit and does not stay. An event's also holds for its steps, up to the one that it names."`
	Picture  string    `lua:"picture" ref:"sprite" doc:"A picture to show with it."`
	Trades   bool      `lua:"trades" doc:"Opened by a trader's talk, it offers buying and selling above its own choices."`
	Paused   bool      `lua:"paused" doc:"The play clock stops while it is open."`
}

// Choice is one answer to a step. Its first text is its label; a second is the
// text of its outcome. With a check, its own effects come before the result's.
type Choice struct {
	Def
	Outcome
	When    *Func  `lua:"when" doc:"Hides the choice unless true."`
	Needs   Needs  `lua:"needs" ref:"item skill quirk calling race trait" doc:"Disables the choice unless the party has these; whoever has them is the member. A function returns true, or the reason why not."`
	Cost    Counts `lua:"cost" ref:"item var" doc:"Items or amounts of variables that it spends. Disabled if they are lacking."`
	Each    *Func  `lua:"each" doc:"Returns a list, and the choice is offered once for each value, as c.each and {each}."`
	Detail  Text   `lua:"detail" doc:"A few more words beside the label."`
	Offers  string `lua:"offers" ref:"item" doc:"The item that it plainly offers. With each, an item's id is offered by itself."`
	Quest   bool   `lua:"quest" doc:"Marks it as leading toward the goal."`
	Risky   bool   `lua:"risky" doc:"Marks it as plainly dangerous."`
	Default bool   `lua:"default" doc:"A blank line picks it."`

	Once     bool `lua:"once" doc:"It is offered until it has been picked. With each, that holds for every value by itself."`
	Fallback bool `lua:"fallback" doc:"It is never offered, but taken when no other choice can be. It needs no label, so a lone text is what happens."`

	Check   *Check   `lua:"check" doc:"A check, for which the player picks a member and a skill."`
	Success *Outcome `lua:"success" doc:"When the check reaches its dc."`
	Partial *Outcome `lua:"partial" doc:"When it is up to 4 below. Without this, that fails too."`
	Fail    *Outcome `lua:"fail" doc:"When it is lower still."`
}

// Needs is ids of what a party must have, or a function.
type Needs struct {
	IDs  Names
	Func *Func
}

// Check is a test of two stats.
type Check struct {
	Primary   string `lua:"1" ref:"stat" doc:"The primary stat."`
	Secondary string `lua:"2" ref:"stat" doc:"The secondary stat."`
	DC        Amount `lua:"dc" doc:"The total that succeeds. 12 is ordinary, and the default."`
	Favours   Names  `lua:"favours" ref:"skill" doc:"Skills that fit better than any other, whatever their stats."`
	Bars      Names  `lua:"bars" ref:"skill" doc:"Skills that cannot be used."`
	Without   *Func  `lua:"without" doc:"Returns a member who cannot try, unless nobody else can: the one whom the event is about."`
	Area      string `lua:"area" doc:"The area of lore that adjusts knowledge."`

	With map[string]Text `lua:"with" ref:"skill" doc:"Skills that fit well whatever their stats, each with what is said as it is tried."`
	Risk Text            `lua:"risk" doc:"What failing would cost, in a word or two, shown beside the choice. A function can keep it back until it is earned."`
}

// Names reports whether the check favours a skill, or has a line for it.
func (c *Check) Names(skill string) bool {
	_, has := c.With[skill]
	return has || slices.Contains(c.Favours, skill)
}

// Ending is a way for a run to finish.
type Ending struct {
	Def
	Win      bool   `lua:"win" doc:"It counts as a win."`
	Continue bool   `lua:"continue" doc:"The run is paid once, and still takes commands."`
	Picture  string `lua:"picture" ref:"sprite" doc:"A picture for the last screen."`
	Heading  *bool  `lua:"heading" doc:"false shows no heading over it. By default as the campaign says."`
}

// Verb is a command. Its outcome happens unless a thing that it names answers.
type Verb struct {
	Def
	Outcome
	Words    Names  `lua:"words" doc:"The words that mean it alone. By default its id, unless it has patterns."`
	Keys     Names  `lua:"keys" doc:"Its keys in key mode: characters, or up, down, left, right, enter, space. c.key is the one pressed."`
	Patterns Names  `lua:"patterns" doc:"Forms such as \"unlock {thing} with {held}\". Each slot's value is in c."`
	When     *Func  `lua:"when" doc:"Whether it is a command just now."`
	Turns    int    `lua:"turns" range:"0 1000" doc:"The game turns that it takes. Default 1."`
	Reach    int    `lua:"reach" range:"0 64" doc:"How near the party first walks to the things that it names. Default 1; with 0, anything in sight will do."`
	Help     string `lua:"help" doc:"Its line in help."`
	Order    bool   `lua:"order" doc:"It is one member's part in a round, who is c.member, while the rest fight as usual."`
	Useful   *Func  `lua:"useful" doc:"Whether typing its first word now would plainly help. Bots go by this."`
	Hidden   bool   `lua:"hidden" doc:"It is never listed, suggested or completed."`
	Anytime  bool   `lua:"anytime" doc:"It also works while an event is open, and then takes no turn."`
}

// Puzzle is a question that is generated afresh for each round.
type Puzzle struct {
	Def
	Answer string           `lua:"answer" enum:"string string_nocase partial partial_nocase mcq image_mcq int natural_min natural_max bag bag_nocase" doc:"How answers are marked. Default partial."`
	Tries  int              `lua:"tries" range:"1 1000" doc:"How many answers may be given. Default 1."`
	Params map[string]Param `lua:"params" doc:"Its parameters, by name."`
	Levels [][]state.Vars   `lua:"levels" doc:"Its ladder: a list of levels, each a list of sublevels, each a table of parameters."`
	Round  *Func            `lua:"round" doc:"function(rng, params) returns { text, targets, options, goal, custom, hint, picture, solution }. A target of a bag may be a list of its items. An option of image_mcq is { text, pixels, art, palette }."`
	Judge  *Func            `lua:"judge" doc:"Gets c.text, c.custom and c.params, and returns { value, goal, text }: the value to mark, whether the goal was met, and a comment. { refuse = why } costs no try."`
	Solved *Outcome         `lua:"solved" doc:"After a right answer. Gets c.score, c.mark and c.puzzle."`
	Failed *Outcome         `lua:"failed" doc:"After the last wrong answer. Also gets c.solution."`
}

// Param is a whole-number parameter of a puzzle.
type Param struct {
	Text    string `lua:"1" doc:"What it means."`
	Min     int    `lua:"min" doc:"Its least value."`
	Max     int    `lua:"max" doc:"Its greatest value."`
	Default int    `lua:"default" doc:"Its value when none is given."`
}
