package web

import (
	"fmt"
	"math"
	"net/url"
	"strconv"
	"sync"

	"gloam/cmd/internal/raycast"
)

const mostFrameSide = 2048

// frames serves the first-person picture as bare RGBA bytes: on loopback,
// compressing a frame would take longer than sending it.
type frames struct {
	table    *table
	mutex    sync.Mutex
	renderer *raycast.Renderer
}

func newFrames(t *table) *frames { return &frames{table: t, renderer: raycast.New(t.game.Sprite)} }

func (f *frames) answer(query url.Values, _ []byte) response {
	now, _ := f.table.look(math.MaxInt)
	var camera raycast.Camera
	if now.Turn.Pos != nil {
		camera = raycast.CameraAt(*now.Turn.Pos)
	}
	width, height, party := 640.0, 400.0, camera
	for _, parameter := range []struct {
		name        string
		value       *float64
		least, most float64
	}{
		{"width", &width, 1, mostFrameSide}, {"height", &height, 1, mostFrameSide},
		{"x", &camera.X, 0, wholeChartSide}, {"y", &camera.Y, 0, wholeChartSide}, {"angle", &camera.Angle, -7, 7},
	} {
		given := query.Get(parameter.name)
		if given == "" {
			continue
		}
		value, err := strconv.ParseFloat(given, 64)
		if err != nil || !(value >= parameter.least && value <= parameter.most) {
			return refusal(statusBadRequest, fmt.Sprintf("%s must be a number from %v to %v.", parameter.name, parameter.least, parameter.most))
		}
		*parameter.value = value
	}
	// The scene reaches back one step, and a tab may be further behind than that.
	if math.Hypot(camera.X-party.X, camera.Y-party.Y) > 1 {
		camera.X, camera.Y = party.X, party.Y
	}
	return response{statusOK, "application/octet-stream", f.draw(camera, &now, int(width), int(height))}
}

func (f *frames) draw(camera raycast.Camera, now *state, width, height int) []byte {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.renderer.Pixels(camera, &now.Turn, width, height).Image().Pix
}
