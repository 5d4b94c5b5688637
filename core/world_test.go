package core_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gloam/core"
	"gloam/core/view"
)

func TestCloakOfDarknessIsShort(t *testing.T) {
	source, err := os.ReadFile("../docs/examples/cloak/campaign.lua")
	if lines := strings.Count(string(source), "\n"); err != nil || lines > 40 {
		t.Errorf("it has %d lines: %v", lines, err)
	}
}

// mansion is a ring of 300 rooms with 3,000 things, and something of all that a turn must look after.
const mansion = `
campaign "mansion" { api = 2, start = "room1", party = "solo", view = false, vars = { actions = 0 }, recruiting = { kit = "torch" },
  before = function(g) g.vars.actions = g.vars.actions + 1 end, after = function() end }
item "torch" { switched_on = true, light = true }
timer "chime" { "A clock chimes.", turns = 7, running = true, repeats = true }
for i = 1, 300 do
  local function id(name) return name .. i end
  local after, before = i % 300 + 1, (i - 2) % 300 + 1
  item(id "door") { name = "door " .. i, door = true }
  item(id "table") { name = "table", fixed = true, supporter = true, contents = { id "book", id "cup" }, parts = id "drawer" }
  item(id "drawer") { name = "drawer", closed = true, contents = id "key" }
  item(id "rug") { name = "rug", under = id "coin" }
  for _, name in ipairs { "book", "cup", "key", "coin", "vase" } do item(id(name)) { "Plain.", name = name } end
  if i % 30 == 0 then
    creature(id "maid") { name = "maid", route = { "room" .. i, "room" .. (i + 9) % 300 + 1 } }
  else
    item(id "maid") { name = "statue", scenery = true }
  end
  board(id "room") { "A room.", dark = i % 5 == 0, contents = { id "table", id "rug", id "vase", id "maid" },
    links = { east = { "room" .. after, door = id "door" }, west = { "room" .. before, door = "door" .. before } } }
end`

// BenchmarkTurnAmongRooms plays with every room made, and each turn saved.
func BenchmarkTurnAmongRooms(b *testing.B) {
	folder := b.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "campaign.lua"), []byte(mansion), 0o600); err != nil {
		b.Fatal(err)
	}
	session := mustOpen(b, core.Options{Campaign: folder, Quick: true, Seed: "1", Storage: core.Storage{Saves: b.TempDir()}})
	defer mustClose(b, session)
	session.SetDetail(view.Detail{Scene: true, ChartWidth: 32, ChartHeight: 14})
	play := func(line string) {
		if turn := session.Do(core.Input{Line: line}); !turn.OK {
			b.Fatalf("%s: %s", line, turn.Text)
		}
	}
	for range 300 {
		play("east")
	}
	lines := []string{"east", "examine table", "open drawer", "take key", "put key in drawer", "close drawer", "look", "take cup", "put cup on table", "wait"}
	for turn := 0; b.Loop(); turn++ {
		play(lines[turn%len(lines)])
	}
}
