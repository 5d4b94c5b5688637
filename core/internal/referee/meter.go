package referee

import (
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
)

// Limits are counted, never timed, so that a verdict is the same on every machine.
type Limits struct {
	Bytes, Steps int
	// Work is what a run may have done at any point, in Lua instructions or what takes about
	// as long, besides WorkPerStep for each step so far.
	Work, WorkPerStep int
	// Memory bounds both what the scripts allocate in one action, and what the run holds between actions.
	Memory int
}

var (
	// Strangers is for a server that anybody can send a run.
	Strangers = Limits{Bytes: 4 << 20, Steps: 50_000, Work: 50_000_000, WorkPerStep: 5_000, Memory: 64 << 20}
	// Own is for a file that a player has chosen to verify, which may be as long as any that Gloam writes.
	Own = Limits{Bytes: store.MaxSize, Steps: 2_000_000, Work: 500_000_000, WorkPerStep: 200_000, Memory: 512 << 20}
)

// What the engine's own work counts as, in instructions, and its things in bytes.
const (
	workPerThingAtHand = 4
	cellsPerWork       = 64
	bytesPerWork       = 16
	bytesPerThing      = 512
	bytesPerEntry      = 64
	bytesPerCell       = 256
)

// meter is an engine that refuses to go past its limits. It tells nothing, so that a long line keeps no events.
type meter struct {
	run.Engine
	of Case

	steps, work int64
	// made is the bytes that may have been added to the run since it was last weighed.
	made  int64
	board *state.Board
	// played is the replay, which takes on the notes of the run.
	played *store.Replay
	// notes has those of each action since it was last emptied.
	notes        [][]string
	timerDropped bool
	exceeded     error
}

func newMeter(c Case, played *store.Replay) *meter {
	c.Loaded.Runtime.Ration(c.Limits.Memory)
	return &meter{Engine: c.Engine, of: c, played: played}
}

func (m *meter) Begin(start state.Start) (state.Result, error) {
	return m.measure(0, func() (state.Result, error) { return m.Engine.Begin(start) })
}

func (m *meter) Do(action state.Action) (state.Result, error) {
	m.steps++
	m.timerDropped = m.timerDropped || isDrop(action)
	result, err := m.measure(m.State().LastID, func() (state.Result, error) { return m.Engine.Do(action) })
	m.notes = append(m.notes, result.Notes)
	return result, err
}

func (m *meter) measure(lastID int, act func() (state.Result, error)) (state.Result, error) {
	scripts, limits := m.of.Loaded.Runtime, m.of.Limits
	workBefore, bytesBefore := scripts.Spent()
	result, err := act()
	work, bytes := scripts.Spent()
	work, bytes = work-workBefore, bytes-bytesBefore
	tooMuchAtOnce := bytes > int64(limits.Memory)

	live := m.State()
	bytes += int64(live.LastID-lastID)*bytesPerThing + int64(scripts.Stored())*bytesPerEntry
	for _, note := range result.Notes {
		bytes += int64(len(note))
	}
	if board := live.Boards[live.Board]; board != nil {
		if work += int64(len(board.Cells) / cellsPerWork); board != m.board {
			m.board, bytes = board, bytes+int64(len(board.Cells))*bytesPerCell
		}
	}
	m.work += work + int64(live.ThingsAtHand())*workPerThingAtHand + bytes/bytesPerWork
	switch m.made += bytes; {
	case tooMuchAtOnce || m.overweight():
		m.exceeded = refuse("too_much_memory", limitOf(limits.Memory>>20, "megabytes"))
	case m.work > int64(limits.Work)+m.steps*int64(limits.WorkPerStep):
		m.exceeded = refuse("too_much_work", "")
	default:
		return state.Result{Notes: append([]string(nil), result.Notes...)}, err
	}
	return state.Result{}, m.exceeded
}

// overweight weighs the run only once it may have grown by half its limit, which few runs ever have.
func (m *meter) overweight() bool {
	limit := m.of.Limits.Memory
	if m.made < int64(limit/2) {
		return false
	}
	weight := weigh(limit, m.State(), m.Campaign(), m.played)
	m.made, m.work = 0, m.work+int64(weight/bytesPerWork)
	return weight > limit
}
