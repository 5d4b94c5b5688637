package history

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestLoadingTrimsTheFileWhileAnotherSittingAddsToIt(t *testing.T) {
	file := filepath.Join(t.TempDir(), "history.txt")
	first := Load(file)
	for number := range Most + 10 {
		first.Add(fmt.Sprint(number))
	}
	second := Load(file)
	first.Add("later")
	stored, _ := os.ReadFile(file)
	if lines := strings.Fields(string(stored)); lines[0] != "10" || !slices.Equal(lines, append(second.All(), "later")) {
		t.Errorf("%d lines are stored, from %s to %s", len(lines), lines[0], lines[len(lines)-1])
	}
}
