package repl

import (
	"cmp"
	"io"
	"strings"
	"time"

	"gloam/cmd/internal/screen"
	"gloam/cmd/internal/tick"
	"gloam/core/view"
)

// player is someone at a terminal, at the prompt or in key mode.
type player struct {
	*stage
	game   Game
	editor editor
	motion motion
	keys   bool
	// commanding is true between key mode's ":" and the end of its command.
	commanding bool
	// keysOffered is the campaign that has already put the player into key mode once.
	keysOffered string
	// unseen is true from a turn until it is drawn.
	unseen bool
}

func play(game Game, s *stage) error {
	p := &player{stage: s, game: game, keys: s.config.Keys, unseen: true}
	p.editor.historyFile, p.editor.complete, p.editor.say = s.config.HistoryFile, game.Complete, s.say
	defer p.editor.close()
	p.adoptMode()
	err := p.loop()
	p.clock.settleClock(game, &p.turn)
	return err
}

func (p *player) loop() error {
	for {
		// Every turn is drawn, but of a burst of typing only the outcome.
		if _, waiting := decode(p.input.pending, false, false); p.unseen || waiting == 0 {
			p.trackMouse(p.animated() && !p.typing())
			if err := p.draw(p.controls()); err != nil || p.turn.Request == view.Quit {
				return err
			}
			p.unseen = false
			p.editor.catchUp()
		}
		tickDue := p.clock.tickDue(&p.turn)
		pressed, err := p.next(earliest(tickDue, p.motion.frameDue(), p.secondDue()), p.typing())
		switch {
		case err != nil:
			return err
		case pressed.key == keyEnd && p.editor.line == "":
			return io.EOF
		case pressed.key == keyNone:
			if tickDue = p.clock.tickDue(&p.turn); !tickDue.IsZero() && !time.Now().Before(tickDue) {
				p.tick()
			}
		case pressed.key == ' ' && p.editor.line == "" && !p.editor.searching && p.screen.TurnPage(1):
		case p.typing():
			p.typeKey(pressed.key)
		default:
			p.pressKey(pressed)
		}
	}
}

func (p *player) typing() bool { return !p.keys || p.commanding || p.turn.Typing }

func (p *player) animated() bool { return p.keys && screen.Immersive(&p.turn) }

func (p *player) typeKey(pressed key) {
	switch {
	case pressed == keyEnter:
		p.commanding = false
		p.do(view.Input{Line: p.editor.submit()})
	case pressed == keyEscape && p.editor.searching:
		p.editor.press(keyCancelSearch)
	case p.commanding && (pressed == keyEscape || pressed == keyBackspace && p.editor.line == ""):
		p.commanding = false
		p.editor.clear()
	case pressed == keyEscape:
		p.keys = false
	default:
		p.editor.press(pressed)
	}
}

func (p *player) pressKey(pressed press) {
	switch pressed.key {
	case keyEscape:
		p.keys, p.motion = false, motion{}
	case ':':
		p.commanding = true
	case keyMousePress, keyMouseDrag, keyMouseRelease:
		p.drag(pressed)
	default:
		if name := pressed.key.name(); name != "" {
			p.do(view.Input{Key: name})
		}
	}
}

func (p *player) do(input view.Input) {
	input.Elapsed = p.clock.lap()
	p.screen.Echo(input.Line)
	p.advance(p.game.Do(input))
}

// tick lets time pass. If that has nothing to say, what is being read stays.
func (p *player) tick() {
	before := &p.turn
	turn := p.game.Do(tick.Of(p.clock.lap()))
	if turn.Show != before.Show && !before.Page || !tick.KeepReading(&turn, before) {
		p.advance(turn)
		return
	}
	p.turn = p.complete(turn)
	p.screen.Revise(p.turn)
}

func (p *player) advance(turn view.Turn) {
	before := p.turn
	p.show(turn)
	p.adoptMode()
	p.unseen = true
	if p.animated() && screen.Immersive(&before) && before.Board == p.turn.Board {
		p.motion.follow(*before.Pos, *p.turn.Pos, time.Now())
	} else {
		p.motion = motion{}
	}
}

// adoptMode enters key mode when the game asks, and on first meeting a campaign that is best played so.
func (p *player) adoptMode() {
	if p.turn.Campaign != p.keysOffered {
		if p.keysOffered != "" {
			p.keys = p.config.Keys
		}
		p.keysOffered = ""
		if p.turn.Show.Keys {
			p.keys, p.keysOffered = true, p.turn.Campaign
		}
	}
	if p.turn.Request == view.KeyMode {
		p.keys = true
	}
}

// secondDue returns when a running clock next shows a different time.
func (p *player) secondDue() time.Time {
	clock := p.turn.Clock
	if clock == nil || !clock.Running {
		return time.Time{}
	}
	shown := time.Duration(clock.Milliseconds)*time.Millisecond + p.clock.read()
	return time.Now().Add(time.Second - shown%time.Second)
}

func (p *player) controls() screen.Controls {
	controls := screen.Controls{Elapsed: p.clock.read()}
	if p.animated() {
		camera := p.motion.camera(*p.turn.Pos, time.Now())
		controls.Camera = &camera
	}
	if !p.typing() {
		controls.Badge, controls.Help = p.say("bar_keys"), cmp.Or(p.turn.Show.KeyHelp, p.say("bar_keys_unknown"))
		// An author's own reminder may speak of that key already.
		if !strings.Contains(controls.Help, "Esc") {
			controls.Help = p.say("bar_keys_help", controls.Help)
		}
		return controls
	}
	controls.Line, controls.Cursor, controls.Notice = p.editor.line, p.editor.cursor, p.editor.notice
	if p.editor.searching {
		controls.Label = p.say("prompt_search", string(p.editor.query)) + " "
	} else if p.commanding {
		controls.Label = p.say("prompt_one_command") + " "
	}
	return controls
}
