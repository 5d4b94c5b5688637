package web

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"gloam/core"
	"gloam/core/view"
)

// player has either a mouse or a keyboard.
type player struct {
	*tab
	mouse bool
}

func (p player) choose(id string) {
	p.t.Helper()
	p.fits()
	choices := p.state().Turn.Choices
	index := slices.IndexFunc(choices, func(c view.Choice) bool { return c.ID == id })
	if p.mouse || index < 0 {
		p.pick(id)
	} else {
		p.enter(choices[index].Key)
	}
}

// give gives a command by its button, or else types its line.
func (p player) give(id, line string) {
	p.t.Helper()
	if p.mouse {
		p.order(id)
	} else {
		p.enter(line)
	}
}

// steer gives a command by its button, or else presses its key.
func (p player) steer(id, key string) {
	p.t.Helper()
	if p.mouse {
		p.order(id)
	} else {
		p.press(key)
	}
}

func (p player) endsAs(ending, words string) {
	p.t.Helper()
	if turn := p.state().Turn; turn.Ending != ending {
		p.t.Fatalf("the ending is %q, after %q", turn.Ending, turn.Text)
	}
	p.seesWhole("#story p", words)
	p.fits()
}

// games play from a campaign's first screen to an ending, whatever the seed.
var games = map[string]func(player){
	"lamplighters": func(p player) {
		for turn := p.state().Turn; turn.Mode != view.Explore && turn.Mode != view.Event; turn = p.state().Turn {
			switch {
			case turn.Typing && p.mouse:
				p.click("#send")
			case turn.Typing:
				p.enter("Wren")
			default:
				p.choose(turn.Choices[slices.IndexFunc(turn.Choices, func(c view.Choice) bool { return c.Default })].ID)
			}
		}
		p.awaitPicture("view")
		p.awaitPicture("board")
		for range 8 {
			switch turn := p.state().Turn; {
			case turn.Mode == view.Ended:
			case len(turn.Choices) > 0:
				p.choose(turn.Choices[slices.IndexFunc(turn.Choices, func(c view.Choice) bool { return c.Disabled == "" })].ID)
			case turn.Mode != view.Explore:
				p.give("cancel", "cancel")
			case slices.ContainsFunc(turn.Things, func(thing view.Thing) bool { return thing.Hostile }):
				p.seesWhole(":is(#party, #vitals) :is(.health, button)", fmt.Sprint(turn.Party[0].HP, "/", turn.Party[0].MaxHP))
				p.give("attack", "attack")
			default:
				p.give("explore", "explore")
			}
		}
		// Where any words are asked for, "give up" would be taken as the answer.
		if !p.mouse && p.state().Turn.Pause == view.AtText {
			p.enter("Wren")
		}
		if turn := p.state().Turn; turn.Turn == 0 {
			p.t.Errorf("no turn was played: %q", turn.Text)
		} else if turn.Mode != view.Ended {
			p.give("retire", "give up")
			p.choose("yes")
			p.endsAs("retired", "legacy point")
		}
	},
	"ratrace": func(p player) {
		for _, key := range "ssswddsd" {
			p.steer("verb:jen_"+map[rune]string{'w': "up", 's': "down", 'd': "right"}[key], string(key))
		}
		p.awaitPicture("board")
		p.endsAs("jen_wins", "Jen (J) wins")
		p.steer("verb:new", "N")
		p.seesWhole("#status p", "J at (1, 1) ate 0")
	},
	"labyrinth": func(p player) {
		p.choose("next")
		p.awaitPicture("view")
		facings, leg := []string{"north", "east", "south", "west"}, regexp.MustCompile(`(north|east|south|west) (\d+)`)
		for looks := 0; p.state().Turn.Ending == "" && looks < 10; looks++ {
			p.steer("verb:map", "m")
			for _, way := range leg.FindAllStringSubmatch(p.state().Turn.Text[0], -1) {
				for range (4 + slices.Index(facings, way[1]) - slices.Index(facings, p.state().Turn.Pos.Facing)) % 4 {
					p.steer("turn_right", "d")
				}
				for steps, _ := strconv.Atoi(way[2]); steps > 0; steps-- {
					p.steer("forward", "w")
				}
			}
		}
		if !p.mouse {
			p.press("ww")
		}
		p.endsAs("escaped", "The red door swings open")
		p.seesWhole("#story pre", "Steps")
	},
	"puzzles": func(p player) {
		p.choose("shape")
		p.choose(p.state().Turn.Choices[0].ID)
		turn := p.state().Turn
		if turn.Round == nil {
			p.t.Fatalf("an answer was not marked: %q", turn.Text)
		} else if turn.Mode == view.Puzzle {
			p.give("cancel", "cancel")
		}
		p.choose("finish")
		p.endsAs("finished", " of 1.")
	},
}

// ends open a campaign in each of the two ways.
var ends = map[string]func(t *testing.T, campaign string) *tab{
	"exported": func(t *testing.T, campaign string) *tab { return exportTo(t, t.TempDir(), campaign).openAfresh() },
	"served": func(t *testing.T, campaign string) *tab {
		return playInBrowser(t, core.Options{Campaign: campaign})
	},
}

var everyWay = flag.Bool("every-way", false, "run every test of the page, and play each game with each hand at both ends and both sizes")

// usualWays has each game once, and each hand at each size.
var usualWays = []string{
	"served/lamplighters/keyboard/desktop", "served/labyrinth/mouse/phone", "served/puzzles/keyboard/phone", "served/ratrace/mouse/desktop",
}

func TestEachGameIsPlayedByMouseAloneAndByKeyboardAlone(t *testing.T) {
	for end, open := range ends {
		for campaign, play := range games {
			for hand, mouse := range map[string]bool{"mouse": true, "keyboard": false} {
				for screen, size := range map[string]size{"desktop": desktop, "phone": phone} {
					if way := end + "/" + campaign + "/" + hand + "/" + screen; *everyWay || slices.Contains(usualWays, way) {
						t.Run(way, func(t *testing.T) {
							p := open(t, campaign)
							p.resize(size)
							play(player{p, mouse})
						})
					}
				}
			}
		}
	}
}

func TestAGameOfRoomsKeepsItsRoomAndItsRepliesInView(t *testing.T) {
	for _, size := range []size{desktop, phone} {
		p := playInBrowser(t, core.Options{Campaign: "../../../docs/examples/lighthouse_post", Quick: true, Seed: "1"})
		p.resize(size)
		p.click(`#nearby .chip:has([title$="boathook"]) .more`)
		p.click(`#entries [value="take"]`)
		p.press("wait" + kb.Enter + "x me" + kb.Enter)
		p.seesWhole("#story .said", "wait")
		p.enter("help")
		p.seesWhole("#room p", "Six planks")
		p.press(kb.Escape)
		p.click(`#nearby [value="move"]`)
		p.seesWhole("#room p", "Yard")
	}
}
