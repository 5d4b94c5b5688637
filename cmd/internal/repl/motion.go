package repl

import (
	"math"
	"time"

	"gloam/cmd/internal/raycast"
	"gloam/core/view"
)

const (
	frameTime = time.Second / 60
	moveTime  = 10 * frameTime
)

// motion is the camera catching up with the party. The game never waits for it:
// a key that arrives on the way only changes where it is going.
type motion struct {
	from raycast.Camera
	// started is zero when the camera is at rest, and drawn is when it was last looked through.
	started, drawn time.Time

	dragging bool
	// column is where the mouse last was, and turned is how far it has the camera from the facing.
	column int
	turned float64
}

// camera returns the camera for a frame that is drawn now.
func (m *motion) camera(pos view.Pos, now time.Time) raycast.Camera {
	target := raycast.CameraAt(pos)
	target.Angle += m.turned
	m.drawn = now
	// The first frame is already one step on, so that a key shows at once.
	share := float64(now.Sub(m.started)+frameTime) / float64(moveTime)
	if m.started.IsZero() || share >= 1 {
		m.started = time.Time{}
		return target
	}
	return m.from.Toward(target, share*(2-share))
}

// follow starts the camera after a step or a turn. It jumps anything longer, whose way was not seen.
func (m *motion) follow(before, after view.Pos, now time.Time) {
	if before == after {
		return
	}
	from, left, reached := m.camera(before, now), raycast.CameraAt(before), raycast.CameraAt(after)
	if math.Abs(reached.X-left.X)+math.Abs(reached.Y-left.Y) > 1 {
		m.started = time.Time{}
		return
	}
	// A camera that lags round a corner would cut through the wall, so it starts on the line of this step.
	if reached.X != left.X {
		from.X, from.Y = min(max(from.X, left.X-0.9), left.X+0.9), left.Y
	} else if reached.Y != left.Y {
		from.X, from.Y = left.X, min(max(from.Y, left.Y-0.9), left.Y+0.9)
	}
	m.from, m.started = from, now
}

// frameDue returns when to draw next, or the zero time at rest.
func (m *motion) frameDue() time.Time {
	if m.started.IsZero() {
		return time.Time{}
	}
	return m.started.Add((m.drawn.Sub(m.started)/frameTime + 1) * frameTime)
}

// drag turns the camera with the mouse: half a circle across the screen. The
// party turns as the camera passes half way to the next facing.
func (p *player) drag(pressed press) {
	if !p.animated() {
		return
	}
	m := &p.motion
	switch {
	case pressed.key == keyMousePress:
		m.dragging, m.column = true, pressed.column
	case pressed.key == keyMouseRelease && m.dragging:
		now := time.Now()
		*m = motion{from: m.camera(*p.turn.Pos, now), started: now}
	case m.dragging:
		width, _ := p.screen.Size()
		m.turned += math.Pi * min(max(float64(pressed.column-m.column)/float64(width), -1), 1)
		m.column = pressed.column
		for math.Abs(m.turned) > math.Pi/4 {
			line, facing := "turn right", p.turn.Pos.Facing
			if m.turned < 0 {
				line = "turn left"
			}
			if p.do(view.Input{Line: line}); !p.animated() {
				return
			}
			m.started = time.Time{}
			if p.turn.Pos.Facing == facing {
				m.turned = math.Copysign(math.Pi/4, m.turned)
			} else {
				m.turned -= math.Copysign(math.Pi/2, m.turned)
			}
		}
	}
}
